"""How UBS plays a prepared scene."""

from ..core.questions import Option, SelectField
from ..core.scene import Scene
from ..core.staging import Numbers, Staging
from ..core.table import Table
from .characters.stats import STATS, stat_named
from .rolls.approach import Approach
from .rolls.calls import call_check


class UbsStaging(Staging[Table]):
    """UBS's prepared scenes, which can open with a check."""

    fields = (
        SelectField("check", "Opening check", [Option(s, s.title()) for s in STATS], "The whole party rolls it", 0),
    )

    def read(self, table: Table, key: str, typed: str) -> str:
        return stat_named(typed)

    def begin(self, table: Table, scene: Scene, numbers: Numbers) -> None:
        if "check" in numbers:
            call_check(table, None, Approach(stat=numbers["check"]))
