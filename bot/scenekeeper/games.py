"""The one table through which a game plugs in. The first is every server's default."""

from dataclasses import dataclass
from typing import Any

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.core.game import Game
from scenekeeper_rules.redage.game import GAME as REDAGE
from scenekeeper_rules.ubs.game import GAME as UBS
from scenekeeper_rules.uune.game import GAME as UUNE

from .cards.classic.game import ClassicCards
from .cards.game import GameCards
from .cards.redage.game import RedAgeCards
from .cards.ubs.game import UbsCards
from .cards.uune.game import UuneCards


@dataclass(frozen=True)
class Plugin:
    rules: Game[Any]
    cards: GameCards
    # The module whose `lay_table(stage)` sets up its demo. It is imported only by the demo.
    demo: str


GAMES: tuple[Plugin, ...] = (
    Plugin(UUNE, UuneCards(), demo="scenekeeper.demos.uune"),
    Plugin(CLASSIC, ClassicCards(), demo="scenekeeper.demos.classic"),
    Plugin(UBS, UbsCards(), demo="scenekeeper.demos.ubs"),
    Plugin(REDAGE, RedAgeCards(), demo="scenekeeper.demos.redage"),
)
