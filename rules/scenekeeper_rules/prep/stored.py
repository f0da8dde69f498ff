"""The entities and events of prepared scenes and clocks."""

from ..core.scene import ReadAloud
from .adventure_pages import ReadyMade, TitlePage
from .clock import Clock, ClockMoved, ClockWritten
from .events import ClueGiven, SceneStocked, Unprepared
from .played_scene import PlayedScene
from .prepared_scene import PreparedScene

KINDS = (
    Clock,
    ClockMoved,
    ClockWritten,
    ClueGiven,
    PlayedScene,
    PreparedScene,
    ReadAloud,
    ReadyMade,
    SceneStocked,
    TitlePage,
    Unprepared,
)
