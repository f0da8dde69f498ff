"""No number in a file breaks anything, or decides how long anything runs."""

import json
import subprocess
import sys
import tomllib
from itertools import count
from pathlib import Path

import pytest

from scenekeeper.respond.commands import COMMANDS
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.dice import SeededDice
from tests.support.files import ROLLS, SYSTEMS, download, example_pack, loaded

pytest.importorskip("resource")

# Play that leaves more kinds of entity and event in the file than a roll does.
MORE_PLAY = {
    "uune": [
        ("scene add", {"kind": "enemy", "name": "Guard", "amount": 10}),
        ("wound", {}),
        ("gm call", {"check": "risk"}),
        ("gm time", {"days": 1}),
        ("gm npc", {"name": "Wren"}),
        ("gm shop", {}),
    ],
    "classic": [("task timer", {"name": "Patrol", "minutes": 9}), ("task tick", {}), ("task crunch", {})],
    "ubs": [("ubs hit", {}), ("ubs call", {"stat": "wits"}), ("ubs versus", {"stat": "brute", "opponent": "Ogre"})],
    "redage": [("redage damage", {"amount": 1}), ("redage call", {"target": "Everyone"}), ("redage cast", {})],
}


@pytest.fixture(autouse=True)
def same_dice(table):
    """The rolls that set a file up decide whether its task or foe is still there to be played."""
    actions = count()
    table.services.house.dice = lambda *_: SeededDice(b"large numbers", next(actions))


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_number_in_every_file_is_refused_or_handled(table, system, hero, tmp_path):
    for path, options in MORE_PLAY[system]:
        for_hero = {"character": hero} if any(p.name == "character" for p in COMMANDS[path].parameters) else {}
        await table.gm.slash(path, **options, **for_hero)
    if system == "redage":
        # The attack that has been rolled may have felled the foe whom every imported file attacks again.
        await table.gm.slash("character set", character="Raider 1", field="health", value="100")
        assert await table.gm.look(lambda seen: seen.first(Character, name="Raider 1").health) == 100
    await table.gm.slash("campaign set", setting="table-dice", value="off")
    await table.ana.slash("recap")
    given = {
        "system": system,
        "server": table.guild.id,
        "channel": table.channel.id,
        "gm": table.gm.id,
        "campaign": loaded(await download(table.gm, "campaign export")),
        "character": loaded(await download(table.gm, "character export", character=hero)),
        "pack": tomllib.loads(example_pack(system)[1].decode()),
    }
    (file := tmp_path / "files.json").write_text(json.dumps(given))
    command = [sys.executable, "-m", "tests.support.large_numbers", str(file)]
    child = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[3], check=False)
    last_line = child.stdout.rstrip().rpartition("\n")[2]
    assert child.returncode == 0, f"It ended at {last_line}\n{child.stderr[-2000:]}"
    report = json.loads(last_line)
    if report["faults"]:
        pytest.fail("\n".join(f"{case}\n{trace}" for case, trace in report["faults"].items()), pytrace=False)
    for outcome in ("imported", "refused"):
        assert {field.split(".")[0] for field in report[outcome]} >= {"campaign import", "character import"}
    assert "campaign pack.format" in report["refused"]
    assert "campaign import.last_action" in report["imported"]
    for path in ("sheet", ROLLS[system][0], "log", "recap", "campaign export", "scene end"):
        assert report["played"].get(path, 0) > len(report["imported"]) / 4, report["played"]
