"""Every entity and event of Red Age, so that a stored one is found by its tag alone."""

from .characters.growth import PointCall, StatsRose
from .characters.rests import Rested
from .characters.sheet import Sheet
from .combat.attacks import Attacked
from .combat.defenses import Defended
from .combat.fights import Fight, FoesJoined, RoundBegan
from .combat.harm import Harmed
from .combat.state import CombatState
from .magic.backlash import Backlash
from .magic.sorcery import Cast
from .rolls.calls import AttackLapsed, Called, CheckCall, DefenseCall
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
    Fight,
    FoesJoined,
    Harmed,
    HouseRules,
    PointCall,
    Rested,
    RoundBegan,
    Sheet,
    StatsRose,
)
