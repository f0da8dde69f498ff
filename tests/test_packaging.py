"""Installed outside the checkout, from a wheel and from a git URL, `run` and `demo` each play a scene."""

import asyncio
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.browser import demo_server, demo_table
from tests.support.needs import missing
from tests.support.process import open_rig, pool_in

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def run(*argv, **options):
    done = subprocess.run(argv, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def dependencies(requirements, extras=("",)):
    """The installed distributions that these requirements bring, by name."""
    found = {}
    for requirement in map(Requirement, requirements or ()):
        if not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in extras):
            distribution = found[canonicalize_name(requirement.name)] = metadata.distribution(requirement.name)
            found |= dependencies(distribution.requires, ("", *requirement.extras))
    return found


def lend(requirements, site):
    """Links in what pip would download, and nothing else, so that a dependency left undeclared is missed."""
    for distribution in dependencies(requirements).values():
        for name in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(distribution.locate_file(name))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit of its own, without whatever git would ignore."""
    git = shutil.which("git") or missing("git")
    folder = tmp_path_factory.mktemp("repository")
    run(git, "init", "--quiet", folder)
    run(git, f"--work-tree={ROOT}", "add", "--all", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(git, *author, "commit", "--quiet", "--no-verify", "--message=The working tree", cwd=folder)
    return folder


@pytest.fixture(params=["wheel", "git"])
def environment(request, repository, tmp_path):
    """A new virtual environment with Scenekeeper in it, and no extra."""
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
    folder = tmp_path / "venv"
    venv.create(folder, symlinks=True)
    builder = tmp_path / "builder"
    builder.mkdir()
    lend(["hatchling"], builder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    run(*pip, "install", *offline, source, env=os.environ | {"PYTHONPATH": str(builder)})
    lend(PROJECT["dependencies"], site_of(folder))
    return folder


def site_of(environment):
    return Path(sysconfig.get_path("purelib", "venv", {"base": environment}))


async def play_on_the_wire(program):
    async with open_rig() as rig:
        bot = await rig.launch([program])
        table = await rig.table(players=1)
        player, channel = table.players[0], table.channel
        await table.card_shows(pool_in(await player.slash(channel, "roll faculty", name="Sight")))
        assert (await player.slash(channel, "character print")).files
        assert "50" in (await player.slash(channel, "odds", expression="1d6", at_least=4)).text
        assert "Success" in (await table.gm.slash(channel, "scene end", outcome="success")).text
        assert await bot.stop() == 0
        assert "Traceback" not in bot.output


def test_an_install_plays_a_scene(environment):
    program = environment / "bin/scenekeeper"
    asyncio.run(play_on_the_wire(program))

    assert "demo extra" in subprocess.run([program, "demo", "--no-browser"], capture_output=True, text=True).stderr
    lend(PROJECT["optional-dependencies"]["demo"], site_of(environment))
    with demo_server(program=[program]) as url, demo_table(url=url) as table:
        table.click("Roll")
        assert "Sight" in table.select("Roll", "Sight")
        table.seat("GM")
        assert "Success" in table.slash("scene end", outcome="success")


def test_every_dependency_is_pinned():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pinned = {canonicalize_name(line.split("==")[0]) for line in lines if not line.startswith("#")}
    direct = [*PROJECT["dependencies"], *(r for extra in PROJECT["optional-dependencies"].values() for r in extra)]
    assert {canonicalize_name(Requirement(requirement).name) for requirement in direct} <= pinned
    assert not [line for line in lines if "://" in line]
