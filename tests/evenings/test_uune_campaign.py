"""Three sessions of Uune, from a GM's own notes to the book, with a restart before each of the last two."""

import pytest

from tests.support.pictures import BLUE, colour_of, give_portrait, picture, shown_pictures
from tests.support.places import thread_in
from tests.support.recaps import journal_of, tells

NOTES = """---
tags: [uune]
---
# The Salt Road

## Person: Odile

She pays in salt. ^odile

> [!secret]- What she hides
> She insured the caravan twice.

## Handout: The torn map

![[Pasted image.png]]

Half a map, with a well circled.

## Enemy: Raider

- **Difficulty:** 6

## Scene: Get Odile to talk

- Difficulty:: 10
- Reveal: [[Odile]]

> [!read-aloud]
> The counting house smells of brine.

### Success

- Reveal: [[The torn map]]
- Next: Drive off the raiders

## Scene: Drive off the raiders

- Kind: fight
- Enemies: 3 x [[Raider]]

### Success

The last raider runs.
"""


@pytest.fixture
def system():
    return "uune"


async def prepare(table):
    gm, ana = table.gm, table.ana
    await gm.click("Import anyway", await gm.slash("prep", file=("Salt Road.md", NOTES.encode())))
    await gm.slash("page", name="The torn map", picture=picture(BLUE))
    form = await gm.click("Prepare a scene", await gm.slash("prep"))
    await gm.submit(form, name="Search the well", text="A rope hangs into the dark.")
    await ana.slash("character create", name="Mira")
    await ana.slash("character add", kind="feature", name="Ambush")
    await give_portrait(ana, picture())
    await table.bo.slash("character create", name="Tobin")


async def a_player_comes_late(table):
    gm, cy = table.gm, table.cy
    await gm.slash("session start", title="The counting house")
    played = await gm.slash("scene play", name="Get Odile to talk")
    assert played.public.startswith("> The counting house smells of brine.")
    assert "She pays in salt.\n" in played.public
    table.rig("5")
    await table.bo.slash("roll faculty", name="Voice", say="Who knew the route?")

    await cy.submit(await cy.click("New character", await cy.click("Roll", await table.card())), name="Isolde")
    assert tells((await cy.slash("recap")).private, "smells of brine", "She pays in salt", "Who knew the route?")
    table.rig("5 2")
    await cy.slash("roll lie", name="We are the insurers")
    ended = await gm.slash("scene end")
    assert [colour_of(shown) for shown in await shown_pictures(ended.message)] == [BLUE]
    recap = (await gm.slash("session end")).public
    assert tells(
        recap,
        "Isolde meets the goal with the lie “We are the insurers”.",
        "Isolde's risk check (the lie): a complication arises.",
        "Success: Get Odile to talk\n",
    )


async def a_player_misses_the_fight(table):
    gm, ana = table.gm, table.ana
    await gm.slash("session start")
    await gm.slash("character away", character="Tobin")
    await gm.slash("campaign set", setting="chatter", value="quiet")
    await gm.click("Play", await gm.slash("scene show"))

    await gm.slash("gm call", check="luck", reason="Does the cart hold?")
    called = next(message for message in ana.messages if "Mira: roll luck" in message.buttons)
    assert "?." not in called.text
    table.rig("5")
    await ana.click("Mira: roll luck")
    assert tells(called.text, "Mira's luck check (Does the cart hold?): luck is with them.", "Isolde: make a luck")
    table.rig("2")
    await gm.click("Answer for them", await gm.slash("waiting"))
    assert tells(called.text, "luck is with them.", "Isolde's luck check (Does the cart hold?): luck is against them.")

    await gm.click("10", await ana.slash("use", feature="Ambush", choice="Drop from the cart"))
    table.rig("5 5")
    await ana.slash("roll many", names="Sight, Physicality")
    await gm.slash("scene end")
    table.rig("4 4")
    await table.cy.slash("roll many", names="Sight, Hearing")
    assert "(Pool 18 / 18)" in (await gm.slash("scene end")).public
    recap = (await gm.slash("session end")).public
    assert tells(
        recap,
        "The party faces 3 × Raider.",
        "Mira meets the goal with Physicality.",
        "Success: Mira's ambush",
        "Drive off the raiders (continued)",
        "Isolde meets the goal with Hearing.",
        "The last raider runs.",
    )
    assert "Pool" not in recap


async def the_party_splits_and_plays_by_post(table):
    gm, ana, bo = table.gm, table.ana, table.bo
    previously = await gm.slash("session start", title="Two roads")
    assert "Tobin is away." in previously.public
    missed = await bo.click("Catch up", previously)
    assert ("The party faces" in missed.private, "brine" in missed.private, missed.public) == (True, False, "")
    assert (await ana.click("Come back", previously)).refused("not your character")
    back = await bo.click("Come back", previously)
    assert (back.public, back.private) == ("Tobin is back with the party.", "")

    well = await thread_in(table, table.channel, name="the well")
    await gm.slash("scene start", goal="Watch the house", difficulty=8, characters="Mira, Isolde")
    await gm.at(well).slash("scene play", name="Search the well")
    await gm.at(well).slash("say", text="The rope creaks.", next="Tobin")
    await ana.slash("say", text="I watch the door.", next="GM")
    turns = [line for line in (await gm.slash("waiting")).text.splitlines() if "your turn" in line]
    assert [line.endswith(f" in <#{well.id}>") for line in turns] == [True, False]
    await bo.at(well).menu("Add to the story", await bo.member.send(well, "I go down, hand over hand."))
    await gm.slash("say", text="A lamp goes out.")
    assert "your turn" not in (await gm.slash("waiting")).text
    await gm.at(well).slash("scene end", outcome="success")
    await gm.slash("scene end")
    journal = await journal_of(await gm.slash("session end"))
    assert tells(journal, "I watch the door.", "A lamp goes out.", "The rope creaks.", "I go down, hand over hand.")


async def test_three_sessions_and_the_book(table):
    await prepare(table)
    await a_player_comes_late(table)
    for session in (a_player_misses_the_fight, the_party_splits_and_plays_by_post):
        await table.restart()
        await session(table)

    book = await journal_of(await table.bo.click("Book"))
    assert tells(book, "Who knew the route?", "Half a map", "Drop from the cart", "The last raider runs", "I go down")
    assert book.count("<img") >= 2, "the portrait and the handout"
    assert "insured" not in book
    assert "insured" in await journal_of(await table.gm.click("Book"))
