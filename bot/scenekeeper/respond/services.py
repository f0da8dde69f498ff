"""What a running bot lends to each interaction."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..cards.game import GameCards
from ..play.request import House
from ..store.database import Database
from ..workers import Workers
from .scene_cards import SceneCards
from .traffic import Traffic


@dataclass
class Services:
    database: Database
    house: House
    cards: Mapping[str, GameCards]
    scene_cards: SceneCards
    workers: Workers = field(default_factory=Workers)
    traffic: Traffic = field(default_factory=Traffic)
