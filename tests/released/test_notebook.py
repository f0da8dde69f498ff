"""Uune's notebook, as 0.1.0 stored it, opens as pages: from a database, from undo's before-images and from a file."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scenekeeper.play.actions import perform
from scenekeeper.play.request import GameRegistry, Request
from scenekeeper.play.views import table_for
from scenekeeper.store.campaigns import Place
from scenekeeper.store.database import Database
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.revealing import reveal
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.gm.findings import Fact
from scenekeeper_rules.uune.gm.notebook import Kept
from tests.support.table import open_table

RELEASE = Path(__file__).parent / "0.1.0"


def stored(tag, number, name, topic, facts=(), notes="", **more):
    common = {"audience": {"users": []}, "revision": 17, "owner": None, "parent": None, "channel": None, "open": True}
    facts = [{"label": label, "text": text} for label, text in facts]
    return tag, common | {"id": number, "name": name, "topic": topic, "facts": facts, "notes": notes} | more


CRIME = {"kind": "Crime", "name": "Eel racing", "rule": "", "person": {"name": "Ada Ashby", "traits": ["Bold", "Shy"]}}
CITY = {"rules": ["Wet"], "economy": [], "districts": [], "offices": [], "transport": [], "crimes": [CRIME]}
NOTEBOOK = [
    stored("uune.kept", 15, "Tom", "npc", [("Mannerism", "Bold"), ("Interest", "Yoga")], "Owes the duke"),
    stored("uune.kept", 16, "Drowned", "theme", [("", "The tide never leaves")]),
    stored("uune.city", 17, "Varn", "city", **CITY),
]
AS_PAGES = [
    ("person", "Tom", "", "Owes the duke", [("Bold", False), ("Yoga", False)]),
    ("note", "Drowned", "The tide never leaves", "", []),
    ("place", "Varn", "", "", [("Wet", False), ("Eel racing · Ada Ashby (bold, shy)", True)]),
]


def pages(table):
    return [(p.kind, p.name, p.text, p.secret, [(t.text, t.secret) for t in p.all_traits()]) for p in table.find(Page)]


async def test_a_database_and_its_before_images(tmp_path):
    file = tmp_path / "old.db"
    file.write_bytes(gzip.decompress((RELEASE / "database.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as old, old:
        campaign, guild = old.execute("SELECT id, guild_id FROM campaign WHERE system = 'uune'").fetchone()
        old.execute("UPDATE campaign SET next_id = 18 WHERE id = ?", [campaign])
        for tag, body in NOTEBOOK[1:]:
            old.execute(
                "INSERT INTO entity (campaign_id, id, kind, key, open, tag, version, body) VALUES (?,?,?,?,1,?,1,?)",
                [campaign, body["id"], "uune.kept", body["name"].lower(), tag, json.dumps(body)],
            )
        # The last action becomes the one that forgot Tom.
        forgot = json.dumps({"before": {15: ["uune.kept", 1, json.dumps(NOTEBOOK[0][1])]}, "deleted": [15]})
        channel, user = old.execute(
            "UPDATE snapshot SET body = ? WHERE campaign_id = ? AND action = 17 RETURNING channel, user_id",
            [forgot, campaign],
        ).fetchone()

    def play_on(connection):
        def request(user, interaction=0):
            return Request(GameRegistry({"uune": GAME}), Place(guild, channel), Actor(user, "Someone"), interaction)

        gm = table_for(connection, request(user)).campaign.gms[0]
        assert pages(table_for(connection, request(gm))) == AS_PAGES[1:]
        perform(connection, request(gm, 2**62), undo)
        assert pages(table_for(connection, request(gm))) == AS_PAGES
        assert pages(table_for(connection, request(7))) == []
        perform(connection, request(gm, 2**62 + 1), lambda table: reveal(table, table.first(Page, name="varn")))
        assert pages(table_for(connection, request(7))) == [("place", "Varn", "", "", [("Wet", False)])]

    database = Database(f"sqlite:///{file}")
    try:
        await database.open()
        await database.write(play_on)
    finally:
        await database.close()


async def test_an_export(database_url):
    export = json.loads((RELEASE / "uune-campaign.json").read_bytes())
    export["entities"] += [{"type": tag, "version": 1, "body": body} for tag, body in NOTEBOOK]
    async with open_table(database_url, "uune") as table:
        file = "old.json", json.dumps(export | {"next_id": 18}).encode()
        await table.gm.click("Import", await table.gm.slash("campaign import", file=file))
        assert (await table.gm.look(pages), await table.ana.look(pages)) == (AS_PAGES, [])


def test_a_fact_too_long_for_a_trait_is_kept_whole():
    tag, body = stored("uune.kept", 1, "Tom", "npc", [("Interest", "x" * 2500)])
    assert "".join(trait.text for trait in Entity.decode(tag, 1, json.dumps(body)).traits) == "x" * 2500


@pytest.mark.parametrize("made", [Kept, Kept(topic="npc", name="Tom").but])
def test_the_old_keywords_still_make_one(made):
    kept = made(topic="npc", name="Tom", facts=(Fact(label="Interest", text="Yoga"),), notes="Owes the duke")
    assert (kept.traits[0].text, kept.secret) == (kept.facts[0].text, kept.notes) == ("Yoga", "Owes the duke")
