"""How Red Age plays a prepared scene."""

from ..core.numbers import whole
from ..core.questions import Option, SelectField, TextField
from ..core.refusal import Refusal
from ..core.staging import Numbers, Staging
from ..core.table import Table
from .characters.sheet import MOST_DC
from .characters.stats import STATS, stat_named
from .combat.fights import Fight
from .rolls.calls import call_check


class RedAgeStaging(Staging[Table]):
    """Red Age's prepared scenes, which can open with a check."""

    fields = (
        SelectField("check", "Opening check", [Option(s, s.title()) for s in STATS], "The whole party rolls it", 0),
        TextField("dc", "DC", "Of that check, if not the campaign's", required=False),
    )

    def read(self, table: Table, key: str, typed: str) -> str:
        return stat_named(typed) if key == "check" else str(whole(typed, "DC", 1, MOST_DC))

    def check_together(self, table: Table, numbers: Numbers) -> None:
        if "dc" in numbers and "check" not in numbers:
            raise Refusal("A scene's DC is for its opening check. Give the check's stat too, or leave the DC out.")

    def begin(self, table: Table, scene: Fight, numbers: Numbers) -> None:
        if "check" in numbers:
            call_check(table, None, numbers["check"], whole(numbers["dc"], "DC") if "dc" in numbers else None)
