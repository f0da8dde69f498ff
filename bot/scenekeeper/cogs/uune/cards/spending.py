"""The private panel behind a roll's More button: any of the character's rolls, and momentum as well as stamina."""

from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.points import Purse
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.characters.stamina import KARMA_PRICE, payer_for, rolls_of
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.scenes.pool import tally_for
from scenekeeper_rules.uune.scenes.state import Roll, UuneScene

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Select
from ....ui.markdown import heading, md, small
from ....ui.paging import OPTIONS
from ...scenes.cards.scene import ShowScene
from .buttons import OpenPicker
from .replies import OpenSpending, Spend, pool_line, working


def spending_card(table: Table, roll_id: int) -> Card:
    roll = table.get(Roll, roll_id)
    hand = Hand.of(table, table.get(Hero, roll.character), current_scene(table, UuneScene, roll.parent))
    payer = acting(table, Hero, payer_for(table, roll))
    options = [
        Option(str(each.id), f"{each.name}: {each.result.value}", each.result.working, each.id == roll.id)
        for each in rolls_of(hand, OPTIONS)
    ]
    return Card(
        Colour.SCENE,
        heading(f"{roll.who}'s {roll.name}: {roll.result.value}"),
        small(working(roll.result)),
        pool_line(tally_for(table, hand.scene, hand.part, roll.goal)),
        Select("Another roll", OpenSpending(roll=roll.id), options) if len(options) > 1 else None,
        _purse(payer, roll, "stamina"),
        _purse(payer, roll, "momentum") if payer.momentum else None,
        small(f"+1 and advantage cost 1 each, and karma {KARMA_PRICE}."),
        Row(Button("Roll", OpenPicker(character=payer.id), "primary"), Button("Show scene", ShowScene())),
    )


def _purse(payer: Hero, roll: Roll, purse: Purse) -> Blocks:
    spend = Spend(roll=roll.id, on="plus-one", payer=payer.id, purse=purse)
    hopeless = bool(roll.result.why_advantage_cannot_help)
    return [
        md("Pay from {}'s **{} {}**", payer.name, getattr(payer, purse), purse),
        Row(
            Button("+1", spend.but(guard=roll.stamp)),
            Button("Advantage", spend.but(on="advantage"), disabled=hopeless),
            Button("Buy karma", spend.but(on="buy-karma")),
        ),
    ]
