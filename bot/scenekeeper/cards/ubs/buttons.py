"""The controls of UBS. On a select, the chosen value stands in for whatever is left empty."""

from typing import Literal, NamedTuple

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.ubs.approach import Approach
from scenekeeper_rules.ubs.rivals import Opponents

from ..control import Control, Resuming


class Draft(NamedTuple):
    """A roll that is being put together. It is packed by position, so a new field goes last."""

    kind: Literal["check", "attack", "contest"] = "check"
    character: int = 0
    # "skill:Archery", "fault:Shy" or "mode:advantage".
    trait: str = ""
    modifier: int = 0
    opponents: tuple[int, ...] = ()
    # An opponent with no sheet, and the number that it rolls under.
    stranger: str = ""
    score: int | None = None
    # The contest that it joins.
    contest: int = 0
    page: int = 0


class OpenRoll(Control):
    CODE = "ubs.pick"

    draft: Draft = Draft()
    change: Literal["", "character", "trait", "modifier", "opponents"] = ""


class NameStranger(Control):
    CODE = "ubs.stranger"

    draft: Draft


class Roll(Control):
    CODE = "ubs.roll"

    draft: Draft
    stat: str


class Challenge(Resuming):
    """One reading of an opponent's name that may have been a slip."""

    CODE = "ubs.named"

    character: int | str | None
    approach: Approach
    opponents: Opponents
    attack: bool | None


class JoinContest(Control):
    CODE = "ubs.join"

    contest: int


class RevealContest(Control):
    CODE = "ubs.reveal"
    ONCE = True

    contest: int


class CancelContest(Control):
    CODE = "ubs.cancel"
    ONCE = True

    contest: int


class LandHit(Control):
    CODE = "ubs.land"
    ONCE = True

    contest: int
    target: int


class OpenCall(Control):
    """The skills and faults that could answer a called check."""

    CODE = "ubs.called"

    prompt: int


class AnswerCall(Control):
    CODE = "ubs.answer"

    prompt: int
    choice: str


class AnswerGroupCall(Control):
    """Answers a call on several characters for whoever presses it."""

    CODE = "ubs.group"

    group: int
    choosing: bool = False


class WithdrawCalls(Control):
    CODE = "ubs.withdraw"


class NamePrice(Control):
    CODE = "ubs.price"
    ONCE = True

    prompt: int


class TakeHit(Control):
    """From the GM's panel, the chosen value is the character."""

    CODE = "ubs.hit"

    character: int = 0


class HitAnyway(Control):
    """A hit that an incorporeal character cannot ignore."""

    CODE = "ubs.hit.anyway"
    ONCE = True

    character: int
    stat: str | None = None


class OpenHealing(Control):
    """With no character named or chosen, it opens on whoever is worst off."""

    CODE = "ubs.healing"

    character: int = 0
    magical: bool = False


class Heal(Control):
    CODE = "ubs.heal"

    character: int
    magical: bool
    stat: str = ""
    fully: bool = False


class HealParty(Control):
    CODE = "ubs.heal.party"


class FaceFault(Control):
    """The chosen value is "character:fault". A fault with no stat of its own goes on to ask for one."""

    CODE = "ubs.fault"

    chosen: str = ""
    stat: str = ""
    modifier: int = 0
    mode: Mode | None = None


class SetState(Control):
    """Sets one of a species' fields. Without a value, a form asks for it."""

    CODE = "ubs.state"

    character: int
    field: Literal["form", "dried", "absorbed"]
    value: str = ""


class GmPage(Control):
    CODE = "ubs.gm"

    page: int


class CallCheck(Control):
    CODE = "ubs.call"


class AddNpcs(Control):
    CODE = "ubs.npcs"


class ClearFallen(Control):
    CODE = "ubs.clear"


class OpenLore(Control):
    CODE = "ubs.lore"

    page: int = 0
