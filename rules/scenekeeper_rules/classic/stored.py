"""Every entity and event of Uune Classic, so that a stored one is found by its tag alone."""

from .characters.conditions import Dealt
from .characters.growth import LevelGained
from .characters.holds import BreakOutOffer
from .characters.recovery import RestRefused, RestRequest
from .characters.sheet import Sheet
from .definitions import ClassicSettings
from .prepared import TasksRated
from .scenes.clock import Standings, Ticked, TimerRanOut
from .scenes.stage import AllActed
from .scenes.state import Buffer, ClassicScene, Karma, Task, Timer
from .tasks.buffers import BufferSet
from .tasks.checks import LuckChecked, QualityChecked
from .tasks.effort import Effort
from .tasks.progress import TaskEnded
from .tasks.risk import Consequence, Obstacle
from .tasks.starting import TaskStarted

KINDS = (
    AllActed,
    BreakOutOffer,
    Buffer,
    BufferSet,
    ClassicScene,
    ClassicSettings,
    Consequence,
    Dealt,
    Effort,
    Karma,
    LevelGained,
    LuckChecked,
    Obstacle,
    QualityChecked,
    RestRefused,
    RestRequest,
    Sheet,
    Standings,
    Task,
    TaskEnded,
    TaskStarted,
    TasksRated,
    Ticked,
    Timer,
    TimerRanOut,
)
