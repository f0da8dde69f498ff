"""Which page an enemy in the scene is of."""

from collections.abc import Iterable

from ..core.audience import GMS_ONLY, Audience
from ..core.enemy_rules import Foe
from ..core.entity import Entity
from ..core.model import FreeText, Model
from ..core.scene import scene_id_here
from ..core.table import Table
from .page import EnemyPage


class Origin(Model):
    """The page that one enemy was brought from. An enemy that is no NPC is known by its scene and its name."""

    page: int
    npc: int | None = None
    scene: int | None = None
    name: FreeText = ""


class Origins(Entity):
    """The origins of one channel's enemies, by which they keep their abilities if they or their page are renamed."""

    TAG = "enemy.origins"

    audience: Audience | None = GMS_ONLY
    each: tuple[Origin, ...] = ()


def enemy_page(table: Table, name: str) -> EnemyPage | None:
    return table.first(EnemyPage, name=name)


def page_behind(table: Table, foe: Foe) -> EnemyPage | None:
    """The page that an enemy was brought from, or else the one of its name: "Wrecker 2" is a Wrecker."""
    known = _known(table, foe)
    return (known and table.maybe(EnemyPage, known.page)) or enemy_page(table, foe.name) or enemy_page(table, foe.kind)


def remember_origins(table: Table, page: EnemyPage, brought: Iterable[Foe], others: Iterable[Foe]) -> None:
    """Notes the page of those just brought, and forgets all but the others who are here."""
    kept = filter(None, (_known(table, foe) for foe in others))
    origins = table.first(Origins, channel=table.channel) or Origins(channel=table.channel)
    table.put(origins.but(each=(*kept, *(_origin(table, foe, page.id) for foe in brought))))


def _origin(table: Table, foe: Foe, page: int) -> Origin:
    return Origin(page=page, npc=foe.npc) if foe.npc else Origin(page=page, scene=scene_id_here(table), name=foe.name)


def _known(table: Table, foe: Foe) -> Origin | None:
    origins = table.first(Origins, channel=table.channel)
    each = (origin for origin in (origins.each if origins else ()) if origin.npc == foe.npc)
    return next((origin for origin in each if origin == _origin(table, foe, origin.page)), None)
