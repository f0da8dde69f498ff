"""Sorcery and Second Sight: base dice, stress dice, backlash and the push."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from ...core.events import Event, EventRef
from ...core.model import FreeText
from ...core.names import clean, counted, listed, near
from ...core.numbers import within
from ...core.party import Who
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.derived import DerivedStats, Term, hero, total
from ..characters.details import MOST_POWER, spell_in
from ..characters.sheet import MOST_STRESS, Sheet
from ..combat.state import keep_open, take_turn
from ..rolls.odds import IMPAIRS, RUINS, Pool
from ..rolls.rerolls import last_roll
from .backlash import Backlash

MOST_STEPS = 20


class Cast(Event):
    """A spell or a use of Second Sight, as it was rolled or pushed."""

    TAG = "redage.cast"

    name: FreeText
    # "Witchfire at power 2", "Second Sight at depth 1"
    what: FreeText
    base: tuple[int, ...]
    stress_dice: tuple[int, ...]
    sixes_needed: int
    # The caster's stress and mana afterwards, and what this roll did to them.
    stress: int
    strains: tuple[Term, ...]
    mana: int
    mana_spent: int
    backlash_die: int | None
    is_spell: bool
    pushed: bool = False
    # The id of the `Backlash` that waits to be named, if it brought an impairment.
    impairment: int = 0
    # What the sheet says that this spell deals or heals.
    amount: str = Field("", exclude_if=lambda amount: not amount)
    heals: bool = Field(False, exclude_if=lambda heals: not heals)

    @property
    def impairs(self) -> bool:
        return self.backlash in ("impairment", "ruin")

    @property
    def sixes(self) -> int:
        return (self.base + self.stress_dice).count(6)

    @property
    def backlash(self) -> Literal["harmless", "impairment", "ruin"] | None:
        if self.backlash_die is None:
            return None
        result = self.backlash_die + self.stress
        return "ruin" if result >= RUINS else "impairment" if result >= IMPAIRS else "harmless"

    @property
    def success(self) -> bool:
        return self.sixes >= self.sixes_needed and self.backlash != "ruin"

    @property
    def verdict(self) -> str:
        return "Success" if self.success else "Failure"

    @property
    def can_push(self) -> bool:
        return not self.pushed and self.backlash_die is None and self.stress < MOST_STRESS

    def push_pool(self) -> Pool:
        pool = Pool(len(self.base), len(self.stress_dice), self.stress, self.sixes_needed)
        return pool.pushed(self.base.count(6), self.stress_dice.count(6))

    def tally(self) -> str:
        return counted(self.sixes, "six", "sixes") + (f" of {self.sixes_needed}" if self.sixes_needed > 1 else "")

    def backlash_told(self) -> str:
        if self.backlash is None or self.backlash_die is None:
            return ""
        result = {
            "harmless": "no harm done",
            "impairment": "an impairment, which the GM names",
            "ruin": "the casting fails, and the GM names an impairment",
        }[self.backlash]
        return f"Backlash: d6 {self.backlash_die} + {self.stress} stress = {self.backlash_die + self.stress}, {result}."

    def costs_told(self) -> str:
        mana = f"Mana {self.mana + self.mana_spent} → {self.mana}. " if self.mana_spent else ""
        if not self.strains:
            return f"{mana}Stress {self.stress}."
        causes = listed(f"{strain.value} {strain.label}" for strain in self.strains)
        return f"{mana}Stress {self.stress - total(self.strains)} → {self.stress} ({causes})."

    def tell(self) -> str:
        stress = f", stress dice {' '.join(map(str, self.stress_dice))}" if self.stress_dice else ""
        dice = f"Base dice {' '.join(map(str, self.base))}{stress}."
        told = f"{self.name}, {self.what}{', pushed' if self.pushed else ''}: {self.verdict}, {self.tally()}."
        return " ".join(filter(None, (told, self.backlash_told(), self.costs_told(), dice)))

    def matters(self) -> bool:
        return self.success or self.impairs

    def recount(self) -> str:
        cost = {"impairment": " The backlash leaves an impairment.", "ruin": " The backlash ruins it, and impairs."}
        return f"{self.name}, {self.what}: {self.verdict}.{cost.get(self.backlash or '', '')}"


@dataclass(frozen=True)
class Working:
    """A casting before its dice are rolled. The roll and its odds both read this."""

    caster: DerivedStats
    what: str
    mana_spent: int
    strains: tuple[Term, ...]
    amount: str = ""
    heals: bool = False

    @property
    def pool(self) -> Pool:
        stress = self.caster.sheet.stress + total(self.strains)
        return Pool(self.caster.base_dice, stress, stress, self.caster.house.sixes)


def _working(caster: DerivedStats, what: str, mana_spent: int, strains: dict[str, int]) -> Working:
    sheet = caster.sheet
    if not caster.is_caster:
        raise Refusal(
            f"{sheet.name} needs the edge Astral Conduit to cast or use Second Sight. Anyone can work a device "
            "with /redage craft, or a relic with /redage relic."
        )
    if sheet.stress + sum(strains.values()) > MOST_STRESS:
        raise Refusal(f"That would take {sheet.name} past the limit of {MOST_STRESS} stress. A long rest clears it.")
    return Working(caster, what, mana_spent, tuple(Term(label=why, value=n) for why, n in strains.items() if n))


def spell(
    caster: DerivedStats, power: int | None = None, overcast: int = 0, stress: int = 0, name: str | None = None
) -> Working:
    """A casting. A spell that is on the sheet has its own power, unless another is given."""
    known = caster.sheet.entry("spell", name or "")
    if name and not known and power is None and (likely := near(name, (s.name for s in caster.sheet.all("spell")))):
        raise Refusal(f"Did you mean {listed(likely, 'or')}? To cast a spell that is not on the sheet, give its power.")
    detail = spell_in(known.detail if known else "")
    power = detail.power if power is None else power
    cost = within(power, "power", 1, MOST_POWER) * caster.house.mana_per_power
    paid = min(cost, caster.sheet.mana)
    strains = {
        "from overcasting": within(overcast, "overcast", 0, MOST_STEPS),
        "from mana short": cost - paid,
        "by choice": within(stress, "extra stress", 0, MOST_STEPS),
    }
    title = known.name if known else clean(name or "", "spell", required=False) or "Spell"
    working = _working(caster, f"{title} at power {power + overcast}", paid, strains)
    return replace(working, amount=detail.amount, heals=detail.heals)


def second_sight(caster: DerivedStats, depth: int) -> Working:
    strains = {"from depth": within(depth, "depth", 0, MOST_STEPS)}
    return _working(caster, f"Second Sight at depth {depth}", 0, strains)


def _backlash(table: Table, stress_dice: tuple[int, ...]) -> int | None:
    return table.dice.roll(6, "backlash") if 1 in stress_dice else None


def _plan(table: Table, pool: Pool) -> None:
    dice = [f"{count}d6 {kind}" for count, kind in ((pool.base, "base"), (pool.stress_dice, "stress")) if count]
    backlash = ["1d6 backlash if a stress die shows 1"] if pool.stress_dice else []
    table.dice.plan = f"Throw {', then '.join(dice + backlash)}."


def _keep(table: Table, sheet: Sheet, casting: Cast) -> None:
    if casting.impairs:
        casting = casting.but(impairment=table.put(Backlash(parent=sheet.id, channel=table.channel)).id)
    keep_open(table, sheet, casting, pays_off=casting.is_spell and casting.success)


def _roll(table: Table, working: Working, *, is_spell: bool) -> None:
    sheet, pool = working.caster.sheet, working.pool
    sheet = table.put(sheet.but(mana=sheet.mana - working.mana_spent, stress=pool.stress))
    _plan(table, pool)
    base = table.dice.many(pool.base, 6, "the base dice")
    stress_dice = table.dice.many(pool.stress_dice, 6, "the stress dice")
    casting = Cast(
        character=sheet.id,
        name=sheet.name,
        what=working.what,
        base=base,
        stress_dice=stress_dice,
        sixes_needed=pool.sixes_needed,
        stress=sheet.stress,
        strains=working.strains,
        mana=sheet.mana,
        mana_spent=working.mana_spent,
        backlash_die=_backlash(table, stress_dice),
        is_spell=is_spell,
        amount=working.amount,
        heals=working.heals,
    )
    _keep(table, sheet, casting)


def cast(
    table: Table, who: Who, power: int | None = None, overcast: int = 0, stress: int = 0, name: str | None = None
) -> None:
    working = spell(hero(table, who), power, overcast, stress, name)
    take_turn(table, working.caster.sheet, "cast")
    _roll(table, working, is_spell=True)


def sight(table: Table, who: Who, depth: int) -> None:
    working = second_sight(hero(table, who), depth)
    take_turn(table, working.caster.sheet, "use Second Sight")
    _roll(table, working, is_spell=False)


def push(table: Table, who: Who, ref: EventRef | None = None) -> None:
    caster = hero(table, who)
    sheet, old = caster.sheet, last_roll(table, caster, ref)
    if not isinstance(old, Cast):
        raise Refusal(f"{sheet.name} has no casting to push: it must be their latest roll, in this round.")
    if old.pushed:
        raise Refusal("That casting has been pushed already, and a casting is pushed only once.")
    if old.backlash_die is not None:
        raise Refusal("A stress die showed a 1, so that casting cannot be pushed.")
    working = _working(caster, old.what, 0, {"from the push": 1})
    sheet = table.put(sheet.but(stress=working.pool.stress))
    _plan(table, old.push_pool())
    base = tuple(6 if face == 6 else table.dice.roll(6, "the base dice") for face in old.base)
    stress_dice = tuple(6 if face == 6 else table.dice.roll(6, "the stress dice") for face in old.stress_dice)
    stress_dice += (table.dice.roll(6, "the new stress die"),)
    again = old.but(base=base, stress_dice=stress_dice, stress=sheet.stress, strains=working.strains, pushed=True)
    again = again.but(mana=sheet.mana, mana_spent=0, supersedes=(old.ref,))
    _keep(table, sheet, again.but(backlash_die=_backlash(table, stress_dice)))
