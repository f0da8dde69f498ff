"""An adventure file against a copy of a campaign's prep. All of this can run in a worker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ..core.audience import Actor
from ..core.catalogue import Pack
from ..core.entity import Entity
from ..core.memory import MemoryCampaign
from ..core.refusal import Refusal
from ..core.table import Game, Table
from ..enemies.abilities import read_ability
from ..enemies.numbers import numbers_line
from ..enemies.page import EnemyPage
from ..files.kinds import ADVENTURE
from ..files.texts import text_of
from .held import prep_of
from .importing import Change, changes
from .keys import KnownGames
from .reading import Adventure, read_adventure
from .writing import write_adventure

_GM = Actor(1, "GM")


@dataclass(frozen=True)
class PrepCopy:
    """All of a campaign that reading or writing an adventure depends on."""

    game: Game[Any]
    games: KnownGames
    name: str = ""
    entities: Sequence[Entity] = ()

    @classmethod
    def of(cls, table: Table, games: KnownGames, deed: str) -> Self:
        table.require_gm(deed)
        entities = [*table.find(table.game.settings), *table.find(Pack), *prep_of(table)]
        return cls(table.game, games, table.campaign.name, entities)

    def table(self) -> Table:
        campaign = MemoryCampaign(self.game, gms=(_GM.user,))
        campaign.campaign = replace(campaign.campaign, name=self.name or self.game.title)
        campaign.state = {entity.id: entity for entity in self.entities}
        return campaign.view(_GM)


class EnemyReading(NamedTuple):
    """How an enemy was read: its numbers in brief, and each ability's name with what it does."""

    name: str
    numbers: str
    abilities: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Preview:
    """An adventure, and what importing it would do."""

    adventure: Adventure
    changes: Sequence[Change]
    enemies: Sequence[EnemyReading]


def preview(copy: PrepCopy, data: bytes, filename: str) -> Preview:
    table = copy.table()
    adventure = read_adventure(table, text_of(data, ADVENTURE), filename, copy.games)
    return Preview(adventure, changes(table, adventure), list(_enemies(table, adventure)))


def exported(copy: PrepCopy) -> bytes:
    table = copy.table()
    if not prep_of(table):
        raise Refusal("There is no prep to export yet. Write a page or a scene first.")
    data = write_adventure(table, copy.games).encode()
    if len(data) > ADVENTURE.most:
        most = ADVENTURE.most // 2**20
        raise Refusal(f"The prep is larger than an adventure's limit of {most} MB. /campaign export holds all of it.")
    return data


def _enemies(table: Table, adventure: Adventure) -> Iterator[EnemyReading]:
    for page in adventure.parts:
        if isinstance(page, EnemyPage):
            abilities = [(ability.name, read_ability(table, ability).told) for ability in page.abilities]
            yield EnemyReading(page.name, numbers_line(table, page.numbers), abilities)
