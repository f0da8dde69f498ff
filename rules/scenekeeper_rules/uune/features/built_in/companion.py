"""Companion: a second sheet that follows the feature's level."""

from collections.abc import Sequence

from ....core import limits
from ....core.character import Entry
from ....core.events import Event
from ....core.model import FreeText
from ....core.moves.characters import CharacterMoved, dismiss, enrol, numbered_names
from ....core.names import clean
from ....core.questions import Question, TextField
from ....core.refusal import Refusal
from ....core.table import Table
from ....core.unused import OptionsUnused
from ...characters.sheet import Hero, new_hero
from ..power import Ability, Power, Use

_LONGEST_OWNER = limits.NAME - 20


class CompanionReady(Event):
    """A companion's sheet was made, raised a chapter or called up."""

    TAG = "uune.companion"
    ASIDE = True

    name: FreeText
    keeper: FreeText
    chapter: int

    def tell(self) -> str:
        return f"{self.name} is {self.keeper}'s companion, in chapter {self.chapter}, with a sheet of their own."


def companion_of(table: Table, hero: Hero) -> Hero | None:
    return table.first(Hero, parent=hero.id)


def _adopt(table: Table, hero: Hero, typed: str, chapter: int) -> Hero:
    if hero.is_companion:
        raise Refusal(f"{hero.name} is a companion, and cannot have one of their own.")
    name = clean(typed, required=False) or numbered_names(table, f"{hero.name[:_LONGEST_OWNER]}'s companion", 1)[0]
    sheet = new_hero(name).but(role="companion", parent=hero.id, owner=hero.owner, audience=hero.audience)
    return enrol(table, sheet.but(companion_chapter=chapter))


def _present(table: Table, hero: Hero, companion: Hero) -> None:
    told = CompanionReady(name=companion.name, keeper=hero.name, chapter=companion.chapter)
    table.emit(told.but(character=companion.id, audience=hero.audience))


def _levelled(table: Table, hero: Hero, entry: Entry, old: int, new: int) -> Hero:
    companion = companion_of(table, hero)
    if new and companion:
        _present(table, hero, table.put(companion.but(companion_chapter=new)))
    elif new:
        _present(table, hero, _adopt(table, hero, entry.detail, new))
    elif companion:
        dismiss(table, companion)
        table.emit(CharacterMoved(character=companion.id, audience=hero.audience, name=companion.name, joined=False))
    return hero


def _call(table: Table, use: Use) -> None:
    """Presents the companion, and first replaces one who was retired or did not come with an imported sheet."""
    companion = companion_of(table, use.hero)
    _present(table, use.hero, companion or _adopt(table, use.hero, use.choice, use.entry.level))
    if companion and use.choice.strip():
        unused = OptionsUnused(subject="A companion who is already here", options=("choice",))
        table.emit(unused.but(audience=use.hero.audience))


def _asks(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    question = TextField("choice", "What is your new companion called?", default=entry.detail)
    return [] if companion_of(table, hero) else [question]


def _status(table: Table, hero: Hero, entry: Entry) -> str:
    companion = companion_of(table, hero)
    if companion is None:
        return "none at present"
    chapter = f"chapter {companion.chapter}"
    return chapter if companion.name == entry.detail else f"{companion.name}, {chapter}"


COMPANION = Power("Companion", [Ability("call", "Companion", _call, asks=_asks, reads=("choice",))], _status, _levelled)
