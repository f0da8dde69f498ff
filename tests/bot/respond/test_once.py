"""A button that acts once for each drawing, whichever release drew it."""

from contextlib import suppress

import pytest

from scenekeeper.cogs.uune.cards.gm_panel import ChangeWounds
from scenekeeper.respond.once import once
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.uune.characters.wounds import wound
from scenekeeper_rules.uune.game import GAME


@pytest.mark.parametrize("fields", [{"drawn": 1}, {"guard": Stamp(1, 1)}])
def test_a_second_press_does_nothing_until_the_first_is_undone(fields):
    campaign, gm = MemoryCampaign(GAME, gms=(1,)), Actor(1, "GM")
    campaign.play(gm, lambda table: characters.create(table, "Mira"))
    button = ChangeWounds(character=1, how="wound", **fields)
    press, wounds = once(button, button.drawn, 1, lambda table: wound(table, 1)), []
    for move in (press, press, undo, press):
        with suppress(OutOfDate):
            campaign.play(gm, move)
        wounds.append(campaign.state[1].wounds)
    assert wounds == [1, 1, 0, 1]
