"""A fighter, a sorcerer and a skulk, ambushed at a dead god's shrine."""

from dataclasses import dataclass

from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters import growth
from scenekeeper_rules.redage.combat import fights

from ...demo.server import SimulatedServer
from ...demo.story import Story

STORY = Story(
    title="The Dead God's Shrine",
    prep="""
## Person: Sister Ash
The shrine's last keeper, who still lays out the god's supper.

Secret: Every morning the plate is empty.

## Scene: Go down into the ossuary
The steps are worn in the middle, by something that was going up.
""",
    person="Sister Ash",
    says="*She bars the door with a candlestick.* “They have come for his bones. He is still using them.”",
    answer="“Get behind the altar, Sister.” *Kara draws.*",
)


@dataclass(frozen=True)
class _Hero:
    name: str
    primaries: tuple[str, ...]
    secondaries: tuple[str, ...]
    fields: dict[str, int]
    # Each is a kind, a name and perhaps a detail.
    entries: tuple[tuple[str, ...], ...]


_HEROES = (
    _Hero(
        "Kara",
        ("str", "con"),
        ("dex", "wis", "cha"),
        {"str": 3, "con": 1, "dex": 1, "armor": 4, "shield": 1},
        (
            *(("edge", "Red-Handed"), ("edge", "Hard To Kill"), ("skill", "Mighty"), ("skill", "Hale")),
            *(("weapon", "Sword", "balanced, d8"), ("weapon", "Hatchet"), ("item", "Rope"), ("domain", "Soldiering")),
        ),
    ),
    _Hero(
        "Ossin",
        ("int", "cha"),
        ("dex", "con", "wis"),
        {"int": 3, "cha": 1, "dex": 1, "panoply": 2},
        (
            *(("edge", "Astral Conduit"), ("edge", "Astral Soul"), ("skill", "Alchemist"), ("skill", "Strong-Willed")),
            *(("weapon", "Dagger"), ("relic", "Salt Idol", "shrine: the Salt Well"), ("domain", "Old Imperial")),
            ("spell", "Witchfire", "power 2, 2d6 damage"),
        ),
    ),
    _Hero(
        "Vesh",
        ("dex", "wis"),
        ("str", "con", "int"),
        {"dex": 2, "wis": 2, "con": 1, "armor": 2},
        (
            *(("edge", "Abhuman"), ("edge", "Expertise"), ("skill", "Shadow"), ("mutation", "Long Legs", "+10 speed")),
            *(("weapon", "Bow"), ("weapon", "Rapier"), ("item", "Lockpicks"), ("domain", "Deserts")),
        ),
    ),
)


def _build(hero: _Hero, table: Table) -> None:
    who = characters.create(table, hero.name).id
    for field, value in hero.fields.items():
        sheets.set_field(table, who, field, str(value))
    growth.favour(table, who, hero.primaries, hero.secondaries)
    for entry in hero.entries:
        sheets.add_entry(table, who, *entry)


async def lay_table(stage: SimulatedServer) -> None:
    await stage.enlist(_HEROES, _build)
    await stage.play(stage.gm, lambda table: fights.add_npcs(table, "Raider", 12, 6, "d6", 2))
    await stage.play(stage.gm, lambda table: fights.add_npcs(table, "Malison", 14, 8, "d8", attack="spell"))
    await stage.gm.slash(stage.channel, "scene start", goal="Hold the shrine of the dead god")
