"""What is cached of a campaign is always what the database would have said."""

import asyncio
import random
from contextlib import suppress
from itertools import count, product
from types import SimpleNamespace

import pytest
from cachetools import LRUCache
from sqlalchemy.util import await_only

from scenekeeper.play.actions import perform
from scenekeeper.play.request import GameRegistry, Request
from scenekeeper.play.views import table_for
from scenekeeper.respond.card_drawing import CardDrawer, CardLocation
from scenekeeper.store import cache, people
from scenekeeper.store.campaigns import Place
from scenekeeper.store.source import StoredSource
from scenekeeper.ui.blocks import Card
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.source import Query
from tests.support.lantern.rules import Bearer, Lantern

HOUSE, PLACE, GM = GameRegistry({"lantern": Lantern()}), Place(1, 2), Actor(3, "GM")
QUERIES = [
    Query("character", key, owner, open=is_open)
    for key, owner, is_open in product((None, "ash"), (None, 7), (True, None))
]
interactions = count(1)


def acting(move):
    return lambda connection: perform(connection, Request(HOUSE, PLACE, GM, next(interactions)), move)


async def look(database, view):
    return await database.read(lambda connection: view(table_for(connection, Request(HOUSE, PLACE, GM)), connection))


async def oil(database):
    return await look(database, lambda table, _: table.first(Bearer).oil)


def pour(amount):
    return acting(lambda table: table.put((bearer := table.first(Bearer)).but(oil=bearer.oil + amount)))


def another_process(monkeypatch):
    monkeypatch.setattr(cache, "_states", LRUCache(100))


@pytest.fixture
async def started(database):
    await database.write(acting(lambda table: (table.set_gms((GM.user,)), table.put(Bearer(name="Ash")))))
    return database


async def test_any_question_after_any_changes(started, monkeypatch):
    monkeypatch.setattr(cache, "_SPARE_ROWS", 1)
    chance = random.Random(0)

    def change(table):
        if chance.random() < 0.15:
            return undo(table)
        for _ in range(chance.choice((1, 2, 3, 20))):
            bearer = chance.choice([Bearer(name="New"), *table.find(Bearer, open=None)])
            if bearer.id and chance.random() < 0.25:
                table.delete(bearer)
            else:
                name, owner = chance.choice(("Ash", "Elm")), chance.choice((None, 7))
                table.put(bearer.but(name=name, owner=owner, open=chance.random() < 0.7))
        return None

    def compare(table, connection):
        cached, fresh = table.source, StoredSource(connection, table.campaign)
        weight = cached.known.weight
        for query in chance.sample(QUERIES, 3):
            last = chance.choice((1, 2, 3) if query.owner else (None, 2))
            assert cached.entities(query, last) == StoredSource(connection, table.campaign).entities(query, last)
            assert cached.count(query) == fresh.count(query)
        entity_id = chance.randint(1, 6)
        assert cached.entity(entity_id) == fresh.entity(entity_id)
        return cached.known.weight == weight

    from_the_cache = 0
    for _ in range(150):
        with suppress(Refusal):
            await started.write(acting(change))
        from_the_cache += await look(started, compare)
    assert from_the_cache > 50


async def test_an_action_that_is_rolled_back_is_not_taken_for_another_of_its_number(started, monkeypatch):
    def poured_and_lost(connection):
        pour(100)(connection)
        raise Refusal("No")

    with pytest.raises(Refusal):
        await started.write(poured_and_lost)
    with monkeypatch.context() as elsewhere:
        another_process(elsewhere)
        await started.write(pour(1))
    await started.write(pour(2))
    assert await oil(started) == 3


async def test_what_is_rewritten_outside_an_action_is_read_afresh(started):
    await started.write(pour(1))
    assert await oil(started) == 1
    await started.write(lambda connection: people.rewrite_entities(connection, 1, [1], lambda was: was.but(oil=50)))
    assert await oil(started) == 50
    await started.write(pour(1))
    assert await oil(started) == 51


async def test_a_campaign_too_large_to_keep_is_still_read_whole(started, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_OF_ONE", 2000)
    for _ in range(20):
        await started.write(acting(lambda table: table.put(Bearer(name=f"Elm {len(table.find(Bearer))}"))))
    found, weight = await look(started, lambda table, _: (table.find(Bearer), table.source.known.weight))
    assert [bearer.name for bearer in found[1:]] == [f"Elm {number}" for number in range(1, 21)]
    assert weight <= 2000


async def test_the_newest_few_stay_few_however_many_are_added(started):
    def newest(table, _):
        weight = table.source.known.weight
        return [bearer.name for bearer in table.find(Bearer, last=2)], table.source.known.weight > weight

    await look(started, newest)
    for number in range(30):
        await started.write(acting(lambda table, name=f"Elm {number}": table.put(Bearer(name=name))))
        names, asked_database = await look(started, newest)
        assert (names[-1], asked_database) == (f"Elm {number}", False)
    kept = await look(started, lambda table, _: table.source.known.answers[cache.Matching(Query("character"))].rows)
    assert len(kept) < 15
    assert len(await look(started, lambda table, _: table.find(Bearer))) == 31


async def test_no_name_finds_what_has_none(started):
    assert await look(started, lambda table, _: table.find(Scene, name="")) == []
    await started.write(acting(lambda table: table.put(Scene(goal="Wade"))))
    assert await look(started, lambda table, _: table.find(Scene, name="")) == []


async def test_actions_views_and_failures_all_at_once(started):
    def twice(connection):
        pour(1)(connection)
        pour(1)(connection)

    def spilt(connection):
        pour(100)(connection)
        raise Refusal("No")

    def agrees(table, connection):
        return table.find(Bearer) == StoredSource(connection, table.campaign).entities(Query("character"), None)

    async def write(work):
        with suppress(Refusal):
            await started.write(work)
        return await look(started, agrees)

    assert all(await asyncio.gather(*map(write, [pour(1), spilt, twice] * 10)))
    assert await oil(started) == 30


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
@pytest.mark.parametrize("trips_up", [False, True])
async def test_a_card_that_an_action_overtakes_is_drawn_again_and_misleads_nobody(started, trips_up):
    await started.write(acting(lambda table: table.put(Scene(goal="Wade", channel=PLACE.channel))))
    overtaking = [pour(1)]

    def whole_scene(table, _):
        if not overtaking:
            return Card(f"Oil {table.first(Bearer).oil}")
        with pytest.MonkeyPatch.context() as elsewhere:
            another_process(elsewhere)
            await_only(asyncio.create_task(started.write(overtaking.pop())))
        table.first(Bearer)
        if trips_up:
            raise LookupError
        return Card("Torn")

    cards = {"lantern": SimpleNamespace(whole_scene=whole_scene)}
    drawer = CardDrawer(SimpleNamespace(get_guild=lambda _: None), started, HOUSE, cards)

    def begun_earlier(table, _):
        wanted = await_only(asyncio.create_task(drawer.wanted(CardLocation(PLACE.guild, 1, PLACE.channel))))
        return wanted.drawing.card.blocks, table.first(Bearer).oil

    assert await look(started, begun_earlier) == (["Oil 1"], 0)
