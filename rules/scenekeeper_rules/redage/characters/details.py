"""Reading the numbers in an entry's detail: "balanced, thrown, d8", "2 slots", "+1 attack"."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self, get_args

from pydantic import Field

from ...core.dice import Dice
from ...core.model import Model
from ...core.names import listed, match
from ...core.numbers import signed, within
from ...core.refusal import Refusal
from .bonuses import bonuses_in, plain

Style = Literal["forceful", "finesse", "balanced", "projectile"]
STYLES: tuple[Style, ...] = get_args(Style)
WEAPON_EXAMPLE = "balanced, thrown, d8, quality 4"
MOST_SLOTS = 100
MOST_CHARGES = 100
MOST_POWER = 50

_DICE = r"([0-9]{1,9})?d([0-9]{1,9})(?:\s*([+-])\s*([0-9]{1,9}))?"
_DETAIL_BEGINS = re.compile(rf"[:：(]|\s[-–—]\s|[,\s](?=\s*[0-9]+\s*slots?\b)|,(?=\s*(?:{'|'.join(STYLES)})\b)", re.I)
_MEASURES = r"(?:rounds?|turns?|minutes?|hours?|days?|feet|ft|targets?|foes?|creatures?)\b"
# Dice that measure no time or distance, or a number that says what it is.
_SPELL_AMOUNT = re.compile(
    rf"\b{_DICE}\b(?!\s*(?:[+-]\s*[0-9]+\s*)?{_MEASURES})"
    r"|\b[0-9]{1,9}(?= (?:damage|dmg|healing)\b)|(?<=heals )[0-9]{1,9}\b"
)
_WEAPON_BONUS = re.compile(r"(?<![\w+-])[+-][0-9]{1,9}\s+(?:to\s+)?(?:(?:attack|hit)(?: and damage)?|damage)\b")


def _counted(noun: str) -> str:
    return rf"(?<![\w.])([0-9]{{1,9}})\s*{noun}s?\b|\b{noun}s?\s*[:=]?\s*([0-9]{{1,9}})\b(?!\s*(?:slot|charge))"


def _count(detail: str, noun: str, least: int, most: int) -> int | None:
    """The number in "2 slots" or "slots 2"."""
    found = re.search(_counted(noun), plain(detail))
    return within(int(found[1] or found[2]), f"number of {noun}s", least, most) if found else None


def name_and_detail(line: str) -> tuple[str, str]:
    """A line such as "Tent: 2 slots", "Tent (2 slots)", "Tent - 2 slots" or "Glaive, forceful, d10"."""
    name, *detail = _DETAIL_BEGINS.split(line, maxsplit=1)
    return name.strip(), "".join(detail).strip().removesuffix(")")


class Damage(Model):
    """Damage dice and a bonus, or with no dice a fixed amount."""

    number: int = Field(1, ge=0, le=100)
    sides: int = Field(ge=0, le=1000)
    plus: int = 0

    @classmethod
    def parse(cls, typed: str) -> Self:
        text = plain(typed)
        if re.fullmatch("[0-9]{1,9}", text):
            return cls(number=0, sides=0, plus=within(int(text), "damage", 0, 1000))
        found = re.fullmatch(_DICE, text)
        if found is None:
            raise Refusal(f"“{typed.strip()[:40]}” is neither dice nor a number. Write it like d8, 2d6+1 or 3.")
        return cls(
            number=within(int(found[1] or 1), "number of damage dice", 1, 20),
            sides=within(int(found[2]), "size of a damage die", 2, 100),
            plus=within(int(found[3] + found[4]) if found[3] else 0, "damage bonus", -1000, 1000),
        )

    @property
    def label(self) -> str:
        if not self.number:
            return str(self.plus)
        return f"{self.number if self.number > 1 else ''}d{self.sides}{signed(self.plus) if self.plus else ''}"

    def roll(self, dice: Dice, of: str = "damage") -> "DamageRoll":
        return DamageRoll(damage=self, faces=dice.many(self.number, self.sides, of))


class DamageRoll(Model):
    damage: Damage
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return max(0, sum(self.faces) + self.damage.plus)

    def tell(self, of: str = "damage") -> str:
        if not self.faces:
            return f"{of.title()} {self.total}."
        plus = f" {signed(self.damage.plus)}" if self.damage.plus else ""
        working = f"{' + '.join(map(str, self.faces))}{plus} = " if plus or len(self.faces) > 1 else ""
        return f"{of.title()} {self.damage.label}: {working}{self.total}."


@dataclass(frozen=True)
class WeaponDetail:
    """What a weapon's detail says of it."""

    style: Style
    thrown: bool
    damage: Damage | None
    quality: int | None
    plus_attack: int
    plus_damage: int


@lru_cache(maxsize=1024)
def weapon_in(detail: str) -> WeaponDetail:
    text = plain(detail)
    bonuses = bonuses_in(" ".join(_WEAPON_BONUS.findall(text)))
    rest = re.sub(r"\b(?:quality|q)\s*[:=]?\s*(?=[0-9])", "q", _WEAPON_BONUS.sub(" ", text))
    rest = re.sub(_counted("slot"), " ", rest)
    dice = [found[0] for found in re.finditer(rf"\b{_DICE}\b", rest)]
    words = re.findall(r"[^\s,;.、()/]+", re.sub(rf"\b{_DICE}\b", " ", rest))
    qualities = [word for word in words if re.fullmatch("q?[0-9]{1,9}", word)]
    if loose := next((word for word in words if re.fullmatch("[+-][0-9]{1,9}", word)), None):
        raise Refusal(f"Say what the weapon's {loose} is to: “{loose} attack”, “{loose} damage” or both.")
    known = {match(word, (*STYLES, "thrown"), "weapon property") for word in words if word not in qualities}
    styles = [style for style in STYLES if style in known]
    if len(styles) != 1 or len(dice) > 1 or len(qualities) > 1:
        raise Refusal(
            f"A weapon's detail is one of {listed(STYLES, 'or')}, then any of thrown, one damage die and one "
            f"quality. For example: {WEAPON_EXAMPLE}."
        )
    if known >= {"projectile", "thrown"}:
        raise Refusal("A projectile weapon is shot, not thrown. A thrown one is forceful, finesse or balanced.")
    quality = within(int(qualities[0].lstrip("q")), "quality", 1, 20) if qualities else None
    damage = Damage.parse(dice[0]) if dice else None
    return WeaponDetail(
        styles[0], "thrown" in known, damage, quality, bonuses.get("attack", 0), bonuses.get("damage", 0)
    )


@lru_cache(maxsize=1024)
def slots_in(detail: str) -> int | None:
    if re.fullmatch("[0-9]{1,9}", detail):
        return within(int(detail), "number of slots", 0, MOST_SLOTS)
    return _count(detail, "slot", 0, MOST_SLOTS)


def require_whole_slots(detail: str) -> None:
    """Refuses a fraction or a minus, or else "1.5 slots" would quietly take 1, and "-2 slots" 2."""
    if re.search(r"(?:(?:[0-9]?[./⁄]|^[0-9],|(?<!\w)-)[0-9]+|\bhalf(?:\s+an?)?)\s*slots?\b", plain(detail)):
        raise Refusal("Slots come in whole numbers from 0. Bundle small things into one item, or write “0 slots”.")


@lru_cache(maxsize=1024)
def charges_in(detail: str) -> int | None:
    return _count(detail, "charge", 1, MOST_CHARGES)


def shrine_in(detail: str) -> str:
    found = re.search(r"\bshrine\s*:\s*([^,;]+)", detail, re.IGNORECASE)
    return found[1].strip() if found else ""


@dataclass(frozen=True)
class SpellDetail:
    """What a spell's detail says of it."""

    power: int
    # What it deals or heals, such as "2d6", if it says.
    amount: str
    heals: bool


@lru_cache(maxsize=1024)
def spell_in(detail: str) -> SpellDetail:
    text = plain(detail)
    dice = _SPELL_AMOUNT.search(text)
    rest = text.replace(dice[0], " ", 1) if dice and "d" in dice[0] else text
    power = re.search(r"\bpower\s*[:=]?\s*(-?[0-9]{1,9})|(-?[0-9]{1,9})\s*power\b|^([0-9]{1,9})(?:$|,)", rest)
    return SpellDetail(
        within(int(power[power.lastindex or 0]), "power", 1, MOST_POWER) if power else 1,
        Damage.parse(dice[0]).label if dice else "",
        bool(re.search(r"\bheal(?:s|ing)?\b", text)) and not re.search(r"(?<!heals )\b[0-9]*d?[0-9]+ damage", text),
    )
