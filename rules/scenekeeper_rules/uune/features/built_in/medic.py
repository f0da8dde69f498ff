"""Medic."""

from collections.abc import Sequence

from ....core.audience import GMS_ONLY
from ....core.character import Entry
from ....core.entity import Entity
from ....core.names import counted, listed
from ....core.party import named
from ....core.questions import Question, SelectField
from ....core.refusal import Refusal
from ....core.table import Table
from ...characters.sheet import MOST_MINUTES, Hero
from ...resting.calendar import HOUR, Calendar
from ..power import Ability, Power, Use
from .telling import announce, as_options, others

TIMES_A_DAY = 3


class Treatment(Entity):
    """One medic's care of one patient, who is its parent."""

    TAG = "uune.treatment"

    medic: int
    day: int = 0
    times_that_day: int = 0
    slept_since: bool = True


def after_sleep(table: Table, patient: Hero) -> None:
    for treatment in table.find(Treatment, parent=patient.id):
        if not treatment.slept_since:
            table.put(treatment.but(slept_since=True))


def _wounded(table: Table, medic: Hero) -> list[Hero]:
    return [other for other in others(table, medic) if other.wounds]


def _patient(table: Table, use: Use) -> Hero:
    if not use.target:
        wounded = listed((other.name for other in _wounded(table, use.hero)), "or")
        raise Refusal(f"Name the patient as the target: {wounded}." if wounded else "Nobody else is wounded.")
    patient = named(table, Hero, use.target)
    if patient.id == use.hero.id:
        raise Refusal(f"Medic heals someone else. {patient.name} needs sleep, or another medic.")
    if not patient.wounds:
        raise Refusal(f"{patient.name} has no wounds to heal.")
    return patient


def _heal(table: Table, use: Use) -> None:
    medic, patient, today = use.hero, _patient(table, use), table.single(Calendar).days_passed
    past = (treatment for treatment in table.find(Treatment, parent=patient.id) if treatment.medic == medic.id)
    care = next(past, Treatment(parent=patient.id, medic=medic.id, audience=GMS_ONLY))
    times = care.times_that_day if care.day == today else 0
    if use.entry.level == 1 and not care.slept_since:
        raise Refusal(f"{medic.name} has already treated {patient.name}, who must benefit from sleep first.")
    if use.entry.level > 1 and times >= TIMES_A_DAY:
        raise Refusal(
            f"{medic.name} has treated {patient.name} {times} times today. The GM starts a new day with /gm time."
        )
    table.put(care.but(day=today, times_that_day=times + 1, slept_since=False))
    patient = table.put(patient.but(wounds=patient.wounds - 1))
    table.put(medic.but(tending=min(MOST_MINUTES, medic.tending + HOUR)))
    left = counted(patient.wounds, "wound")
    announce(table, medic, use.entry.name, f"tends {patient.name} for an hour. 1 wound heals, leaving {left}.")


def _whom(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    wounded = _wounded(table, hero)
    return [SelectField("target", "Whom do you patch up?", as_options(wounded))] if wounded else []


MEDIC = Power("Medic", [Ability("heal", "Patch up", _heal, asks=_whom, reads=("target",))])
