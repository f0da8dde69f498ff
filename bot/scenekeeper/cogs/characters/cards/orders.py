"""A character's standing orders."""

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import Who, acting
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button, Card, Colour, Row, Select
from ....ui.control import Control
from ....ui.markdown import heading, md, small
from .sheet import OpenSheet


class Orders(Control):
    CODE = "orders"
    POSITIONAL = ("character",)

    character: int


class SetOrders(Orders):
    CODE = "orders.set"


def orders_card(table: Table, who: Who) -> Card:
    character = acting(table, Character, who)
    if not table.game.standing_orders:
        raise Refusal(f"{table.game.title} asks nothing that a standing order could answer.")
    options = [Option(o, hint=does, chosen=o in character.orders) for o, does in table.game.standing_orders.items()]
    return Card(
        Colour.SHEET,
        heading(f"{character.name}'s standing orders"),
        small("An order answers at once, so that nobody waits for you."),
        [md("- **{}**: {}", order, table.game.standing_orders.get(order, "")) for order in character.orders],
        Select("Choose standing orders", SetOrders(character=character.id), options, most=len(options), least=0),
        Row(Button("Back", OpenSheet(character=character.id))),
    )
