"""Everything that a sheet derives. Rolls, odds and the sheet card all read it from here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ...core import limits
from ...core.catalogue import Catalogue
from ...core.character import Entry
from ...core.model import FreeText, Model
from ...core.names import fold
from ...core.party import Who, acting
from ...core.refusal import Refusal
from ...core.table import Table
from ..definitions import Grant, Skill, Trait
from ..settings import HouseRules
from .bonuses import bonuses_of
from .details import slots_in
from .sheet import BONUS_KINDS, BOUGHT_KINDS, CARRIED_KINDS, THEURGY_KINDS, TRAIT_KINDS, Sheet
from .stats import POOLS, Boosted

SPEED = 30
EDGES = 2
FIRST_FEAT_POINTS = 2
SHIELD_BONUS = 2
HEAVY_ARMOR = 6


class Term(Model):
    """One part of a bonus, kept so that a roll can show its working."""

    label: FreeText
    value: int


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def _sum_for(targets: tuple[str, ...], bonuses: Iterable[tuple[str, int]]) -> int:
    return sum(bonus for target, bonus in bonuses if target in targets)


def is_attuned(entry: Entry) -> bool:
    return bool(entry.counters.get("attuned"))


def is_on(entry: Entry) -> bool:
    return not entry.counters.get("off")


def slots_of(entry: Entry) -> int:
    # A bare number on a weapon is its quality, but a weapon's detail is never only that.
    slots = slots_in(entry.detail)
    return (1 if slots is None else slots) * entry.level


@dataclass(frozen=True)
class DerivedStats:
    """A sheet with all that follows from it under the campaign's house rules."""

    sheet: Sheet
    house: HouseRules
    catalogue: Catalogue

    @classmethod
    def of(cls, table: Table, sheet: Sheet) -> Self:
        return cls(sheet, table.single(HouseRules), table.catalogue)

    @cached_property
    def traits(self) -> list[tuple[Entry, Trait]]:
        behind = ((entry, self.catalogue.behind(entry, Trait)) for entry in self.sheet.all(*TRAIT_KINDS))
        return [(entry, trait) for entry, trait in behind if trait]

    @cached_property
    def skills(self) -> list[Skill]:
        return [skill for entry in self.sheet.all("skill") if (skill := self.catalogue.behind(entry, Skill))]

    @cached_property
    def in_force(self) -> list[Entry]:
        """The entries whose written bonuses count. A relic or bond gives its boons only while attuned."""
        return [e for e in self.sheet.all(*BONUS_KINDS) if (is_attuned(e) if e.kind in THEURGY_KINDS else is_on(e))]

    @cached_property
    def weapon_names(self) -> Counter[str]:
        """How many weapons have each folded name."""
        return Counter(fold(entry.name) for entry in self.sheet.all("weapon"))

    @cached_property
    def learned(self) -> frozenset[str]:
        """The folded names of the skills and traits, which are what a prerequisite can ask for."""
        return frozenset(fold(entry.name) for entry in self.sheet.all("skill", *TRAIT_KINDS))

    @cached_property
    def _grants(self) -> dict[Grant, str]:
        return {grant: entry.name for entry, trait in reversed(self.traits) for grant in trait.grants}

    def granting(self, grant: Grant) -> str:
        """The name of the first trait that grants this, or nothing."""
        return self._grants.get(grant, "")

    @cached_property
    def _boosts(self) -> dict[tuple[str, ...], list[Term]]:
        return {}

    def boosts(self, *targets: str) -> list[Term]:
        """Each entry's bonus to these. It is worked out once, since a picker asks for every weapon or skill."""
        if targets not in self._boosts:
            self._boosts[targets] = self._bonuses_to(targets)
        return list(self._boosts[targets])

    def _bonuses_to(self, targets: tuple[str, ...]) -> list[Term]:
        level = self.sheet.level
        defined = [
            (entry, _sum_for(targets, trait.bonuses.items()) + _sum_for(targets, trait.per_level.items()) * level)
            for entry, trait in self.traits
        ]
        written = [(entry, _sum_for(targets, bonuses_of(entry).items())) for entry in self.in_force]
        return [Term(label=entry.name, value=value) for entry, value in defined + written if value]

    def boosted(self, base: int, target: Boosted, least: int = 0) -> int:
        return max(least, base + total(self.boosts(target)))

    @property
    def armor_slots(self) -> int:
        """The slots of armor that notches have left."""
        return max(0, self.sheet.armor - self.sheet.armor_notches // self.house.notches_per_armor)

    @property
    def armor(self) -> int:
        return self.armor_slots + self.sheet.magic_armor if self.armor_slots else 0

    @property
    def shield_quality(self) -> int:
        return self.sheet.shield_quality or self.house.quality

    @property
    def has_shield(self) -> bool:
        return bool(self.sheet.shield) and self.sheet.shield_notches < self.shield_quality

    @property
    def armor_bonus(self) -> list[Term]:
        parts = {"armor": self.armor // 2, "shield": SHIELD_BONUS if self.has_shield else 0}
        return [Term(label=label, value=value) for label, value in parts.items() if value]

    @property
    def parries_missiles(self) -> bool:
        return self.has_shield or self.armor >= HEAVY_ARMOR

    @property
    def is_caster(self) -> bool:
        return bool(self.granting("casting") or self.granting("full-casting"))

    @cached_property
    def maxima(self) -> dict[str, int]:
        sheet, house = self.sheet, self.house
        mana = house.conduit_mana * sheet.level if self.is_caster else 0
        if self.granting("full-casting"):
            mana = house.soul_mana * sheet.level + sheet.int
        return {
            "armor_guard": self.armor,
            "guard": self.boosted(house.guard_per_level * sheet.level, "guard"),
            "grit": self.boosted(house.grit_per_level * sheet.level + sheet.con, "grit"),
            "life": self.boosted(house.life + house.life_per_level * (sheet.level - 1), "life", least=1),
            "mana": self.boosted(mana, "mana") if self.is_caster else 0,
        }

    @property
    def base_dice(self) -> int:
        dice = self.sheet.int + self.sheet.panoply + self.sheet.level // self.house.levels_per_die
        return min(100, self.boosted(dice, "casting", least=1))

    @property
    def unarmed_die(self) -> int:
        brawls = any(skill.brawls for skill in self.skills)
        return max(self.house.unarmed_die, self.house.mighty_die if brawls else 0)

    @property
    def speed(self) -> int:
        return self.boosted(SPEED, "speed")

    @property
    def load_limits(self) -> list[int]:
        con = self.sheet.con
        return [self.boosted(limit, "load") for limit in (5 + con // 2, 10 + con, 15 + 3 * con // 2)]

    @property
    def slots(self) -> int:
        worn = self.sheet.armor + self.sheet.shield + self.sheet.panoply
        return worn + sum(slots_of(entry) for entry in self.sheet.all(*CARRIED_KINDS))

    @property
    def load(self) -> str:
        bands = zip(("light", "medium", "heavy"), self.load_limits, strict=True)
        return next((band for band, limit in bands if self.slots <= limit), "overloaded")

    @property
    def feat_points_left(self) -> int:
        every = self.house.feat_every
        if self.granting("versatility"):
            every = min(every, self.house.versatile_every)
        earned = FIRST_FEAT_POINTS + sum(level % every == 0 for level in range(2, self.sheet.level + 1))
        return earned - self.house.feat_cost * len(self.sheet.all(*BOUGHT_KINDS))

    @property
    def expertise_left(self) -> int:
        return max(0, self.house.expertise_uses - self.sheet.expertise_spent) if self.granting("expertise") else 0


def hero(table: Table, who: Who) -> DerivedStats:
    """A character that the user may act for, and that has stats to act with."""
    sheet = acting(table, Sheet, who)
    if sheet.is_npc:
        raise Refusal(f"{sheet.name} is an NPC, and players make all the rolls. Attack with it by /redage call.")
    return DerivedStats.of(table, sheet)


def refit(before: DerivedStats, after: DerivedStats) -> Sheet:
    """The changed sheet, with each pool moved as far as its maximum has, so that what was lost stays lost."""
    if after.sheet.is_npc:
        return after.sheet
    owed, pools = dict(after.sheet.overdrawn), {}
    for pool in POOLS:
        now, rise = getattr(after.sheet, pool), after.maxima[pool] - before.maxima[pool]
        repaid = min(owed.get(pool, 0), max(0, rise))
        owed[pool] = min(owed.get(pool, 0) - repaid + max(0, -(now + rise)), limits.NUMBER)
        pools[pool] = max(0, min(now + rise - repaid, after.maxima[pool]))
    return after.sheet.but(**pools, overdrawn={pool: loss for pool, loss in owed.items() if loss})


def refitted(table: Table, old: Sheet, new: Sheet) -> Sheet:
    return refit(DerivedStats.of(table, old), DerivedStats.of(table, new))
