"""A sheet in plain words."""

from ...core.layout import SheetView
from ...core.names import counted, listed
from ...core.table import Table
from ..rolls.approach import FIRST_EDITION_WOUND
from ..settings import settings_of
from ..wounds.harm import wound_due
from .npcs import only_score
from .sheet import Sheet
from .stats import Stat, stat_list
from .traits import species_of


def condition(table: Table, sheet: Sheet) -> str:
    """How the character is doing, in a few words."""
    if sheet.out:
        return "OUT"
    if sheet.is_npc:
        parts = [f"{sheet.npc_wounds} of {counted(sheet.npc_limit, 'wound')}"]
    else:
        parts = [f"wounded: {stat_list(sheet.wounded)}"] if sheet.injuries else []
    if not sheet.is_npc and (due := wound_due(table, sheet)):
        parts.append(f"{counted(due.owed, 'wound')} to place")
    parts = parts or ["unwounded"]
    parts += [counted(sheet.extra_hits, "extra hit")] if sheet.extra_hits else []
    parts += [f"{sheet.form} form"] if sheet.form else []
    parts += ["dried out"] if sheet.dried else []
    timed = [entry.name for entry in sheet.entries if entry.lasts]
    return " · ".join(parts + ([f"{listed(timed, most=3)} (until the scene ends)"] if timed else []))


def stat_line(sheet: Sheet) -> str:
    if score := only_score(sheet):
        return f"Every stat {score}"
    return " · ".join(f"{stat.title()} {score}" for stat, score in sheet.scores.items())


def describe(table: Table, sheet: Sheet) -> SheetView:
    species = species_of(table, sheet)
    origin = [entry.label for entry in sheet.all("species")] + ([sheet.faith] if sheet.faith else [])
    wounds = f"{sheet.npc_wounds} / {sheet.npc_limit}" if sheet.is_npc else f"{len(sheet.injuries)} / 5"
    health = [("Wounds", wounds + (", OUT" if sheet.out else ""))]
    if most := max(sheet.extra_hits, sheet.max_extra_hits):
        health.append(("Extra hits", f"{sheet.extra_hits} / {most}"))
    health += [("Money", f"{sheet.money:,}")] if sheet.money or not sheet.is_npc else []
    now = [f"In {sheet.form} form"] if sheet.form else []
    now += [f"Dried out: disadvantage on {stat_list(species.dries)}"] if species and sheet.dried else []
    now += [f"Absorbed: {sheet.absorbed}"] if sheet.absorbed else []
    gifts = [f"{gift.name} ({species.name}): {gift.summary}" for gift in species.gifts] if species else []
    banes = [f"{bane.name} ({species.name}): {bane.summary}" for bane in species.banes] if species else []
    return SheetView(
        subtitle=" · ".join((["NPC"] if sheet.is_npc else []) + origin) or "UBS character",
        glance=f"{stat_line(sheet)} · {condition(table, sheet)}",
        stats=[[(stat.title(), _score(table, sheet, stat)) for stat in sheet.scores], health],
        sections=[
            ("Right now", now),
            ("Skills", [entry.label for entry in sheet.all("skill")]),
            ("Talents", [entry.label for entry in sheet.all("talent")] + gifts),
            ("Faults", [entry.label for entry in sheet.all("fault")] + banes),
            ("Items", [entry.as_stack for entry in sheet.all("item")]),
            ("Notes", [entry.as_note for entry in sheet.all("note")]),
        ],
    )


def _score(table: Table, sheet: Sheet, stat: Stat) -> str:
    if stat not in sheet.injuries:
        return str(sheet.scores[stat])
    penalty = f" −{FIRST_EDITION_WOUND}" if settings_of(table).edition == "0.01" else ""
    return f"{sheet.scores[stat]}{penalty} (wounded)"
