"""Making a sheet of a text, at a copy of the campaign. All of this can run in a worker."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ...core import fields, limits
from ...core.audience import Actor
from ...core.catalogue import Pack
from ...core.character import Character
from ...core.dice import ThrownDice
from ...core.entity import Entity
from ...core.from_text import Ambiguous, Said
from ...core.layout import SheetView
from ...core.memory import MemoryCampaign
from ...core.moves.sheets import settable
from ...core.names import clean, fold
from ...core.numbers import switch, whole
from ...core.refusal import Refusal
from ...core.table import Game, Table
from ..characters import CharacterTree
from . import entries
from .lines import lines_of
from .statements import statements
from .vocabulary import NAME, NUMBER, SYSTEM, Vocabulary, key_of

# The copy is played by a GM. A player's allowances are held afterwards, as they are for a file.
_GM = Actor(1, "GM", is_gm=True)
_QUOTED = 40


class Unread(NamedTuple):
    """A line, or a part of one, that is not on the sheet, and why if that is known."""

    line: int
    text: str
    cause: str = ""

    def tell(self) -> str:
        return f"Line {self.line:,}: “{self.text}”" + (f" {self.cause}" if self.cause else "")


@dataclass(frozen=True)
class TextReading:
    """What was made of a text."""

    tree: CharacterTree
    unread: Sequence[Unread]
    # The text's length, in characters.
    length: int


@dataclass(frozen=True)
class SheetsCopy:
    """All of a campaign that reading a character depends on."""

    game: Game[Any]
    entities: Sequence[Entity] = ()

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(table.game, [*table.find(table.game.settings), *table.find(Pack), *table.find(Character)])

    def table(self) -> Table:
        memory = MemoryCampaign(self.game, gms=(_GM.user,))
        memory.state = {entity.id: entity for entity in self.entities}
        campaign = replace(memory.campaign, next_id=max(memory.state, default=0) + 1)
        return Table(self.game, memory, campaign, 1, _GM, ThrownDice(()))


def read_text(copy: SheetsCopy, text: str, name: str = "") -> TextReading:
    """The character that a text describes, under `name` if that is given.

    Where the campaign has one of that name, the text changes the values and lists that it gives and keeps the rest.
    """
    table = copy.table()
    words = Vocabulary(table, table.game.new_character(table, "Anyone"))
    said = [plain for each in statements(lines_of(text), words) for plain in table.game.text.reworded(table, each)]
    given = _first_of_each(said, words)
    _require_game(table.game, given.get(SYSTEM))
    if not given.keys() - {NAME, SYSTEM}:
        start = " ".join(text.split())
        raise Refusal(
            f"Nothing in “{start[:_QUOTED]}{'…' * (len(start) > _QUOTED)}” reads as a character of {table.game.title}. "
            f"Give a name, then a line for each number or list.\n{table.game.text.example}".strip()
        )
    if not name and NAME not in given:
        raise Refusal("The character has no name. Put it alone on the first line.")
    name = name or clean(given[NAME].text, f"name in line {given[NAME].line:,}")
    sheet = table.first(Character, name=name) or table.put(table.game.new_character(table, name))
    draft = _Draft(table, words, sheet.id, given)
    draft.fill([each for each in said if each.label not in (NAME, SYSTEM)])
    return TextReading(
        _tree(table, draft.sheet), sorted(dict.fromkeys(draft.unread), key=lambda each: each.line), len(text)
    )


def _first_of_each(said: Sequence[Said], words: Vocabulary) -> dict[str, Said]:
    given: dict[str, Said] = {}
    for each in (each for each in said if each.label):
        first = given.setdefault(each.label, each)
        if each.label not in words.lists.values() and fold(first.text.lstrip("+")) != fold(each.text.lstrip("+")):
            advice = "Give one character at a time." if each.label == NAME else "Keep one."
            raise Refusal(
                f"Line {each.line:,} says “{each.typed[: limits.NAME]}”, but line {first.line:,} says "
                f"“{first.typed[: limits.NAME]}”. {advice}"
            )
    return given


def _require_game(game: Game[Any], named: Said | None) -> None:
    if named and fold(named.text) not in (fold(game.key), fold(game.title)):
        raise Refusal(f"Line {named.line:,} says “{named.typed[: limits.NAME]}”, but the game here is {game.title}.")


def _tree(table: Table, character: Character) -> CharacterTree:
    """The sheet and its companions, loose of the copy."""
    companions = tuple(_tree(table, each) for each in table.find(Character, parent=character.id))
    return CharacterTree(character.but(id=0, revision=0), companions)


class _Draft:
    """A sheet that is being filled in, with what could not be put on it."""

    def __init__(self, table: Table, words: Vocabulary, sheet_id: int, given: Mapping[str, Said]) -> None:
        self._table, self._words, self._id, self._given = table, words, sheet_id, given
        self._rules = table.game.text
        self._taken: set[tuple[str, str, str]] = set()
        # Words that were not read, which is as well if the finished sheet shows them by itself.
        self._left_over: list[tuple[Said, str]] = []
        self.unread: list[Unread] = []

    @property
    def sheet(self) -> Character:
        return self._table.get(Character, self._id)

    def fill(self, said: Sequence[Said]) -> None:
        table, given, kinds = self._table, self._given, self._words.kinds
        own = [given[field] for field in settable(table) if field in given]
        skipped = {*settable(table), *self._words.lists.values(), NAME, SYSTEM}
        others = [each for label, each in given.items() if label not in skipped]
        listed = [each for each in said if each.label in kinds]
        # Entries can depend on values, as on a level, and can change them, as a talent does hits.
        self._refused(others, self._set_other)
        self._refused(own, self._set_field)
        self._list(listed)
        refused = self._refused(own, self._set_field) | self._refused(others, self._set_other)
        self.unread += (Unread(each.line, each.typed, cause) for each, cause in refused.items())
        table.put(self._rules.completed(table, self.sheet, given))
        view = table.game.describe(table, self.sheet)
        self.unread += _unlike(view, (each for each in (*own, *others) if each not in refused))
        loose = (each for each in said if not each.label or each.label in skipped - {*kinds, *settable(table)})
        self.unread += _not_shown(view, loose, self._left_over)

    def _refused(self, said: Iterable[Said], play: Callable[[Said], object]) -> dict[Said, str]:
        """Plays each statement by itself, and gives the cause for each that the game refuses."""
        causes: dict[Said, Refusal] = {}
        for each in said:
            with self._table.attempt():
                try:
                    play(each)
                except Refusal as refusal:
                    causes[each] = refusal
                    raise
            if isinstance(causes.get(each), Ambiguous):
                raise Refusal(f"In line {each.line:,}: {causes[each]}")
        return {each: str(refusal) for each, refusal in causes.items()}

    def _set_field(self, said: Said) -> None:
        sheet, field = self.sheet, said.label
        if fields.is_text(type(sheet), field) or fields.options(type(sheet), field):
            value = fields.parsed(sheet, field, said.text)
        else:
            # A sign here is the number's own, where /character set would take it for a change.
            value = int(switch(said.text, field)) if fold(said.text) in ("yes", "no") else whole(said.text, field)
        changed = self._table.game.set_field(self._table, sheet, field, value)
        self._table.put(changed.but(picture="") if field == "portrait" else changed)

    def _set_other(self, said: Said) -> None:
        self._table.put(self._rules.with_value(self._table, self.sheet, said, self._given))

    def _list(self, listed: Sequence[Said]) -> None:
        if len(listed) > limits.ENTRIES:
            raise Refusal(f"That lists {len(listed):,} entries, and a sheet holds {limits.ENTRIES}.")
        kept = entries.as_shown(self._table, self.sheet, listed)
        self._taken = {entry.key for entry in kept.values()}
        entries.drop_unlisted(self._table, self._words, self.sheet, listed, [*kept.values()])
        waiting = [each for each in listed if each.text and each not in kept]
        for last in (False, True):
            refused = dict.fromkeys((each for each in waiting if (each.label in self._rules.read_last) == last), "")
            turn = [each for each in waiting if each in refused]
            # One that needs another may be listed before it.
            while turn and len(refused := self._refused(turn, self._take)) < len(set(turn)):
                turn = list(refused)
            self.unread += (Unread(each.line, each.typed, cause) for each, cause in refused.items())

    def _take(self, said: Said) -> None:
        entry, rest = entries.entry_in(self._table, self._words, self.sheet, said)
        entries.take(self._table, self._id, entry, self._taken)
        self._left_over += [(said, rest)] if rest else []


def _unlike(view: SheetView, values: Iterable[Said]) -> Iterator[Unread]:
    """The numbers, maxima and remarks that the finished sheet does not bear out."""
    shown = {key_of(label): (label, value) for row in view.stats for label, value in row}
    for said in values:
        label, value = shown.get(key_of(said.label), ("", ""))
        written = [_plain(number) for number in (said.text, said.most) if number]
        if NUMBER.match(value) and written != [_plain(each) for each in NUMBER.findall(value)][: len(written)]:
            yield Unread(said.line, said.typed, f"On this sheet, {label} comes to {value}.")
        elif said.note and fold(said.note) not in fold(f"{value} {view.subtitle}"):
            yield Unread(said.line, f"({said.note})")


def _plain(number: str) -> str:
    return number.replace(",", "").replace("−", "-").replace("–", "-").lstrip("+0") or "0"


def _not_shown(view: SheetView, phrases: Iterable[Said], left_over: Iterable[tuple[Said, str]]) -> Iterator[Unread]:
    """What was not read, but for what the finished sheet shows of its own accord."""
    lines = {fold(line) for _, section in view.sections for line in section} | set(
        map(fold, view.subtitle.split(" · "))
    )
    for said in (said for said in phrases if said.text and fold(said.text) not in lines):
        yield Unread(said.line, said.typed, f"Only this was read: {'; '.join(said.gleaned)}." if said.gleaned else "")
    yield from (Unread(said.line, rest) for said, rest in left_over if not any(fold(rest) in line for line in lines))
