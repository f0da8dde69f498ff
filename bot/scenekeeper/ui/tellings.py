"""Putting the drawings of events and prompts together as one card, whether they come of one action or of several."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event, Narrated
from scenekeeper_rules.core.scene import SceneEnded

from .blocks import Block, Blocks, Button, Card, Colour, Divider, Last, Row, Section, Slot
from .markdown import bold
from .results import Detail, Hint, Odds, Result, Routine

MOST_BUTTONS = 3
# The `Last` whose buttons give way to a result's own.
FOOTER = "footer"
# The `Last` whose buttons are left out where the card has enough.
SPARE = "journal"


@dataclass(slots=True)
class Telling:
    """One event or prompt as it is drawn, with what its drawing says of itself."""

    thing: Event | BasePrompt
    blocks: list[Blocks] = field(default_factory=list)
    result: Result | None = None
    routine: bool = False
    hints: list[Hint] = field(default_factory=list)

    @classmethod
    def of(cls, thing: Event | BasePrompt, drawing: Blocks) -> "Telling":
        telling = cls(thing)
        telling.blocks = telling._listed(drawing)
        # Without a scene there is no card to show it.
        telling.routine &= isinstance(thing, Event) and thing.scene is not None
        return telling

    @property
    def is_prose(self) -> bool:
        return isinstance(self.thing, Narrated)

    @property
    def waits(self) -> bool:
        return isinstance(self.thing, BasePrompt) and self.thing.open

    def _listed(self, blocks: Blocks) -> list[Blocks]:
        """The blocks as a flat list, which unlike a generator can be drawn from twice."""
        match blocks:
            case None | "":
                return []
            case str():
                return [blocks]
            case Last(slot, inner):
                return [Last(slot, self._listed(inner))]
            case Slot():
                return [replace(blocks, blocks=self._listed(blocks.blocks))]
            case Odds(shown, without):
                return [Odds(self._listed(shown), self._listed(without))]
            case Hint():
                self.hints.append(blocks)
                return [blocks]
            case Result():
                self.result, self.routine = blocks, blocks.routine
            case Routine():
                self.routine = True
        if not isinstance(blocks, Iterable):
            return [blocks]
        return [block for inner in blocks for block in self._listed(inner)]


def composed(tellings: Sequence[Telling], detail: Detail) -> Card:
    """The card for these tellings, which come in the order in which they happened."""
    heard = [_quietly(telling) for telling in tellings] if detail.quiet else tellings
    if any(isinstance(telling.thing, SceneEnded) for telling in tellings):
        # A result that joins a scene's end has nothing to offer in place of the end's buttons.
        heard = [_without_footer(each) if told.result else each for told, each in zip(tellings, heard, strict=True)]
    placed = _placed(heard)
    standing = {id(telling) for telling in placed}
    # The colour and the `Last` blocks say how things stand, so the newest count wherever their result is placed.
    # A prompt that waits has its colour in its slot, and that counts before all.
    newest = [block for telling in heard if id(telling) in standing for block in telling.blocks]
    colours, lasts = ([block for block in newest if isinstance(block, kind)] for kind in (Colour, Last))
    body = [block for telling in placed for block in telling.blocks if not isinstance(block, Colour | Last)]
    for spends in (telling.result.spends for telling in tellings if telling.result and telling.result.spends):
        body = [
            Row(*(b for b in row.buttons if not spends(b.control))) if isinstance(row, Row) else row for row in body
        ]
    footers = [(t.result, b) for t in heard if id(t) in standing for b in t.blocks if _is_footer(b)]
    optional: list[Button] = []
    match footers:
        case [*_, (Result(), Last(blocks=[Row(buttons)]))]:
            optional += buttons
            lasts.append(Last(FOOTER, None))
    match [last for last in lasts if isinstance(last, Last) and last.slot == SPARE]:
        case [*_, Last(blocks=[Row(buttons)])]:
            optional += buttons
            lasts.append(Last(SPARE, None))
    card = Card(_worded([*colours, *body, *_buttons_last(lasts)], detail))
    card.blocks = _without_idle_dividers(card.blocks)
    if not any(telling.waits for telling in placed):
        _add_what_fits(card.blocks, optional)
    return card


def _buttons_last(lasts: Sequence[Blocks]) -> list[Last]:
    """The closing blocks with the slots that hold buttons at the end, so that no text comes between two rows."""
    closing = [last for last in lasts if isinstance(last, Last)]
    with_buttons = {last.slot for last in closing if any(isinstance(part, Row) for part in Card(last.blocks).blocks)}
    return sorted(closing, key=lambda last: last.slot in with_buttons)


def _without_footer(telling: Telling) -> Telling:
    return replace(telling, blocks=[block for block in telling.blocks if not _is_footer(block)])


def _without_idle_dividers(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, less each divider that parts nothing: at the top, before another, or above the last buttons."""
    kept: list[Block] = []
    for block, following in zip_longest(blocks, blocks[1:]):
        if not isinstance(block, Divider) or (kept and not isinstance(following, Divider | Row | None)):
            kept.append(block)
    return kept


def _is_footer(block: Blocks) -> bool:
    return isinstance(block, Last) and block.slot == FOOTER


def _quietly(telling: Telling) -> Telling:
    """What a quiet channel is told. Prose names its speaker, since its roll is not there to do so."""
    if isinstance(telling.thing, Narrated):
        return replace(telling, blocks=[bold(telling.thing.speaker), *telling.blocks])
    if not telling.routine:
        return telling
    # It still takes away the buttons that it has made useless.
    edits = telling.result and telling.result.edit
    return Telling(telling.thing, [Last(b.slot, None) for b in telling.blocks if edits and isinstance(b, Last)])


def _placed(tellings: Sequence[Telling]) -> list[Telling]:
    """The tellings in the order of their card: prose above its action, and a replacement where the replaced stood."""
    placed: list[Telling] = []
    prose = [telling for telling in tellings if telling.is_prose]
    for telling in tellings:
        if telling.is_prose:
            continue
        said = [each for each in prose if _action_of(each) <= _action_of(telling)]
        prose = prose[len(said) :]
        replaced = [place for place, earlier in enumerate(placed) if _replaces(telling, earlier)]
        for place in reversed(replaced):
            del placed[place]
        place = replaced[0] if replaced else len(placed)
        placed[place:place] = [*said, telling]
    return placed + prose


def _action_of(telling: Telling) -> float:
    return telling.thing.ref.action if isinstance(telling.thing, Event) else float("inf")


def _replaces(later: Telling, earlier: Telling) -> bool:
    if not (later.result and isinstance(later.thing, Event) and isinstance(earlier.thing, Event)) or earlier.is_prose:
        return False
    is_about_the_same = later.result.of and earlier.result and earlier.result.of == later.result.of
    return earlier.thing.ref in later.thing.supersedes or bool(later.result.edit == "replace" and is_about_the_same)


def _worded(blocks: Blocks, detail: Detail) -> Iterator[Blocks]:
    """Listed blocks, with only the hints and odds that are wanted."""
    for block in blocks if isinstance(blocks, list | tuple) else ():
        match block:
            case Hint(name):
                yield block if detail.hints is None or name in detail.hints else None
            case Odds(shown, without):
                yield from _worded(shown if detail.odds else without, detail)
            case Last(slot, inner):
                yield Last(slot, [*_worded(inner, detail)])
            case Slot():
                yield replace(block, blocks=[*_worded(block.blocks, detail)])
            case _:
                yield block


def _add_what_fits(blocks: list[Block], footer: Sequence[Button]) -> None:
    """Adds the first of the footer's buttons that the card has room for, to its last row if it ends in one."""
    beside = sum(isinstance(block, Section) and isinstance(block.beside, Button) for block in blocks)
    room = MOST_BUTTONS - beside - sum(len(block.buttons) for block in blocks if isinstance(block, Row))
    if room <= 0 or not footer:
        return
    if blocks and isinstance(last := blocks[-1], Row):
        blocks[-1] = Row(*last.buttons, *footer[:room])
    else:
        blocks.append(Row(*footer[:room]))
