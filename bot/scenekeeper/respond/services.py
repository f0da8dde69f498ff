"""What a running bot lends to each interaction."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..cards.game import GameCards
from ..play.request import House
from ..store.database import Database
from ..workers import Workers
from .scene_cards import SceneCards


@dataclass
class Services:
    database: Database
    house: House
    cards: Mapping[str, GameCards]
    scene_cards: SceneCards
    workers: Workers = field(default_factory=Workers)
    # The interactions being handled now, so that one delivered twice is answered once.
    in_flight: set[int] = field(default_factory=set)
