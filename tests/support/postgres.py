"""A real PostgreSQL for tests: a cluster of their own in a temporary folder, on loopback."""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.needs import missing


def find_programs():
    """The folder that holds initdb, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = shutil.which("initdb") or next(reversed(debian), None)
    return Path(initdb).resolve().parent if initdb else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, programs, folder, durable):
        self._programs, self._folder, self._durable = programs, folder, durable
        self._port, self._password = free_port(), secrets.token_hex(16)
        self._numbers = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (folder / "password").write_text(self._password)
        if self._user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        self._run("initdb", "-D", "data", "--auth=password", "--pwfile=password", "--no-sync", "-E", "UTF8", "-U", "gm")

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -c unix_socket_directories= -c fsync={self._durable}"
        self._run("pg_ctl", "start", "-D", "data", "--wait", "--log=log", "-o", options)

    def stop(self):
        """Stops as a crash would: connections are cut and the next start recovers from the log."""
        if (self._folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-D", "data", "--wait", "--mode=immediate")

    def new_database(self):
        name = f"scenekeeper_{next(self._numbers)}"
        self._run("createdb", name)
        return f"postgresql://gm:{self._password}@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        env = {"PGHOST": "127.0.0.1", "PGPORT": str(self._port), "PGUSER": "gm", "PGPASSWORD": self._password}
        env |= {"PATH": os.environ["PATH"], "LC_ALL": "C"}
        argv = [self._programs / program, *arguments]
        done = subprocess.run(argv, cwd=self._folder, env=env, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, f"{program} failed:\n{done.stdout}{done.stderr}"


@contextmanager
def running_cluster(*, durable=False):
    programs = find_programs() or missing("PostgreSQL")
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        cluster = Cluster(programs, Path(folder), durable)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


@pytest.fixture(scope="session")
def postgres():
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    """The URL of an empty database."""
    return postgres.new_database()
