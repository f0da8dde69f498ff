"""Random errands between scenes: money adds up, and undo is exact."""

import random

import pytest

from scenekeeper_rules.core.moves import giving
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.uune.characters.belongings import part_with
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features.using import use
from scenekeeper_rules.uune.gm import city_steps, notebook, shop
from scenekeeper_rules.uune.gm.components import find_component
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.resting.time import pass_days

PURSE = 300


def errand(chance, view):
    """A move with its arguments, and the money that it should take out of the party's purses."""
    who, other = chance.sample(["Mira", "Bram"], 2)
    amount, ware = chance.randint(1, 60), chance.choice(view.find(shop.Ware))
    thing = chance.choice([entry.label for entry in view.first(Hero, name=who).all("loot", "component")] or ["Air"])
    return chance.choice(
        [
            (shop.shop, (chance.randint(1, 3), chance.randint(1, 3)), 0),
            (shop.buy, (ware.id, who, 2), 2 * ware.price),
            (part_with, (who, [thing], amount), amount),
            (giving.give, (who, other, thing, amount), 0),
            (sleep, (who, chance.randint(3, 9)), 0),
            (pass_days, (chance.randint(1, 9),), 0),
            (find_component, (None, None, who), 0),
            (use, (who, "Medic", other), 0),
            (city_steps.found_city, (f"Town {amount}",), 0),
            (notebook.write_theme, (f"Theme {amount}", "Rain"), 0),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_errands(campaign, gm, mira, bram, seed):
    chance, spent, undone = random.Random(seed), 0, 0
    for user in (mira, bram):
        user.take("Medic")
        user.set(money=PURSE, wounds=9, favor=9)
    gm(shop.shop, 1, 1, dice="1")
    for _ in range(120):
        before = dict(campaign.state)
        move, arguments, cost = errand(chance, gm.view)
        try:
            gm(move, *arguments, dice=None)
        except Refusal:
            continue
        if campaign.state != before and chance.random() < 0.3:
            gm(undo, prep=gm.outcome.snapshot.prep)
            assert campaign.state == before
            undone += 1
        else:
            spent += cost
        assert mira.hero.money + bram.hero.money == 2 * PURSE - spent
    assert spent
    assert undone
