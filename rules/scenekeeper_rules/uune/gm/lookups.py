"""Tables that give a number: price, difficulty and travel."""

from ...core.questions import Answers
from ...core.table import Table
from .findings import Finding, facts
from .tables import prices, worksheets
from .tables.difficulty import Enemy
from .tables.scales import TRAVEL_EVENTS, tier
from .tables.travel import roll_events

USE_TABLES = "use the GM's tables"


class Priced(Finding):
    """The price of an item of some value and rarity."""

    TAG = "uune.priced"

    value: int
    rarity: int


class WorkedOut(Finding):
    """A difficulty that was worked out from the tables."""

    TAG = "uune.worked-out"

    kind: str
    total: int
    enemies: tuple[Enemy, ...] = ()


class Journey(Finding):
    """The travel events that were rolled for a distance."""

    TAG = "uune.journey"

    events: tuple[str, ...]


def price(table: Table, value: int, rarity: int) -> None:
    table.require_gm(USE_TABLES)
    title = f"Price {prices.price(value, rarity):,}"
    told = facts(("Value", prices.VALUES[value - 1]), ("Rarity", prices.RARITIES[rarity - 1]))
    table.emit(Priced(topic="price", title=title, facts=told, value=value, rarity=rarity))


def difficulty(table: Table, kind: str, answers: Answers) -> None:
    table.require_gm(USE_TABLES)
    worked = worksheets.worked_out(table.catalogue, kind, answers)
    title, told = f"Difficulty {worked.total:,}", facts(("", worked.working))
    found = WorkedOut(topic="difficulty", title=title, facts=told, kind=kind, total=worked.total)
    table.emit(found.but(enemies=tuple(worked.enemies)))


def travel(table: Table, distance: str | None, count: int | None = None) -> None:
    table.require_gm(USE_TABLES)
    events = roll_events(table.catalogue, table.dice, distance, count)
    title = f"Travel events: {tier(table.catalogue, TRAVEL_EVENTS, distance).name}"
    told = facts(*((f"Event {number}", event) for number, event in enumerate(events, start=1)))
    table.emit(Journey(topic="travel", title=title, facts=told, events=tuple(events)))
