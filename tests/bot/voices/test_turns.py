import pytest

from tests.support.files import ROLLS, SYSTEMS
from tests.support.places import private_channel
from tests.support.speech import in_public, speeches


async def turns(seat):
    lines = (await seat.slash("waiting")).text.splitlines()
    return [line.split(" · ")[1].split(",")[0] for line in lines if "it is your turn" in line]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_turn_pings_once_and_waits_until_its_character_rolls(demo, system):
    ana, bo = demo.ana, demo.bo
    before = len(in_public(ana))
    await bo.slash("say", text="After you.", next=ana.hero.lower())
    await demo.gm.slash("say", text="Well?", next=ana.hero)
    speech, ping, narration = in_public(ana)[before:]
    assert (speech.pings, ping.pings, narration.pings) == (set(), {ana.id}, set())
    assert ping.text == f"<@{ana.id}> {ana.hero}, it is your turn."
    await ana.slash("character set", field="pronouns", value="she")
    await bo.slash("r", expression="d6")
    assert await turns(bo) == [ana.hero]
    command, options = ROLLS[system]
    assert not (await ana.slash(command, **options)).ephemeral
    assert await turns(bo) == []
    assert ping.id not in [message.id for message in in_public(ana)]


async def test_turns_go_round_by_button(party):
    ana, bo, gm = party.ana, party.bo, party.gm
    await ana.select("Hand the turn", "Osk", on=await ana.slash("say", text="One"))
    assert await turns(gm) == ["Osk"]
    await bo.submit(await bo.click("Say", in_public(bo)[-1]), text="Two", next="GM")
    assert (await turns(gm), in_public(gm)[-1].pings) == (["GM"], {gm.id})
    await gm.submit(await gm.click("Say", in_public(gm)[-1]), text="Three", next="Mira")
    await ana.submit(await ana.slash("say", next="Osk"))
    assert await turns(gm) == ["Osk"]
    assert speeches(gm) == [("Mira", "One"), ("Osk", "Two"), ("Narrator", "Three")]
    assert [message.pings for message in in_public(gm) if "your turn" in message.text] == [{bo.id}]
    assert (await gm.submit(await gm.slash("say", next="Osk"))).refused("Osk's turn already")


async def test_a_turn_is_its_own_channels_and_can_be_passed(party):
    bo = party.bo
    await party.ana.slash("say", text="One", next="Osk")
    await bo.at(await private_channel(party, bo)).slash("say", text="Elsewhere")
    assert await turns(bo) == ["Osk"]
    passed = await bo.click("Pass", await bo.click("Answer", await bo.slash("waiting")))
    assert passed.public == "Osk lets the turn pass."
    assert await turns(bo) == []


async def test_undo_gives_the_turn_back_and_a_slip_in_a_name_says_nothing(party):
    ana, bo = party.ana, party.bo
    assert (await ana.slash("say", text="One", next="Oskar")).refused("Did you mean Osk?")
    await ana.slash("say", text="One", next="Osk")
    await bo.slash("say", text="Two", next="Mira")
    await bo.slash("undo")
    assert (await turns(bo), speeches(bo)) == (["Osk"], [("Mira", "One")])
    await party.gm.slash("character retire", character="Osk")
    assert await turns(ana) == []


async def test_a_blow_that_a_character_is_dealt_is_not_their_turn(demo):
    hero = demo.ana.hero
    await demo.gm.slash("say", text="It swings.", next=hero)
    assert hero in (await demo.gm.slash("ubs hit", character=hero, stat="brute")).public
    assert await turns(demo.bo) == [hero]


@pytest.mark.parametrize("system", ["ubs"])
async def test_the_turn_is_not_handed_by_name_to_an_npc_that_the_channel_does_not_know(party):
    apart = party.gm.at(await private_channel(party))
    await apart.slash("scene start", goal="Plot")
    await apart.slash("ubs npc", name="Assassin")
    assert (await party.gm.slash("say", text="A knock.", next="Assassin")).refused("does not know of that character")
