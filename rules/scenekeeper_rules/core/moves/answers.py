"""Answering and withdrawing prompts, and playing a move with the standing orders that answer it."""

from ..aftermath import follow_endings
from ..base_prompt import Choice
from ..character import Character
from ..events import Event, Noted
from ..model import FreeText
from ..party import acting
from ..prompts import Prompt
from ..refusal import OutOfDate
from ..source import Outcome
from ..table import Move, Table
from .characters import come_back_by_acting
from .durations import end_with_scenes
from .upkeep import keep_up


class PromptWithdrawn(Event):
    """A GM took back a question."""

    TAG = "prompt.withdrawn"

    by: FreeText
    # The character whom it was put to, unless it was put to the GMs.
    name: FreeText = ""

    def tell(self) -> str:
        return f"{self.by} withdraws a question for {self.name or 'the GM'}."


def open_prompt(table: Table, prompt_id: int) -> Prompt:
    """A prompt that still waits, and that this user may answer."""
    prompt = table.maybe(Prompt, prompt_id)
    if prompt is None or not prompt.open:
        raise OutOfDate("That question has already been answered or withdrawn.")
    if prompt.character is None or table.actor.is_gm:
        table.require_gm("answer that")
    else:
        acting(table, Character, prompt.character)
    return prompt


def answer(table: Table, prompt_id: int, choice: str) -> None:
    """Answers a prompt from any channel, as if in its own."""
    prompt = open_prompt(table, prompt_id)
    if all(offered.key != choice for offered in prompt.choices):
        raise OutOfDate
    with table.at(prompt.channel):
        table.put(prompt.answered(choice)).resolve(table, choice)


def withdraw_prompt(table: Table, prompt_id: int) -> None:
    """Closes a prompt unanswered, at a GM's word and from any channel."""
    table.require_gm("withdraw a question")
    prompt = table.put(open_prompt(table, prompt_id).withdrawn())
    character = table.maybe(Character, prompt.character)
    told = PromptWithdrawn(by=table.actor.name, name=character.name if character else "", character=prompt.character)
    with table.at(prompt.channel):
        table.emit(told.but(audience=prompt.audience))


def withdraw(table: Table, parent: int) -> None:
    """Lets the prompts that hang on a scene, task or contest lapse."""
    for prompt in table.find(Prompt, parent=parent):
        table.put(prompt.lapsed())


def run(table: Table, move: Move) -> Outcome:
    """Plays one action: the move, the standing orders that answer what it asked, and then what follows."""
    gms = table.campaign.gms
    move(table)
    if not table.is_undoing:
        come_back_by_acting(table)
    tried: set[int] = set()
    answer_by_orders(table, tried)
    if not table.is_undoing:
        end_with_scenes(table)
        # An order can end a scene, and what follows that can ask more.
        follow_endings(table)
        answer_by_orders(table, tried)
        table.game.after_move(table)
        keep_up(table, gms)
    return table.outcome()


def answer_by_orders(table: Table, tried: set[int]) -> None:
    """Answers what it can of the action's new prompts, but for those `tried`, to which it adds them."""
    while fresh := [p for p in table.new_prompts() if p.id not in tried and p.revision == table.campaign.action]:
        tried.add(fresh[0].id)
        _obey_orders(table, table.get(Prompt, fresh[0].id))


def _obey_orders(table: Table, prompt: Prompt) -> None:
    character = table.maybe(Character, prompt.character)
    if character is None:
        return
    ordered: list[tuple[str, Choice]] = [(o, c) for o in character.orders for c in prompt.choices if o in c.orders]
    for order, choice in ordered:
        # An order that cannot be paid for gives way to the next, or leaves the question to its player.
        with table.attempt(), table.acting_as_player_of(character), table.at(prompt.channel):
            text = f"{character.name} has a standing order: {order}."
            table.emit(Noted(text=text, character=character.id, audience=prompt.audience))
            table.put(prompt.answered(choice.key)).resolve(table, choice.key)
            return
