"""Questions, turns and the party follow loans and names."""

import pytest

from scenekeeper.cogs.redage import demo as redage
from scenekeeper.cogs.ubs import demo as ubs
from scenekeeper_rules.core import party as parties
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.prompts import Prompt


def names(table):
    return table.gm.look(lambda seen: [character.name for character in parties.party(seen, Character)])


async def pinged(table):
    return (await table.gm.slash("waiting", ping=True)).pings


async def test_the_borrower_is_waited_on_for_as_long_as_the_loan_lasts(party):
    before = await party.gm.slash("lantern scare", character="Mira")
    await party.ana.slash("character lend", member=party.cy)
    assert f"Waiting on <@{party.cy.id}>" in before.text
    assert (await party.gm.slash("lantern scare", character="Mira")).pings == {party.cy.id}
    assert await pinged(party) == {party.cy.id}
    assert f"Mira · <@{party.ana.id}> · lent to <@{party.cy.id}>" in (await party.bo.slash("party")).text
    await party.ana.slash("character lend", member=party.cy)
    assert await pinged(party) == {party.ana.id}
    await party.ana.slash("undo")
    assert await pinged(party) == {party.cy.id}


async def test_a_secret_question_is_the_borrowers_to_read_only_during_the_loan(party):
    def readable(seat):
        return seat.look(lambda table: len(table.find(Prompt)))

    await party.gm.slash("lantern scare", character="Mira", secret=True)
    await party.ana.slash("character lend", member=party.cy)
    assert party.cy.id in (await party.gm.slash("lantern scare", character="Mira", secret=True)).pings
    assert "Something moves" in (await party.cy.click("Read")).private
    assert [await readable(seat) for seat in (party.ana, party.bo, party.cy)] == [2, 0, 2]
    await party.ana.slash("character lend", member=party.cy)
    assert [await readable(seat) for seat in (party.ana, party.bo, party.cy)] == [2, 0, 0]


@pytest.mark.parametrize("system", ["redage"])
async def test_a_turn_waits_on_the_borrower(table):
    await redage.lay_table(table.stage)
    await table.ana.slash("character lend", member=table.bo)
    assert await pinged(table) == {table.bo.id, table.cy.id}


async def test_a_borrower_keeps_their_own_character_in_the_party_and_returns_to_it(party):
    await party.bo.slash("character create", name="Spare")
    await party.bo.slash("character use", name="Osk")
    await party.ana.slash("character lend", member=party.bo)
    await party.bo.slash("character use", name="Mira")
    assert await names(party) == ["Mira", "Osk"]
    await party.ana.slash("character lend", member=party.bo)
    assert await names(party) == ["Mira", "Osk"]
    assert await party.bo.look(lambda table: parties.active(table, Character).name) == "Osk"


async def test_a_rename_reaches_open_questions_but_not_a_longer_name(party):
    await party.bo.slash("character rename", name="Mira Two")
    asked = [await party.gm.slash("lantern scare", character=name) for name in ("Mira", "Mira Two")]
    await party.ana.slash("character rename", name=r"Zed \1")
    wanted = [r"Something moves behind Zed \1.", "Something moves behind Mira Two."]
    assert await party.gm.look(lambda table: [prompt.question for prompt in table.find(Prompt)]) == wanted
    assert [reply.text.splitlines()[0] for reply in asked] == wanted


@pytest.mark.parametrize(
    ("system", "demo", "old", "command", "options"),
    [
        ("redage", redage, "Kara", "redage call", {"target": "Kara", "source": "Raider 1"}),
        ("ubs", ubs, "Jack Quickfoot", "ubs call", {"stat": "wits"}),
    ],
)
async def test_after_a_rename_the_list_and_the_card_have_only_the_new_name(table, demo, old, command, options):
    await demo.lay_table(table.stage)
    await table.gm.slash(command, **options)
    await table.ana.slash("character rename", name="Zed")
    for text in ((await table.gm.slash("waiting")).text, (await table.card()).text):
        assert "Zed" in text
        assert old not in text
