"""The campaigns as the database has them, read past the bot's own views."""

import json
from dataclasses import dataclass

from sqlalchemy import select

from scenekeeper.store.tables import actions, bindings, campaigns, entities


@dataclass(frozen=True)
class StoredCampaign:
    """A campaign that has been neither deleted nor merely previewed."""

    id: int
    name: str
    system: str
    gms: tuple[int, ...]
    action: int
    # The threads, channels, categories or server that it is bound to.
    places: frozenset[int]
    # Each entity's whole row but for its campaign, by id.
    entities: dict
    undone: frozenset[int]

    def open(self, kind):
        return [row for row in self.entities.values() if row.kind == kind and row.open]

    @property
    def characters(self):
        """The bodies of the player characters and their companions."""
        bodies = (json.loads(row.body) for row in self.open("character"))
        return [body for body in bodies if body.get("role") != "npc"]


async def read_campaigns(table):
    """Every campaign, by id."""

    def read(connection):
        def of(campaign, stored, *columns, only=True):
            return connection.execute(select(*columns).where(stored.c.campaign_id == campaign.id, only))

        return {
            row.id: StoredCampaign(
                row.id,
                row.name,
                row.system,
                tuple(map(int, row.gms.split())),
                row.action,
                frozenset(of(row, bindings, bindings.c.place_id).scalars()),
                {entity.id: entity for entity in of(row, entities, *list(entities.c)[1:])},
                frozenset(of(row, actions, actions.c.number, only=actions.c.undone).scalars()),
            )
            for row in connection.execute(select(campaigns).where(campaigns.c.expires.is_(None))).all()
        }

    return await table.services.database.read_in_turn(read)


def differences(expected, found):
    """A line for each key at which two mappings differ."""
    keys = sorted(key for key in {*expected, *found} if expected.get(key) != found.get(key))
    return "\n".join(f"{key}: expected {expected.get(key)}\n{key}: found    {found.get(key)}" for key in keys[:3])
