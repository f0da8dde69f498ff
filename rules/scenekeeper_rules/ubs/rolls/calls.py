"""Checks and roll-under faults that the GM calls for, and a player answers."""

from collections.abc import Sequence
from dataclasses import replace

from ...core import limits
from ...core.base_prompt import Choice
from ...core.dice import Mode
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import clean, listed
from ...core.numbers import signed
from ...core.party import Who, acting, called_on
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.faults import flaw_named, flaws_of
from ..characters.sheet import Sheet
from ..characters.stats import Stat, stat_named
from ..characters.traits import skills_for
from ..orders import ALWAYS_ROLL
from .approach import Approach, attempt_of
from .attempts import Attempt
from .checks import RollDue, check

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


class CalledCheck(RollDue):
    """A roll that the GM has called for. It is made plain, with a skill or with a fault, but never with both."""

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
    # What the prompts of a call on several characters have in common.
    group: int = 0

    def joined_with(self, approach: Approach) -> Approach:
        """The player's own skill and fault, on the GM's terms."""
        approach = replace(approach, stat=self.stat, modifier=self.modifier)
        if self.mode is None or approach.mode == "disadvantage":
            return approach
        return replace(approach, mode=self.mode, declarer=self.caller)

    def approach(self, choice: str) -> Approach:
        plain = Approach(self.stat, modifier=self.modifier, mode=self.mode, declarer=self.caller)
        name = next(offered.label for offered in self.choices if offered.key == choice)
        if choice == PLAIN:
            return plain
        return replace(plain, skill=name) if choice.startswith("skill") else replace(plain, fault=name)

    def resolve(self, table: Table, choice: str) -> None:
        check(table, self.character, self.approach(choice), fault=self.fault, reason=self.reason)


class StatNeeded(Refusal):
    """The refusal of a fault that has no stat of its own, and was tested without one."""

    def __init__(self, sheet: Sheet, fault: str, approach: Approach, drawn: int = 0) -> None:
        super().__init__(f"The GM chooses the stat for {fault}. Which does {sheet.name} roll under?")
        self.sheet, self.fault, self.approach = sheet, fault, approach
        # The last action that had been played when this was asked.
        self.drawn = drawn


def calls_on(table: Table, sheet: Sheet, fault: str = "") -> list[CalledCheck]:
    """The checks, or the tests of this fault, that wait for the character here."""
    return [c for c in table.find(CalledCheck, channel=table.channel) if (c.character, c.fault) == (sheet.id, fault)]


def call_answered_by(table: Table, sheet: Sheet, approach: Approach, fault: str = "") -> CalledCheck | None:
    """The oldest call that this roll does not contradict."""
    stat = None if fault and not approach.stat else stat_named(approach.stat)
    calls = calls_on(table, sheet, fault)
    return next((c for c in calls if stat in (None, c.stat) and approach.modifier in (0, c.modifier)), None)


def roll_check(table: Table, who: Who, approach: Approach, *, fault: str = "") -> None:
    """Rolls a check that a player makes unprompted. If the GM has called for it, it is their answer."""
    sheet = acting(table, Sheet, who)
    if call := call_answered_by(table, sheet, approach, fault):
        table.put(call.answered())
        check(table, sheet.id, call.joined_with(approach), fault=fault, reason=call.reason)
    else:
        check(table, sheet.id, approach, fault=fault)


def rename_in_calls(table: Table, sheet: Sheet) -> None:
    for call in table.find(CalledCheck):
        if call.character == sheet.id:
            table.put(call.but(roller=sheet.name))


def withdraw_calls(table: Table) -> None:
    table.require_gm("withdraw a call")
    waiting = table.find(CalledCheck, channel=table.channel)
    if not waiting:
        raise OutOfDate("No called check is waiting here.")
    for call in waiting:
        table.put(call.withdrawn())
    excused = listed(dict.fromkeys(call.roller for call in waiting))
    table.emit(Noted(scene=scene_id_here(table), text=f"{excused} need not roll after all."))


def call_check(table: Table, who: str | Sequence[Who] | None, approach: Approach, reason: str | None = None) -> None:
    """Calls on those of these characters who are not out."""
    table.require_gm("call for a check")
    asked = called_on(table, Sheet, who)
    # If all of them are out, the refusal says so of the first.
    called = [sheet for sheet in asked if not sheet.out] or [asked[0].standing()]
    reason = clean(reason or "", "reason", limits.NAME, required=False)
    _call(table, called, approach, reason=reason)


def face_fault(table: Table, who: Who, name: str, approach: Approach, *, at_once: bool = False) -> None:
    """Tests a roll-under fault, under its own stat unless `approach` names one.

    A GM's call waits for the character's player, unless it is `at_once`.
    """
    sheet = acting(table, Sheet, who).standing()
    flaw = flaw_named(table, sheet, name)
    if not flaw.roll_under:
        raise Refusal(f"{flaw.name} is a disadvantage fault, so it has no roll. Name it as the fault of /ubs check.")
    theirs = sheet.owner is None or table.actor.user in (sheet.owner, *sheet.borrowers)
    rolls_now = at_once or theirs or approach.skill
    if rolls_now and call_answered_by(table, sheet, approach, flaw.name):
        roll_check(table, sheet.id, approach, fault=flaw.name)
        return
    stat = stat_named(approach.stat) if approach.stat else flaw.stat
    if stat is None:
        raise StatNeeded(sheet, flaw.name, approach, table.campaign.action - 1)
    if flaw.stat and stat != flaw.stat:
        table.require_gm(f"test {flaw.name} with a stat other than {flaw.stat.title()}")
    approach = replace(approach, stat=stat)
    if rolls_now:
        check(table, sheet.id, approach, fault=flaw.name)
    else:
        _call(table, [sheet], approach, fault=flaw.name)


def _call(table: Table, called: list[Sheet], approach: Approach, *, fault: str = "", reason: str = "") -> None:
    stat = stat_named(approach.stat)
    roll = stat.title() + (f" {signed(approach.modifier)}" if approach.modifier else "")
    roll += f" with {approach.mode}" if approach.mode else ""
    roll += f" against the fault {fault}" if fault else f" ({reason})" if reason else ""
    scene = scene_id_here(table)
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
            group=table.campaign.action if len(called) > 1 else 0,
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
