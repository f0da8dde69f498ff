"""Checks, the skills that help them, and the everyman crafts."""

from typing import Self

from pydantic import Field

from ...core.names import fold, listed, lookup, match
from ...core.party import Who
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.bonuses import WHEN_NAMED, bonuses_of
from ..characters.derived import DerivedStats, Term, hero
from ..characters.stats import Stat, stat_named
from ..combat.state import take_turn
from ..definitions import Craft, Skill
from .d20 import Rolled, difficulty, modified
from .rerolls import make


class Checked(Rolled):
    """A check on a stat, or a craft."""

    TAG = "redage.checked"
    ROLL = "check"

    heals: bool = False
    # True if the GM called for it, and so had something hang on it.
    called: bool = Field(False, exclude_if=lambda called: not called)

    def matters(self) -> bool:
        return self.called

    def made(self, table: Table) -> Self:
        return self.thrown(table, "the check", None, on_success=True)[0]

    @property
    def pays_off(self) -> bool:
        return self.heals and self.success


def skills(figures: DerivedStats) -> list[Term]:
    """All that a roll can name as its skill: skills, Skilled domains, and entries with a bare bonus in their text."""
    domains = [entry.detail for entry, trait in figures.traits if trait.as_skill and entry.detail]
    names = [entry.name for entry in figures.sheet.all("skill")] + domains
    own = ((entry.name, bonuses_of(entry).get(WHEN_NAMED, 0)) for entry in figures.in_force)
    trained = [Term(label=name, value=figures.house.skill_bonus) for name in names]
    return trained + [Term(label=name, value=value) for name, value in own if value]


def skills_for(figures: DerivedStats, stat: Stat) -> list[Term]:
    """The character's skills, less those that usually go with another stat."""
    others = {fold(skill.name) for skill in figures.catalogue.all(Skill) if skill.stat != stat}
    return [term for term in skills(figures) if fold(term.label) not in others]


def skill_named(figures: DerivedStats, typed: str) -> Term:
    held, name = skills(figures), figures.sheet.name
    known = lookup(typed, figures.catalogue.all(Skill), lambda skill: skill.name)
    if not held or (known and not lookup(typed, held, lambda term: term.label)):
        has = f"Theirs are {listed(term.label for term in held)}." if held else "Roll without one."
        raise Refusal(f"{name} does not have {f'the skill {known.name}' if known else 'any skills'}. {has}")
    return match(typed, held, f"skill on {name}'s sheet", lambda term: term.label)


def stat_term(figures: DerivedStats, stat: Stat) -> Term:
    return Term(label=stat.title(), value=figures.sheet.scores[stat])


def check_terms(figures: DerivedStats, stat: Stat, skill: str | None = None) -> list[Term]:
    trained = [skill_named(figures, skill)] if skill else []
    return [stat_term(figures, stat), *trained, *figures.boosts(stat, "checks", f"{stat} checks")]


def craft_terms(figures: DerivedStats, craft: Craft) -> list[Term]:
    return check_terms(figures, craft.stat, craft.skill if figures.sheet.entry("skill", craft.skill) else None)


def check(
    table: Table,
    who: Who,
    stat: str,
    dc: int | None = None,
    skill: str | None = None,
    modifier: int = 0,
    *,
    called: bool = False,
    hidden: bool = False,
) -> None:
    figures, known = hero(table, who), stat_named(stat)
    terms = modified(check_terms(figures, known, skill), modifier)
    what, dc = f"{known.title()} check", difficulty(figures, dc)
    make(
        table, figures, Checked(name=figures.sheet.name, what=what, terms=terms, dc=dc, called=called, hidden_dc=hidden)
    )


def craft(table: Table, who: Who, name: str, dc: int | None = None, modifier: int = 0) -> None:
    figures, known = hero(table, who), table.catalogue.get(Craft, name)
    terms = modified(craft_terms(figures, known), modifier)
    take_turn(table, figures.sheet, "try a craft")
    roll = Checked(name=figures.sheet.name, what=known.name, terms=terms, dc=difficulty(figures, dc), heals=known.heals)
    make(table, figures, roll)
