"""Checks and roll-under faults that the GM calls for, and a player answers."""

from dataclasses import replace

from ..core import limits
from ..core.dice import Mode
from ..core.events import Event
from ..core.model import FreeText
from ..core.names import clean, listed
from ..core.numbers import signed
from ..core.party import Who, acting, named, party
from ..core.prompts import Choice, Prompt
from ..core.refusal import Refusal
from ..core.table import Table
from .approach import Approach, attempt_of
from .attempts import Attempt
from .checks import check
from .faults import flaw_named, flaws_of
from .orders import ALWAYS_ROLL
from .recent import scene_here
from .sheet import Sheet
from .stats import Stat, stat_named
from .traits import skills_for

PLAIN = "roll"
# With the plain roll, these fill one select.
MOST_SKILLS, MOST_FAULTS = 14, 10


class CheckCalled(Event):
    TAG = "ubs.check.called"

    names: tuple[FreeText, ...]
    # The roll, in words: "Swift −3 (the cliff)".
    roll: FreeText

    def tell(self) -> str:
        return f"The GM calls on {listed(self.names)} to roll {self.roll}."


class CalledCheck(Prompt):
    """Its choices are a plain roll, a skill or a fault: with a fault, a skill would change nothing."""

    TAG = "ubs.check.due"

    roller: FreeText
    # The roll with no skill or fault, as it stood when it was called.
    plain: Attempt
    stat: Stat
    modifier: int = 0
    mode: Mode | None = None
    caller: FreeText
    fault: FreeText = ""
    reason: FreeText = ""

    def approach(self, choice: str) -> Approach:
        plain = Approach(self.stat, modifier=self.modifier, mode=self.mode, declarer=self.caller)
        name = next(offered.label for offered in self.choices if offered.key == choice)
        if choice == PLAIN:
            return plain
        return replace(plain, skill=name) if choice.startswith("skill") else replace(plain, fault=name)

    def resolve(self, table: Table, choice: str) -> None:
        check(table, self.character, self.approach(choice), fault=self.fault, reason=self.reason)


def call_check(table: Table, who: list[Who], approach: Approach, reason: str | None = None) -> None:
    """Calls on these characters or, with none named, on everyone in the party who is not out."""
    table.require_gm("call for a check")
    called = [named(table, Sheet, one).standing() for one in who] or [c for c in party(table, Sheet) if not c.out]
    if not called:
        raise Refusal("Nobody in the party can roll. Name a character, or have players use /character create.")
    reason = clean(reason or "", "reason", limits.NAME, required=False)
    _call(table, list({sheet.id: sheet for sheet in called}.values()), approach, reason=reason)


def face_fault(table: Table, who: Who, name: str, approach: Approach, *, at_once: bool = False) -> None:
    """Tests a roll-under fault, under its own stat unless `approach` names one.

    A GM's call waits for the character's player, unless it is `at_once`.
    """
    sheet = acting(table, Sheet, who).standing()
    flaw = flaw_named(table, sheet, name)
    if not flaw.roll_under:
        raise Refusal(f"{flaw.name} is a disadvantage fault, so it has no roll. Name it as the fault of /ubs check.")
    stat = stat_named(approach.stat) if approach.stat else flaw.stat
    if stat is None:
        raise Refusal(f"The GM chooses the stat for {flaw.name}. Give it with the stat option.")
    if flaw.stat and stat != flaw.stat:
        table.require_gm(f"test {flaw.name} with a stat other than {flaw.stat.title()}")
    approach = replace(approach, stat=stat)
    theirs = sheet.owner is None or table.actor.user in (sheet.owner, *sheet.borrowers)
    if at_once or theirs or approach.skill:
        check(table, sheet.id, approach, fault=flaw.name)
    else:
        _call(table, [sheet], approach, fault=flaw.name)


def _call(table: Table, called: list[Sheet], approach: Approach, *, fault: str = "", reason: str = "") -> None:
    stat = stat_named(approach.stat)
    roll = stat.title() + (f" {signed(approach.modifier)}" if approach.modifier else "")
    roll += f" with {approach.mode}" if approach.mode else ""
    roll += f" against the fault {fault}" if fault else f" ({reason})" if reason else ""
    scene = scene_here(table)
    for sheet in called:
        prompt = CalledCheck(
            parent=scene,
            character=sheet.id,
            question=f"{sheet.name}, roll {roll}.",
            choices=_choices(table, sheet, stat, fault),
            default=PLAIN,
            roller=sheet.name,
            plain=attempt_of(table, sheet, approach),
            stat=stat,
            modifier=approach.modifier,
            mode=approach.mode,
            caller=table.actor.name,
            fault=fault,
            reason=reason,
        )
        table.ask(prompt)
    table.emit(CheckCalled(scene=scene, names=tuple(c.name for c in called), roll=roll))


def _choices(table: Table, sheet: Sheet, stat: Stat, tested: str) -> tuple[Choice, ...]:
    skills = skills_for(table, sheet, stat)[:MOST_SKILLS]
    faults = [flaw.name for flaw in flaws_of(table, sheet) if flaw.disadvantage and flaw.name != tested][:MOST_FAULTS]
    return (
        Choice(key=PLAIN, label="Roll", orders=(ALWAYS_ROLL,)),
        *(Choice(key=f"skill{number}", label=name) for number, name in enumerate(skills)),
        *(Choice(key=f"fault{number}", label=name) for number, name in enumerate(faults)),
    )
