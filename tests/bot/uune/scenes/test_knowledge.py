"""What the party knows, in the picker and in suggestions."""

from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.uune.characters.sheet import Hero
from tests.support.messages import assert_fits
from tests.support.places import private_channel

WICK = "The wick was cut"


async def investigate(table, channel, clue):
    gm = table.gm.at(channel)
    await gm.slash("scene start", goal="Search the lamp room", kind="investigation")
    await gm.slash("scene add", kind="clue", name=clue)
    table.rig("6 4")
    await table.ana.at(channel).slash("roll faculty", name="Sight")
    await gm.slash("scene end")


async def offered(seat):
    return (await seat.click("Roll")).message.selects["Pick resources to roll"]


async def test_a_clue_is_picked_in_a_later_scene_once(party):
    await investigate(party, party.channel, WICK)
    await party.gm.slash("scene start", goal="Face the keeper", difficulty=30)
    assert await party.bo.suggest("roll information", "name", "wick") == [WICK]
    assert await party.bo.suggest("roll many", "names", "Sight, wick") == [f"Sight, {WICK}"]
    assert WICK in await offered(party.bo)
    party.rig("4")
    assert f"Bram rolls {WICK}: 4" in (await party.bo.select("Pick resources", WICK)).public
    assert WICK not in await offered(party.ana)
    assert await party.ana.suggest("roll information", "name", "wick") == []


async def test_a_clue_from_a_private_channel_is_offered_only_to_those_who_can_read_it(party):
    await investigate(party, await private_channel(party, party.gm, party.ana), WICK)
    await party.gm.slash("scene start", goal="Face the keeper", difficulty=30)
    seats = party.ana, party.bo, party.gm
    assert [WICK in await offered(seat) for seat in seats] == [True, False, False]
    assert [await seat.suggest("roll information", "name") for seat in seats[:2]] == [[WICK], []]


async def test_the_picker_and_suggestions_decode_no_page(scene, monkeypatch):
    await scene.gm.play(lambda t: [t.put(Page(name=f"Note {n}", text="x" * 500, revealed=True)) for n in range(2000)])
    decoded, decode = [], Entity.decode
    monkeypatch.setattr(Entity, "decode", lambda tag, *rest: decoded.append(tag) or decode(tag, *rest))
    assert "Note 1999" in await offered(scene.bo)
    assert (await scene.bo.suggest("roll information", "name", "note 7"))[0].startswith("Note 7")
    assert (Page.TAG in decoded, Hero.TAG in decoded) == (False, True)


async def test_the_rest_of_a_long_journal_is_a_tap_away(scene):
    await scene.gm.play(lambda t: [t.put(Page(name=f"{n} {'*' * 290}", kind="clue", revealed=True)) for n in range(30)])
    assert len(await offered(scene.bo)) == 5 + 8
    await scene.bo.click("Knowledge")
    last = (await scene.bo.click("Next")).message
    assert_fits(last)
    scene.rig("2")
    rolled = await scene.bo.select("Pick what helps", last.selects["Pick what helps"][-1])
    assert rolled.public.startswith("Bram rolls 0 ***")
