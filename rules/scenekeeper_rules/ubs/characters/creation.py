"""What a sheet may hold. A player is held to the book's allowances, and a GM is not."""

from collections.abc import Iterator

from ...core.character import Entry
from ...core.moves.unread import tell_if_like_a_rule
from ...core.names import counted, fold, listed, lookup
from ...core.refusal import Refusal
from ...core.table import Table
from ..definitions import MAX_EXTRA_HITS, Fault, Species, Talent, on_offer
from .faults import Flaw, read_fault
from .sheet import Sheet

# Skills, and talents.
SPLITS = ((4, 2), (2, 3))
FAULTS = 3


def tally(sheet: Sheet) -> tuple[int, int, int]:
    """How many skills, talents and faults a sheet has. A species counts as a talent and as a fault."""
    return len(sheet.all("skill")), len(sheet.all("talent", "species")), len(sheet.all("fault", "species"))


def take(table: Table, sheet: Sheet, entry: Entry) -> Sheet:
    if held := sheet.entry(entry.kind, entry.name):
        raise Refusal(f"{sheet.name} already has the {entry.kind} {held.label}.")
    if entry.kind == "fault":
        entry = _spelled_out(table, entry)
    if entry.kind == "species":
        _check_species(table, sheet, entry)
    if entry.kind in ("skill", "talent") and not _extra_hits(table, entry):
        tell_if_like_a_rule(table, sheet, entry)
    sheet = _toughened(sheet.adding(entry), _extra_hits(table, entry))
    if not table.actor.is_gm:
        _hold_to_allowances(sheet, entry.kind)
    return sheet


def drop(table: Table, sheet: Sheet, entry: Entry) -> Sheet:
    # Taking it again would bring back the hits.
    if sheet.extra_hits < sheet.max_extra_hits and _extra_hits(table, entry) and not table.settings.self_edit:
        table.require_gm(f"take off {entry.name}, with extra hits spent, while self-edit is off")
    sheet = _toughened(sheet.without(entry), -_extra_hits(table, entry))
    return sheet.but(form="", dried=False, absorbed="") if entry.kind == "species" else sheet


def _spelled_out(table: Table, entry: Entry) -> Entry:
    known = table.catalogue.behind(entry, Fault)
    # The book writes "Wanted (roll under)", and leaves the stat to the fault's description.
    if known and (not entry.detail or (known.roll_under and fold(entry.detail) == "rollunder")):
        return entry.but(detail=Flaw(known.name, known.disadvantage, bool(known.roll_under), known.roll_under).detail)
    return entry.but(detail=read_fault(entry.name, entry.detail).detail)


def _check_species(table: Table, sheet: Sheet, entry: Entry) -> None:
    if not lookup(entry.name, on_offer(table, Species), lambda species: species.name):
        raise Refusal(f"{entry.name} is a Dolonwood species, and dolonwood is off here. A GM can use /campaign set.")
    if held := sheet.all("species"):
        raise Refusal(f"{sheet.name} already has a species, {held[0].name}. Change it in the builder, from /sheet.")


def _extra_hits(table: Table, entry: Entry) -> int:
    kinds = {"talent": Talent, "species": Species}
    talent = table.catalogue.behind(entry, kinds[entry.kind]) if entry.kind in kinds else None
    return talent.extra_hits if talent else 0


def _toughened(sheet: Sheet, hits: int) -> Sheet:
    left, most = (max(0, min(MAX_EXTRA_HITS, now + hits)) for now in (sheet.extra_hits, sheet.max_extra_hits))
    return sheet.but(extra_hits=left, max_extra_hits=most)


def excesses(sheet: Sheet) -> Iterator[str]:
    skills, talents, faults = tally(sheet)
    scores = sorted(sheet.scores.values())
    if scores != sorted(Sheet(name=sheet.name).scores.values()):
        yield f"the stats {', '.join(map(str, scores))}"
    if not _fits_a_split(skills, talents):
        yield f"{counted(skills, 'skill')} with {counted(talents, 'talent')}"
    if faults > FAULTS:
        yield counted(faults, "fault")


def _fits_a_split(skills: int, talents: int) -> bool:
    return any(skills <= most[0] and talents <= most[1] for most in SPLITS)


def _hold_to_allowances(sheet: Sheet, kind: str) -> None:
    skills, talents, faults = tally(sheet)
    species = " A species counts as one." if sheet.all("species") else ""
    if kind != "fault" and not _fits_a_split(skills, talents):
        raise Refusal(
            f"That would give {sheet.name} {listed([counted(skills, 'skill'), counted(talents, 'talent')])}. The book "
            f"allows 4 skills with 2 talents, or 2 with 3.{species} Remove one first, or ask a GM."
        )
    if kind in ("fault", "species") and faults > FAULTS:
        raise Refusal(f"{sheet.name} already has three faults.{species} Remove one first, or ask a GM.")
