"""The end of a contest: the dice are shown together, and the winner may land a hit."""

from pydantic import Field

from ...core.base_prompt import Choice
from ...core.events import Event, EventRef, Noted
from ...core.moves.answers import withdraw
from ...core.names import listed
from ...core.party import controls, named
from ...core.prompts import Prompt
from ...core.refusal import OutOfDate
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..rolls.attempts import SIDES
from ..rolls.prices import charge
from ..rolls.recent import remember
from ..wounds.harm import strike
from .blackjack import Contest, Entrant, leaders, reason


class ContestShown(Event):
    """A contest's dice were turned over."""

    TAG = "ubs.contest.shown"

    contest: int
    entrants: tuple[Entrant, ...]
    # A place in `entrants`, or None while a dead heat waits for the GM.
    winner: int | None
    exposed: tuple[int, ...] = ()
    # True if the first entrant attacked the others.
    attack: bool = False
    volley: int = Field(0, exclude_if=lambda volley: not volley)

    @property
    def outcome(self) -> str:
        """What became of an attack."""
        if not self.attack or self.winner is None:
            return ""
        attacker, *targets = (entrant.name for entrant in self.entrants)
        return f"{attacker}'s attack on {listed(targets, most=3)} {'misses' if self.winner else 'lands'}"

    @property
    def verdict(self) -> str:
        return "A dead heat" if self.winner is None else f"{self.entrants[self.winner].name} wins"

    @property
    def why(self) -> str:
        return reason(self.entrants)

    def tell(self) -> str:
        rolls = " ".join(f"{entrant.name} rolled {entrant.throw.tell()}." for entrant in self.entrants)
        return (f"{self.outcome}. " if self.outcome else "") + f"{self.verdict}: {self.why}. {rolls}"

    def matters(self) -> bool:
        """Whether a recap tells it. A fight is told by the attacks that land, not blow by blow."""
        return self.winner == 0 if self.attack else self.winner is not None

    def recount(self) -> str:
        if self.winner is None or self.attack:
            return f"{self.outcome or self.verdict}."
        losers = (entrant.name for place, entrant in enumerate(self.entrants) if place != self.winner)
        return f"{self.entrants[self.winner].name} wins a contest against {listed(losers)}."

    def shares(self) -> dict[int, list[tuple[int, int]]]:
        # A dead heat is told a second time once it is settled.
        counted = () if self.winner is None else self.entrants
        return {e.character: [(SIDES, face) for face in e.throw.faces] for e in counted if e.character}


class DeadHeat(Prompt):
    """Asks the GM who wins a contest that the dice left level."""

    TAG = "ubs.contest.tie"

    def resolve(self, table: Table, choice: str) -> None:
        contest = table.get(Contest, self.parent)
        _award(table, contest, int(choice), contest.told[-1:])


def show(table: Table, contest: Contest) -> None:
    """Turns over the dice of those who have committed."""
    withdraw(table, contest.id)
    contest = table.put(contest.but(sides=tuple(side for side in contest.sides if side.ready), revealed=True))
    entrants = _entrants(contest)
    first = leaders(entrants)
    if len(first) == 1:
        _award(table, contest, first[0])
    else:
        tie = table.emit(ContestShown(scene=scene_id_here(table), contest=contest.id, entrants=entrants, winner=None))
        table.put(contest.but(told=(*contest.told, tie.ref)))
        choices = tuple(Choice(key=str(place), label=entrants[place].name) for place in first)
        table.ask(DeadHeat(parent=contest.id, question="Whose win would move the story on?", choices=choices))
    for side in contest.sides:
        if (sheet := table.maybe(Sheet, side.character)) and sheet.open:
            charge(table, sheet, side.bill)


def _entrants(contest: Contest) -> tuple[Entrant, ...]:
    return tuple(Entrant(name=s.name, character=s.character, throw=s.throw) for s in contest.sides if s.throw)


def _award(table: Table, contest: Contest, winner: int, settles: tuple[EventRef, ...] = ()) -> None:
    """Decides the contest. `settles` is the dead heat that this replaces, if there was one."""
    entrants = _entrants(contest)
    losers = [entrant for place, entrant in enumerate(entrants) if place != winner]
    lands = contest.attack is None or (contest.attack and winner == 0)
    exposed = tuple(loser.character for loser in losers if lands and loser.character)
    struck, exposed = (exposed, ()) if contest.volley else ((), exposed)
    table.put(contest.but(open=False, winner=winner, exposed=exposed, told=()))
    shown = ContestShown(
        contest=contest.id,
        entrants=entrants,
        winner=winner,
        exposed=exposed,
        attack=bool(contest.attack),
        volley=contest.volley,
    )
    table.emit(shown.but(character=entrants[winner].character, scene=scene_id_here(table), supersedes=settles))
    beaten = listed((loser.name for loser in losers), most=3)
    remember(table, shown.outcome or f"{entrants[winner].name} wins against {beaten}")
    for character in struck:
        if (loser := table.get(Sheet, character)).open and not loser.out:
            strike(table, loser, contest=contest.id, announced=True)


def land_hit(table: Table, contest_id: int, target: int) -> None:
    """Lands the hit that a contest offers, once for each loser. The winner, the loser or a GM may do it."""
    contest = table.get(Contest, contest_id)
    if contest.winner is None or target not in contest.exposed:
        raise OutOfDate("That hit has already landed, or its contest was undone.")
    loser, winner = named(table, Sheet, target), table.maybe(Sheet, contest.sides[contest.winner].character)
    if not controls(table, loser) and not (winner and controls(table, winner)):
        raise table.gm_refusal(f"Only the winner's player, {loser.name}'s player or a GM can land that hit.")
    table.put(contest.but(exposed=tuple(other for other in contest.exposed if other != target)))
    with table.at(contest.channel):
        strike(table, loser, contest=contest.id)


def call_off(table: Table, contest: Contest) -> None:
    """Closes a contest undecided, and voids what was told of it."""
    withdraw(table, contest.id)
    table.put(contest.but(open=False, told=()))
    with table.at(contest.channel):
        table.emit(Noted(scene=scene_id_here(table), text=f"Cancelled: {contest.title}.", supersedes=contest.told))
