"""A break-in under Crunch Time, played by buttons and forms, with a Buffer and a timer that no player ever sees."""

import gzip
import json
import re

import pytest

# The hidden Buffer starts at 29 and is worn down to 20. No number that the table may see is in that range.
SECRETS = re.compile(r"Buffer 2[0-9]|\b2[0-9] min|severity 0:|6 \+ 6 \+ 6|Patrol")


@pytest.fixture
def system():
    return "classic"


async def build(player, name, skill, items):
    await player.submit(await player.click("New character", on=await player.slash("help")), name=name)
    await player.submit(await player.click("Choose"), skill=skill)
    await player.submit(await player.click("Add"), item=items)


async def download(reply):
    data = await next(file for message in reply.messages for file in message.attachments).read()
    return (gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data).decode()


async def all_that_is_shown_to(seat):
    """Every message, with its selects and button ids, after looking wherever one can look."""
    for command in ("odds", "sheet", "party", "waiting", "log", "karma"):
        await seat.slash(command)
    files = [
        await download(await seat.slash("log", csv=True)),
        await download(await seat.slash("recap", everything=True)),
    ]
    hints = await seat.member.autocomplete(seat.channel, "task aid", "target", "")
    return json.dumps(
        [[message.handle.components for message in seat.messages], files, hints], ensure_ascii=False
    ).replace("\xa0", " ")


async def test_a_break_in(table):
    gm, ana, bo, cy = table.gm, table.ana, table.bo, table.cy
    await build(ana, "Mira", "Locks", "Lockpicks")
    await build(bo, "Osk", "Brawling", "Cosh")
    await build(cy, "Pell", "Patter", "Smoke pellets (uses 1)")
    await gm.submit(await gm.click("New scene", on=await gm.slash("help")), goal="Rob the counting house")
    card = await table.card()

    async def gm_presses(label):
        return await gm.click(label, on=await gm.click("GM", on=card))

    async def rolls(seat, aim, faces, resource, *, skill=None, target=None):
        await seat.click(aim, on=card if aim in card.buttons else await seat.click("More", on=card))
        if target:
            await seat.click(target)
        if skill:
            await seat.select("skill", skill)
        table.rig(faces)
        pressed = seat.click(resource) if resource.startswith(("Stamina", "Risk")) else seat.select("Item", resource)
        reply = await pressed
        # A roll against someone goes into its task's message, and is echoed to the roller.
        return reply.public or reply.private

    async def tick():
        return await gm_presses("Tick")

    await gm.submit(await gm_presses("Add NPCs"), name="Watchman", numbers="2")
    await gm.submit(await gm_presses("Timer"), name="Patrol", minutes=3)
    await gm_presses("Crunch Time")

    # Round 1: Mira starts on the safe, not knowing how long she has. Osk goes for the watchman, who goes for the bell.
    await gm_presses("New task")
    form = await gm.select("Choose a character", "Mira")
    table.rig("6 5 4 6 6 6 6 5")
    started = await gm.submit(
        form, goal="Crack the safe", difficulty="Difficulty 3", buffer="Severity 0", hidden="Only GMs"
    )
    assert "Buffer 29 (hidden)" in started.private
    assert "Use" not in card.buttons
    table.rig("5 1 1 2")
    await bo.submit(
        await bo.click("New task", on=card), goal="Knock him out", difficulty="Difficulty 1", buffer="Against Watchman"
    )
    await cy.click("Pass", on=card)
    assert "Yet to act: Watchman" in card.text
    table.rig("3 3")
    await gm.submit(await gm.click("New task", on=card), goal="Ring the bell", difficulty="Difficulty 2", minutes=9)
    assert "Everyone has acted" in card.text
    assert (
        "Mira · Time 14 · Buffer hidden\nOsk · Time 4 · Buffer 3\nWatchman · Time 5 · Buffer 8" in (await tick()).public
    )

    # Round 2: a risk feeds the GM, who spends it on the hidden Buffer, thinks again, and spends it again.
    assert "Time 9" in await rolls(ana, "Use", "4", "Lockpicks", skill="Locks 1")
    assert "a point of karma" in await rolls(bo, "Use", "1 6", "Risk")
    assert "Time 5 · Buffer 2" in await rolls(cy, "Encumber", "5", "Smoke pellets", skill="Patter 1", target="Watchman")
    for face, left in (("6", 22), ("5", 23)):
        karma = await gm_presses("Karma (1)")
        table.rig(face)
        assert f"Buffer {left}" in (await gm.click("Encumber", on=karma)).private
        if face == "6":
            assert "The GM encumbers Mira" in (await gm_presses("Undo")).public
    await tick()

    await table.restart()

    # Round 3: the cosh lands, so the bell never rings. Only the GM hears that the patrol is back.
    assert "Osk · Knock him out: Success" in await rolls(bo, "Use", "1", "Cosh", skill="Brawling 1")
    attack = next(message for message in gm.messages if "Osk · Knock him out: Success" in message.text)
    stunned = await gm.submit(await gm.click("Consequence", on=attack), condition="Stunned", detail="10 minutes")
    assert "Watchman · Ring the bell: Forfeit" in stunned.public
    assert "an obstacle for someone else" in await rolls(ana, "Use", "2 3", "Risk")
    await gm.select("give a condition", "Pell: Battered")
    assert "Time 4" in await rolls(cy, "Aid", "2", "Stamina (5)")
    assert "“Patrol” has run out" in (await tick()).private
    assert "Conditions Pell: Battered · Watchman: Stunned (9 min)" in card.text
    assert "The odds are hidden" in (await ana.slash("odds")).text
    assert SECRETS.search(await all_that_is_shown_to(gm))
    assert not SECRETS.search(await all_that_is_shown_to(ana))

    # Round 4: the safe opens, and the crew sleeps it off.
    assert "Mira · Crack the safe: Success" in await rolls(ana, "Use", "2", "Stamina (5)", skill="Locks 1")
    table.rig("1")
    assert "Quality 5 of 6" in (await ana.click("Quality")).public
    await gm_presses("End Crunch Time")
    assert (
        "stamina 4 → 5 and Battered 1 → 0"
        in (await gm.submit(await gm_presses("Rest the party"), hours=8, way="Sleep")).public
    )
    await gm.submit(await gm_presses("Level up"))
    await gm_presses("End scene")
    await gm.click("Success")
    assert "Success: Mira · Crack the safe · Quality 5" in card.text

    for player in (ana, bo, cy):
        assert not SECRETS.search(await all_that_is_shown_to(player))
    whole, theirs = [await download(await seat.slash("campaign export")) for seat in (gm, ana)]
    for secret in (r'"minutes": ?21', r'"buffer": ?29', "severity 0", "Patrol"):
        assert re.search(secret, whole)
        assert not re.search(secret, theirs)
