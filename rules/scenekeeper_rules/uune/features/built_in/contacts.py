"""Black Market. The shop does the buying; this asks the GM to open one."""

from ....core.audience import gms_and
from ....core.events import Event
from ....core.model import FreeText
from ....core.names import clean
from ....core.questions import TextField
from ....core.refusal import Refusal
from ....core.table import Table
from ..power import Ability, Power, Use
from .whispers import players_of

BLACK_MARKET = "Black Market"


class Sought(Event):
    """A character asked their Black Market contacts for an item."""

    TAG = "uune.sought"
    ASIDE = True

    name: FreeText
    item: FreeText

    def tell(self) -> str:
        return f"{BLACK_MARKET}: {self.name} asks their contacts for {self.item}."


def _seek(table: Table, use: Use) -> None:
    if not use.choice.strip():
        raise Refusal("Name what to ask your contacts for as the choice.")
    sought = Sought(name=use.hero.name, item=clean(use.choice, "item"))
    table.emit(sought.but(character=use.hero.id, audience=gms_and(*players_of(use.hero))))


_WHAT = TextField("choice", "What are you after?", "Only the GM sees this")
CONTACTS = Power(
    BLACK_MARKET,
    [Ability("seek", "Ask your contacts", _seek, asks=lambda *_: [_WHAT], private=True, reads=("choice",))],
)
