"""A scene's difficulty, with its working."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ....core.catalogue import Catalogue
from ....core.character import Name
from ....core.model import Model
from ....core.names import clean, counted, split
from ....core.numbers import whole, within
from ....core.refusal import Refusal
from .prices import grade, price
from .scales import ABNORMALITY, AREA, BELIEVABILITY, COMPLEXITY, STANDING, TREK, tier

PER_STEP = 5
MOST_ENEMIES = 50
MOST_OF_A_KIND = 1000
MOST_DIFFICULTY = 100_000
_LONGEST_ENEMY = 120
_ENEMY = re.compile(
    r"(?:(?P<before>[0-9]+) ?[x×*]? )?(?P<name>.*?[^0-9 +].*?)(?: [x×*] ?(?P<after>[0-9]+))?"
    r"(?: at | ?[:=@(] ?| )\+?(?P<difficulty>[0-9]+)(?: each)?\)?\.?",
    re.IGNORECASE,
)


class Enemy(Model):
    """One kind of enemy in a fight, and how many there are."""

    name: Name
    # Of each. None only in a player's view of a hidden difficulty.
    difficulty: int | None
    count: int = 1

    @property
    def strength(self) -> int:
        return self.difficulty or 0

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.count} × {self.name}"


@dataclass(frozen=True)
class Difficulty:
    """A difficulty as the labelled parts that add up to it."""

    parts: Sequence[tuple[str, int]]
    enemies: Sequence[Enemy] = ()

    @property
    def total(self) -> int:
        return sum(points for _, points in self.parts)

    @property
    def working(self) -> str:
        terms = " + ".join(f"{label} {points:,}" for label, points in self.parts)
        return f"{terms} = {self.total:,}" if len(self.parts) > 1 else terms


def _part(catalogue: Catalogue, scale: str, typed: str | None) -> tuple[str, int]:
    found = tier(catalogue, scale, typed)
    return found.name, found.value


def built(catalogue: Catalogue, complexity: str | None, area: str | None, abnormality: str | None) -> Difficulty:
    chosen = {COMPLEXITY: complexity, AREA: area, ABNORMALITY: abnormality}
    return Difficulty([_part(catalogue, scale, typed) for scale, typed in chosen.items()])


def persuasion(
    catalogue: Catalogue, believability: str | None, standing: str, wanted: str, crowd: str | None = None
) -> Difficulty:
    """A persuasion's difficulty. Turning an NPC against someone is as hard as winning them over."""
    start, end = tier(catalogue, STANDING, standing), tier(catalogue, STANDING, wanted)
    steps = abs(end.value - start.value)
    parts = [_part(catalogue, BELIEVABILITY, believability)]
    if steps:
        parts.append((f"{start.name} to {end.name} ({counted(steps, 'step')})", steps * PER_STEP))
    if crowd:
        size, points = _part(catalogue, AREA, crowd)
        parts.append((f"{size} crowd", points))
    return Difficulty(parts)


def trek(catalogue: Catalogue, distance: str | None) -> Difficulty:
    return Difficulty([_part(catalogue, TREK, distance)])


def crafting(value: int, rarity: int) -> Difficulty:
    cost = price(value, rarity)
    return Difficulty([(f"Price ({grade(value, rarity)})", cost)])


def fight(enemies: Sequence[Enemy], extra: int = 0) -> Difficulty:
    """A fight's difficulty. `extra` is for whatever else the goal asks, such as doing it silently."""
    parts = [
        (e.name if e.count == 1 else f"{e.name} ({e.count} × {e.strength})", e.count * e.strength) for e in enemies
    ]
    return Difficulty([*parts, ("Extra", extra)] if extra else parts, enemies)


def parse_enemies(typed: str) -> list[Enemy]:
    """Reads enemies on separate lines or with commas, each like "3 thugs 10", "Thug x3: 10" or "Ogre +25"."""
    lines = split(typed)
    within(len(lines), "number of kinds of enemy", 1, MOST_ENEMIES)
    return [_enemy(line) for line in lines]


def _enemy(line: str) -> Enemy:
    if enemy := read_enemy(line):
        return enemy
    raise Refusal(f"“{line}” needs a name and then a difficulty, like “Ogre 25” or “3 thugs 10”.")


def read_enemy(line: str) -> Enemy | None:
    found = _ENEMY.fullmatch(clean(unicodedata.normalize("NFKC", line), "enemy", _LONGEST_ENEMY))
    if found is None or (found["before"] and found["after"]):
        return None
    return Enemy(
        name=clean(found["name"]),
        difficulty=whole(found["difficulty"], "enemy's difficulty", 0, MOST_DIFFICULTY),
        count=whole(found["before"] or found["after"] or "1", "number of enemies", 1, MOST_OF_A_KIND),
    )
