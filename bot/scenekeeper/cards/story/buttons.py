"""The controls of the log, the recap and play by post."""

from scenekeeper_rules.core.events import EventRef

from ..control import Control


class LogFilter(Control):
    POSITIONAL = ("character", "scene")

    character: int = 0
    scene: int = 0


class TurnLog(LogFilter):
    CODE = "log"

    past: EventRef | None = None
    newer: bool = False


class DownloadLog(LogFilter):
    CODE = "log.csv"


class RecapScene(Control):
    CODE = "recap.scene"

    scene: int


class ShareRecap(Control):
    CODE = "recap.share"

    first: int
    last: int
    channels: tuple[int, ...] = ()


class OpenWaiting(Control):
    CODE = "waiting"

    page: int = 0


class PingWaiting(Control):
    CODE = "waiting.ping"


class OpenPrompt(Control):
    CODE = "waiting.open"

    prompt: int


class UseDefaults(Control):
    CODE = "waiting.defaults"

    prompts: tuple[int, ...]


class Orders(Control):
    CODE = "orders"
    POSITIONAL = ("character",)

    character: int


class SetOrders(Orders):
    CODE = "orders.set"
