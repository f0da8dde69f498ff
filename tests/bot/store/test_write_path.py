import asyncio
from itertools import count

import pytest
from sqlalchemy import func, select

from scenekeeper.play.actions import perform
from scenekeeper.play.request import GameRegistry, Request
from scenekeeper.play.views import table_for
from scenekeeper.store import tables
from scenekeeper.store.campaigns import Place
from scenekeeper_rules.core import limits
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.moves.scenes import start_scene
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from tests.support.lantern.rules import Bearer, Lantern, dare

HOUSE = GameRegistry({"lantern": Lantern()})
# Ids as large as Discord's, which do not fit a 32-bit column or a double.
PLACE, GM = Place(2**62 + 1, 2**62 + 3), Actor(2**62 + 5, "GM")
interactions = count(2**62)


async def play(database, move, interaction=None, place=PLACE):
    request = Request(HOUSE, place, GM, interaction or next(interactions))
    return await database.write(lambda connection: perform(connection, request, move))


async def look(database, view, place=PLACE):
    return await database.read(lambda connection: view(table_for(connection, Request(HOUSE, place, GM))))


async def rows(database, table):
    return await database.read(lambda connection: connection.scalar(select(func.count()).select_from(table)))


def oil(table):
    return table.first(Bearer).oil


def pour(amount):
    return lambda table: sheets.set_field(table, "Mira", "oil", amount)


@pytest.fixture
async def started(database):
    await play(database, lambda t: (characters.create(t, "Mira"), start_scene(t, SceneRequest("Down"))))
    return database


async def test_actions_at_once_all_count_and_a_refused_one_among_them_leaves_nothing(started):
    def refused(table):
        pour("+1000")(table)
        raise Refusal("No")

    moves = [refused if number % 5 == 0 else pour("+1") for number in range(50)]
    results = await asyncio.gather(*(play(started, move) for move in moves), return_exceptions=True)
    assert sum(isinstance(result, Refusal) for result in results) == 10
    assert await look(started, oil) == 40
    assert await rows(started, tables.actions) == 41


async def test_an_interaction_delivered_many_times_counts_once_with_the_same_dice(started):
    results = await asyncio.gather(*(play(started, lambda t: dare(t, None), interaction=99) for _ in range(5)))
    assert sorted(played.repeated for played in results) == [False, True, True, True, True]
    assert len({played.events[0].dice for played in results}) == 1
    assert await look(started, oil) == 1


async def test_first_actions_at_once_make_one_default_campaign(database):
    await asyncio.gather(*(play(database, lambda t, n=n: characters.create(t, f"C{n}")) for n in range(8)))
    assert await rows(database, tables.campaigns) == 1
    assert await look(database, lambda table: len(table.find(Bearer))) == 8


async def test_undo_restores_changes_creations_and_deletions(started):
    before = await look(started, lambda table: table.find(Bearer, open=None))
    await play(started, lambda t: (t.delete(t.first(Bearer)), characters.create(t, "Osk")))
    await play(started, undo)
    assert await look(started, lambda table: table.find(Bearer, open=None)) == before


async def test_before_images_are_kept_for_the_last_actions_only(started):
    for _ in range(limits.UNDO_DEPTH + 40):
        await play(started, pour("+1"))
    assert await rows(started, tables.snapshots) < limits.UNDO_DEPTH + 20
    await play(started, undo)
    assert await look(started, oil) == limits.UNDO_DEPTH + 39


async def test_the_same_channel_id_in_another_guild_is_another_campaign(started):
    elsewhere = Place(PLACE.guild + 1, PLACE.channel)
    await play(started, lambda t: characters.create(t, "'; DROP TABLE entity; --"), place=elsewhere)
    names = await look(started, lambda table: [bearer.name for bearer in table.find(Bearer)], elsewhere)
    assert names == ["'; DROP TABLE entity; --"]
    assert await look(started, lambda table: [bearer.name for bearer in table.find(Bearer)]) == ["Mira"]
