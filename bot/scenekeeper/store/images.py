"""The stored form of an action's before-images."""

import json

from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.source import Snapshot


def encode_images(snapshot: Snapshot) -> str:
    before = {id_: image and (image.TAG, image.VERSION, image.encode()) for id_, image in snapshot.before.items()}
    marks = {"personal": True} if snapshot.personal else {}
    return json.dumps({"before": before, "deleted": sorted(snapshot.deleted), **marks}, ensure_ascii=False)


def decode_images(body: str) -> tuple[dict[int, Entity | None], frozenset[int], bool]:
    stored = json.loads(body)
    before = {int(id_): Entity.decode(*image) if image else None for id_, image in stored["before"].items()}
    return before, frozenset(stored["deleted"]), "personal" in stored
