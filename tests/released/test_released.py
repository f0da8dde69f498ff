"""What any release wrote still opens. If one of these fails, mend the code: a fixture is never made again."""

import json
from pathlib import Path

import pytest
from sqlalchemy import select

from scenekeeper.games import load_games
from scenekeeper.play.actions import perform
from scenekeeper.play.request import GameRegistry, Request
from scenekeeper.play.views import table_for
from scenekeeper.store import archive, campaigns, tables
from scenekeeper.store.campaigns import Place
from scenekeeper.store.database import Database
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.files.reports import understood, verified
from tests.support.old_databases import lay_down

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/database.sqlite.gz"))
HOUSE = GameRegistry({game.rules.key: game.rules for game in load_games()})
RULES = list(HOUSE.games.values())

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.mark.parametrize("system", ["uune", "classic", "ubs", "redage"])
def test_its_files_are_read_and_its_dice_verify(release, system):
    character, campaign, pack = (
        (release / f"{system}-{kind}").read_bytes() for kind in ("character.json", "campaign.json", "pack.toml")
    )
    written, lines = json.loads(character), understood(character, RULES, "")
    assert lines[1] == f"player {written['name']}"
    for entry in written["entries"]:
        assert any(line.startswith(f"  {entry['kind']}: {entry['name']}") for line in lines)
    assert understood(pack, RULES, "")[0].startswith("A pack for")
    events = sum(len(action["events"]) for action in json.loads(campaign)["log"])
    assert any(line.endswith(f" {events} log entries") for line in understood(campaign, RULES, ""))
    assert "None differs" in "\n".join(verified(campaign, RULES))


@pytest.mark.parametrize("kind", ["database_url", "postgres_url"])
async def test_its_database_upgrades_and_plays_on(release, kind, request):
    def play_on(connection):
        played = []
        for row in connection.execute(select(tables.campaigns)).all():
            exported = json.loads((release / f"{row.system}-campaign.json").read_bytes())
            log = list(archive.whole_log(connection, row.id))
            assert [len(logged.events) for logged in log] == [len(action["events"]) for action in exported["log"]]
            assert all(event.tell() for logged in log for event in logged.events)
            assert len(list(archive.all_entities(connection, row.id))) == len(exported["entities"])

            gm = Actor(campaigns.get(connection, row.id).campaign.gms[0], "GM")
            request = Request(HOUSE, Place(row.guild_id, log[-1].action.channel), gm, interaction=2**62)
            assert "she/her" in perform(connection, request, undo).events[0].tell()
            table = table_for(connection, request)
            assert all(table.game.describe(table, character).glance for character in table.find(Character))
            played.append(row.system)
        return played

    await lay_down(release / "database.sqlite.gz", url := request.getfixturevalue(kind))
    database = Database(url)
    try:
        await database.open()
        assert len(await database.write(play_on)) == 4
    finally:
        await database.close()
