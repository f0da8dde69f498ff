"""A marker in every text field never reaches a user who may not read it, and goes with its writer's data.

The GM and Ana type them, in a private channel, in a private thread and behind secret options. Cy plays along there and
quotes them. Bo is kept out. A field that stores no marker must refuse free text, or be in a list below.
"""

from importlib import import_module

import pytest
from sqlalchemy import and_, or_, select

from scenekeeper.store.tables import campaigns, entities
from scenekeeper_rules.classic.tasks.progress import doer, tasks_here
from scenekeeper_rules.core.scene import Scene
from tests.support.explorer import wording
from tests.support.files import ROLLS, SYSTEMS, download, dump, rows
from tests.support.marked_files import hero_of, upload_adventure, upload_character, upload_pack
from tests.support.markers import DESTRUCTIVE, Planter, markers_in, shown_by
from tests.support.places import delete, private_channel, thread_in
from tests.support.text_fields import text_options

# What is the campaign's wherever it was typed, and so is everyone's to read: its name, its settings, packs and shared
# macros, the sheets of players' characters and companions, and the pages that players write.
_THE_CAMPAIGNS = select(entities.c.body).where(
    or_(
        entities.c.kind.in_(("settings", "pack", "macro.shared", "table")),
        and_(entities.c.kind.in_(("character", "page")), entities.c.owner.is_not(None)),
    )
)

_NECROMANCY = {"character": "Ossian", "stat": "wyrd", "skill": "Necromancy"}
# The options that a field means nothing without.
_GOES_WITH = {
    "/gm theme description": {"title": "Rain"},
    "/gm travel say": {"events": 1},
    "/gm travel dice": {"events": 1},
    "/gm shop dice": {"value": 1, "rarity": 1, "character": "Tobin"},
    "/gm shop item": {"value": 1, "rarity": 1, "character": "Tobin"},
    "/gm shop types": {"value": 1, "rarity": 1, "character": "Tobin"},
    "/redage defend weapon": {"defense": "parry", "character": "Vesh", "dc": 10},
    "/redage defend skill": {"defense": "dodge", "character": "Vesh", "dc": 10},
    "/redage odds skill": {"stat": "str", "dc": 10, "character": "Vesh"},
    "/roll feature goal": {"name": "Chaos Magic", "character": "Isolde"},
    "/roll feature say": {"name": "Chaos Magic", "character": "Isolde"},
    "/ubs check price": _NECROMANCY,
    "/ubs versus price": _NECROMANCY | {"opponent": "Brunhild", "new": True},
}
# The fields that take any text and store none of it.
_KEEP_NOTHING = {
    "/odds expression": "It only shows the odds, without the comment.",
    "/gm kept search": "It only searches.",
    "/journal search": "It only searches.",
    "journal.search words": "It only searches.",
    "uune.notebook.search words": "It only searches.",
    "say.along text": "It waits on the picker's button, and is then stored as any roll's `say` is.",
    "check.submit word": "/campaign check only shows the word again.",
    "/odds character": "It only shows odds, and Classic's are for every open task.",
    "/odds resources": "It only shows odds, and only Uune has resources.",
    "/scene start kind": "Only Uune's scenes have one.",
    "/scene start tags": "Only Uune's scenes have them.",
}
# These are sent a marker, but this play does not bring about what their action needs.
_NOT_REACHED = {
    "/gm shop say": "An item's value and rarity.",
    "/redage push say": "A casting that no damage has followed.",
    "/redage repair item": "A notched item.",
    "/redage reroll say": "A roll that has not been rerolled.",
    "/roll feature say": "A feature that can be rolled.",
    "/scene strike roll": "A roll in the open scene.",
    "/spend resource": "A roll in the open scene.",
    "/spend say": "A roll in the open scene.",
    "/task escape say": "A Held character.",
    "/task start say": "A character with no task.",
    "/task start share": "A character with no task, beside a task with a Buffer.",
    "/ubs join price": "A waiting contest, and a skill with a price.",
    "/use say": "A feature that can be used.",
    "build.step detail": "A species or faith that asks for a detail.",
    "build.take detail": "A character with room for another feature.",
    "classic.harm detail": "A condition that fits the character's stamina.",
    "scene.new goal": "A channel with no scene.",
    "ubs.stranger name": "A roll against the stranger afterwards.",
    "uune.work-out enemies": "Valid numbers in the rest of the form.",
}


class Watch:
    """Follows each step, and notes every marker that reaches Bo or is posted in the open channel."""

    def __init__(self, table, system):
        self.table, self.planter = table, Planter(table, system, self.after)
        self.open_to_all, self.reached_bo, self.errors = set(), {}, []
        self.for_gms_only = set()

    async def after(self, step):
        table, is_bo = self.table, step.seat.id == self.table.bo.id
        if step.outcome == "error":
            self.errors.append(str(step))
        if step.went_through and not is_bo:
            query = _THE_CAMPAIGNS.union_all(select(campaigns.c.name))
            self.open_to_all |= markers_in(*await table.services.database.read(lambda c: c.scalars(query).all()))
        posted = (m for m in step.posted if m.handle.channel_id == table.channel.id and not m.ephemeral)
        reached = markers_in(*(text for message in posted for text in wording(message)))
        if is_bo or (step.seat.channel is table.channel and step.reply and not step.reply.ephemeral and step.files):
            reached |= shown_by(step)
        for marker in reached:
            self.reached_bo.setdefault(marker, step)

    def leaks(self):
        planted = self.planter.planted
        leaked = {marker: step for marker, step in self.reached_bo.items() if marker not in self.open_to_all}
        return [f"{marker} from {planted[marker].field} reached {step}" for marker, step in leaked.items()]


async def keep_a_scene_open(planter, gm):
    if not await gm.look(lambda table: table.find(Scene, channel=table.channel)):
        await planter.plant(gm, "/scene start")


async def keep_to_one_scene(gm):
    """Where several are open, a command may be refused for not saying which it means."""
    for inner in reversed((await gm.look(lambda table: table.find(Scene, channel=table.channel)))[1:]):
        await gm.slash("scene end", scene=inner.goal, outcome="abandon")


async def prepare(planter, path, gm, ana, cy):
    """Sets the stage for a command that needs more than an open scene, and returns the options that it needs."""
    if path == "/ubs join":
        given = {"stat": "brute", "opponent": await hero_of(ana), "new": True}
        await planter.use(cy, "/ubs versus", given, press=False)
    elif path == "/ubs heal":
        await planter.use(gm, "/ubs hit", {"character": await hero_of(ana), "stat": "brute"}, press=False)
    elif path in ("/task aid", "/task encumber", "/task use", "/task start"):
        for seat in (ana, cy):
            await planter.use(seat, "/task start", {"goal": "Dig", "difficulty": 5, "minutes": 9}, press=False)
        if path in ("/task aid", "/task encumber"):
            await planter.type_in(ana, path, "target", {"resource": "stamina"})
            doers = await gm.look(lambda table: [doer(table, task) for task in tasks_here(table)])
            target = next(each.name for each in reversed(doers) if each.owner != ana.id)
            await gm.slash("task set", character=target, buffer=90)
            return {"target": target}
    for name in planter.unsettled(path):
        if others := _GOES_WITH.get(f"{path} {name}"):
            await planter.type_in(gm, path, name, others)
    if path == "/character set":
        await planter.type_in(ana, path, "value", {"field": "pronouns"})
    return {}


async def start_scenes(planter, gm):
    """Each option of /scene start needs a channel with no scene."""
    for name in planter.unsettled("/scene start"):
        await gm.slash("scene end", outcome="abandon")
        await planter.type_in(gm, "/scene start", name, {} if name == "goal" else {"goal": "Wade"})


async def play_everything(planter, table, place):
    gm, ana, cy = (seat.at(place) for seat in (table.gm, table.ana, table.cy))
    await start_scenes(planter, gm)
    if "/sleep" in planter.commands:
        # Nobody can sleep once a trek has begun.
        await planter.type_in(gm, "/sleep", "say", {"party": True, "hours": 8})
    await planter.fill_in(gm, "/page", {"name": "Eel", "kind": "enemy"})
    for path in planter.paths:
        if not DESTRUCTIVE.match(path):
            await keep_a_scene_open(planter, gm)
            if path.startswith("/scene"):
                await keep_to_one_scene(gm)
            fixed = await prepare(planter, path, gm, ana, cy)
            for seat in (ana, gm):
                await planter.plant(seat, path, fixed)
                if path.startswith("/character") and seat is ana:
                    await ana.slash("character use", name=await hero_of(ana))
                await planter.plant_by_controls(seat)
            needed = [option for option in planter.commands[path].parameters if option.required]
            if any(option.autocomplete for option in needed):
                await planter.use(cy, path, press=False)
            await planter.press_new(cy, [c for c in planter.explorer.controls(cy) if not c.message.ephemeral])
    await keep_a_scene_open(planter, gm)


async def play_a_little(planter, table, place):
    await keep_a_scene_open(planter, table.gm.at(place))
    for path in ("/r", "/note", f"/{ROLLS[planter.explorer.system][0]}"):
        await planter.plant(table.ana.at(place), path)


async def play_in_secret(planter, table):
    for path, command in planter.commands.items():
        for option in command.parameters:
            if option.display_name == "secret" and option.display_name not in text_options(command):
                for seat in (table.ana, table.gm):
                    secret = option.choices[-1].value if option.choices else True
                    await planter.plant(seat, path, {"secret": secret}, press=False)


async def pry(watch):
    """Bo tries every command, suggestion and file, and the GM shares whatever can be shared."""
    planter, table = watch.planter, watch.table
    planter.forget_presses()
    suggested = set()
    for path in planter.paths:
        options = {option.display_name: option for option in planter.commands[path].parameters}
        switches = {name: True for name, option in options.items() if option.type.name == "boolean"}
        if path not in watch.for_gms_only:
            step = await planter.use(table.bo, path, switches)
            if "Only a GM" in " ".join(step.texts) and not switches:
                watch.for_gms_only.add(path)
            if switches and step.went_through:
                await planter.use(table.bo, path)
        for name, option in options.items():
            if not option.autocomplete or (name, option.description) in suggested:
                continue
            suggested.add((name, option.description))
            offered = await table.bo.member.autocomplete(table.channel, path[1:], name, "zq")
            for marker in markers_in(*(choice[key] for choice in offered for key in ("name", "value"))):
                watch.reached_bo.setdefault(marker, f"Bo's suggestions for {path} {name}")
        if "public" in switches:
            await planter.use(table.gm, path, switches, press=False)


def missed(tally):
    """The fields that were sent no marker, or that kept none for no known reason."""
    unsent = tally.fields - tally.sent.keys()
    return [f"{field} was sent no marker" for field in sorted(unsent)] + [
        f"{field} neither stored a marker nor refused one: " + " | ".join(map(str, tally.sent[field][-2:]))
        for field in sorted(tally.unexplained - unsent - _KEEP_NOTHING.keys() - _NOT_REACHED.keys())
    ]


async def read_by(seat):
    return markers_in((await download(seat, "campaign export"))[1].decode())


async def left_of(seat, table, planted):
    """Where the database still has this user's markers."""
    return [
        f"{marker} from {planted[marker].field} is in {name}: {row!r:.600}"
        for name, found in (await rows(table)).items()
        for row in found
        for marker in markers_in(repr(tuple(row)))
        # A digest can happen to look like a marker.
        if marker in planted and planted[marker].user == seat.id
    ]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_markers_reach_only_their_readers_and_go_with_their_writers(table, system):
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    await table.gm.slash("scene end", outcome="abandon")
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    watch = Watch(table, system)
    planter, planted = watch.planter, watch.planter.planted
    room = await private_channel(table, table.ana, table.cy)
    thread = await thread_in(table, table.channel, table.gm, table.ana)
    await play_in_secret(planter, table)
    await play_a_little(planter, table, thread)
    await table.gm.at(thread).slash("scene end", outcome="abandon")
    await upload_pack(planter, table.gm.at(room))
    await upload_adventure(planter, table.gm.at(room))
    for seat, role in ((table.ana, "player"), (table.gm, "npc")):
        await upload_character(planter, seat.at(room), role)
    await play_everything(planter, table, room)
    await planter.plant(table.gm, "/campaign move")
    await planter.plant(
        table.gm.at(await private_channel(table, name="other")), "/campaign create", {"scope": "channel"}
    )

    stored = await planter.readable() | watch.open_to_all
    private = stored - watch.open_to_all
    by = {seat: {marker for marker in private if planted[marker].user == seat.id} for seat in (table.gm, table.ana)}
    tally = planter.tally
    print(f"{len(planter.explorer.steps)} steps stored {len(stored)} markers, {len(private)} of them private.")
    print(f"Of {len(tally.fields)} fields, {len(tally.fields & tally.stored)} stored one.")
    assert min(map(len, by.values())) >= 10
    assert await read_by(table.gm) >= private
    assert len(await read_by(table.ana) & by[table.ana]) > len(by[table.ana]) * 0.6
    assert await read_by(table.ana) & by[table.gm]

    await pry(watch)
    for place in (room, thread):
        await delete(table, place)
    await pry(watch)
    assert await read_by(table.ana) & by[table.gm]
    assert watch.reached_bo.keys() & watch.open_to_all
    faults = missed(tally) + watch.leaks() + watch.errors

    for writer, other in ((table.ana, table.gm), (table.gm, None)):
        await writer.click("Delete my data", await writer.slash("privacy delete"))
        faults += await left_of(writer, table, planted)
        if other:
            # All but what the GM wrote about her own characters.
            assert len(by[other] & markers_in(await dump(table))) > len(by[other]) * 0.8
    assert not faults, "\n".join(faults)
