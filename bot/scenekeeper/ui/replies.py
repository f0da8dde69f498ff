"""Events, prompts and refusals as blocks. Each has a plain form, which `@shows` replaces for a class."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event, Narrated, Noted
from scenekeeper_rules.core.gathering import gathered
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import NearMiss, Refusal

from .blocks import (
    Blocks,
    Button,
    Card,
    Colour,
    Divider,
    Form,
    Lines,
    Ping,
    Row,
    Section,
    Select,
    Slot,
    Thumbnail,
    unwrapped,
)
from .control import Control
from .fitting import COMPONENTS, components
from .markdown import Md, bold, join, md, mention, shorten, small, struck
from .paging import OPTIONS
from .prose import quoted
from .results import IN_FULL, Detail, Routine
from .tellings import Telling, composed

T = TypeVar("T")
THROWN = "thrown at the table"
ENDING_COLOURS: Mapping[str | None, Colour] = {"success": Colour.SUCCESS, "failure": Colour.FAILURE}
_CLOSINGS = {
    "answered": "Answered",
    "defaulted": "Settled unanswered",
    "lapsed": "Lapsed unanswered",
    "withdrawn": "Withdrawn",
}
_MOST_BUTTONS = 10
_LATEST = 5
_SHOWN_BY: dict[type, Callable[[Any], Any]] = {}


class Answer(Control):
    """Answers a prompt. Without a choice, the select that it sits on gives one."""

    CODE = "answer"
    ONCE = True

    prompt: int
    choice: str = ""


def shows(kind: type[T]) -> Callable[[Callable[[T], Blocks | Form]], Callable[[T], Blocks | Form]]:
    """Says how an event, prompt or refusal of this class looks. Only a refusal may be shown as a form."""

    def register(show: Callable[[T], Blocks | Form]) -> Callable[[T], Blocks | Form]:
        _SHOWN_BY[kind] = show
        return show

    return register


def _show(thing: object) -> Any:
    return next(_SHOWN_BY[kind] for kind in type(thing).__mro__ if kind in _SHOWN_BY)(thing)


def tellings(things: Iterable[Event | BasePrompt]) -> list[Telling]:
    return [Telling.of(t, slot_of(t) if isinstance(t, BasePrompt) else _show(t)) for t in gathered(things)]


def told(things: Iterable[Event | BasePrompt], detail: Detail = IN_FULL) -> Card:
    """These events and prompts as one card."""
    return composed(tellings(things), detail)


def retold(
    events: Sequence[Event],
    prompts: Sequence[BasePrompt],
    undone: Sequence[Event],
    moved: Sequence[Slot],
    detail: Detail,
) -> Card:
    """A message of several actions as it now stands. An answered prompt gives way to the result that answered it."""
    standing = tellings(events)
    shown = (telling for telling in standing if telling.result and not (detail.quiet and telling.routine))
    latest = max((t.thing.ref.action for t in shown if isinstance(t.thing, Event) and t.blocks), default=0)
    asked = (p for p in prompts if p.open or not (p.closing and p.closing.how == "answered" and p.revision <= latest))
    hushed = [t.thing for t in standing if t.result and detail.quiet and t.routine and isinstance(t.thing, Event)]
    card = Card(composed([*standing, *_with_outcomes(asked, hushed)], detail), moved)
    if card.blocks:
        return card
    taken_back = (t for t in tellings(undone) if not (t.is_prose or (detail.quiet and t.routine)))
    lines = [struck(shorten(t.thing.tell(), 300)) for t in taken_back if isinstance(t.thing, Event)]
    return Card(Lines(lines), small("This was undone." if undone else "This no longer waits."))


def _with_outcomes(prompts: Iterable[BasePrompt], hushed: Sequence[Event]) -> Iterator[Telling]:
    """Each prompt or, if a quiet channel was spared the roll that answered it, what that roll came to."""
    untold = list(hushed)
    for prompt in prompts:
        answers = (e for e in untold if (e.ref.action, e.character) == (prompt.revision, prompt.character))
        if prompt.closing and prompt.closing.how in ("answered", "defaulted") and (answer := next(answers, None)):
            untold.remove(answer)
            yield Telling.of(prompt, Slot(prompt.id, [shorten(answer.recount(), 300)], waiting=False))
        else:
            yield Telling.of(prompt, slot_of(prompt))


def with_latest(card: Card, events: Sequence[Event], *, ended: bool) -> Card:
    """A scene card with what a quiet channel was not told: the latest of it or, at the end, all that mattered."""
    hushed = [t.thing for t in tellings(events) if t.routine and t.blocks and isinstance(t.thing, Event)]
    listed = [e.recount() for e in hushed if e.matters()] if ended else [e.tell() for e in hushed[-_LATEST:]]
    if not listed or components(card.blocks) > COMPONENTS - 2:
        return card
    rows = next((place for place, block in enumerate(card.blocks) if isinstance(block, Row)), len(card.blocks))
    lines = Lines([small(f"• {shorten(line, 200)}") for line in listed], keep="last")
    return Card(card.colour, card.blocks[:rows], Divider(), lines, card.blocks[rows:])


def slot_of(prompt: BasePrompt) -> Slot:
    """A prompt as it stands: its game's drawing while it waits, and afterwards what became of it."""
    if prompt.open:
        return Slot(prompt.id, [_show(prompt)], question=prompt.question)
    return settled(prompt.id, prompt.question, _fate(prompt))


def settled(prompt_id: int, question: str, fate: str) -> Slot:
    """What stands in a message for a question that no longer waits there."""
    return Slot(prompt_id, [shorten(question, 300), small(fate)], waiting=False)


def _fate(prompt: BasePrompt) -> str:
    if prompt.closing is None:
        return "No longer waiting."
    label = next((choice.label for choice in prompt.choices if choice.key == prompt.closing.choice), None)
    how = _CLOSINGS[prompt.closing.how]
    return f"{how}: {shorten(label, 80)}" if label else f"{how}."


def refused(refusal: Refusal) -> Card | Form:
    shown = _show(refusal)
    return shown if isinstance(shown, Form) else Card(shown)


def done_card() -> Card:
    return Card(small("Done."))


def without_pictures(card: Card) -> Card | None:
    """The card without its thumbnails, whose links users give and Discord may refuse. None if it has none."""
    blocks = [b.text if isinstance(b, Section) and isinstance(b.beside, Thumbnail) else b for b in card.blocks]
    note = small("Discord would not show the picture, so its link needs changing.")
    pings = (part for part in card if isinstance(part, Ping))
    return Card(card.colour, pings, blocks, note) if blocks != card.blocks else None


def headline(name: str, deed: str, result: object, success: bool | None = None) -> Blocks:
    """The first line of a roll's reply. `deed` follows the name as it stands, so it brings its own space."""
    colour = None if success is None else Colour.SUCCESS if success else Colour.FAILURE
    return [colour, md("**{}**{}: **{}**", name, deed, result)]


def thrown_note(event: Event) -> str | None:
    """The note under a roll whose faces were typed, so that the table can tell them from the bot's."""
    return THROWN if any(die.thrown for die in event.dice) else None


def near_miss(miss: NearMiss, known: Control, new: Control) -> Card:
    """A card with both readings of a name. Each control plays the action again, with the known name or as new."""
    return Card(
        Colour.WAITING, str(miss), Row(Button(f"Use {miss.known}", known, "primary"), Button("No, it's new", new))
    )


def mentions(users: Iterable[int]) -> Md:
    return join(", ", map(mention, users))


def choices(prompt: Prompt) -> Blocks:
    if len(prompt.choices) > _MOST_BUTTONS:
        options = [Option(choice.key, choice.label) for choice in prompt.choices]
        shelves = (options[start : start + OPTIONS] for start in range(0, len(options), OPTIONS))
        return [Select("Choose", Answer(prompt=prompt.id), shelf) for shelf in shelves]
    buttons = (
        Button(choice.label, Answer(prompt=prompt.id, choice=choice.key), "plain" if place else "primary")
        for place, choice in enumerate(prompt.choices)
    )
    return Row(*buttons)


def waiting_on(prompt: Prompt) -> Blocks:
    who = mentions(prompt.waiting_on) or "a GM"
    return [Colour.WAITING, Ping(prompt.waiting_on), small(md("Waiting on {}", who))]


@shows(Event)
def _event(event: Event) -> Blocks:
    return event.tell()


def routine(event: Event) -> Blocks:
    """The plain drawing of an event that a quiet channel can do without."""
    return Routine(event.tell())


shows(Noted)(routine)


def asked(prompt: Prompt) -> Blocks:
    """The plain drawing of a prompt that waits."""
    return [bold(prompt.question), waiting_on(prompt), choices(prompt)]


@shows(Prompt)
def _prompt(prompt: Prompt) -> Blocks:
    return asked(prompt)


@shows(Refusal)
def _refusal(refusal: Refusal) -> Blocks:
    return [Colour.FAILURE, str(refusal)]


@shows(Narrated)
def _narrated(event: Narrated) -> Blocks:
    return quoted(event.text)


def without_controls(card: Card) -> Card:
    kept = (block for block in unwrapped(card.blocks) if not isinstance(block, Row | Select))
    return Card(card.colour, (block.text if isinstance(block, Section) else block for block in kept))
