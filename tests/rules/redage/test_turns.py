"""Turn order, by sides and by initiative."""

import pytest

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.moves import campaigns, scenes, undo
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.redage.combat import attacks, fights, harm, turns
from scenekeeper_rules.redage.combat.fights import Fight
from tests.rules.redage.play import ANA, BO, GM


@pytest.fixture
def party(play):
    play.hero("weapon Axe: forceful", dex=1)
    play.hero("weapon Bow: projectile", "skill Reflexes", name="Vesh", by=BO, dex=2)
    play.gm(scenes.start_scene, SceneRequest("Ambush"))
    return play


@pytest.fixture
def ordered(party):
    """Vesh has 8 + 2 + 5 for Reflexes, both rats 12, and Kara 9 + 1."""
    party.house(turns="initiative")
    party.gm(fights.add_npcs, "Rat", count=2, dice="9 8 12")
    return party


def order(play):
    return [[sheet.name for sheet in turn] for turn in turns.turn_order(play.view(GM))]


def due(play):
    return [sheet.name for sheet in turns.whose_turn(play.view(GM))]


def end_turn(play, name, by=GM, in_round=1):
    return play.do(turns.next_turn, play.sheet(name).id, in_round, by=by)


def test_by_default_there_is_no_order(party):
    assert isinstance(party.gm(fights.add_npcs, "Rat"), fights.FoesJoined)
    assert (order(party), due(party)) == ([], [])


def test_acting_passes_the_turn_and_undo_takes_it_back(ordered):
    assert order(ordered) == [["Vesh"], ["Rat 1", "Rat 2"], ["Kara"]]
    assert ordered.do(attacks.attack, None, "Bow", "Rat 1", dice="2", by=BO).tell() == "Turn: Rat 1 and Rat 2."
    ordered.call("Rat 1")
    assert due(ordered) == ["Rat 2"]
    ordered.gm(undo.undo)
    ordered.gm(undo.undo)
    assert due(ordered) == ["Vesh"]


def test_a_latecomer_rolls_alone_and_a_character_wins_a_tie(ordered):
    ordered.gm(fights.add_npcs, "Ogre", dice="15")
    ordered.gm(fights.next_round)
    assert order(ordered) == [["Vesh"], ["Ogre", "Rat 1", "Rat 2"], ["Kara"]]


def test_the_fallen_have_no_turn_and_a_new_fight_has_a_new_order(ordered):
    ordered.gm(fights.add_npcs, "Ogre", dice="1")
    end_turn(ordered, "Vesh")
    ordered.gm(harm.damage, "Rat 1", 6)
    assert ordered.gm(harm.damage, "Rat 2", 6).tell() == "Turn: Kara."
    ordered.gm(harm.damage, "Ogre", 6)
    assert order(ordered) == []
    ordered.gm(fights.add_npcs, "Wolf", dice="20 1 10")
    assert (order(ordered), due(ordered)) == ([["Kara"], ["Wolf"], ["Vesh"]], ["Kara"])


def test_a_turn_is_ended_once_by_its_player_or_a_gm_and_the_last_begins_a_round(ordered):
    with pytest.raises(Refusal, match="The turn is with Vesh"):
        end_turn(ordered, "Vesh", by=ANA)
    end_turn(ordered, "Vesh", by=BO)
    with pytest.raises(OutOfDate):
        end_turn(ordered, "Vesh")
    end_turn(ordered, "Rat 1")
    end_turn(ordered, "Kara")
    assert (ordered.view(GM).first(Fight).round, due(ordered)) == (2, ["Vesh"])
    with pytest.raises(OutOfDate):
        end_turn(ordered, "Vesh")


def test_a_dodge_in_melee_costs_the_turn(ordered):
    end_turn(ordered, "Vesh")
    ordered.call("Rat 1")
    end_turn(ordered, "Rat 2")
    assert ordered.answer("dodge", "20").tell() == "Everyone has had their turn."


def test_a_side_acts_in_any_order_and_the_gm_says_which_is_first(party):
    party.house(turns="sides")
    party.gm(fights.add_npcs, "Rat")
    end_turn(party, "Kara", by=BO)
    assert due(party) == ["Kara"]
    with pytest.raises(Refusal, match="GM"):
        party.do(turns.set_first_side, foes=True)
    party.gm(turns.set_first_side, foes=True)
    assert order(party) == [["Rat"], ["Kara", "Vesh"]]


def told(play, move, *args, dice="", **options):
    return [event.tell() for event in play.play(GM, lambda table: move(table, *args, **options), dice).events]


def test_initiative_is_told_from_the_highest_and_then_whose_turn_it_is(party):
    party.house(turns="initiative")
    assert told(party, fights.add_npcs, "Rat", dice="9 8 12")[1:] == [
        "Initiative: Vesh at 15 (8 +7); Rat at 12; Kara at 10 (9 +1).",
        "Turn: Vesh.",
    ]
    assert [sheet.name for sheet in turns.heroes_due(party.view(GM))] == ["Vesh"]
    assert told(party, turns.next_turn, party.sheet("Vesh").id, 1) == ["Vesh passes.", "Turn: Rat."]


def test_an_order_can_begin_in_mid_fight_and_its_first_side_is_changed_once(party):
    with pytest.raises(OutOfDate):
        party.gm(turns.set_first_side, foes=True)
    party.gm(fights.add_npcs, "Rat")
    assert told(party, campaigns.change_setting, "turns", "sides")[-1] == "Turn: Kara and Vesh."
    assert told(party, turns.set_first_side, foes=True) == ["Turn: Rat."]
    with pytest.raises(OutOfDate):
        party.gm(turns.set_first_side, foes=True)


def test_the_end_of_the_turns_is_told_once(ordered):
    end_turn(ordered, "Vesh")
    end_turn(ordered, "Rat 1")
    assert end_turn(ordered, "Kara", by=ANA).tell() == "Everyone has had their turn."
    assert isinstance(ordered.gm(harm.damage, "Rat 1", 1), harm.Harmed)


def test_a_character_who_joins_goes_last_until_the_next_round(ordered):
    ordered.hero(name="Tam", by=Actor(4, "Cy"))
    assert order(ordered)[-1] == ["Tam"]
    ordered.gm(fights.next_round, dice="20")
    assert due(ordered) == ["Tam"]


def test_the_turns_are_not_over_while_a_defense_waits(party):
    party.house(turns="sides")
    party.gm(fights.add_npcs, "Rat")
    end_turn(party, "Kara")
    party.call("Rat")
    view = party.view(GM)
    last = view.source.events(view.campaign.action)[-1]
    assert last.tell() == "Only defenses are left this round."
    assert party.answer("parry", "20").tell() == "Everyone has had their turn."
