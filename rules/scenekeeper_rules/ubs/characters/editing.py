"""A sheet's fields, and what setting each one means."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from ...core.events import Noted
from ...core.fields import attribute
from ...core.names import fold, listed, lookup, near
from ...core.refusal import Refusal
from ...core.table import Table
from ...core.wording import FieldWording
from ..definitions import Faith, Species, on_offer
from .sheet import Sheet
from .stats import STATS, Stat, stat_named
from .traits import species_of

FIELDS = (*STATS, "extra-hits", "faith", "form", "dried", "absorbed")
WORDING = {
    **{str(stat): FieldWording(stat.title()) for stat in STATS},
    "max-extra-hits": FieldWording("maximum of extra hits"),
    "form": FieldWording("form", "$name takes $new form (set by $by).", "$name leaves $old form (set by $by)."),
    "dried": FieldWording("dryness", "$name dries out (set by $by).", "$name is no longer dried out (set by $by)."),
    "absorbed": FieldWording(
        "absorbed power", "$name absorbs $new (set by $by).", "$name lets go of $old (set by $by)."
    ),
}
_USUAL_FORM = ("", "normal", "usual", "corporeal", "physical", "body", "off")


def set_field(table: Table, sheet: Sheet, field: str, value: Any) -> Sheet:
    species = species_of(table, sheet)
    if field in STATS:
        return _set_stat(table, sheet, stat_named(field), value)
    if field == "extra-hits":
        return sheet.but(extra_hits=value, max_extra_hits=max(value, sheet.max_extra_hits))
    if field == "max-extra-hits":
        return sheet.but(max_extra_hits=value).but(extra_hits=min(value, sheet.extra_hits))
    if field == "faith":
        return sheet.but(faith=_faith_typed(table, value))
    if field == "form":
        return _shift(sheet, species, value)
    if field == "dried" and value and not (species and species.dries):
        raise Refusal(f"{sheet.name} is not of a species that dries out, as the Merrow do.")
    if field == "absorbed" and value and not (species and species.absorbs):
        raise Refusal(f"{sheet.name} is not of a species that absorbs powers, as Geists do.")
    return sheet.but(**{attribute(field): value})


def faith_named(table: Table, typed: str) -> str:
    """A major faith in its own spelling. Any other name is a local one."""
    known = (faith.name for faith in on_offer(table, Faith) if lookup(typed, (faith.name, *faith.aliases)))
    return next(known, typed)


def _faith_typed(table: Table, typed: str) -> str:
    faith = faith_named(table, typed)
    spellings = {name: major.name for major in on_offer(table, Faith) for name in (major.name, *major.aliases)}
    if faith not in spellings and (likely := near(faith, spellings)):
        raise Refusal(
            f"There is no faith called “{faith}”. Did you mean {spellings[likely[0]]}? If it is a local one, "
            "write it under Species and faith in the builder, from /sheet."
        )
    return faith


def place_stats(table: Table, sheet: Sheet, scores: Mapping[Stat, int]) -> Sheet:
    """The sheet with these stats. A player may only rearrange the numbers that it has."""
    if not table.actor.is_gm and sorted(scores.values()) != sorted(sheet.scores.values()):
        unused = listed(map(str, sorted((Counter(sheet.scores.values()) - Counter(scores.values())).elements())))
        raise table.gm_refusal(
            f"Use each of {_numbers(sheet)} once: you left out {unused}. Only a GM can set other numbers."
        )
    return sheet.scoring(scores).settling("stats")


def _numbers(sheet: Sheet) -> str:
    return listed(map(str, sorted(sheet.scores.values())))


def _set_stat(table: Table, sheet: Sheet, stat: Stat, score: int) -> Sheet:
    """The sheet with one stat set. For a player, that swaps two."""
    scores = sheet.scores
    if not table.actor.is_gm and score != scores[stat]:
        other = next((other for other in STATS if scores[other] == score), None)
        if other is None:
            raise table.gm_refusal(
                f"{sheet.name}'s stats are {_numbers(sheet)}, in any order. Only a GM can set {score:,}."
            )
        scores[other] = scores[stat]
        text = f"{sheet.name}'s {stat.title()} and {other.title()} swap, so {other.title()} is now {scores[other]}."
        table.emit(Noted(character=sheet.id, text=text))
    return place_stats(table, sheet, scores | {stat: score})


def _shift(sheet: Sheet, species: Species | None, typed: str) -> Sheet:
    if fold(typed) in _USUAL_FORM or (species and fold(typed) == fold(species.name)):
        return sheet.but(form="")
    if species is None or species.form is None:
        raise Refusal(f"{sheet.name} has no second form. In Dolonwood, Ogres and Geists do.")
    entry, form = sheet.all("species")[0], species.form
    # Where a species asks something, the answer names its form: an Ogre's animal.
    chosen = entry.detail if species.asks else ""
    if lookup(typed, (form.name, *form.aliases, chosen)):
        return sheet.but(form=chosen or form.name)
    if species.asks and not chosen:
        return sheet.replacing(entry, entry.but(detail=typed)).but(form=typed)
    raise Refusal(f"{sheet.name}'s form is either normal or {chosen or form.name}.")
