"""Fitting a card into Discord's limits: shorten what may be shortened, then go on in another message."""

from collections.abc import Callable, Iterable, Iterator

from scenekeeper_rules.core.prose import pieces

from .blocks import Block, Card, File, Lines, Row, Section, Select, Slot, unwrapped
from .markdown import Md, escape, join, small

CHARACTERS = 4000
# Discord answers 500 to about 10,000 bytes of text, counting some more for each component.
BYTES = 9500
# One of the 40 is the container.
COMPONENTS = 39
_CUT_NOTE = 100
# The most of a long text that goes in one message. It leaves room for the lines around it.
_PIECE = 3600

Measure = Callable[[Iterable[Block]], int]


def characters(blocks: Iterable[Block]) -> int:
    """The room that their text takes, out of `CHARACTERS`. Text of many bytes, such as Chinese, takes more."""
    return sum(room_for(text) + 1 for block in unwrapped(blocks) for text in _texts(block))


def room_for(text: str) -> int:
    """The greater of a text's length and its share of `BYTES`, in characters."""
    return max(_units(text), -(-len(text.encode("utf-8", "replace")) * CHARACTERS // BYTES))


def _length(blocks: Iterable[Block]) -> int:
    return sum(_units(text) + 1 for block in unwrapped(blocks) for text in _texts(block))


def _units(text: str) -> int:
    """Its length in UTF-16, the stricter of the two ways in which Discord might count it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def components(blocks: Iterable[Block]) -> int:
    """How many components they take. Text that follows text shares one."""
    total, after_text = 0, False
    for block in blocks:
        is_text = isinstance(block, str | Lines)
        total += 0 if is_text and after_text else _components(block)
        after_text = is_text
    return total


def fit(card: Card, *, single: bool = False) -> list[list[Block]]:
    """The card's messages. No `Lines` are left in them.

    Text that is too long only in bytes goes on in another message, unless the card should be a `single` one.
    """
    parts = [part for block in card.blocks for part in _kept_together(block)]
    blocks = _shrunk(parts, characters if single else _length)
    if characters(blocks) <= CHARACTERS and components(blocks) <= COMPONENTS:
        return [blocks]
    messages: list[list[Block]] = [[]]
    used = 0
    for block in _splittable(blocks):
        used += (size := characters([block]))
        if used > CHARACTERS or components([*messages[-1], block]) > COMPONENTS:
            messages.append([])
            used = size
        messages[-1].append(block)
    return messages


def _texts(block: Block) -> Iterable[str]:
    if isinstance(block, Lines):
        return map(escape, block.lines)
    return [escape(block.text)] if isinstance(block, Section) else [block] if isinstance(block, str) else []


def _components(block: Block) -> int:
    if isinstance(block, Slot):
        return components(unwrapped([block]))
    if isinstance(block, Row):
        return 1 + len(block.buttons)
    return 3 if isinstance(block, Section) else 2 if isinstance(block, Select | File) else 1


def _kept_together(block: Block) -> list[Block]:
    """The block or, if it is a slot that would have to be shortened or split, its parts."""
    if not isinstance(block, Slot):
        return [block]
    parts = unwrapped([block])
    fits = characters(parts) <= CHARACTERS and components(parts) <= COMPONENTS
    return [block] if fits and not any(isinstance(part, Lines) for part in parts) else parts


def _shrunk(blocks: list[Block], measure: Measure) -> list[Block]:
    """The blocks with each list cut to its share of the room that the rest leaves, the shortest served first."""
    sizes = {index: measure([block]) for index, block in enumerate(blocks) if isinstance(block, Lines)}
    room = CHARACTERS - measure(block for block in blocks if not isinstance(block, Lines))
    shrunk = list(blocks)
    for served, index in enumerate(sorted(sizes, key=sizes.__getitem__)):
        lines, share = blocks[index], room // (len(sizes) - served)
        assert isinstance(lines, Lines)
        shrunk[index] = join("\n", lines.lines) if sizes[index] <= share else _cut(lines, share - _CUT_NOTE, measure)
        room -= measure([shrunk[index]])
    return [block for block in shrunk if block != ""]


def _cut(block: Lines, room: int, measure: Measure) -> Md:
    step = 1 if block.keep == "first" else -1
    kept: list[str] = []
    for line in list(block.lines)[::step]:
        room -= measure([escape(line)])
        if room < 0:
            break
        kept.append(line)
    return join("\n", [*kept, small(block.cut.format(len(block.lines) - len(kept)))][::step])


def _splittable(blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, str) and characters([block]) > CHARACTERS:
            yield from _pieces(block)
        elif isinstance(block, Section) and characters([block]) > CHARACTERS:
            first, *rest = _pieces(escape(block.text))
            yield Section(first, block.beside)
            yield from rest
        else:
            yield block


def _pieces(text: str) -> Iterator[Md]:
    return map(Md, pieces(text, _PIECE, room_for))
