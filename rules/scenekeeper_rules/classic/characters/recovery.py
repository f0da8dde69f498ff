"""Rest and sleep."""

from ...core.base_prompt import Choice
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.moves.durations import pass_rounds
from ...core.names import listed
from ...core.party import Who, acting, party
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..scenes.stage import in_crunch
from ..tasks.progress import current_task
from .sheet import FULL_STAMINA, STUNNED, Sheet, defined_conditions

MOST_HOURS = 1000


class RestRequest(Prompt):
    """Asks a GM to allow a rest while self-edit is off. Its parent is the character."""

    TAG = "classic.rest-request"

    hours: float
    asleep: bool
    choices: tuple[Choice, ...] = (Choice(key="allow", label="Allow"), Choice(key="refuse", label="Not now"))

    def resolve(self, table: Table, choice: str) -> None:
        if choice == "allow":
            rest(table, self.parent, self.hours, asleep=self.asleep)
        else:
            name = table.get(Sheet, self.parent).name
            table.emit(RestRefused(character=self.parent, scene=scene_id_here(table), name=name))


class RestRefused(Event):
    TAG = "classic.rest-refused"

    name: FreeText

    def tell(self) -> str:
        return f"{self.name} cannot rest now."


def rest(table: Table, who: Who, hours: float, *, asleep: bool = False, whole_party: bool = False) -> None:
    if not 0 < hours <= MOST_HOURS:
        raise Refusal(f"The hours must be more than 0 and at most {MOST_HOURS:,}.")
    if whole_party:
        table.require_gm("rest the whole party")
    if whole_party and who:
        raise Refusal("You named a character and the whole party. Keep one of them.")
    characters = party(table, Sheet) if whole_party else [acting(table, Sheet, who)]
    if not characters:
        raise Refusal("Nobody is in the party yet. Players join with /character create.")
    if in_crunch(table):
        raise Refusal("Crunch Time goes by the minute, so nobody can rest for hours. The GM ends it with /task crunch.")
    for character in characters:
        for earlier in table.find(RestRequest, parent=character.id):
            table.put(earlier.lapsed())
        if table.settings.self_edit or table.actor.is_gm:
            _recover(table, character, hours, asleep=asleep)
        else:
            _ask(table, character, hours, asleep=asleep)


def _ask(table: Table, character: Sheet, hours: float, *, asleep: bool) -> None:
    if not table.campaign.gms:
        table.require_gm("allow a rest while self-edit is off")
    question = f"May {character.name} {'sleep' if asleep else 'rest'} for {_hours(hours)}?"
    table.ask(RestRequest(parent=character.id, question=question, hours=hours, asleep=asleep))


def _hours(hours: float) -> str:
    return f"{hours:g} hour{'' if hours == 1 else 's'}"


def _recover(table: Table, character: Sheet, hours: float, *, asleep: bool) -> None:
    rested = character.after(int(hours * 60)).but(stamina=min(FULL_STAMINA, character.stamina + int(hours)))
    gains = [f"stamina {character.stamina} → {rested.stamina}"] if rested.stamina > character.stamina else []
    for entry, condition in defined_conditions(table, character):
        if asleep and condition.sleep and hours >= condition.sleep:
            rested = rested.eased(entry)
            gains.append(f"{entry.name} {entry.level} → {entry.level - 1}")
    if character.condition(STUNNED) and not rested.condition(STUNNED):
        gains.append("no longer Stunned")
    table.put(rested)
    told = f"{character.name} {'sleeps' if asleep else 'rests'} for {_hours(hours)}"
    told += f": {listed(gains) or f'stamina stays at {rested.stamina}'}."
    if (task := current_task(table, character)) and task.buffer and task.seen_by(table.onlooker):
        told += f" “{task.goal}” is still open, and only the GM's Tick runs down its Buffer."
    table.emit(Noted(character=character.id, scene=scene_id_here(table), text=told))
    pass_rounds(table, int(hours * 60), only=character.id)
