"""Every entity and event of Uune, so that a stored one is found by its tag alone."""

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
from .resources.approval import RollApproval
from .resources.checks import Checked
from .resources.risk import CalledCheck
from .resources.rolling import Rolled
from .resting.calendar import Calendar
from .resting.sleep import Slept
from .resting.time import TimePassed
from .scenes.editing import DifficultyWanted, SceneChanged
from .scenes.ending import Concluded, LastStand
from .scenes.opening import Opened
from .scenes.pool import Boosted, ClueFound
from .scenes.state import Participant, Roll, Shared, UuneScene
from .scenes.striking import GoalReopened, Struck
from .settings import UuneSettings

KINDS = (
    BondApproval,
    Boosted,
    Bought,
    Calendar,
    CalledCheck,
    Checked,
    City,
    ClueFound,
    CompanionReady,
    ComponentFound,
    Concluded,
    CounterChanged,
    Declared,
    DifficultyWanted,
    FavorAsked,
    FeatureUsed,
    Filed,
    Finding,
    GoalReopened,
    Hero,
    Idea,
    Improved,
    Insight,
    Journey,
    KarmaChanged,
    KeepCounter,
    Kept,
    LastStand,
    NewChapter,
    Opened,
    Participant,
    Priced,
    Roll,
    RollApproval,
    Rolled,
    SceneChanged,
    Shared,
    Shopped,
    Slept,
    Sought,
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
)
