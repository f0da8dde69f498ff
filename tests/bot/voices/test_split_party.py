import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import party_here
from tests.support.files import SYSTEMS
from tests.support.places import private_channel


async def here(seat):
    return await seat.look(lambda table: [character.name for character in party_here(table, Character)])


def where(reply, name):
    lines = reply.text.splitlines()
    return lines[next(index for index, line in enumerate(lines) if line.startswith(name)) + 1]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_party_card_says_who_is_where_as_far_as_its_reader_may_know(demo):
    gm, ana, bo, cy = demo.gm, demo.ana, demo.bo, demo.cy
    room = await private_channel(demo, cy)
    await gm.at(room).slash("scene start", goal="Rob the crypt", characters=f" {cy.hero.upper()},")
    assert (await here(gm), await here(gm.at(room))) == ([ana.hero, bo.hero], [cy.hero])
    for reader in (gm, cy):
        shown = await reader.slash("party")
        assert where(shown, cy.hero) == f"In <#{room.id}>: Rob the crypt"
        assert f"<#{demo.channel.id}>" in where(shown, ana.hero)
    for shown in (await bo.slash("party"), await gm.slash("party", public=True)):
        assert where(shown, cy.hero) == "Elsewhere"
        assert "crypt" not in shown.text
    await gm.at(room).slash("scene end", outcome="abandon")
    assert await here(gm) == [ana.hero, bo.hero, cy.hero]
    assert "<#" not in (await bo.slash("party")).text


@pytest.mark.parametrize(
    ("system", "call", "options"),
    [
        ("ubs", "ubs call", {"stat": "brute"}),
        ("redage", "redage call", {"target": "Everyone", "save": "str", "dc": 10}),
    ],
)
async def test_a_call_and_the_card_leave_out_whoever_is_in_another_scene(demo, call, options):
    room = await private_channel(demo, demo.cy)
    await demo.gm.at(room).slash("scene start", goal="Rob the crypt", characters=demo.cy.hero)
    assert (await demo.gm.slash(call, **options)).pings == {demo.ana.id, demo.bo.id}
    assert (await demo.gm.at(room).slash(call, **options)).pings == {demo.cy.id}
    assert demo.cy.hero not in (await demo.card()).text
    assert demo.ana.hero not in (await demo.card(room)).text
    assert (await demo.bo.slash("waiting", ping=True)).pings == {demo.ana.id, demo.bo.id}


async def test_a_gm_changes_who_is_here_from_the_party_card(party):
    gm = party.gm
    await gm.slash("scene start", goal="Wade", characters="Mira")
    assert "Who is here" not in (await party.ana.slash("party")).buttons
    changed = await gm.submit(await gm.click("Who is here", await gm.slash("party")), characters=["Osk"])
    assert "In this scene: Osk." in changed.public
    assert await here(gm) == ["Osk"]
    await gm.slash("undo")
    assert await here(gm) == ["Mira"]


async def test_a_cast_is_suggested_a_name_at_a_time_and_a_slip_starts_nothing(party):
    assert await party.gm.suggest("scene start", "characters", "mira, o") == ["Mira, Osk"]
    assert (await party.gm.slash("scene start", goal="Wade", characters="Mira, Osc, x")).refused("no character")
    assert not (await party.gm.slash("scene start", goal="Wade", characters="everyone")).ephemeral
