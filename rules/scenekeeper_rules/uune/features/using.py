"""Using a feature, by /use or by a button."""

from dataclasses import dataclass
from hashlib import blake2s

from ...core.audience import gms_and
from ...core.character import Entry
from ...core.dice import Mode
from ...core.moves.sheets import held_entry
from ...core.names import fold, listed, lookup, match
from ...core.party import Who, acting
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ...core.unused import OptionsUnused, given
from ..characters.sheet import Hero
from .abilities import from_effects
from .built_in.registry import powers_of
from .definitions import Feature, feature_key
from .power import Ability, Use


@dataclass(frozen=True)
class Usable:
    """One ability of one feature on a sheet."""

    entry: Entry
    ability: Ability

    @property
    def code(self) -> str:
        """A short name for a control to carry."""
        return blake2s(f"{feature_key(self.entry)}:{self.ability.key}".encode(), digest_size=5).hexdigest()

    @property
    def label(self) -> str:
        """What its button says. A bare verb gets its feature beside it."""
        bare = self.ability.key in ("cast", "use", "roll")
        return f"{self.ability.label} {self.entry.name}" if bare else self.ability.label


def abilities_of(table: Table, entry: Entry) -> list[Ability]:
    return [*from_effects(table, entry), *(ability for power in powers_of(entry) for ability in power.abilities)]


def usable(table: Table, hero: Hero) -> list[Usable]:
    """What the character's features offer just now."""
    return [each for each in _all(table, hero) if each.ability.offered(table, hero, each.entry)]


def coded(table: Table, hero: Hero, code: str) -> Usable:
    found = next((each for each in _all(table, hero) if each.code == code), None)
    if found is None:
        raise OutOfDate(f"{hero.name} no longer has that feature.")
    return found


def meant(table: Table, hero: Hero, feature: str, choice: str = "") -> tuple[Usable, str]:
    """The ability that /use runs, and what is left of the choice once it has picked one."""
    entry = _feature_named(table, hero, feature)
    abilities = abilities_of(table, entry)
    if not abilities:
        raise Refusal(f"{entry.name} works by itself, so there is nothing to use. /rules {entry.name} explains it.")
    if chosen := next((a for a in abilities if fold(choice) in map(fold, (a.key, a.label, *a.aliases))), None):
        return Usable(entry, chosen), ""
    offered = (ability for ability in abilities if ability.implied and ability.offered(table, hero, entry))
    return Usable(entry, next(offered, next((a for a in abilities if a.implied), abilities[0]))), choice


def use(table: Table, who: Who, feature: str, target: Who = None, choice: str = "", mode: Mode | None = None) -> None:
    hero = acting(table, Hero, who)
    chosen, choice = meant(table, hero, feature, choice)
    ability = chosen.ability
    if choice and "choice" not in ability.reads and len(abilities := abilities_of(table, chosen.entry)) > 1:
        # It can only be a slip for another ability, which may do the opposite of this one.
        match(choice, (other.key for other in abilities), f"use of {chosen.entry.name}")
    ability.run(table, Use(hero, chosen.entry, target, choice, mode))
    if unread := tuple(each for each in given(target=target, choice=choice, mode=mode) if each not in ability.reads):
        audience = gms_and(table.actor.user) if ability.private else hero.audience
        table.emit(OptionsUnused(audience=audience, subject=chosen.entry.name, options=unread))


def use_coded(table: Table, who: Who, code: str, target: Who = None, choice: str = "") -> None:
    hero = acting(table, Hero, who)
    chosen = coded(table, hero, code)
    chosen.ability.run(table, Use(hero, chosen.entry, target, choice))


def _all(table: Table, hero: Hero) -> list[Usable]:
    return [Usable(entry, ability) for entry in hero.all("feature") for ability in abilities_of(table, entry)]


def _feature_named(table: Table, hero: Hero, typed: str) -> Entry:
    known = next((f for f in table.catalogue.all(Feature) if lookup(typed, (f.name, *f.aliases))), None)
    if known and not hero.level_of(known.name) and not hero.level_of(typed):
        has = listed(dict.fromkeys(entry.name for entry in hero.all("feature"))) or "none"
        raise Refusal(f"{hero.name} does not have {known.name}. Their features: {has}.")
    return held_entry(hero, ["feature"], known.name if known and not hero.level_of(typed) else typed)
