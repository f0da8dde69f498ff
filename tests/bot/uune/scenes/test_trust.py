"""The recap, undo, stale and doubled buttons, and channels that are private or gone."""

import pytest

from scenekeeper.cogs.uune.cards import picker
from scenekeeper.cogs.uune.cards.buttons import OpenPicker
from scenekeeper.cogs.uune.cards.gm_panel import Strike, strike_panel
from scenekeeper.cogs.uune.cards.scene import ShowRolls, rolls_card
from scenekeeper.store.source import StoredSource
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.gm import city_steps, notebook
from scenekeeper_rules.uune.gm.city import City
from scenekeeper_rules.uune.gm.findings import Finding
from scenekeeper_rules.uune.gm.shop import Ware
from scenekeeper_rules.uune.resources.checks import Checked
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.scenes.state import UuneScene
from tests.support.double_clicks import click_twice
from tests.support.places import delete, private_channel, thread_in


def logged(seat, kind):
    def events(table):
        actions = range(1, table.campaign.action + 1)
        return [event for action in actions for event in table.source.events(action) if isinstance(event, kind)]

    return seat.look(events)


async def test_a_struck_roll_is_absent_from_the_recap(party):
    await party.gm.slash("scene start", goal="Get in", difficulty=1)
    party.rig("6 1")
    await party.ana.slash("roll faculty", name="Sight")
    await party.ana.click("+1")
    await party.gm.slash("scene strike", roll="1")
    await party.gm.slash("scene end")
    recap = (await party.ana.slash("recap")).text
    assert ("Failure" in recap, "Sight" in recap, "goal met" in recap) == (True, False, False)


async def test_prep_has_an_undo_of_its_own(scene, hero):
    await scene.gm.slash("wound", character="Mira")
    await scene.gm.slash("gm theme", title="Hushed", description="No bells")
    await scene.gm.slash("undo")
    assert ((await hero("Mira")).wounds, len(await scene.gm.look(notebook.notebook))) == (0, 1)
    assert "Undo takes back: GM wrote the note “Hushed”." in (await scene.gm.slash("gm kept")).private
    assert (await scene.gm.click("Undo")).ephemeral
    assert await scene.gm.look(notebook.notebook) == []


async def test_wound_acts_once_though_its_target_has_rolled_since(scene, hero):
    await scene.gm.click("GM")
    await scene.gm.click("Wounds")
    scene.rig("3")
    await scene.ana.slash("roll faculty", name="Sight")
    await click_twice(scene.gm, "Wound")
    assert (await hero("Mira")).wounds == 1
    await scene.gm.click("GM")
    await scene.gm.click("Wounds")
    await scene.gm.click("Wound")
    await scene.gm.click("Wound")
    assert (await hero("Mira")).wounds == 3


async def test_a_dodgers_wound_is_dealt_once_and_waits_on_the_card(scene, give):
    await give("Mira", "feature", "Dodger")
    await scene.gm.click("GM")
    await scene.gm.click("Wounds")
    await click_twice(scene.gm, "Wound")
    assert len(await scene.gm.look(lambda table: table.find(Prompt))) == 1
    assert "Mira: avoid the wound?" in (await scene.card()).text


async def test_a_features_button_outlasts_a_roll_and_acts_once(scene, give, hero):
    await give("Mira", "feature", "Patron Magic", "The Moon")
    await give("Mira", "feature", "Dodger")
    await scene.gm.slash("wound", character="Mira", count=2)
    await scene.ana.slash("sheet")
    scene.rig("3")
    await scene.ana.slash("roll faculty", name="Sight")
    await click_twice(scene.ana, "Dodge")
    assert (await hero("Mira")).stamina == 4


async def test_luck_is_flipped_once(scene):
    await scene.ana.click("Roll")
    await click_twice(scene.ana, "Luck")
    assert len(await logged(scene.gm, Checked)) == 1


async def test_crafted_work_is_handed_over_once(party, hero):
    await party.gm.slash("scene start", goal="Forge an axe", kind="crafting", difficulty=1)
    party.rig("3")
    await party.ana.slash("roll faculty", name="Sight")
    await party.gm.slash("scene end")
    forms = [await party.gm.click("GM: hand it over") for _ in range(2)]
    for form in forms:
        await party.gm.submit(form)
    assert (await party.gm.click("GM: hand it over")).refused("already been handed over")
    assert [entry.label for entry in (await hero("Mira")).all("loot")] == ["Axe"]


@pytest.mark.parametrize("at_once", [False, True])
async def test_a_component_is_given_once(party, hero, at_once):
    await party.gm.slash("gm component", **({"character": "Mira"} if at_once else {}))
    if not at_once:
        await party.gm.submit(await party.gm.click("Give it to…"), character="Mira")
    assert (await party.gm.click("Give it to…")).refused("already been given")
    assert len((await hero("Mira")).all("component")) == 1


async def test_sharing_is_done_once(table):
    await table.gm.slash("gm price", value=1, rarity=1)
    await click_twice(table.gm, "Share")
    assert sum(finding.shared for finding in await logged(table.gm, Finding)) == 1


@pytest.mark.parametrize(
    ("step", "meanwhile", "economy"),
    [("streets", {"transport": ["Barges: good"]}, ("Eels",)), ("character", {"economy": ["Salt"]}, ("Salt",))],
)
async def test_a_citys_form_is_out_of_date_only_if_its_own_step_changed(table, step, meanwhile, economy):
    await table.gm.slash("gm city", name="Varn")
    form = await table.gm.click("Fill in")
    await table.gm.play(lambda t: city_steps.fill_in(t, t.first(City).id, step, Answers(meanwhile)))
    await table.gm.submit(form, economy="Eels")
    assert (await table.gm.look(lambda t: t.first(City))).economy == economy


async def test_a_trek_in_a_deleted_thread_is_halted_from_anywhere(party):
    thread = await thread_in(party, party.channel)
    await party.gm.at(thread).slash("scene start", goal="Cross the fen", kind="trek", difficulty=20)
    await delete(party, thread)
    assert (await party.ana.slash("sleep", hours=8)).refused("/scene stop")
    assert (await party.gm.slash("scene stop")).refused("Cross the fen")
    (trek,) = await party.gm.suggest("scene stop", "trek")
    await party.gm.slash("scene stop", trek=trek)
    assert "Well rested" in (await party.ana.slash("sleep", hours=8)).public


async def test_a_private_trek_holds_only_those_who_took_part_and_is_not_told_outside(party):
    back_room = await private_channel(party, party.bo)
    await party.gm.at(back_room).slash("scene start", goal="Flee the city", kind="trek", difficulty=20)
    await party.bo.at(back_room).slash("roll faculty", name="Sight")
    assert await party.ana.suggest("scene stop", "trek") == []
    night = (await party.gm.slash("sleep", hours=8, party=True)).public
    assert ("Mira" in night, "Bram" in night, "trek" in night) == (True, False, False)


async def test_a_ware_from_a_private_channel_stays_there(party):
    back_room = await private_channel(party, party.bo)
    await party.gm.at(back_room).slash("gm shop", value=1, rarity=1, item="Nightshade")
    await party.gm.at(back_room).click("Share")
    ware = await party.gm.look(lambda table: table.first(Ware))
    assert (ware.audience, ware.place) == (None, back_room.id)


async def test_the_picker_describes_only_the_page_that_it_shows(scene, monkeypatch):
    described, set_up = [], picker.set_up
    monkeypatch.setattr(picker, "set_up", lambda *given: described.append(given) or set_up(*given))
    faculties = [Entry(kind="faculty", name=f"Knack {number}") for number in range(280)]
    await scene.gm.play(lambda table: table.put(table.first(Hero, name="Mira").adding(*faculties)))
    await scene.ana.look(lambda table: picker.picker_card(table, OpenPicker(page=3)))
    assert [resource.name for _, resource in described] == [f"Knack {number}" for number in range(70, 95)]


async def test_lists_of_rolls_read_no_more_in_a_long_scene(scene, monkeypatch):
    read, entities = [], StoredSource.entities
    monkeypatch.setattr(StoredSource, "entities", lambda *given: read.extend(found := entities(*given)) or found)

    async def cost_after(numbers):
        await scene.ana.play(lambda t: [roll_named(t, None, "information", f"Fact {n}", new=True) for n in numbers])
        at = await scene.gm.look(lambda table: table.first(UuneScene).id)
        read.clear()
        await scene.ana.look(lambda table: picker.picker_card(table, OpenPicker()))
        await scene.ana.look(lambda table: rolls_card(table, ShowRolls(scene=at)))
        await scene.gm.look(lambda table: strike_panel(table, Strike(scene=at)))
        assert (await scene.gm.suggest("scene strike", "roll"))[0] == f"#{numbers.stop}"
        return len(read)

    assert await cost_after(range(30)) == await cost_after(range(30, 120))
