"""Whom a challenge names, and what is known of their rolls beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import digits

from ...core.dice import Mode
from ...core.names import clean, fold, near
from ...core.party import named, names_in
from ...core.refusal import NearMiss, OutOfDate, Refusal
from ...core.table import Table
from ..characters.npcs import only_score
from ..characters.sheet import Sheet
from ..characters.stats import STATS, Stat
from ..rolls.approach import Approach, attempt_of, opposition
from ..rolls.attempts import Attempt
from .blackjack import MAX_SIDES, Contest

ANYONE = "anyone"


@dataclass(frozen=True)
class Opponents:
    """Whom a challenge names, typed with commas or as ids. The score and mode are for the NPCs among them."""

    who: str | Sequence[int]
    score: int | None = None
    mode: Mode | None = None
    # True if a name that resembles a character's is known to be someone else.
    new: bool = False


@dataclass(frozen=True)
class Rival:
    """One opponent, with their roll if that is known beforehand."""

    name: str
    sheet: Sheet | None
    # None if they have a stat to pick.
    attempt: Attempt | None


def is_open_to_all(table: Table, opponents: Opponents) -> bool:
    return isinstance(opponents.who, str) and fold(opponents.who) == ANYONE and not table.first(Sheet, name=ANYONE)


def rivals_of(table: Table, challenger: Sheet, opponents: Opponents) -> list[Rival]:
    who = opponents.who
    names = names_in(table, who) if isinstance(who, str) else who
    if not 0 < len(names) < MAX_SIDES:
        raise Refusal(f"Name 1 to {MAX_SIDES - 1} opponents, with commas between them.")
    rivals = [] if is_open_to_all(table, opponents) else [_rival(table, challenger, name, opponents) for name in names]
    seen = {fold(challenger.name)}
    for rival in rivals:
        if fold(rival.name) in seen:
            raise Refusal(f"{rival.name} can take only one side of a contest. Name someone else.")
        seen.add(fold(rival.name))
    if (opponents.score is not None or opponents.mode) and not any(rival.attempt for rival in rivals):
        raise Refusal(
            "opponent-stat and opponent-mode are for an NPC who rolls at once. These opponents pick their own."
        )
    return rivals


def _check_slip(table: Table, challenger: Sheet, typed: str) -> None:
    """Stops at a name that may be a slip for a character's. "Guard 3" beside "Guard 1" is just one more."""
    others = [sheet.name for sheet in _known(table) if sheet.id != challenger.id and not sheet.out]
    if _stem(typed) not in map(_stem, others) and (likely := near(typed, others)):
        raise NearMiss(typed, likely[0])


def _known(table: Table, name: str | None = None) -> list[Sheet]:
    """The characters that the user may know of. A move reads those in private channels too."""
    return [sheet for sheet in table.find(Sheet, name=name) if sheet.seen_by(table.actor)]


def _stem(name: str) -> str:
    return fold(name).rstrip(digits)


def _rival(table: Table, challenger: Sheet, who: str | int, opponents: Opponents) -> Rival:
    if isinstance(who, str) and not _known(table, who):
        if opponents.score is not None:
            if not opponents.new:
                _check_slip(table, challenger, who)
            return Rival(clean(who, "opponent's name"), None, opposition(table, opponents.score, opponents.mode))
        try:
            named(table, Sheet, who)
        except Refusal as unknown:
            raise Refusal(f"{unknown} For an NPC with no sheet, give its opponent-stat.") from unknown
    sheet = named(table, Sheet, who).standing()
    score = opponents.score if sheet.is_npc and opponents.score is not None else only_score(sheet)
    return Rival(sheet.name, sheet, None if score is None else opposition(table, score, opponents.mode))


def best_stat(sheet: Sheet) -> Stat:
    return max(sheet.unwounded or STATS, key=sheet.scores.__getitem__)


def rivals_in(table: Table, contest: Contest, joining: Sheet) -> list[Rival]:
    """The other sides of a contest that waits, as far as anyone may know them."""
    sides = (side for side in contest.sides if side.character != joining.id)
    return [Rival(side.name, table.maybe(Sheet, side.character), side.announced) for side in sides]


def expected_of(table: Table, rival: Rival) -> Attempt:
    """The roll that the odds go by. Of a side whose pick is private, they assume its best stat and no skill."""
    if rival.attempt:
        return rival.attempt
    if rival.sheet is None:
        raise OutOfDate
    return attempt_of(table, rival.sheet, Approach(best_stat(rival.sheet)), contest=True)
