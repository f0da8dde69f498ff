"""A real PgBouncer in transaction mode, on loopback, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import make_url

from tests.support.certificates import self_signed
from tests.support.needs import missing
from tests.support.postgres import free_port

# Sessions are dealt in rotation, so that whatever a client leaves in one is soon missed.
_SETTINGS = """\
[databases]
* = host=127.0.0.1 port={server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
client_tls_sslmode = allow
client_tls_cert_file = server.crt
client_tls_key_file = server.key
"""


class Pooler(NamedTuple):
    url: str
    certificate: Path


@contextmanager
def pgbouncer_before(url):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or missing("PgBouncer")
    server, port = make_url(url), free_port()
    with tempfile.TemporaryDirectory(prefix="pgbouncer-") as name:
        folder = Path(name)
        certificate, _ = self_signed(folder)
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        (folder / "pgbouncer.ini").write_text(_SETTINGS.format(server=server.port, port=port))
        # It refuses to run as root.
        if user := "nobody" if os.geteuid() == 0 else None:
            for path in (folder, *folder.iterdir()):
                shutil.chown(path, user)
        with (folder / "log").open("w") as log:
            process = subprocess.Popen([program, "pgbouncer.ini"], cwd=folder, user=user, stdout=log, stderr=log)
        try:
            while not _listening(port):
                assert process.poll() is None, (folder / "log").read_text()
                time.sleep(0.02)
            yield Pooler(server.set(port=port).render_as_string(hide_password=False), certificate)
        finally:
            process.kill()
            process.wait()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
