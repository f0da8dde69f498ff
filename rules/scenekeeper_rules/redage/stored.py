"""Every entity and event of Red Age, so that a stored one is found by its tag alone."""

from .characters.growth import PointCall, StatsRose
from .characters.readings import EntryRead
from .characters.rests import RestAsked, RestCall, Rested
from .characters.sheet import Sheet
from .combat.attacks import Attacked
from .combat.defenses import Defended
from .combat.fights import Fight, FoesJoined, RoundBegan
from .combat.harm import AttackLapsed, Harmed
from .combat.state import CombatState
from .combat.turns import InitiativeRolled, TurnBegan, TurnEnded
from .magic.backlash import Backlash
from .magic.sorcery import Cast
from .rolls.calls import Called, CheckCall, DefenseCall
from .rolls.checks import Checked
from .settings import HouseRules

KINDS = (
    AttackLapsed,
    Attacked,
    Backlash,
    Called,
    Cast,
    CheckCall,
    Checked,
    CombatState,
    Defended,
    DefenseCall,
    EntryRead,
    Fight,
    FoesJoined,
    Harmed,
    HouseRules,
    InitiativeRolled,
    PointCall,
    RestAsked,
    RestCall,
    Rested,
    RoundBegan,
    Sheet,
    StatsRose,
    TurnBegan,
    TurnEnded,
)
