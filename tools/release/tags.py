"""A stored body for each tag, with the values that it decodes to."""

import json

from scenekeeper_rules.core.model import Stored
from tools.release.bot import is_ours, loaded_bot
from tools.release.samples import Sampler
from tools.release.values import by_name

# What a validator wants and the field's type does not say.
GIVEN = {
    "table": {"die": "1d4", "rows": {"1-3": "Rain", "4": "Sun"}},
    "redage.character": {
        "primaries": ("dex", "wis"),
        "secondaries": ("cha", "str", "con"),
        "damage": "2d6",
    },
}


def record():
    loaded_bot()
    kinds = sorted(Stored._by_tag.items())
    return {tag: pin(Sampler().model(kind, **GIVEN.get(tag, {}))) for tag, kind in kinds if is_ours(kind)}


def pin(stored):
    return {"version": stored.VERSION, "body": json.loads(stored.encode()), "values": by_name(stored)}
