import pytest

from scenekeeper_rules.core.moves import giving, sheets
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.combat import attacks
from scenekeeper_rules.redage.game import GAME
from scenekeeper_rules.redage.magic import relics
from scenekeeper_rules.redage.rolls import checks
from tests.rules.redage.play import ANA, BO, GM


@pytest.mark.parametrize(
    ("field", "value", "by", "cause"),
    [
        ("str", 4, ANA, "more than 3 at level 1"),
        ("str", 11, GM, "more than 10"),
        ("armor", 8, GM, "at most 7 slots"),
        ("magic_armor", 3, GM, "more than 2"),
        ("shield", 2, GM, "more than 1"),
        ("life", 11, GM, "maximum of 10"),
        ("health", 3, GM, "no NPC"),
    ],
)
def test_a_number_past_its_cap_is_refused(play, field, value, by, cause):
    before = play.hero().sheet
    with pytest.raises(Refusal, match=cause):
        play.set(by=by, **{field: value})
    assert play.sheet() == before


def test_a_players_stat_cap_grows_with_level_and_cannot_be_dodged_by_dropping_it(play):
    play.hero()
    play.set(by=ANA, level=3, str=5)
    with pytest.raises(Refusal, match="more than 3 at level 1"):
        play.set(by=ANA, level=1)


@pytest.mark.parametrize(("entry", "need"), [("edge Astral Soul", "Astral Conduit"), ("mutation Claws", "Abhuman")])
def test_prerequisites_bind_even_the_gm_and_cannot_be_removed_afterwards(play, entry, need):
    play.hero()
    with pytest.raises(Refusal, match=f"needs {need}"):
        play.add(entry, by=GM)
    play.add(f"edge {need}")
    play.add(entry)
    with pytest.raises(Refusal, match="is needed for"):
        play.do(sheets.remove_entry, None, "edge", need)


def test_the_builder_offers_astral_soul_only_to_a_conduit(play):
    def offered():
        return [edge.name for edge in GAME.offered(play.view(ANA), play.sheet(), "edge")]

    play.hero()
    assert "Astral Soul" not in offered()
    play.add("edge Astral Conduit")
    assert "Astral Soul" in offered()


def test_a_player_has_two_edges_and_two_feat_points_and_a_gm_can_give_more(play):
    play.hero()
    for entry in ("edge Abhuman", "edge Red-Handed", "skill Hale", "mutation Claws", "domain Deserts"):
        play.add(entry)
    with pytest.raises(Refusal, match="already has 2 edges"):
        play.add("edge Expertise")
    with pytest.raises(Refusal, match="has 0 left"):
        play.add("feat Gnosis")
    play.add("edge Expertise", by=GM)
    assert len(play.sheet().all("edge")) == 3


@pytest.mark.parametrize(("level", "usual", "versatile"), [(1, 2, 2), (2, 3, 3), (3, 3, 4), (10, 7, 11)])
def test_feat_points_by_level(play, level, usual, versatile):
    assert play.hero(level=level).feat_points_left == usual
    play.add("edge Versatile")
    assert play.figures().feat_points_left == versatile


def test_a_named_entry_carries_the_gms_text_and_bonus_at_no_further_cost(play):
    play.hero("weapon Axe", "feat Battle Rage", "edge Veteran's Edge: +2 on old battlefields", str=3)
    play.add("feat battle rage: Sees red: +1 attack, +2 damage, +1 guard", by=GM)
    hit = play.do(attacks.attack, None, "Axe", dice="12 3")
    assert (hit.total, hit.dealt.total, play.sheet().guard, play.figures().feat_points_left) == (16, 5, 2, 1)
    assert play.do(checks.check, None, "wis", skill="veterans edge", dice="10").total == 12
    assert play.do(checks.check, None, "wis", dice="10").total == 10


def test_with_self_edit_off_only_a_gm_writes_a_bonus(play):
    play.hero()
    play.house(self_edit="off")
    with pytest.raises(Refusal, match="Only a GM"):
        play.add("feat Gnosis: +9 attack")


def test_a_feat_may_be_new_but_not_a_slip_and_nothing_is_taken_twice(play):
    play.hero("feat Whip Master", "skill Hale")
    for entry, cause in [("feat Batle Rage", "Battle Rage"), ("skill Hale", "already"), ("feat Skilled", "domain")]:
        with pytest.raises(Refusal, match=cause):
            play.add(entry, by=GM)


def test_a_relic_is_used_up_and_recharged_at_its_shrine(play):
    play.hero("relic Idol: 2 charges, shrine: the Salt Well")
    with pytest.raises(Refusal, match="already fully charged"):
        play.do(relics.perform, None, "Idol", "recharge")
    assert "1 of 2 charges" in play.do(relics.perform, None, "idol", "use").tell()
    play.do(relics.perform, None, "idol", "use")
    with pytest.raises(Refusal, match="Recharge it at the Salt Well"):
        play.do(relics.perform, None, "idol", "use")
    assert "2 of 2 charges" in play.do(relics.perform, None, "idol", "recharge").tell()


def test_a_bond_works_and_gives_its_boon_only_while_attuned(play):
    assert play.hero("bond Raven: +10 speed").speed == 40
    play.gm(relics.perform, "Kara", "Raven", "lapse")
    assert play.figures().speed == 30
    with pytest.raises(Refusal, match="not attuned"):
        play.do(relics.perform, None, "Raven", "use")
    play.do(relics.perform, None, "Raven", "attune")
    assert "2 of 3 charges, attuned" in play.do(relics.perform, None, "Raven", "use").tell()


def test_a_gift_keeps_its_notches_and_charges_but_not_its_attunement(play):
    play.hero("weapon Axe", "relic Idol")
    play.hero(name="Ossin", by=BO)
    play.do(attacks.attack, None, "Axe", dice="1")
    play.do(relics.perform, None, "Idol", "use")
    for gift in ("Axe", "Idol"):
        play.do(giving.give, None, "Ossin", gift)
    shown = dict(GAME.describe(play.view(BO), play.sheet("Ossin")).sections)
    assert shown["Weapons"] == ["Axe: forceful +0, d6, 1 of 3 notches"]
    assert shown["Relics"] == ["Idol: 2 of 3 charges, not attuned"]
