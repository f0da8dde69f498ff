"""A scene's difficulty, with its working."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from ....core.catalogue import Catalogue
from ....core.character import Name
from ....core.model import Model
from ....core.names import clean, counted, fold
from ....core.numbers import whole, within
from ....core.refusal import Refusal
from .prices import grade, price
from .scales import ABNORMALITY, AREA, BELIEVABILITY, COMPLEXITY, STANDING, TREK, tier

PER_STEP = 5
MOST_ENEMIES = 50
MOST_OF_A_KIND = 1000
MOST_DIFFICULTY = 100_000
_LONGEST_ENEMY = 120
USUAL_ENEMY = 10
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
_ENEMY = re.compile(
    r"(?:(?P<before>[0-9]+) ?[x×*]? )?(?P<name>.*?[^0-9 +].*?)(?: [x×*] ?(?P<after>[0-9]+))?"
    rf"(?:(?P<mark>,? at | ?[:=@(,] ?| [-–—] | )(?P<plus>\+)?(?P<difficulty>{_NUMBER})(?P<each> each)?\)?)?\.?",
    re.IGNORECASE,
)
_UNCLEAR = re.compile(r".* [-−–—][0-9]+")
_COUNT_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
# Only before a plural, so that Two Face stays one enemy.
_COUNT_WORD = re.compile(rf"^({'|'.join(_COUNT_WORDS)})(?= .*(?:s|men)\b)", re.IGNORECASE)
_ONLY_A_NUMBER = re.compile(r" ?(?:at )?\+?[0-9]+(?: each)?\)?\.? ?", re.IGNORECASE)
_BETWEEN = re.compile(r"((?:[,，、] ?and |[,，、]| and (?=[0-9]|an? )))", re.IGNORECASE)


class Enemy(Model):
    """One kind of enemy in a fight, and how many there are."""

    name: Name
    # Of each. None only in a player's view of a hidden difficulty.
    difficulty: int | None
    count: int = 1
    # How many of them the GM has marked as out of the fight. They still count towards its difficulty.
    down: int = Field(0, ge=0, exclude_if=lambda down: not down)

    @property
    def strength(self) -> int:
        return self.difficulty or 0

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.count} × {self.name}"

    @property
    def points(self) -> int:
        """What all of them add to a difficulty."""
        return self.count * self.strength

    @property
    def line(self) -> str:
        """The enemy as a GM would type it."""
        return f"{self.label}: {self.strength}"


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
    parts = [(e.name if e.count == 1 else f"{e.name} ({e.count} × {e.strength})", e.points) for e in enemies]
    return Difficulty([*parts, ("Extra", extra)] if extra else parts, enemies)


def parse_enemies(typed: str, each: int | None = None, known: Sequence[Enemy] = ()) -> list[Enemy]:
    """Reads enemies on separate lines or with commas, each like "3 thugs 10", "Thug x3: 10" or "Ogre +25".

    `each` is a difficulty that was given apart. A line that a `known` enemy filled a form with is that enemy.
    """
    as_they_were = {enemy.line: enemy for enemy in known}
    enemies: list[Enemy] = []
    for line in filter(None, map(str.strip, typed.splitlines())):
        enemies += [as_they_were[line]] if line in as_they_were else [_enemy(part, each) for part in _parts(line)]
    within(len(enemies), "number of kinds of enemy", 1, MOST_ENEMIES)
    return enemies


def _parts(line: str) -> list[str]:
    """The enemies in one line. A comma parts two only beside a number, so that "Grak, the Bold 25" is one."""
    parts = []
    for clause in re.split("[;；]", line):
        part, *rest = _BETWEEN.split(clause)
        for between, following in zip(rest[::2], rest[1::2], strict=True):
            beside_a_number = re.search(r"\d", part) or re.match(r" ?\d", following)
            if beside_a_number and not _ONLY_A_NUMBER.fullmatch(following):
                parts.append(part)
                part = following
            else:
                part += between + following
        parts.append(part)
    return [part.strip() for part in parts if part.strip()]


def _enemy(line: str, each: int | None) -> Enemy:
    if enemy := read_enemy(line, each):
        return enemy
    raise Refusal(f"“{line}” needs a name and then a difficulty, like “Ogre 25” or “3 thugs 10”.")


def read_enemy(line: str, each: int | None = None) -> Enemy | None:
    """One kind of enemy: how many, the name, and the difficulty of each. None if it cannot be told which is which."""
    text = clean(unicodedata.normalize("NFKC", line), "enemy", _LONGEST_ENEMY)
    text = _COUNT_WORD.sub(lambda word: str(_COUNT_WORDS.index(fold(word[1])) + 2), text)
    found = _ENEMY.fullmatch(text)
    if found is None or (found["before"] and found["after"]) or _UNCLEAR.fullmatch(text):
        return None
    name, count = found["name"], found["before"] or found["after"]
    said = whole(found["difficulty"], "enemy's difficulty", 0, MOST_DIFFICULTY) if found["difficulty"] else None
    if each is not None and said not in (None, each):
        if count or found["mark"] != " " or found["plus"] or found["each"]:
            raise Refusal(f"“{text}” gives a difficulty of {said:,}, and the amount is {each:,}. Leave one out.")
        # With a difficulty given apart, the number in Unit 731 is part of its name.
        name = text
    difficulty = next(number for number in (each, said, USUAL_ENEMY) if number is not None)
    return Enemy(
        name=clean(name),
        difficulty=within(difficulty, "enemy's difficulty", 0, MOST_DIFFICULTY),
        count=whole(count or "1", "number of enemies", 1, MOST_OF_A_KIND),
    )
