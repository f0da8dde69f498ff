"""Each house number does what its setting says."""

from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.combat import attacks, fights, harm
from scenekeeper_rules.redage.magic import relics, sorcery
from tests.rules.redage.play import GM


def test_the_sheets_numbers(play):
    play.hero("edge Astral Conduit", "skill Hale", "relic Idol", level=6, con=1, int=2)
    play.house(guard_per_level=2, grit_per_level=3, life=20, life_per_level=4, conduit_mana=3, soul_mana=5)
    play.house(feat_every=3, versatile_every=2, feat_cost=2, levels_per_die=3, relic_charges=7, expertise_uses=5)
    kara = play.figures()
    assert kara.maxima == {"armor_guard": 0, "guard": 12, "grit": 19, "life": 40, "mana": 18}
    assert (kara.feat_points_left, kara.base_dice, relics.charges(kara, kara.sheet.entry("relic", "Idol"))) == (2, 4, 7)
    for edge in ("Astral Soul", "Versatile", "Expertise"):
        play.add(f"edge {edge}", by=GM)
    kara = play.figures()
    assert (kara.maxima["mana"], kara.feat_points_left, kara.expertise_left) == (32, 3, 5)


def test_the_numbers_of_a_fight(play):
    play.hero("weapon Axe", armor=4, armor_notches=3)
    play.house(damage_die=8, unarmed_die=4, npc_health=30, shock=2, shock_armor=3, quality=1, notches_per_armor=3)
    play.gm(fights.add_npcs, "Troll")
    for weapon, dice in (("Axe", "20 8"), ("Unarmed", "20 4"), ("Axe", "1")):
        last = play.do(attacks.attack, None, weapon, dice=dice)
    assert (play.sheet("Troll").health, play.sheet("Troll").damage, last.notch.breaks) == (16, "d8", True)
    assert (play.figures().armor, play.do(harm.damage, None, 1, shock=True).harm.ignored_by) == (3, "armor")


def test_the_price_of_a_spell_and_the_life_from_a_rest(play):
    play.hero("edge Astral Conduit", life=2)
    play.house(mana_per_power=3, long_rest_life=4)
    assert play.do(sorcery.cast, None, dice="2 2 2").stress == 2
    play.do(rests.rest, None, "long")
    assert play.sheet().life == 6
