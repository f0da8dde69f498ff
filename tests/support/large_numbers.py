"""Sets each number in a file very large, imports the file and plays on. It is a process of its own, under caps.

It calls the real commands on a real database, but without Discord's simulator, which would take ten times as long.
"""

import asyncio
import json
import re
import resource
import signal
import sys
import traceback
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from sqlalchemy import create_engine

from scenekeeper.garbage import collect_seldom
from scenekeeper.play.files import exporting, unpacking
from scenekeeper.play.request import Request
from scenekeeper.respond.commands import COMMANDS
from scenekeeper.respond.components import messages
from scenekeeper.respond.context import Context
from scenekeeper.store.campaigns import Place
from scenekeeper.store.tables import metadata
from scenekeeper.ui.audiences import tell
from scenekeeper.ui.blocks import Button, Card, Row, Section
from scenekeeper.ui.control import ControlPacker
from scenekeeper_rules.core import limits
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene
from tests.support.files import ROLLS
from tools.release.bot import loaded_bot

CPU_SECONDS, CPU_SECONDS_A_CASE, MEMORY = 120, 5, 2**30
LARGEST = 2**63 - 1
# In each game a new roll, something that builds on a stored one, and the passing of time.
PLAY = {
    "uune": [
        ("spend", {"on": "plus-one", "resource": "Sight"}),
        ("roll faculty", {"name": "Voice"}),
        ("gm time", {"days": 2}),
        ("sleep", {"hours": 8}),
    ],
    "classic": [("task use", {"resource": "Patience", "new": True}), ("task tick", {}), ("task rest", {"hours": 8})],
    "ubs": [ROLLS["ubs"], ("ubs hit", {}), ("sleep", {"hours": 8})],
    "redage": [("redage reroll", {}), ("redage round", {}), ROLLS["redage"], ("redage rest", {"kind": "extended"})],
}
_SHARED = {"type", "version", *Entity.model_fields, *Event.model_fields}


def numbers(node, path=(), field=""):
    """The path to each number, with a name for its field. A field that all entities or events share has one name."""
    if isinstance(node, dict):
        for key, value in node.items():
            tag = node.get("type") or node.get("kind") if key != "version" else None
            name = f"{field}({tag}).{key}" if isinstance(tag, str) else f"{field}.{key}"
            yield from numbers(value, (*path, key), re.sub(r"\(.*?\)", "", name) if _is_shared(path, key) else name)
    elif isinstance(node, list):
        for place, value in enumerate(node):
            yield from numbers(value, (*path, place), f"{field}[{place}]" if path[-1] == "ref" else field)
    elif type(node) in (int, float) or (isinstance(node, str) and node.isdigit()):
        yield field, path


def _is_shared(path, key):
    return path[-1:] == ("body",) and key in _SHARED


def changed(document, path, number):
    """The document with one number changed. Of a campaign's log, it keeps only that action and the last."""
    edited = node = json.loads(json.dumps(document))
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = str(number) if isinstance(node[path[-1]], str) else number
    if path == ("last_action",):
        edited["seeds"][-1]["last_action"] = number
    if "log" in edited:
        kept = {len(edited["log"]) - 1, *(path[1:2] if path[0] == "log" else ())}
        edited["log"] = [edited["log"][place] for place in sorted(kept)]
    return edited


class Inline:
    """The database and the workers, on one connection of this process."""

    url = None

    def __init__(self, connection):
        self.connection = connection

    async def read(self, work):
        return work(self.connection)

    async def write(self, work):
        with self.connection.begin_nested():
            return work(self.connection)

    async def run(self, work, *arguments, **_):
        return work(*arguments)

    run_long = run


class Drawing:
    """A responder that draws each card as Discord would be sent it, and keeps its buttons."""

    def __init__(self):
        self.campaign, self.buttons, self.saved = 0, {}, False
        self.sender = SimpleNamespace(on_private_message=False)

    async def private(self, card, **_):
        messages(card, ControlPacker(self.campaign))
        for block in card.blocks:
            beside = block.buttons if isinstance(block, Row) else [block.beside] if isinstance(block, Section) else ()
            self.buttons |= {button.label: button.control for button in beside if isinstance(button, Button)}

    public = private

    async def announce(self, played, **_):
        await self.private(Card(tell(played.actor, played.campaign.gms, played.events, played.prompts)))

    def committed(self, played):
        self.campaign = played.campaign.id

    async def ask(self, *_):
        pass

    repost_scene = ask


class Player(Context):
    """One interaction of the GM's, who has Ana's character as their own."""

    interactions = count(1)

    def __init__(self, services, place, user, campaign=0):
        actor = Actor(user, "GM", manages_server=True)
        self.services, self.responder = services, Drawing()
        self.request = Request(services.house, place, actor, next(self.interactions), campaign=campaign)
        self.interaction = SimpleNamespace(filesize_limit=10 * 2**20, client=SimpleNamespace(get_guild=lambda _: None))
        self._as_onlooker, self.values, self.answers, self.submitted, self.refused = False, (), Answers({}), False, None


class Trial:
    """One game's files, tried a number at a time."""

    def __init__(self, given, connection):
        self.given, self.system, self.connection = given, given["system"], connection
        self.services = loaded_bot().services
        self.services.database = self.services.workers = Inline(connection)
        exporting.read_in_worker = unpacking.read_in_worker = lambda _, query: query(connection)
        self.place, self.hero = Place(given["server"], given["channel"]), {"character": given["character"]["name"]}
        self.game = self.services.house.game(self.system)
        self.report = {"imported": [], "refused": [], "played": Counter(), "faults": {}}

    def ctx(self, campaign=0):
        return Player(self.services, self.place, self.given["gm"], campaign)

    async def use(self, path, options):
        command = COMMANDS[path]
        for_hero = self.hero if path != "log" and any(p.name == "character" for p in command.parameters) else {}
        with suppress(Refusal):
            await command.callback(self.ctx(), **for_hero, **options)
            self.report["played"][path] += 1

    async def send(self, path, document):
        """Uploads a file, and confirms its preview if it has one."""
        data, ctx = json.dumps(document).encode(), self.ctx()
        file = SimpleNamespace(size=len(data), filename="file.json", read=lambda: asyncio.sleep(0, data))
        await COMMANDS[path].callback(ctx, file=file)
        if control := ctx.responder.buttons.get("Replace") or ctx.responder.buttons.get("Import"):
            await self.services.handlers[type(control)](self.ctx(ctx.responder.campaign), control)

    async def play(self, *first):
        def card(table):
            return Card(self.services.cards[self.system].scene(table, scene) for scene in table.find(Scene))

        looking = [("sheet", {}), ("party", {})]
        for path, options in [*first, *looking]:
            await self.use(path, options)
        with suppress(Refusal):
            await self.ctx().show(card)
        for prompt in await self.ctx().look(lambda table: table.find(Prompt)):
            with suppress(Refusal):
                await self.ctx().play(partial(answer, prompt_id=prompt.id, choice=prompt.choices[0].key))
        for path, options in [*PLAY[self.system], ("character export", {})]:
            await self.use(path, options)
        await self.use("scene end", {})
        await self.read()

    async def read(self):
        for path in ("log", "recap", "campaign export"):
            await self.use(path, {})
        await self.use("campaign create", {"system": self.system, "scope": "server"})

    async def take_up(self, kind, name):
        """Plays with one definition of a pack."""
        uses = [("rules", {"topic": name}), ("character add", {"kind": kind, "name": name, "detail": "Sight"})]
        if kind == "feature" and self.system == "uune":
            uses += [("use", {"feature": name}), ("roll feature", {"name": name})]
        await self.play(*uses)

    async def each_number(self, command, document, then, seen):
        for field, path in numbers(document, field=command):
            if field not in seen:
                seen.add(field)
                await self.try_number(field, command, document, path, self.read if path[0] == "log" else then)

    async def try_number(self, field, command, document, path, then):
        """The largest that a file can hold, then the bound that a refusal names, or else the usual one."""
        tried, number = set(), LARGEST
        while number not in tried:
            tried.add(number)
            print(f"{field} = {number}", flush=True)
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_CASE)
            before = self.connection.begin_nested()
            try:
                await self.send(command, changed(document, path, number))
                self.report["imported"].append(field)
                await then()
                return
            except Refusal as refusal:
                self.report["refused"].append(field)
                bound = re.search(r"(?:more than|limit is) ([0-9][0-9,]*)", str(refusal))
                number = int(bound[1].replace(",", "")) if bound else min(number, limits.NUMBER)
            except Exception:
                self.report["faults"][f"{field} = {number}"] = traceback.format_exc(-4)
                return
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
                before.rollback()

    async def run(self):
        seen = set()
        await self.each_number("campaign import", self.given["campaign"], self.play, seen)
        await self.send("campaign import", self.given["campaign"] | {"log": []})
        await self.each_number("character import", self.given["character"], self.play, seen)
        for pack in (self.given["pack"], *self.game.packs()):
            for kind in self.game.kinds:
                for definition in pack.get(kind, ()):
                    alone = {"format": pack["format"], "system": self.system, "name": "Trial", kind: [definition]}
                    then = partial(self.take_up, kind, definition["name"])
                    await self.each_number("campaign pack", alone, then, seen)
        return self.report


def _out_of_time(*_):
    raise TimeoutError(f"it took more than {CPU_SECONDS_A_CASE} s of CPU")


def main(file):
    collect_seldom()
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, _out_of_time)
    with create_engine("sqlite://", connect_args={"isolation_level": None}).connect() as connection:
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
        metadata.create_all(connection)
        trial = Trial(json.loads(Path(file).read_bytes()), connection)
        print(json.dumps(asyncio.run(trial.run())))


if __name__ == "__main__":
    main(sys.argv[1])
