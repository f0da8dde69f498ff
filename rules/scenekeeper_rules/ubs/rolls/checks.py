"""Unopposed rolls: a d20 under a stat."""

from pydantic import Field

from ...core.events import Event
from ...core.model import FreeText
from ...core.party import Who, acting, named
from ...core.prompts import Prompt
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stats import stat_named
from ..characters.traits import skill_named
from ..wounds.remedies import earn_remedy, only_patient, use_remedy
from .approach import Approach, attempt_of
from .attempts import Throw
from .prices import bill_for, charge
from .recent import remember


class RollDue(Prompt):
    """A question that a character answers by rolling."""


class Checked(Event):
    """A check or a roll-under fault was rolled."""

    TAG = "ubs.checked"

    name: FreeText
    throw: Throw
    # The roll-under fault that this tested, if any.
    fault: FreeText = ""
    # What the GM called it for, if they said.
    reason: FreeText = ""
    # The heal that its success has earned.
    remedy: int = Field(0, exclude_if=lambda remedy: not remedy)

    @property
    def result(self) -> str:
        return "Success" if self.throw.under else "Failure"

    @property
    def deed(self) -> str:
        if self.fault:
            return f"{self.name} {'keeps clear of' if self.throw.under else 'suffers'} the fault {self.fault}"
        deed = f"{self.name} rolls {(self.throw.attempt.stat or '').title()}"
        return f"{deed} ({self.reason})" if self.reason else deed

    def tell(self) -> str:
        return f"{self.result}: {self.deed}. Rolled {self.throw.tell()}."

    def matters(self) -> bool:
        """Whether it decided something: a fault that took hold, or whatever the GM said that it was for."""
        return bool(self.reason or (self.fault and not self.throw.under))

    def recount(self) -> str:
        return f"{self.deed}." if self.fault else f"{self.deed}: {self.result}."


def check(table: Table, who: Who, approach: Approach, *, fault: str = "", reason: str = "") -> Checked:
    sheet = acting(table, Sheet, who).standing()
    attempt, bill = attempt_of(table, sheet, approach), bill_for(table, sheet, approach)
    throw = attempt.roll(table.dice, "the fault" if fault else "the check")
    if approach.patient and not reason:
        reason = f"to heal {named(table, Sheet, approach.patient).name}"
    skill = skill_named(table, sheet, approach.skill, stat_named(approach.stat)) if approach.skill else None
    remedy = earn_remedy(table, sheet, skill, approach.patient) if throw.under and not fault else None
    checked = Checked(name=sheet.name, throw=throw, fault=fault, reason=reason, remedy=remedy.id if remedy else 0)
    checked = table.emit(checked.but(character=sheet.id, scene=scene_id_here(table)))
    if remedy and remedy.patient and only_patient(table, remedy):
        # Where the player may not heal, the result's button waits for a GM.
        with table.attempt():
            use_remedy(table, remedy.id, remedy.patient)
    remember(table, f"{checked.deed}: {throw.kept} against {attempt.target}, {checked.result}")
    charge(table, sheet, bill)
    return checked
