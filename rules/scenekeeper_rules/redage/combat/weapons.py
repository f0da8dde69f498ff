"""A weapon in one character's hands: its attack bonus, damage and wear."""

from dataclasses import dataclass

from ...core.character import Entry
from ...core.moves.sheets import held_entry
from ...core.names import fold
from ...core.refusal import Refusal
from ..characters.derived import DerivedStats, Term, total
from ..characters.details import Damage, WeaponDetail, weapon_in
from ..characters.stats import attack_cap, half_up

UNARMED = Entry(kind="weapon", name="Unarmed", detail="forceful")


@dataclass(frozen=True)
class Weapon:
    """A weapon's entry with its wielder, from which its bonus and damage follow."""

    wielder: DerivedStats
    entry: Entry

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def reference(self) -> str:
        """The shortest text that names this weapon and no other on its sheet."""
        return self.entry.label if self.wielder.weapon_names[fold(self.name)] > 1 else self.name

    @property
    def detail(self) -> WeaponDetail:
        return weapon_in(self.entry.detail)

    @property
    def is_melee(self) -> bool:
        return self.detail.style != "projectile"

    @property
    def notches(self) -> int:
        return self.entry.counters.get("notches", 0)

    @property
    def quality(self) -> int:
        return self.detail.quality or self.wielder.house.quality

    @property
    def is_broken(self) -> bool:
        return self.notches >= self.quality

    @property
    def damage(self) -> Damage:
        sides = self.wielder.unarmed_die if self.entry is UNARMED else self.wielder.house.damage_die
        dice = self.detail.damage or Damage(sides=sides)
        return dice.but(plus=dice.plus + self.detail.plus_damage + total(self.wielder.boosts("damage")))

    def uncapped(self, thrown: bool = False) -> Term:
        sheet = self.wielder.sheet
        if thrown:
            better = "Str" if sheet.str >= sheet.dex else "Dex"
            arm = {"forceful": "Str", "finesse": "Dex"}.get(self.detail.style, better)
            return Term(label=f"Wis + half {arm}", value=sheet.wis + half_up(getattr(sheet, arm.lower())))
        label, value = {
            "forceful": ("Str", sheet.str),
            "finesse": ("Dex", sheet.dex),
            "balanced": ("Str + Dex", sheet.str + sheet.dex),
            "projectile": ("Wis", sheet.wis),
        }[self.detail.style]
        return Term(label=label, value=value)

    def bonus(self, thrown: bool = False) -> Term:
        """The book's attack bonus, which is also what a parry halves."""
        term, cap = self.uncapped(thrown), attack_cap(self.wielder.sheet.level)
        return term if term.value <= cap else Term(label=f"{term.label}, capped", value=cap)

    def attack(self, thrown: bool = False) -> list[Term]:
        own = [Term(label=self.name, value=self.detail.plus_attack)] if self.detail.plus_attack else []
        reach = "melee attack" if self.is_melee and not thrown else "ranged attack"
        return [self.bonus(thrown), *own, *self.wielder.boosts("attack", reach)]


def weapons(figures: DerivedStats) -> list[Weapon]:
    return [Weapon(figures, entry) for entry in figures.sheet.all("weapon")]


def ready_weapon(figures: DerivedStats, typed: str) -> Weapon:
    """The weapon that a user names, which must be whole."""
    sheet = figures.sheet
    if fold(typed) == fold(UNARMED.name) and not sheet.entry("weapon", typed):
        return Weapon(figures, UNARMED)
    if not sheet.all("weapon"):
        raise Refusal(f"{sheet.name} has no weapons. Add one with /character add, or fight Unarmed.")
    weapon = Weapon(figures, held_entry(sheet, ["weapon"], typed))
    if weapon.is_broken:
        raise Refusal(
            f"{sheet.name}'s {weapon.name} is broken. Use another weapon or Unarmed until an extended rest "
            "or /redage repair mends it."
        )
    return weapon


def best_parrying_weapon(figures: DerivedStats) -> Weapon:
    usable = [weapon for weapon in weapons(figures) if weapon.is_melee and not weapon.is_broken]
    return max(usable, key=lambda weapon: weapon.bonus().value, default=Weapon(figures, UNARMED))


def attack_options(figures: DerivedStats) -> list[tuple[Weapon, bool]]:
    """Each whole weapon, again if it can be thrown, and bare hands last."""
    whole = [weapon for weapon in weapons(figures) if not weapon.is_broken]
    ways = [(weapon, thrown) for weapon in whole for thrown in (False, True) if weapon.detail.thrown or not thrown]
    return [*ways, (Weapon(figures, UNARMED), False)]
