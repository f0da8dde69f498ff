"""The entities and events of enemies."""

from .events import AbilityUsed, EnemiesEntered, WoundsDealt
from .origins import Origins
from .page import EnemyPage

KINDS = (EnemyPage, Origins, AbilityUsed, EnemiesEntered, WoundsDealt)
