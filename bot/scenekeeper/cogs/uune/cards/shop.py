"""The forms for shopping, and for getting and parting with things."""

from scenekeeper_rules.core.party import acting, playable
from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.belongings import CARRIED, handiwork, require_work_unclaimed
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features.built_in.contacts import Sought
from scenekeeper_rules.uune.gm.lookups import USE_TABLES
from scenekeeper_rules.uune.gm.shop import Ware
from scenekeeper_rules.uune.gm.tables.worksheets import PRICE_QUESTIONS
from scenekeeper_rules.uune.scenes.state import UuneScene

from ....ui.blocks import Blocks, Button, Form, Section
from ....ui.control import Control
from ....ui.paging import OPTIONS
from ....ui.replies import shows
from ...characters.cards import loot
from .buttons import AskStore
from .tables import filled, whom

_LONGEST_VALUE = 100


class BuyMore(Control):
    CODE = "uune.buy-more"

    ware: int


class HandOut(Control):
    """Opens the GM's form for giving loot."""

    CODE = "uune.hand-out"

    # The crafting scene whose work is being handed over.
    crafted: int = 0


class PartWith(Control):
    """Opens a character's form for paying and dropping."""

    CODE = "uune.part-with"

    character: int


def store_form(table: Table, control: AskStore) -> Form:
    table.require_gm(USE_TABLES)
    unusual = [
        Option("specialty", "A specialty store", "It rolls with advantage", control.specialty),
        Option("illicit", "An illicit item", "Sold only to those with Black Market, in private", control.illicit),
    ]
    questions = [
        TextField("item", "Item", default=control.item, example="Silver dagger", required=False),
        *filled(PRICE_QUESTIONS, value=control.value, rarity=control.rarity),
        SelectField("unusual", "Anything unusual?", unusual, least=0, most=len(unusual)),
        TextField("types", "Its types", "For features, such as sword, weapon or kit", control.types, required=False),
    ]
    return Form("Shop", control.but(item="", types=""), questions)


def buying_form(table: Table, ware_id: int) -> Form:
    ware = table.get(Ware, ware_id)
    questions = [whom(table, "Who buys?", playable(table, Hero)), TextField("number", "How many?", default="1")]
    haggled = TextField("price", "Price of each", default=str(ware.price))
    return Form(f"Buy {ware.name}", BuyMore(ware=ware.id), [*questions, haggled] if table.actor.is_gm else questions)


def loot_form(table: Table, control: HandOut) -> Form:
    table.require_gm("hand out loot")
    if control.crafted:
        require_work_unclaimed(table, control.crafted)
    made, makers = handiwork(table, table.get(UuneScene, control.crafted)) if control.crafted else ([], [])
    return loot.loot_form(table, control, made, makers)


def parting_form(table: Table, control: PartWith) -> Form:
    hero = acting(table, Hero, control.character)
    labels = dict.fromkeys(e.label if len(e.label) <= _LONGEST_VALUE else e.name for e in hero.all(*CARRIED))
    questions: list[Question] = [TextField("money", "Money to pay", f"{hero.name} has {hero.money:,}", required=False)]
    if len(labels) > OPTIONS:
        questions.append(TextField("things", "Thing to drop", required=False))
    elif labels:
        questions.append(
            SelectField("things", "Things to drop", [Option(x) for x in labels], least=0, most=len(labels))
        )
    return Form(f"{hero.name} pays or drops", control, questions)


@shows(Sought)
def _sought(sought: Sought) -> Blocks:
    return Section(
        sought.tell(), Button("GM: shop", AskStore(illicit=True, shopper=sought.character, item=sought.item))
    )
