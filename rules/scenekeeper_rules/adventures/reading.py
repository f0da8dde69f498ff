"""Reading an adventure for one campaign."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from ..core import limits
from ..core.definitions import RollTable
from ..core.names import clean, fold, listed, near
from ..core.refusal import Refusal
from ..core.table import Table
from ..prep.adventure_pages import MOST_HEROES, TitlePage
from ..prep.clock import MOST_CLOCKS
from ..tables.moves import MOST_TABLES
from .held import Prepared, identity, kind_of, prep_of
from .inline import keyed, plain
from .keys import Keys, Kind, KnownGames
from .outline import Outline, Section, outline_of
from .parts import PartReader, Reference
from .sorting import Notice

MOST_PARTS = limits.PAGES + MOST_CLOCKS + MOST_TABLES
# The names that are missing and get a suggestion, which is slow among thousands.
_SUGGESTED = 50


@dataclass(frozen=True)
class Adventure:
    """What a file holds, and what was not understood in it. With any `faults`, it cannot be imported."""

    title: str
    parts: Sequence[Prepared]
    notices: Sequence[Notice] = ()
    faults: Sequence[Notice] = ()
    # How many fields were left out as other games'.
    other_games: int = 0


def game_named(outline: Outline) -> str:
    """The game that a file says it is for, if it says."""
    lines = (keyed(line.text) for line in outline.introduction.lines if not (line.is_literal or line.is_code))
    return next((plain(found.value) for found in lines if found and fold(found.key) == "game"), outline.game)


def read_adventure(table: Table, text: str, filename: str, games: KnownGames) -> Adventure:
    outline, reader = outline_of(text), PartReader(table, Keys(table.game, games))
    if not outline.sections:
        raise Refusal(
            "That has no headings such as “## Person: Oda” or “## Scene: Cross the ford”, so nothing was read."
        )
    if len(outline.sections) > MOST_PARTS:
        raise Refusal(f"The file has {len(outline.sections):,} parts, and the limit is {MOST_PARTS:,}. Split it.")
    if (game := game_named(outline)) and not reader.keys.is_game(game):
        raise Refusal(
            f"That adventure is for “{game[: limits.NAME]}”, and this campaign plays {table.game.title}. "
            "To import it here, remove its Game line and look over its numbers."
        )
    named = outline.introduction.name or PurePath(filename).stem.replace("_", " ")
    title = clean(named[: limits.NAME], required=False) or "Adventure"
    parts, faults = _parts(reader, outline, title)
    missing = _missing(reader.references, [*parts, *prep_of(table)], table) if not faults else ()
    notices = sorted([*reader.findings.notices, *missing], key=lambda notice: notice.line)
    return Adventure(title, parts, notices, faults, reader.findings.other_games)


def _parts(reader: PartReader, outline: Outline, title: str) -> tuple[list[Prepared], list[Notice]]:
    def introduction(section: Section) -> Prepared | None:
        body = reader.sorted(section, "introduction").body
        body.take("game")
        note = reader.note(title, body, _usual_title_page(reader.table, parts))
        return note if isinstance(note, TitlePage) or note.text or note.secret else None

    parts: list[Prepared] = []
    faults = []
    first_lines: dict[tuple[Kind, str], int] = {}
    # The introduction stands first, but is read last, since the rest says what it leaves out.
    for section in (*outline.sections, outline.introduction):
        try:
            part = introduction(section) if section is outline.introduction else reader.read(section)
            if part and (first := first_lines.setdefault(identity(part), section.line)) != section.line:
                raise Refusal(f"The {kind_of(part)} on line {first:,} has the same name. Rename one.")
        except Refusal as refusal:
            faults.append(Notice(section.line, f"In “{section.name[: limits.NAME] or title}”: {refusal}"))
        else:
            if part:
                parts.insert(0 if section is outline.introduction else len(parts), part)
    return parts, sorted(faults)


def _usual_title_page(table: Table, parts: Sequence[Prepared]) -> dict[str, Any]:
    """What the file's introduction is taken to say, unless another of its notes is a title page."""
    scenes = [part.name for part in parts if kind_of(part) == "scene"]
    if not (scenes and table.game.staging.runs_itself) or any(isinstance(part, TitlePage) for part in parts):
        return {}
    return {
        "first_scene": scenes[0],
        "heroes": [part.name for part in parts if kind_of(part) == "hero"][:MOST_HEROES],
        "complications": next((part.name for part in parts if identity(part) == ("table", "complications")), ""),
    }


def _missing(references: Iterable[Reference], parts: Iterable[Prepared], table: Table) -> Iterator[Notice]:
    names: dict[Kind | None, dict[str, str]] = {"table": {fold(t.name): t.name for t in table.catalogue.all(RollTable)}}
    for part in parts:
        kind, key = kind_of(part), fold(part.name)
        for shelf in (kind,) if kind in ("scene", "clock", "table") else (kind, None):
            names.setdefault(shelf, {})[key] = part.name
    missing = (each for each in references if fold(each.name) not in names.get(each.kind, ()))
    for count, each in enumerate(missing):
        likely = near(each.name, names.get(each.kind, {}).values()) if count < _SUGGESTED else []
        advice = f" Did you mean {listed(likely, 'or')}?" if likely else ""
        yield Notice(each.line, f"No {each.kind or 'page'} is called “{each.name[: limits.GOAL]}”.{advice}")
