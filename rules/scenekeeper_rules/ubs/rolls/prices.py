"""Magic that must be paid for, as Necromancy must."""

from ...core import limits
from ...core.base_prompt import Choice
from ...core.events import Event
from ...core.model import FreeText, Model
from ...core.moves.answers import open_prompt
from ...core.names import clean
from ...core.prompts import Prompt
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stats import stat_named
from ..characters.traits import skill_named
from .approach import Approach


class Bill(Model):
    """What a roll owes for its skill, with the payment if that was named ahead."""

    skill: FreeText
    usual: tuple[FreeText, ...]
    payment: FreeText = ""


class PricePaid(Event):
    TAG = "ubs.price.paid"

    name: FreeText
    skill: FreeText
    price: FreeText

    def tell(self) -> str:
        return f"The price of {self.name}'s {self.skill}: {self.price}"

    def matters(self) -> bool:
        return True


class PriceDue(Prompt):
    """Asks a player what pays for their magic."""

    TAG = "ubs.price.due"

    skill: FreeText

    def resolve(self, table: Table, choice: str) -> None:
        self.pay(table, next(offered.label for offered in self.choices if offered.key == choice))

    def pay(self, table: Table, price: str) -> None:
        sheet = table.get(Sheet, self.character)
        _paid(table, sheet, self.skill, price)


def bill_for(table: Table, sheet: Sheet, approach: Approach) -> Bill | None:
    skill = skill_named(table, sheet, approach.skill, stat_named(approach.stat)) if approach.skill else None
    payment = clean(approach.price or "", "price", limits.DETAIL, required=False)
    if skill and skill.prices:
        return Bill(skill=skill.name, usual=skill.prices, payment=payment)
    if payment:
        raise Refusal("Only a skill with a price, such as Necromancy, takes one. Name that skill, or leave it out.")
    return None


def charge(table: Table, sheet: Sheet, bill: Bill | None) -> None:
    """Logs the payment, or asks for it. It is owed whether or not the roll succeeded."""
    if bill and bill.payment:
        _paid(table, sheet, bill.skill, bill.payment)
    elif bill:
        choices = tuple(Choice(key=str(number), label=price) for number, price in enumerate(bill.usual))
        question = f"{sheet.name}'s {bill.skill} has a price. What pays it?"
        table.ask(PriceDue(character=sheet.id, question=question, choices=choices, default="0", skill=bill.skill))


def name_price(table: Table, prompt_id: int, price: str) -> None:
    """Answers a price that is due in the player's own words."""
    due = open_prompt(table, prompt_id)
    if not isinstance(due, PriceDue):
        raise OutOfDate
    with table.at(due.channel):
        table.put(due.answered()).pay(table, clean(price, "price", limits.DETAIL))


def _paid(table: Table, sheet: Sheet, skill: str, price: str) -> None:
    table.emit(PricePaid(character=sheet.id, scene=scene_id_here(table), name=sheet.name, skill=skill, price=price))
