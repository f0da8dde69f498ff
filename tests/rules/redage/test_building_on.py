"""Nothing is rerolled or taken back once something else rests on it, unless the result is still exact."""

import pytest

from scenekeeper_rules.core.moves import sheets, undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.combat import attacks, harm
from scenekeeper_rules.redage.magic import sorcery
from scenekeeper_rules.redage.rolls import answering, rerolls
from tests.rules.redage.play import BO


@pytest.fixture
def pair(play):
    """Kara, with both combat rerolls, and Vesh, against a bandit with 10 health."""
    play.hero("weapon Axe: forceful", "edge Hard To Kill", "edge Red-Handed")
    play.hero("weapon Bow: projectile, d12", name="Vesh", by=BO)
    play.fight()
    return play


def assert_stands(play):
    with pytest.raises(Refusal, match="stands"):
        play.do(rerolls.reroll, None, dice="2")


def test_a_hit_stands_once_another_has_felled_its_foe(pair):
    pair.attack("Axe", "15 3")
    pair.do(attacks.attack, None, "Bow", dice="15 6", by=BO)
    assert_stands(pair)
    assert pair.sheet("Bandit").health == 0


def test_a_hit_rerolled_after_anothers_leaves_health_as_though_it_had_never_been(pair):
    pair.attack("Axe", "15 3")
    pair.do(attacks.attack, None, "Bow", dice="15 5", by=BO)
    pair.do(rerolls.reroll, None, dice="2")
    assert pair.sheet("Bandit").health == 10 - 5 - 1


def test_a_hit_stands_once_its_foe_is_healed(pair):
    pair.attack("Axe", "15 3")
    pair.gm(harm.heal, "Bandit", 9)
    assert_stands(pair)


def test_a_killing_blow_is_rerolled_only_at_once(pair):
    pair.set("Bandit", health=2)
    pair.attack("Axe", "15 3")
    pair.do(answering.check, None, "wis", dice="10", by=BO)
    assert_stands(pair)


def test_a_killing_blow_stands_if_it_ended_an_attack(pair):
    pair.set("Bandit", health=2)
    pair.call("Bandit", targets=["Vesh"])
    pair.attack("Axe", "15 3")
    assert_stands(pair)


@pytest.mark.parametrize(
    "since",
    [(harm.damage, "Kara", 20), (harm.heal, "Kara", 3), (sheets.add_entry, "Kara", "impairment", "Paralysed")],
    ids=["damage", "healing", "impairment"],
)
def test_a_defense_stands_until_what_followed_it_is_undone(pair, since):
    pair.call("Bandit")
    pair.answer("parry", "2 6")
    pair.gm(*since)
    assert_stands(pair)
    pair.gm(undo.undo)
    pair.do(rerolls.reroll, None, dice="20")
    assert pair.layers() == (0, 1, 2, 10)


def test_a_check_stands_once_the_gm_has_dealt_its_cost(play):
    play.hero("edge Expertise")
    play.do(answering.check, None, "dex", dice="2")
    play.gm(harm.damage, "Kara", 4)
    assert_stands(play)


def test_a_spell_is_not_pushed_once_its_damage_is_dealt(play):
    play.hero("edge Astral Conduit")
    play.fight()
    play.do(sorcery.cast, None, dice="6")
    play.do(harm.damage, "Bandit", 4)
    with pytest.raises(Refusal, match="stands"):
        play.do(sorcery.push, None, dice="1 6")


def test_an_edge_is_not_dropped_while_its_feat_points_are_spent(play):
    play.hero("edge Versatile", "skill Hale", "skill Fleet", "skill Mighty", "skill Shadow", level=3)
    with pytest.raises(Refusal, match="feat points that are spent"):
        play.do(sheets.remove_entry, None, "edge", "Versatile")
    play.do(sheets.remove_entry, None, "skill", "Hale")
    play.do(sheets.remove_entry, None, "edge", "Versatile")
    assert play.figures().feat_points_left == 0


def test_a_casters_edge_is_not_dropped_from_under_a_spell(play):
    play.hero("edge Astral Conduit", "spell Witchfire")
    with pytest.raises(Refusal, match="needed for Witchfire"):
        play.do(sheets.remove_entry, None, "edge", "Astral Conduit")
