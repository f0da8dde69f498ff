"""Being Held, and breaking out."""

import re

from ...core.audience import GMS_ONLY
from ...core.base_prompt import Choice
from ...core.character import Entry
from ...core.events import Noted
from ...core.names import clean, fold, listed, near
from ...core.party import Who, acting
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..definitions import ClassicSettings
from ..tasks.buffers import Pressure
from ..tasks.progress import current_task, finish
from ..tasks.starting import start
from .sheet import HELD, Sheet

ALWAYS, NEVER = "always break out", "never break out"
STANDING_ORDERS = {
    ALWAYS: "When Held, start the task of breaking out at once",
    NEVER: "When Held, stay put without being asked",
}
_BREAK = Choice(key="break", label="Break out", orders=(ALWAYS,))
# No standing order throws away a task.
_DROP = Choice(key="drop", label="Forfeit task and break out")
_STAY = Choice(key="stay", label="Stay put", orders=(NEVER,))


class BreakOutOffer(Prompt):
    """Asks a character who has just been Held whether they break out."""

    TAG = "classic.break-out"

    def resolve(self, table: Table, choice: str) -> None:
        character = table.get(Sheet, self.character)
        if choice == _STAY.key:
            text = f"{character.name} stays put for now. Break out, under More, is there for later."
            table.emit(Noted(character=character.id, scene=scene_id_here(table), text=text))
            return
        if choice == _DROP.key and (task := current_task(table, character)):
            finish(table, task, "forfeit")
        break_out(table, character.id)


def _holder_name(held: Entry) -> str:
    return re.sub(r"(?i)^by ", "", held.detail)


def _holder(table: Table, name: str) -> Sheet | None:
    """The character of this name, unless they are played where the user cannot look."""
    found = table.first(Sheet, name=name)
    return found if found and found.seen_by(table.actor) else None


def hold(table: Table, character: Sheet, held: Entry) -> Entry:
    """Offers the break-out. The entry's detail names the holder: a character, or a thing such as ropes."""
    name = clean(_holder_name(held), "holder's name", required=False)
    holder = _holder(table, name)
    if holder and holder.id == character.id:
        raise Refusal(f"{character.name} cannot hold themselves. Name who or what holds them.")
    if name and not holder and (likely := near(name, (c.name for c in table.find(Sheet) if c.seen_by(table.actor)))):
        raise Refusal(f"There is no character called “{name}” to hold them. Did you mean {listed(likely, 'or')}?")
    name = holder.name if holder else name
    table.ask(
        BreakOutOffer(
            character=character.id,
            parent=scene_id_here(table),
            question=f"{character.name} is Held{f' by {name}' if name else ''} and cannot move. Break out?",
            choices=(_DROP if current_task(table, character) else _BREAK, _STAY),
            default=_STAY.key,
        )
    )
    return held.but(detail=f"by {name}" if name else "")


def _captives(table: Table, holder_name: str) -> list[tuple[Sheet, Entry]]:
    holds = ((character, character.condition(HELD)) for character in table.find(Sheet))
    return [(character, held) for character, held in holds if held and fold(_holder_name(held)) == fold(holder_name)]


def follow_rename(table: Table, holder: Sheet, old_name: str) -> None:
    """Renames the holder in each hold, which has a name so that it reads well and travels in a file."""
    for captive, held in _captives(table, old_name):
        table.put(captive.replacing(held, held.but(detail=f"by {holder.name}")))


def let_go(table: Table, holder: Sheet) -> None:
    """Frees whomever a character held who has fallen or left the campaign."""
    for captive, held in _captives(table, holder.name):
        stop_struggling(table, captive)
        table.put(captive.without(held))
        text = f"{captive.name} is no longer Held by {holder.name}."
        audience = None if captive.seen_by(table.onlooker) else GMS_ONLY
        table.emit(Noted(character=captive.id, scene=scene_id_here(table), text=text, audience=audience))


def stop_struggling(table: Table, character: Sheet) -> None:
    """Ends the offer and the task of breaking out, once there is nothing to break out of."""
    for offer in _offers_to(table, character):
        table.put(offer.lapsed())
    if (task := current_task(table, character)) and task.breaks_out:
        finish(table, task, "forfeit")


def _offers_to(table: Table, character: Sheet) -> list[BreakOutOffer]:
    return [offer for offer in table.find(BreakOutOffer) if offer.character == character.id]


def break_out(table: Table, who: Who, difficulty: int | None = None) -> None:
    """Starts a task against the holder's Defense. A holder such as ropes, who is no character, gives no Buffer."""
    character = acting(table, Sheet, who)
    held = character.condition(HELD)
    if held is None:
        raise Refusal(f"{character.name} is not Held, so there is nothing to break out of.")
    name = _holder_name(held)
    holder = _holder(table, name)
    pressure = Pressure(against=holder.id if holder else None)
    if difficulty is None:
        difficulty = table.single(ClassicSettings).break_out
    for offer in _offers_to(table, character):
        table.put(offer.answered(_BREAK.key))
    start(table, character.id, f"Break free of {name}" if name else "Break free", difficulty, pressure, breaks_out=True)
