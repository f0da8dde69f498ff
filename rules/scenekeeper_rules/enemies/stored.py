"""The entities and events of enemies."""

from .page import EnemyPage

KINDS = (EnemyPage,)
