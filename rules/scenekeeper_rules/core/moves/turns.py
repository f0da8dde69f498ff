"""Handing the turn to a character, for a table that plays by post. No rule waits on it."""

from ..base_prompt import Choice
from ..character import Character
from ..events import Event, Written
from ..model import FreeText
from ..names import fold
from ..party import Who, named
from ..prompts import Prompt
from ..refusal import Refusal
from ..scene import scene_id_here
from ..table import Table

GM = "GM"


class TurnHanded(Event):
    TAG = "turn.handed"

    # Empty for the GM.
    name: FreeText = ""

    def tell(self) -> str:
        return f"The turn goes to {self.name or 'the GM'}."


class TurnPassed(Event):
    TAG = "turn.passed"

    name: FreeText = ""

    def tell(self) -> str:
        return f"{self.name or 'The GM'} lets the turn pass."


class Turn(Prompt):
    """A character's turn or, without one, the GM's. It waits until they act or speak in its channel."""

    TAG = "turn"

    choices: tuple[Choice, ...] = (Choice(key="pass", label="Pass"),)
    default: str | None = "pass"

    def resolve(self, table: Table, choice: str) -> None:
        character = table.maybe(Character, self.character)
        name = character.name if character else ""
        table.emit(TurnPassed(character=self.character, scene=scene_id_here(table), name=name))

    def is_taken_by(self, table: Table, event: Event) -> bool:
        """Whether the event is their doing, unlike a blow that they are dealt or a change to their sheet."""
        if (event.played_in or table.channel) != self.channel or self.character not in (None, event.character):
            return False
        if self.character is None:
            return table.actor.is_gm and event.audience is None and bool(event.dice or event.matters())
        is_play = event.dice or event.scene or event.matters()
        return isinstance(event, Written) or bool(is_play and table.actor.user in self.waiting_on)


def next_up(table: Table, who: Who) -> Character | None:
    """The character whom the turn is meant for. None is the GM."""
    if not who or (isinstance(who, str) and fold(who) in (fold(GM), "thegm") and not table.first(Character, name=who)):
        if not table.campaign.gms:
            raise Refusal("This campaign has no GM yet. Name a character.")
        return None
    character = named(table, Character, who)
    if not character.seen_by(table.onlooker):
        raise Refusal("The table here does not know of that character. Hand the turn to the GM instead.")
    return character


def hand_turn(table: Table, who: Who) -> None:
    """Ends the user's own turn, and asks for the next. Whoever is being waited on already is not asked twice."""
    character = next_up(table, who)
    whose = character.id if character else None
    turns = table.find(Turn, channel=table.channel)
    if any(turn.character == whose for turn in turns):
        if not table.events:
            raise Refusal(f"It is {character.name if character else 'the GM'}'s turn already. /waiting can ping them.")
        return
    for turn in turns:
        if table.actor.user in turn.waiting_on and not table.events:
            table.put(turn.answered())
    name = character.name if character else ""
    table.ask(Turn(question=f"{name or GM}, it is your turn.", character=whose))
    table.emit(TurnHanded(character=whose, scene=scene_id_here(table), name=name))


def end_turns(table: Table) -> None:
    """Closes the turn of whoever has acted or spoken in this action."""
    if not any(event.character or table.actor.is_gm for event in table.events):
        return
    handed = {prompt.id for prompt in table.new_prompts()}
    for turn in table.find(Turn):
        if turn.id not in handed and any(turn.is_taken_by(table, event) for event in table.events):
            table.put(turn.answered())
