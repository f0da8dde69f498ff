"""Uploading a pack, an adventure and a character file that have markers in their text."""

import re
from functools import partial

from scenekeeper_rules.core.character import Character
from tests.support.files import download, example_pack, homebrew, loaded, saved


async def upload_pack(planter, gm):
    """Loads the game's example pack with a marker in each summary, and copies some of it to Ana's sheet."""
    table, system = gm.table, planter.explorer.system
    mark = partial(planter.marker, gm, "pack")
    text = re.sub('(?<=summary = ")(?!")', lambda _: f"{mark('summary')} ", example_pack(system)[1].decode())
    text = re.sub('(?m)^name = ".*"', lambda _: f'name = "{mark("name")}"', text, count=1)
    text += f'\n[[rule]]\nname = "{mark("rule")}"\nsummary = "{mark("summary")}"\n'
    text += f'[[table]]\nname = "{mark("table")}"\ndie = "d2"\nrows = {{ "1-2" = "{mark("row")}" }}\n'
    await planter.use(gm, "/campaign pack", {"file": ("pack.toml", text.encode())}, press=False)
    await _check_stored(planter, "pack", gm)
    kind, name = homebrew(table.services.house.game(system))
    given = {"kind": kind, "name": name, "character": await hero_of(table.ana)}
    step = await planter.use(gm, "/character add", given, press=False)
    assert step.went_through, step


async def upload_adventure(planter, gm):
    """Imports an adventure with a marker in each name, text and field."""
    shape = (
        "# {}\n{}\n## Person: {}\n- Trait: {}: {}\n\n{}\nSecret: {}\n## Enemy: {}\n- Ability: {}: {}\n"
        "## Scene: {}\n- Clue: {}\n- Item: {}\n\n{}\n### Success\n{}\n"
        "## Table: {}\n{}.\n1. {}\n2. {}\n## Clock: {}\nSize: 4"
    )
    text = re.sub("{}", lambda _: planter.marker(gm, "adventure", "text"), shape)
    preview = await planter.use(gm, "/prep", {"file": ("adventure.md", text.encode())}, press=False)
    await gm.click("Import", preview.reply)
    await _check_stored(planter, "adventure", gm)


async def upload_character(planter, seat, role):
    """Imports a copy of Ana's sheet with new markers, as it is and under a typed name. A player also pastes one."""
    table = seat.table
    mark, hero = partial(planter.marker, seat, "sheet"), await hero_of(table.ana)
    sheet = loaded(await download(table.ana, "character export", character=hero))
    kind = next(kind for kind in table.services.house.game(planter.explorer.system).entry_kinds if not kind.closed)
    sheet |= {"name": mark("name"), "pronouns": mark("pronouns"), "role": role, "companions": []}
    sheet.pop("picture", None)
    sheet["portrait"] = f"https://{mark('portrait')}.example/a.png"
    sheet["entries"] = [{"kind": kind.name, "name": mark("entry"), "detail": mark("detail")}]
    file = {"file": saved(sheet)}
    preview = await planter.use(seat, "/character import", file, press=False)
    await seat.click("Import", preview.reply)
    await _check_stored(planter, "sheet", seat)
    named = await planter.type_in(seat, "/character import", "name", file)
    await seat.click("Import", named.reply)
    if role == "player":
        text = f"{mark('name')}\nPronouns: {mark('pronouns')}\n{kind.name}: {mark('entry')}"
        await seat.click("Import", await seat.submit(await seat.slash("character import"), text=text))
        await _check_stored(planter, "sheet", seat)
    await table.ana.slash("character use", name=hero)


async def hero_of(seat):
    """The name of this player's first character."""
    everyone = await seat.look(lambda seen: seen.find(Character))
    return min((each for each in everyone if each.owner == seat.id), key=lambda each: each.id).name


async def _check_stored(planter, action, seat):
    written = {marker for marker, by in planter.planted.items() if (by.action, by.user) == (action, seat.id)}
    lost = [planter.planted[marker].field for marker in written - await planter.readable()]
    assert not lost, planter.explorer.steps[-1]
