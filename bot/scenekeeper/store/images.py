"""The stored form of an action's before-images."""

import json
from collections.abc import Mapping

from pydantic_core import to_json

from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.source import Snapshot

# An entity as it is stored: its tag, version and body.
Image = tuple[str, int, str]


def encode_images(snapshot: Snapshot, as_read: Mapping[int, Image]) -> str:
    """The before-images as JSON. Whatever an action changes it has read, so nothing is encoded again."""
    before = {id_: entity and as_read[id_] for id_, entity in snapshot.before.items()}
    marks = {"personal": True} if snapshot.personal else {}
    return to_json({"before": before, "deleted": sorted(snapshot.deleted), **marks}).decode()


def decode_images(body: str) -> tuple[dict[int, Entity | None], frozenset[int], bool]:
    stored = json.loads(body)
    before = {int(id_): Entity.decode(*image) if image else None for id_, image in stored["before"].items()}
    return before, frozenset(stored["deleted"]), "personal" in stored
