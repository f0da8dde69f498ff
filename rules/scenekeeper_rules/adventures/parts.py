"""Making a page, a clock or a table out of one section of an adventure."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ..core import limits
from ..core.catalogue import SavedTable
from ..core.lists import bracketed
from ..core.moves.sheets import new_entry
from ..core.names import clean, fold, listed, near
from ..core.numbers import switch, whole
from ..core.prose import clean_prose
from ..core.refusal import Refusal
from ..core.scene import Ending
from ..core.table import Table
from ..enemies.abilities import ability_line, parse_abilities, parse_ability
from ..enemies.numbers import checked_numbers
from ..enemies.page import EnemyPage
from ..journal.pages import Page, PageKind, Trait
from ..journal.writing import clean_name
from ..prep.adventure_pages import ReadyMade, TitlePage
from ..prep.clock import LARGEST, USUAL_SIZE, Clock
from ..prep.prepared_scene import MOST_WOUNDS, PreparedScene, Sequel
from ..prep.writing import read_appearance, read_stock, read_tick
from ..tables.moves import as_saved
from ..tables.reading import read_table
from ..tables.rolling import calls_in
from .held import Prepared
from .inline import plain
from .keys import KINDS, Context, Keys, Kind, kind_named
from .outline import Section
from .secrecy import is_marker, secret_start
from .sorting import KEPT, Body, Field, Findings, Sorter

T = TypeVar("T")
_ENDINGS: tuple[Ending, ...] = ("success", "failure")
# A row or the text above the rows, in which "Secret:" is only a word.
_OF_THE_TABLE = re.compile(r"[-*+|\s]*-?[0-9]|About: ")
# As a first scene, it says that a file's scenes are no adventure to be run.
NO_SCENE = "none"


@dataclass(frozen=True)
class Reference:
    """A name on some line. Without a kind, it is any page that can be revealed."""

    line: int
    kind: Kind | None
    name: str


@dataclass
class PartReader:
    """Reads the sections of one adventure. What cannot be made at all is refused, and a bad field is only noted."""

    table: Table
    keys: Keys
    findings: Findings = field(default_factory=Findings)
    references: list[Reference] = field(default_factory=list)

    def sorted(self, section: Section, context: Context, *, is_secret: bool = False) -> Sorter:
        sorter = Sorter(self.keys, context, self.findings, is_secret=is_secret)
        for line in section.lines:
            sorter.take(line)
        return sorter

    def read(self, section: Section) -> Prepared | None:
        """None for a heading that only divides the file, with no kind and nothing under it."""
        if section.is_in_a_scene:
            self.findings.note(section.line, "This heading starts a part of its own, outside the scene above it.")
        match section.kind:
            case "table":
                return self._table(section)
            case "clock":
                return self._clock(section)
            case "enemy":
                return self._enemy(section)
            case "scene":
                return self._scene(section)
            case "hero":
                return self._hero(section)
            case None:
                return self._note(section)
            case "note":
                return self.note(section.name, self.sorted(section, "note").body)
            case kind:
                return self.page(kind, section.name, self.sorted(section, kind).body)

    def page(self, kind: PageKind, name: str, body: Body) -> Page:
        return Page(name=clean_name(name, kind), kind=kind).but(**self._as_any_page(body))

    def note(self, name: str, body: Body, usual: Mapping[str, Any] | None = None) -> Page:
        """A note, which is a title page if it or `usual` names a first scene."""
        fields = dict(usual or {})
        for found in body.fields:
            if found.key == "first scene" and fold(plain(found.value)) == NO_SCENE:
                body.take("first scene")
                return self.page("note", name, body)
        if first := self._names(body, "first scene", "scene"):
            fields["first_scene"] = first[0]
        if "first_scene" not in fields:
            return self.page("note", name, body)
        if heroes := self._names(body, "hero", "hero"):
            fields["heroes"] = heroes
        if tables := self._names(body, "complications", "table"):
            fields["complications"] = tables[0]
        return TitlePage(name=clean_name(name, "note"), first_scene=fields["first_scene"]).but(
            **fields, **self._as_any_page(body)
        )

    def _note(self, section: Section) -> Page | None:
        word, colon, _ = section.name.partition(":")
        if colon and (likely := near(word, KINDS)):
            said = f"“{word}” is not a kind, so this is a note. Did you mean {likely[0].capitalize()}?"
            self.findings.note(section.line, said)
        body = self.sorted(section, "note", is_secret=is_marker(section.name)).body
        return self.note(section.name, body) if body.is_written else None

    def _hero(self, section: Section) -> ReadyMade:
        body, game, entries = self.sorted(section, "hero").body, self.table.game, []
        for found in body.take(*(kind.name for kind in game.entry_kinds)):
            with self._noting(body, found):
                entries.append(new_entry(self.table, found.key, *bracketed(plain(found.value))))
        hero = ReadyMade(name=clean_name(section.name, "person"), kind="person")
        hero = hero.but(entries=entries, **self._as_any_page(body))
        if too_many := listed(game.excesses(self.table, game.new_character(self.table, hero.name).adding(*entries))):
            self.findings.note(section.line, f"A new character cannot have {too_many}, so the last are left off.")
        return hero

    def _enemy(self, section: Section) -> EnemyPage:
        body = self.sorted(section, "enemy").body
        numbers = self._numbers(body, "enemy", lambda key, typed: checked_numbers(self.table, {key: typed}).get(key))
        lines = self._each(body, "ability", lambda typed: ability_line(parse_ability(self.table, typed)))
        return EnemyPage(name=clean_name(section.name, "enemy")).but(
            numbers=checked_numbers(self.table, numbers),
            abilities=parse_abilities(self.table, lines),
            **self._as_any_page(body),
        )

    def _scene(self, section: Section) -> PreparedScene:
        sorter, staging = self.sorted(section, "scene"), self.table.game.staging
        body = sorter.body
        numbers = self._numbers(body, "scene", lambda key, typed: staging.read(self.table, key, typed))
        stock = []
        for found in body.take(*staging.stock_kinds):
            with self._noting(body, found):
                stock.append(read_stock(self.table, found.key, plain(found.value)))
        # Above the endings, the next scene is the same for both.
        following = self._names(body, "next", "scene")
        sequels = {ending: self._sequel(sorter.sequels.get(ending, Body()), following) for ending in _ENDINGS}
        return PreparedScene(name=clean_name(section.name, "scene")).but(
            numbers=staging.checked(self.table, numbers),
            enemies=self._each(body, "enemy", read_appearance, ("enemy", lambda enemy: enemy.name)),
            stock=stock,
            clues=self._each(body, "clue", lambda typed: clean(typed, "clue", limits.GOAL)),
            reveals=self._names(body, "reveal", None),
            **sequels,
            **self._as_any_page(body),
        )

    def _sequel(self, body: Body, following: list[str]) -> Sequel:
        wounds = self._each(body, "wound", lambda typed: whole(typed, "number of wounds", 0, MOST_WOUNDS))
        return Sequel().but(
            reveals=self._names(body, "reveal", None),
            wounds=sum(wounds),
            ticks=self._each(body, "clock", read_tick, ("clock", lambda tick: tick.clock)),
            next=self._names(body, "next", "scene") or following,
            **self._prose(body, "above Success and Failure"),
        )

    def _clock(self, section: Section) -> Clock:
        body = self.sorted(section, "clock").body
        given: dict[str, Any] = {"size": USUAL_SIZE}
        for found in body.fields:
            typed = plain(found.value)
            given[found.key] = whole(typed, "size", 1, LARGEST) if found.key == "size" else switch(typed, "Hidden")
        if not any(found.key == "size" for found in body.fields):
            self.findings.note(section.line, f"The clock has no Size, so it gets {USUAL_SIZE}.")
        if any(body.text + body.secret):
            self.findings.note(section.line, "A clock keeps no text, so what is written under it is left out.")
        return Clock(name=clean(section.name, "clock's name"), **given)

    def _table(self, section: Section) -> SavedTable:
        rows = []
        for line in section.lines:
            if not line.is_literal and not _OF_THE_TABLE.match(line.text) and secret_start(line.text):
                self.findings.note(line.number, "A table keeps no secret, so from here on it is left out.")
                break
            rows.append(line.text)
        reading = read_table(section.name, "\n".join(rows), first_line=section.line)
        for note in reading.notes:
            self.findings.note(section.line, note)
        self.references += (Reference(section.line, "table", name) for name in dict.fromkeys(calls_in(reading.table)))
        return as_saved(reading.table)

    def _as_any_page(self, body: Body) -> dict[str, Any]:
        traits = []
        for found in body.take("trait", "secret trait"):
            with self._noting(body, found):
                traits.append(_trait(found))
        return {"traits": traits, **self._prose(body, "under Success or Failure")}

    def _prose(self, body: Body, elsewhere: str) -> dict[str, str]:
        """The text and the secret. It comes last, since a field that was not used is kept in the secret."""
        for found in body.take(*{found.key for found in body.fields}):
            self._keep(body, found, f"“{found.key.capitalize()}” belongs {elsewhere}.")
        return {key: clean_prose("\n".join(getattr(body, key)), key, required=False) for key in ("text", "secret")}

    def _numbers(self, body: Body, kind: Context, read: Callable[[str, str], str | None]) -> dict[str, str]:
        numbers: dict[str, str] = {}
        for found in body.take(*self.keys.numbers[kind].values()):
            with self._noting(body, found):
                value = read(found.key, plain(found.value)) or ""
                if numbers.setdefault(found.key, value) != value:
                    raise Refusal(f"“{found.key.capitalize()}” is given twice, and the first one counts.")
        return numbers

    def _names(self, body: Body, key: str, kind: Kind | None) -> list[str]:
        return self._each(body, key, lambda typed: clean(typed, "name", limits.GOAL), (kind, str))

    def _each(
        self,
        body: Body,
        key: str,
        read: Callable[[str], T],
        refers: tuple[Kind | None, Callable[[T], str]] | None = None,
    ) -> list[T]:
        """The values of a key. `refers` gives the kind of part that each names, and that name."""
        values = []
        for found in body.take(key):
            with self._noting(body, found):
                values.append(value := read(plain(_without_kind(found.value), to_targets=bool(refers))))
                if refers:
                    self.references.append(Reference(found.line, refers[0], refers[1](value)))
        return values

    @contextmanager
    def _noting(self, body: Body, found: Field) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._keep(body, found, str(refusal))

    def _keep(self, body: Body, found: Field, why: str) -> None:
        self.findings.note(found.line, f"{why} {KEPT}")
        body.secret.append(f"{found.key.capitalize()}: {plain(found.value)}")


def _without_kind(value: str) -> str:
    """A link to a heading, as in [[#Scene: The stair]], as a link to its name."""
    return re.sub(r"\[\[[^\[\]#]*#(\w+):? ", lambda found: "[[" if kind_named(found[1]) else found[0], value)


def _trait(found: Field) -> Trait:
    parts = re.fullmatch(r"((?:[^\\:]|\\.)*+):(?=[\s*_]|$)(.*)", re.sub(r":(\*\*|__)(?= )", r"\1:", found.value))
    label, text = parts.groups() if parts else ("", found.value)
    lines = (clean(line, "trait", limits.NOTE, required=False) for line in plain(text).split("\n"))
    trait = Trait(label=clean(plain(label), "trait's label", required=False), text="")
    return trait.but(text="\n".join(lines), secret=found.key == "secret trait")
