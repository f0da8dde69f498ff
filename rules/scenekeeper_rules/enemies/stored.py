"""The entities and events of enemies."""

from .events import AbilityUsed, EnemiesEntered, WoundsDealt
from .page import EnemyPage

KINDS = (EnemyPage, AbilityUsed, EnemiesEntered, WoundsDealt)
