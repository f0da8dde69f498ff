"""Being Held, and breaking out."""

import re

from ..core.character import Entry
from ..core.events import Noted
from ..core.names import clean, listed, near
from ..core.party import Who, acting
from ..core.prompts import Choice, Prompt
from ..core.refusal import Refusal
from ..core.table import Table
from .buffers import Pressure
from .definitions import ClassicSettings
from .sheet import HELD, Sheet
from .starting import start

ALWAYS, NEVER = "always break out", "never break out"
STANDING_ORDERS = {
    ALWAYS: "When Held, start the task of breaking out at once",
    NEVER: "When Held, stay put without being asked",
}


class BreakOutOffer(Prompt):
    TAG = "classic.break-out"

    def resolve(self, table: Table, choice: str) -> None:
        if choice == "break":
            break_out(table, self.character)
        else:
            character = table.get(Sheet, self.character)
            text = f"{character.name} stays put for now. /task escape breaks out later."
            table.emit(Noted(character=character.id, text=text))


def _holder_name(held: Entry) -> str:
    return re.sub(r"(?i)^by ", "", held.detail)


def hold(table: Table, character: Sheet, held: Entry) -> Entry:
    """Offers the break-out. The entry's detail names the holder: a character, or a thing such as ropes."""
    name = clean(_holder_name(held), "holder's name", required=False)
    holder = table.first(Sheet, name=name)
    if holder and holder.id == character.id:
        raise Refusal(f"{character.name} cannot hold themselves. Name who or what holds them.")
    if name and not holder and (likely := near(name, (other.name for other in table.find(Sheet)))):
        raise Refusal(f"There is no character called “{name}” to hold them. Did you mean {listed(likely, 'or')}?")
    name = holder.name if holder else name
    table.ask(
        BreakOutOffer(
            character=character.id,
            question=f"{character.name} is Held{f' by {name}' if name else ''} and cannot move. Break out?",
            choices=(
                Choice(key="break", label="Break out", orders=(ALWAYS,)),
                Choice(key="stay", label="Stay put", orders=(NEVER,)),
            ),
            default="stay",
        )
    )
    return held.but(detail=f"by {name}" if name else "")


def withdraw_offer(table: Table, character: Sheet) -> None:
    for offer in table.find(BreakOutOffer):
        if offer.character == character.id:
            table.put(offer.but(open=False))


def break_out(table: Table, who: Who, difficulty: int | None = None) -> None:
    """A task against the holder's Defense. Ropes, or a holder who has left, give it no Buffer."""
    character = acting(table, Sheet, who)
    held = character.condition(HELD)
    if held is None:
        raise Refusal(f"{character.name} is not Held, so there is nothing to break out of.")
    name = _holder_name(held)
    holder = table.first(Sheet, name=name)
    pressure = Pressure(against=holder.id if holder else None)
    if difficulty is None:
        difficulty = table.single(ClassicSettings).break_out
    withdraw_offer(table, character)
    start(table, character.id, f"Break free of {name}" if name else "Break free", difficulty, pressure, breaks_out=True)
