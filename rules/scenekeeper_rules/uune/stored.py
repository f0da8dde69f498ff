"""Every entity and event of Uune, so that a stored one is found by its tag alone."""

from .characters.builder import ListRewritten
from .characters.changes import StillUsed
from .characters.growth import NewChapter
from .characters.karma import BondApproval
from .characters.points import KarmaChanged
from .characters.sheet import Hero
from .characters.stamina import Improved
from .characters.wounds import WaitingWound, WoundAvoided, WoundsChanged
from .features.abilities import Declared
from .features.built_in.companion import CompanionReady
from .features.built_in.contacts import Sought
from .features.built_in.insight import Insight
from .features.built_in.medic import Treatment
from .features.built_in.telling import FeatureUsed
from .features.built_in.whispers import Whispered
from .features.counters import CounterChanged, KeepCounter
from .gm.city import City
from .gm.components import ComponentFound
from .gm.findings import Finding
from .gm.ideas import Idea
from .gm.lookups import Journey, Priced, WorkedOut
from .gm.notebook import Filed, Kept
from .gm.shop import Bought, FavorAsked, Shopped, Ware
from .guide import stored as guide
from .resources.approval import RollApproval
from .resources.checks import Checked
from .resources.risk import CalledCheck
from .resources.rolling import Rolled
from .resting.calendar import Calendar
from .resting.sleep import Slept
from .resting.time import Finished, TimePassed
from .scenes.editing import DifficultyWanted, EnemiesCounted, SceneChanged
from .scenes.ending import Concluded, LastStand
from .scenes.foes import EnemyAdded, EnemyDowned
from .scenes.halving import HalvingEnded
from .scenes.opening import Opened
from .scenes.pool import Boosted, ClueFound
from .scenes.raising import DifficultyRaised
from .scenes.state import Participant, Roll, Shared, UuneScene
from .scenes.striking import ChapterLost, GoalReopened, Repaid, Struck
from .settings import UuneSettings

KINDS = (
    BondApproval,
    Boosted,
    Bought,
    Calendar,
    CalledCheck,
    ChapterLost,
    Checked,
    City,
    ClueFound,
    CompanionReady,
    ComponentFound,
    Concluded,
    CounterChanged,
    Declared,
    DifficultyRaised,
    DifficultyWanted,
    EnemiesCounted,
    EnemyAdded,
    EnemyDowned,
    FavorAsked,
    FeatureUsed,
    Filed,
    Finding,
    Finished,
    GoalReopened,
    HalvingEnded,
    Hero,
    Idea,
    Improved,
    Insight,
    Journey,
    KarmaChanged,
    KeepCounter,
    Kept,
    LastStand,
    ListRewritten,
    NewChapter,
    Opened,
    Participant,
    Priced,
    Repaid,
    Roll,
    RollApproval,
    Rolled,
    SceneChanged,
    Shared,
    Shopped,
    Slept,
    Sought,
    StillUsed,
    Struck,
    TimePassed,
    Treatment,
    UuneScene,
    UuneSettings,
    WaitingWound,
    Ware,
    Whispered,
    WorkedOut,
    WoundAvoided,
    WoundsChanged,
    *guide.KINDS,
)
