"""Installed outside the checkout, from a wheel and from a git URL, `run` plays a scene and the starter.

One then plays the demo, and the wheel takes up the scene that each release left in mid-play, on both databases.
"""

import asyncio
import json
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
from tests.support.process import eventually, open_rig, pool_in
from tools.release.formats import pinned_releases
from tools.release.scene import NARRATION, restore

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


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """An environment with a wheel that was built from the source distribution."""
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return install(built, folder)


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return install(f"git+{repository.as_uri()}", tmp_path_factory.mktemp("git"))


def install(source, tmp_path):
    """A new virtual environment with Scenekeeper in it, and no extra."""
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
        bot = await rig.launch([program], CARD_PAUSE="0")
        table = await rig.table(players=1)
        player, channel = table.players[0], table.channel
        await table.card_shows(pool_in(await player.slash(channel, "roll faculty", name="Sight")))
        assert (await player.slash(channel, "character print")).files
        assert "50" in (await player.slash(channel, "odds", expression="1d6", at_least=4)).text
        assert "Success" in (await table.gm.slash(channel, "scene end", outcome="success")).text
        await play_the_starter(rig.discord.guild("Alone"))
        assert await bot.stop() == 0
        assert "Traceback" not in bot.output


async def play_the_starter(guild):
    """From its start to an ending, with one roll. Every scene is then given up, so that no die decides the way."""
    channel, player = guild.channel("play"), guild.member("Ana")

    async def newest(*labels):
        await guild.discord.quiet(0.1)
        return next((m, label) for m in reversed(channel.messages) for label in labels if label in m.buttons)

    await player.slash(channel, "adventure")
    await player.click(*await newest("Wren"))
    assert "rolls Cheek" in (await player.slash(channel, "roll faculty", name="Cheek")).text
    for _ in range(10):
        message, label = await newest("Play again", "Choose", "Continue", "Give up")
        if label == "Play again":
            break
        answer = await player.click(message, label)
        if label == "Give up":
            await player.click(answer.message, "Give up the scene")
    assert any(" ending" in message.text for message in channel.messages)


@pytest.mark.parametrize("source", ["wheel", "from_git"])
def test_an_install_plays_a_scene(request, source):
    asyncio.run(play_on_the_wire(request.getfixturevalue(source) / "bin/scenekeeper"))


def test_both_installs_hold_the_same_files(wheel, from_git):
    def files(environment):
        site = site_of(environment)
        found = (file for file in site.glob("scenekeeper*/**/*") if file.is_file() and file.suffix != ".pyc")
        return {file.relative_to(site): file.read_bytes() for file in found if ".dist-info" not in str(file)}

    assert Path("scenekeeper/demo/page/follow.js") in files(wheel)
    assert files(wheel) == files(from_git)


def test_an_install_plays_the_demo_once_it_has_the_extra(from_git):
    program = from_git / "bin/scenekeeper"
    assert "demo extra" in subprocess.run([program, "demo", "--no-browser"], capture_output=True, text=True).stderr
    lend(PROJECT["optional-dependencies"]["demo"], site_of(from_git))
    with demo_server(program=[program]) as url, demo_table(url=url) as table:
        table.click("Roll")
        assert "Sight" in table.select("Roll", "Sight")
        table.seat("GM")
        assert "Success" in table.slash("scene end", outcome="success")


async def finish_the_scene(program, release, url):
    """By the buttons that the release posted, and the forms and the confirmation that they lead to."""
    async with open_rig(url) as rig:
        members, posted = await restore(rig, release)
        gm, ana, bo, card = members["Gia"], members["Ana"], members["Bo"], posted["card"]
        # With no path to the checkout, so that the installed code is what runs.
        bot = await rig.launch([program], PYTHONPATH="")

        async def throw(player, asked, faces):
            # A select leads to its form by a button.
            asked = asked if asked.modal else await player.click(asked.message, "Continue")
            return await player.submit(asked.modal, {"Faces": faces})

        async def said(*words):
            def holds():
                return any(all(word in message.text for word in words) for message in card.channel.messages)

            await eventually(holds, lambda: f"{words} in {card.channel.messages}")

        assert pool_in(card) == 4
        bos_picker = await bo.click(card, "Roll")
        assert ("Bram" in bos_picker.text, pool_in(bos_picker)) == (True, 4)
        assert pool_in(await ana.click(posted["roll"], "+1")) == 5
        await bo.click(posted["stashed"], "Use Darkness")
        await said("Darkness", NARRATION, "Pool 10 / 20")
        await throw(bo, await bo.click(posted["prompt"], "roll risk"), "2")
        await said("A loose tile", "Tails")
        # A 6 is critical and adds a die.
        await throw(ana, await ana.select(posted["picker"], "Pick resources", ["Voice"]), "6 4")
        await eventually(lambda: pool_in(card) == 20, lambda: card)
        await gm.click((await gm.click(posted["panel"], "End scene")).message, "By the pool")
        await eventually(lambda: "Ended in success" in card.text and not card.buttons, lambda: card)

        assert await bot.stop() == 0
        assert "Traceback" not in bot.output
        assert not rig.discord.violations
        heroes = await rig.query("SELECT body FROM entity WHERE tag = 'uune.character' ORDER BY id")
        sheets = [json.loads(body) for (body,) in heroes]
        assert [(s["name"], s["xp"], s["stamina"], s["karma"]) for s in sheets] == [
            ("Mira", 2, 4, 0),
            ("Bram", 1, 5, 1),
        ]
        assert await rig.query("SELECT tag FROM entity WHERE kind IN ('scene', 'prompt') AND open") == []


def test_an_install_finishes_the_scene_of_each_release(wheel, postgres):
    lend(PROJECT["optional-dependencies"]["postgres"], site_of(wheel))
    for release in pinned_releases():
        for url in (None, postgres.new_database()):
            asyncio.run(finish_the_scene(wheel / "bin/scenekeeper", release, url))


def test_every_dependency_is_pinned():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pinned = {canonicalize_name(line.split("==")[0]) for line in lines if not line.startswith("#")}
    direct = [*PROJECT["dependencies"], *(r for extra in PROJECT["optional-dependencies"].values() for r in extra)]
    assert {canonicalize_name(Requirement(requirement).name) for requirement in direct} <= pinned
    assert not [line for line in lines if "://" in line]
