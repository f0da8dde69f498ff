import pytest

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.moves import campaigns, sheets
from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.uune.characters.belongings import part_with
from scenekeeper_rules.uune.gm.findings import share
from scenekeeper_rules.uune.gm.shop import ask_favor, buy, buy_one, shop


def offer(gm, **options):
    """A dagger at 25, shared with the players."""
    gm(shop, 2, 3, "Dagger", "weapon", dice="3", **options)
    (found,) = gm.events
    gm(share, found.ref)
    return found.ware


@pytest.mark.parametrize(("dice", "verdict"), [("4", "not in stock"), ("5", ": in stock"), ("1 5", ": in stock")])
def test_availability(gm, dice, verdict):
    assert verdict in gm(shop, 2, 5, specialty=len(dice) > 1, dice=dice)
    assert (gm.events[0].ware is None) == verdict.startswith("not")


def test_buying_pays_the_price_and_takes_no_item_slot(gm, mira):
    mira.set(money=100)
    ware = offer(gm)
    assert mira(buy_one, ware, None) == "Mira buys Dagger for 25, leaving 75 money."
    assert "already bought" in mira.refused(buy_one, ware, None)
    mira(buy, ware, None, 3)
    assert (mira.hero.money, mira.hero.all("item")) == (0, [])
    assert "Dagger (weapon) × 4" in mira.sheet


def test_money_never_goes_below_zero(gm, mira):
    mira.set(money=24)
    assert "has only 24" in mira.refused(buy_one, offer(gm), None)
    assert "has only 24" in mira.refused(part_with, None, money=25)
    assert "from 1 to" in mira.refused(part_with, None, money=-5)
    assert "from 1 to" in mira.refused(buy, offer(gm), None, -1)


def test_nothing_is_on_sale_until_it_is_shared(gm, mira):
    mira.set(money=100)
    gm(shop, 2, 3, "Dagger", dice="3")
    assert "not on offer" in mira.refused(buy_one, gm.events[0].ware, None)
    assert "Dagger" not in mira.knows


def test_only_the_gm_haggles(gm, mira):
    mira.set(money=100)
    ware = offer(gm)
    assert "Only a GM" in mira.refused(buy, ware, None, 1, 5)
    gm(buy, ware, "Mira", 2, 5)
    assert mira.hero.money == 90


def test_black_market_buys_illicit_goods_unseen(gm, mira, bram):
    mira.take("Black Market")
    mira.set(money=25)
    ware = offer(gm, illicit=True)
    assert "on the quiet (Black Market)" in mira(buy_one, ware, None)
    assert "Dagger" not in bram.knows
    assert "does not have the feature Black Market" in gm.refused(buy_one, ware, "Bram")


@pytest.mark.parametrize(("answer", "loot"), [("allow", 1), ("deny", 0)])
def test_black_market_may_pay_with_a_favor_if_the_gm_allows(gm, mira, bram, answer, loot):
    mira.take("Black Market")
    ware = offer(gm)
    assert "Black Market: Mira may ask to pay with a favor" in bram.knows
    assert "Bram does not have" in bram.refused(ask_favor, ware, None)
    mira(ask_favor, ware, None)
    assert "already asked" in mira.refused(ask_favor, ware, None)
    gm.answer(answer)
    assert len(mira.hero.all("loot")) == loot


def test_without_black_market_the_shop_does_not_mention_it(gm, mira):
    offer(gm)
    assert "Black Market" not in mira.knows


def test_paying_and_dropping_are_all_or_nothing_and_need_no_self_edit(gm, mira):
    mira.set(money=10)
    mira(sheets.add_entry, None, "loot", "Rope")
    gm(campaigns.change_setting, "self-edit", "off")
    mira.refused(part_with, None, ["Rope"], 11)
    assert mira(part_with, None, ["rope"], 10) == "Mira drops Rope and pays 10, leaving 0 money."
    assert mira.hero.all("loot") == []


def test_only_a_gm_hands_out_loot(mira):
    assert "Only a GM" in mira.refused(hand_out, ["Mira"], money=5)


def test_loot_stops_at_a_full_sheet(gm, mira):
    room = limits.ENTRIES - len(mira.hero.entries)
    for start in range(0, room, 25):
        gm(hand_out, ["Mira"], [f"Gem {number}" for number in range(start, min(room, start + 25))])
    assert str(limits.ENTRIES) in gm.refused(hand_out, ["Mira"], ["Crown"])


def test_loot_of_only_commas_is_no_loot(gm, mira):
    assert "Say what they get" in gm.refused(hand_out, ["Mira"], [", ,"])
