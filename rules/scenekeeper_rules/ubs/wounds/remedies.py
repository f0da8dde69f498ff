"""A healing roll, and the one heal that its success earns."""

import re

from ...core.entity import Entity
from ...core.party import acting, named, party_here
from ...core.refusal import OutOfDate
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.traits import skill_behind, species_of
from ..definitions import Skill
from .healing import is_hurt, mend

_HEALER = re.compile(r"\b(?:heal(?:ing|er)?|medic(?:ine|al)?|first.?aid|surge(?:ry|on)|doctor(?:ing)?|nursing)\b", re.I)


class Remedy(Entity):
    """A healing roll's success, which is open until it is used. Its parent is the healer."""

    TAG = "ubs.remedy"

    magical: bool = False
    # Whom the roll was made for, if that was said beforehand.
    patient: int | None = None


def heals(skill: Skill) -> bool:
    """Whether its definition says that it heals or, for a player's own skill, its name does."""
    return skill.heals or bool(_HEALER.search(skill.name))


def healing_skills(table: Table, healer: Sheet, patient: Sheet) -> list[str]:
    """The healer's skills that could help this patient."""
    species, skills = species_of(table, patient), (skill_behind(table, entry) for entry in healer.all("skill"))
    return [
        skill.name for skill in skills if heals(skill) and not (skill.magic and species and not species.magical_healing)
    ]


def earn_remedy(table: Table, healer: Sheet, skill: Skill | None, patient: int | None) -> Remedy | None:
    """What a successful check earns, if it was for a patient, or used a healing skill while someone here is hurt."""
    if not patient and not (skill and heals(skill) and any(map(is_hurt, party_here(table, Sheet)))):
        return None
    for unused in table.find(Remedy, parent=healer.id):
        table.put(unused.but(open=False))
    magical = bool(skill and skill.magic)
    return table.put(Remedy(parent=healer.id, channel=table.channel, magical=magical, patient=patient))


def open_remedy(table: Table, remedy_id: int) -> Remedy:
    """A remedy that is unused, and that this user may use."""
    remedy = table.maybe(Remedy, remedy_id)
    if remedy is None or not remedy.open:
        raise OutOfDate("That roll has already healed someone, or is too old. Roll again.")
    acting(table, Sheet, remedy.parent).standing()
    return remedy


def patients_of(table: Table, remedy: Remedy) -> list[Sheet]:
    offered = [named(table, Sheet, remedy.patient)] if remedy.patient else party_here(table, Sheet)
    return [sheet for sheet in offered if is_hurt(sheet)]


def only_patient(table: Table, remedy: Remedy) -> Sheet | None:
    """Whom the remedy heals, if there is no choice of patient or of wound."""
    patients = patients_of(table, remedy)
    return patients[0] if len(patients) == 1 and len(patients[0].injuries) < 2 else None


def use_remedy(table: Table, remedy_id: int, patient: int, stat: str | None = None) -> None:
    remedy = table.put(open_remedy(table, remedy_id).but(open=False))
    healer = "" if patient == remedy.parent else table.get(Sheet, remedy.parent).name
    with table.at(remedy.channel):
        healed = mend(table, named(table, Sheet, patient), stat, magical=remedy.magical)
        table.emit(healed.but(healer=healer, remedy=remedy.id))


def let_remedies_go(table: Table) -> None:
    for remedy in table.find(Remedy, channel=table.channel):
        table.put(remedy.but(open=False))
