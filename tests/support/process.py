"""The real bot in a process of its own, under the loopback stand-in for Discord, playing Uune."""

import asyncio
import json
import re
import sys
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from scenekeeper.client import FEATURES
from scenekeeper.games import BUILT_IN
from scenekeeper.settings import Config
from scenekeeper.store.database import Database
from scenekeeper_rules.uune.resources.throws import Result
from tests.support.empty_database import empty_database
from tests.wire import Discord

SCENEKEEPER = [sys.executable, "-m", "scenekeeper"]
FACULTIES = ("Physicality", "Voice", "Sight", "Hearing", "Savor")
# So that whoever runs the tests lends the bot none of their own settings.
UNSET = {name.upper(): "" for name in Config.model_fields}
# Without its bytecode cache, every start would compile the whole bot.
CACHING = {"PYTHONDONTWRITEBYTECODE": ""}
_PRELOADED = (
    *("scenekeeper.cli", "scenekeeper.hosting.life"),
    *(f"scenekeeper.cogs.{game}.plugin" for game in BUILT_IN),
    *(f"scenekeeper.cogs.{folder}.cog" for folder in (*FEATURES, *BUILT_IN)),
)
_OF_GUILD = "campaign_id IN (SELECT id FROM campaign WHERE guild_id = :guild)"


class Rig:
    # Whether a bot skips its imports, by being forked. Only pytest sets it.
    forks = False

    def __init__(self, discord, folder, url):
        self.discord, self.folder, self.file = discord, folder, folder / "scenekeeper.db"
        self.url = url or f"sqlite:///{self.file}"
        self.bot = None

    async def launch(self, program=SCENEKEEPER, **env):
        # An installed program is left to make its own database.
        if program is SCENEKEEPER and self.url.endswith(self.file.name) and not self.file.exists():
            self.file.write_bytes(empty_database())
        settings = UNSET | CACHING | {"DATABASE_URL": self.url} | env
        imports_as_usual = program is SCENEKEEPER and not env.keys() & {"GAMES", "PYTHONPATH"}
        preload = _PRELOADED if self.forks and imports_as_usual else ()
        self.bot = await self.discord.launch([*program, "run"], env=settings, cwd=self.folder, preload=preload)
        return self.bot

    async def table(self, players=3):
        return await WireTable(self.discord, players).begin()

    async def query(self, sql, **values):
        database = Database(self.url)
        try:
            return await database.read(lambda connection: connection.execute(text(sql), values).all())
        finally:
            await database.close()

    async def rolls(self, table):
        """How often each name was rolled at this table, once every trace of a roll is seen to agree with the rest."""
        entities = await self.query(f"SELECT tag, body FROM entity WHERE {_OF_GUILD}", guild=table.guild.id)
        told = await self.query(
            f"SELECT body FROM event JOIN action USING (campaign_id) "
            f"WHERE {_OF_GUILD} AND action = number AND tag = 'uune.rolled'",
            guild=table.guild.id,
        )
        rolls, scenes, heroes = (
            [json.loads(body) for tag, body in entities if tag == f"uune.{kind}"]
            for kind in ("roll", "scene", "character")
        )
        events = [json.loads(body) for (body,) in told]
        assert sorted(event["roll"] for event in events) == sorted(roll["id"] for roll in rolls)
        assert sum(hero["xp"] for hero in heroes) == sum(scene["rolls"] for scene in scenes) == len(rolls)
        assert sum(scene["goals"][0]["pool"] for scene in scenes) == sum(
            Result(**roll["result"]).value for roll in rolls
        )
        return Counter(roll["name"] for roll in rolls)

    async def pool(self, table):
        """The pool that is stored for the table's open scene."""
        ((body,),) = await self.query(
            f"SELECT body FROM entity WHERE {_OF_GUILD} AND kind = 'scene' AND open", guild=table.guild.id
        )
        return json.loads(body)["goals"][0]["pool"]


@asynccontextmanager
async def open_rig(url=None, **options):
    """On a SQLite file of its own, unless `url` names another database."""
    with TemporaryDirectory(prefix="scenekeeper-") as folder:
        async with Discord(**{"timeout": 30, "launch_timeout": 90} | options) as discord:
            yield Rig(discord, Path(folder), url)


class WireTable:
    """A server of its own, with a GM and players."""

    def __init__(self, discord, players=3):
        self.guild = discord.guild("Table")
        self.channel = self.guild.channel("play")
        self.gm = self.guild.member("Gia", manage_guild=True)
        self.players = [self.guild.member(f"Player{number}") for number in range(players)]

    async def begin(self):
        for number, player in enumerate(self.players):
            await player.slash(self.channel, "character create", name=f"Hero {number}")
        await self.start_scene()
        return self

    async def start_scene(self, difficulty=10_000):
        return await self.gm.slash(self.channel, "scene start", goal="Cross the marsh", difficulty=difficulty)

    async def roll(self, name, player=0):
        """A scene takes any number of these, where it takes only five faculties from each character."""
        who = self.players[player % len(self.players)]
        return await who.slash(self.channel, "roll information", name=name, new=True)

    @property
    def card(self):
        return next((message for message in reversed(self.channel.messages) if "GM" in message.buttons), None)

    def let_tokens_expire(self):
        """As if 15 minutes had passed since the last interaction here."""
        interactions = self.guild.discord.interactions
        for token in [token for token, each in interactions.items() if each.channel is self.channel]:
            del interactions[token]

    async def card_shows(self, pool):
        await eventually(lambda: self.card and pool_in(self.card) == pool, lambda: f"Pool {pool} in {self.card}")


def pool_in(message):
    """The pool that a reply or a card gives, if it gives one."""
    found = re.search(r"Pool (\d+)", message.text)
    return int(found[1]) if found else None


def went_through(reply):
    """Where the bot had to defer, a roll's first answer is only a note, and its result follows."""
    return pool_in(reply) is not None or reply.text == "-# Done."


async def eventually(holds, what=lambda: "", patience=30):
    try:
        async with asyncio.timeout(patience):
            while not (found := holds()):
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise AssertionError(f"still waiting after {patience} s for: {what()}") from None
    return found
