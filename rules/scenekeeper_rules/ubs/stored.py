"""Every entity and event of UBS, so that a stored one is found by its tag alone."""

from .characters.npcs import NpcsAdded
from .characters.sheet import Sheet
from .contests.blackjack import Contest
from .contests.committing import Committed, ContestWaits, PickDue
from .contests.showdown import ContestShown, DeadHeat
from .rolls.calls import CalledCheck, CheckCalled
from .rolls.checks import Checked
from .rolls.prices import PriceDue, PricePaid
from .rolls.recent import RecentRolls
from .settings import UbsSettings
from .wounds.harm import Hit, WoundDue, Wounded
from .wounds.healing import Healed
from .wounds.remedies import Remedy

KINDS = (
    CalledCheck,
    CheckCalled,
    Checked,
    Committed,
    Contest,
    ContestShown,
    ContestWaits,
    DeadHeat,
    Healed,
    Hit,
    NpcsAdded,
    PickDue,
    PriceDue,
    PricePaid,
    RecentRolls,
    Remedy,
    Sheet,
    UbsSettings,
    WoundDue,
    Wounded,
)
