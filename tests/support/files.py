"""A played campaign in each game, and moving files in and out of the simulator."""

import gzip
import json
import tomllib
from importlib import import_module
from pathlib import Path

from sqlalchemy import select

from scenekeeper.store.tables import metadata
from tests.support.table import Seat

SYSTEMS = ("uune", "classic", "ubs", "redage")
PACKS = Path(__file__).parents[2] / "examples" / "packs"
# A roll that Ana's character can make at each game's demo table.
ROLLS = {
    "uune": ("roll faculty", {"name": "Sight"}),
    "classic": ("task use", {"resource": "Lockpicks"}),
    "ubs": ("ubs check", {"stat": "swift"}),
    "redage": ("redage attack", {"weapon": "Sword", "target": "Raider 1"}),
}


def example_pack(system):
    return f"{system}.toml", (PACKS / f"{system}.toml").read_bytes()


def homebrew(game):
    """The kind and name of something in the game's example pack that a sheet can take as it is."""
    pack = tomllib.loads(example_pack(game.key)[1].decode())
    kind = next(kind for kind in ("feature", "skill") if kind in pack)
    return kind, next(definition["name"] for definition in pack[kind] if not definition.get("asks"))


async def play_a_while(table, system):
    """The demo's party and scene, then homebrew, rolls, secrets, a macro, a loan and an undo."""
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    kind, name = homebrew(table.services.house.game(system))
    hero = (await table.ana.suggest("character use", "name"))[0]
    command, options = ROLLS[system]
    for seat, path, given in [
        (table.gm, "campaign pack", {"file": example_pack(system)}),
        (table.gm, "character add", {"kind": kind, "name": name, "character": hero}),
        (table.ana, command, options | {"say": "Ana's own words"}),
        (table.ana, "macro save", {"name": "anamacro", "expression": "2d6"}),
        (table.ana, "r", {"expression": "12d6 # Ana's comment"}),
        (table.bo, "r", {"expression": "3d20 # Bo's blind comment", "secret": "blind"}),
        (table.bo, "character lend", {"member": table.ana}),
        (table.gm, "note", {"text": "The GM's secret plan", "secret": True}),
        (table.cy, "character set", {"field": "pronouns", "value": "they/them"}),
        (table.cy, "undo", {}),
    ]:
        before = await last_action(table.gm)
        reply = await seat.slash(path, **given)
        assert await last_action(table.gm) > before, reply
    return hero


async def last_action(seat):
    return await seat.look(lambda table: table.campaign.action)


async def attachment(reply):
    """As (name, bytes), which is also how a command takes one."""
    found = [file for message in reply.messages for file in message.handle.message.attachments]
    assert len(found) == 1, reply
    return found[0].filename, await found[0].read()


async def download(seat, command, **options):
    reply = await seat.slash(command, **options)
    assert reply.ephemeral
    return await attachment(reply)


def loaded(file):
    name, data = file
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


def saved(document):
    return "edited.json", json.dumps(document).encode()


async def another_server(table, **guild):
    """The GM and Ana, in a server where nothing has been set up."""
    server = table.env.create_guild("Elsewhere", owner=table.gm.member.user, **guild)
    channel = server.create_text_channel("hall")
    seats = [Seat(table, server.add_member(seat.member.user), channel) for seat in (table.gm, table.ana)]
    await table.env.settle()
    return seats


async def dump(table):
    """Every value in the database, as one text to search."""
    return "\n".join(str(value) for found in (await rows(table)).values() for row in found for value in row)


async def rows(table):
    """Every row in the database, by table."""

    def read(connection):
        return {name: connection.execute(select(t)).all() for name, t in metadata.tables.items()}

    return {name: found for name, found in (await table.services.database.read(read)).items() if found}
