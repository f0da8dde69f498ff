"""What a running bot lends to each interaction."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from ..play.request import GameRegistry
from ..store.database import Database
from ..ui.control import Control
from ..ui.game import CardSet
from ..workers import Workers
from .hints import Hints
from .scene_cards import SceneCards
from .traffic import Traffic


@dataclass
class Services:
    """The parts of a running bot that its commands and controls use."""

    database: Database
    house: GameRegistry
    cards: Mapping[str, CardSet]
    scene_cards: SceneCards
    workers: Workers = field(default_factory=Workers)
    traffic: Traffic = field(default_factory=Traffic)
    # What each control does, as the loaded Cogs have it.
    handlers: dict[type[Control], Callable[..., Awaitable[None]]] = field(default_factory=dict)
    hints: Hints = field(default_factory=Hints)
