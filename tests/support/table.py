"""A table in simcord with the real bot on a real database: a GM and the players Ana, Bo and Cy."""

import logging
from contextlib import asynccontextmanager
from functools import partial

import pytest
import simcord
from simcord.results import ResponseMessage

from scenekeeper.client import build_bot
from scenekeeper.demo.server import SimulatedServer
from scenekeeper.games import load_games
from scenekeeper.play.request import Request
from scenekeeper.play.views import table_for
from scenekeeper.respond.cog import FeatureCog
from scenekeeper.settings import Config
from scenekeeper.store import posts
from scenekeeper.store.campaigns import Place
from scenekeeper.workers import Workers
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.dice import SeededDice, ThrownDice
from tests.support.empty_database import empty_database
from tests.support.lantern.plugin import LANTERN
from tests.support.messages import FILE_UPLOAD, Reply, Shown, pick
from tests.support.usage import used_command, used_control, used_menu
from tests.support.webhooks import webhooks_in_threads

# What bots have registered, by the names of their commands.
_REGISTERED = {}


class Seat:
    """One user. Controls are looked for `on` a reply or message, or else in the newest message that has them."""

    def __init__(self, table, member, channel=None):
        self.table, self.member, self.id = table, member, member.id
        self.channel = channel or table.channel

    def at(self, channel):
        return Seat(self.table, self.member, channel)

    async def slash(self, command, /, **options):
        options = {name.replace("_", "-"): v.member if isinstance(v, Seat) else v for name, v in options.items()}
        used_command(command)
        return Reply(await self.member.slash(self.channel, command, **options))

    async def menu(self, name, target):
        """Uses a command on the menu of a seat's member, or of a message."""
        used_menu(name)
        chosen = target.member if isinstance(target, Seat) else target.handle if isinstance(target, Shown) else target
        return Reply(await self.member.context_menu(self.channel, name, chosen))

    async def suggest(self, command, option, typed="", /, **others):
        choices = await self.member.autocomplete(self.channel, command, option, typed, **others)
        return [choice["value"] for choice in choices]

    async def click(self, label, on=None, *, nth=0):
        """`nth` picks among one message's buttons with that label."""
        for message in self._searched(on):
            if found := [b for b in message.parts(2) if b["label"] == label and not b.get("disabled")]:
                used_control(found[nth]["custom_id"])
                return Reply(await self.member.click(message.handle, custom_id=found[nth]["custom_id"]))
        raise AssertionError(f"no {label!r} button in {self._searched(on)[:4]}")

    async def select(self, placeholder, *labels, on=None):
        """By a part of its placeholder, and its options' labels or values."""
        for message in self._searched(on):
            for select in message.parts(3):
                if placeholder in select["placeholder"] and not select.get("disabled"):
                    values = [_value(select, label) for label in labels]
                    used_control(select["custom_id"])
                    return await pick(self.member, message, select["custom_id"], values)
        raise AssertionError(f"no {placeholder!r} select in {self._searched(on)[:4]}")

    async def submit(self, opened, /, **answers):
        """Fills in the form that a reply opened, by its questions' keys. The rest keep their defaults."""
        assert set(answers) <= set(opened.form), f"the form asks for {list(opened.form)}"
        values = {key: _entered(part, answers.get(key)) for key, part in opened.form.items()}
        used_control(opened.result.modal["custom_id"])
        return Reply(await self.member.submit_modal(opened.result, {key: v for key, v in values.items() if v}))

    async def play(self, move):
        """Sets something up through the write path, with no message."""
        return await self.table.stage.play(self.member, move)

    async def look(self, view):
        """Reads the campaign as this user may see it."""
        services = self.table.services
        request = Request(services.house, Place(self.table.guild.id, self.channel.id), Actor(self.id, self.member.name))
        return await services.database.read(lambda connection: view(table_for(connection, request)))

    @property
    def messages(self):
        """All that this user can see in the channel, oldest first."""
        return [self.table.shown(self.channel, message.id) for message in self.channel.history(viewer=self.member)]

    @property
    def screen(self):
        return "\n".join(message.text for message in self.messages)

    def _searched(self, on):
        return self.messages[::-1] if on is None else getattr(on, "messages", [on])


def _value(select, label):
    options = select["options"]
    found = [option["value"] for key in ("label", "value") for option in options if option[key] == label]
    assert found, f"{label!r} is not among {[option['label'] for option in options]}"
    return found[0]


def _entered(part, given):
    if part["type"] == FILE_UPLOAD:
        return given
    if "options" not in part:
        return part.get("value") if given is None else str(given)
    if given is None:
        return [option["value"] for option in part["options"] if option.get("default")]
    return [_value(part, label) for label in ([given] if isinstance(given, str) else given)]


class Table:
    def __init__(self, env, url):
        self.env, self.url, self._rigged = env, url, []
        self.stage = SimulatedServer(env, env.bot.services)
        self.guild, self.channel = self.stage.guild, self.stage.channel
        self.gm, self.ana, self.bo, self.cy = (Seat(self, member) for member in (self.stage.gm, *self.stage.players))
        self.services.house.dice = self._dice

    @property
    def services(self):
        return self.stage.services

    def rig(self, faces):
        """The next action to roll gets exactly these faces, as though the bot had rolled them."""
        self._rigged.append(faces)

    def shown(self, channel, message_id):
        return Shown(ResponseMessage(self.env, self.env.backend.get_message(channel.id, message_id)))

    async def card(self, channel=None):
        """The live scene card."""
        channel = channel or self.channel
        campaign = await self.gm.at(channel).look(lambda table: table.campaign.id)
        (post,) = await self.services.database.read(lambda connection: posts.cards_in(connection, campaign, channel.id))
        return self.shown(channel, post.message_id)

    async def restart(self):
        await self.env.restart_bot(await new_bot(self.url))
        self.stage.services = self.env.bot.services
        self.services.house.dice = self._dice

    def _dice(self, seed, interaction):
        return _RiggedDice(self._rigged) if self._rigged else SeededDice(seed, interaction)


class _RiggedDice(ThrownDice):
    """Takes its faces off the queue only if it is rolled."""

    thrown = False

    def __init__(self, queue):
        super().__init__(())
        self._queue = queue

    def _face(self, sides, why):
        self._faces = self._faces or ThrownDice.parse(self._queue.pop(0))._faces
        return super()._face(sides, why)


class ControlsOfTests(FeatureCog):
    """Brings the commands and handlers that test modules declare for themselves."""

    def brings(self, declared):
        return declared.__module__.startswith("tests.bot.")


class SharedWorkers(Workers):
    """Real processes that outlive a bot, because starting them takes longer than most tests."""

    _processes = Workers()._all

    def __init__(self):
        super().__init__()
        self._idle = list(self._processes)


def _skip_first_chores(bot):
    """Spares a bot the sweep and the survey of a database that holds nothing."""

    async def on_ready():
        pass

    bot.event(on_ready)


def _register_once(env):
    """Has only the first bot send simcord its commands, which is slow. Later ones find them in its simulator."""
    tree = env.bot.tree

    async def sync():
        del tree.sync
        offered = frozenset(command.qualified_name for command in tree.walk_commands())
        if offered not in _REGISTERED:
            await tree.sync()
            _REGISTERED[offered] = env.backend.commands[None]
        env.backend.commands[None] = dict(_REGISTERED[offered])

    tree.sync = sync


async def new_bot(url):
    bot = build_bot(Config.model_construct(database_url=url, card_pause=0), (*load_games(), LANTERN))
    bot.services.workers = SharedWorkers()
    if (file := bot.services.database.file) and not file.exists():
        file.write_bytes(empty_database())
        _skip_first_chores(bot)
    await bot.load_features()
    await bot.add_cog(ControlsOfTests(bot))
    return bot


@asynccontextmanager
async def open_table(url, system=None):
    # Not `simcord.run`, which must end in the context that it began in, as a fixture does not.
    # Workers give way to everything else, so on a busy machine they can take far longer than the default 5 s.
    env = simcord.Env(await new_bot(url), settle_timeout=120)
    # simcord looks every 50 ms for the bot to have gone quiet, which would be half of each test's time.
    env._settle_internal = partial(env._settle_internal, idle=0.005)
    _register_once(env)
    await env.start()
    try:
        table = Table(env, url)
        if system:
            await table.stage.open_campaign(system)
        with webhooks_in_threads():
            yield table
    finally:
        await env.shutdown()
    env.raise_errors()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'scenekeeper.db'}"


@pytest.fixture
def system():
    """The game that `table` plays. Override or parametrize it; with None, nobody has set anything up."""
    return "lantern"


@pytest.fixture
async def table(database_url, system, caplog):
    async with open_table(database_url, system) as opened:
        yield opened
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "the bot logged an error"
