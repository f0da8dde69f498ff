"""What a sheet's skills and species mean in play."""

from ...core.character import Entry
from ...core.names import match
from ...core.refusal import Refusal
from ...core.table import Table
from ..definitions import Skill, Species
from ..settings import settings_of
from .sheet import Sheet
from .stats import Stat


def species_of(table: Table, sheet: Sheet) -> Species | None:
    return next((table.catalogue.behind(entry, Species) for entry in sheet.all("species")), None)


def is_incorporeal(table: Table, sheet: Sheet) -> bool:
    species = species_of(table, sheet)
    return bool(sheet.form and species and species.form and species.form.incorporeal)


def skill_behind(table: Table, entry: Entry) -> Skill:
    """A skill's rules. Outside Dolonwood, a skill called Necromancy is a skill like any other."""
    skill = table.catalogue.behind(entry, Skill)
    return skill if skill and (settings_of(table).dolonwood or not skill.dolonwood) else Skill(name=entry.name)


def skills_for(table: Table, sheet: Sheet, stat: Stat) -> list[str]:
    """The character's skills that may go with this stat."""
    return [entry.name for entry in sheet.all("skill") if skill_behind(table, entry).only_stat in (None, stat)]


def skill_named(table: Table, sheet: Sheet, typed: str, stat: Stat) -> Skill:
    if not sheet.all("skill"):
        raise Refusal(f"{sheet.name} has no skills yet. Roll without one, or add it with /character add.")
    entry = match(typed, sheet.all("skill"), f"skill on {sheet.name}'s sheet", lambda entry: entry.name)
    skill = skill_behind(table, entry)
    if skill.only_stat and skill.only_stat != stat:
        raise Refusal(f"{skill.name} is a {skill.only_stat.title()} skill, so it cannot go with {stat.title()}.")
    return skill
