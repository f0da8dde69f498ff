"""What may go on a sheet: allowances, prerequisites and caps.

A GM may pass an allowance (edges, feat points, a level's stat cap). Prerequisites bind everyone.
"""

import re
from collections.abc import Iterator
from typing import Any

from ...core.character import Entry
from ...core.definitions import Definition
from ...core.events import Noted
from ...core.fields import attribute
from ...core.names import counted, fold, listed, lookup, near
from ...core.numbers import within
from ...core.refusal import Refusal
from ...core.table import Table
from ...core.wording import FieldWording
from ..definitions import Armament, Edge, Feat, Skill, Trait
from .bonuses import bonuses_in, bonuses_of
from .derived import EDGES, DerivedStats, refitted
from .details import Damage, require_whole_slots, slots_in
from .readings import reading_of
from .sheet import (
    BONUS_KINDS,
    BOUGHT_KINDS,
    CARRIED_KINDS,
    MOST_ARMOR,
    MOST_DC,
    THEURGY_KINDS,
    TRAIT_KINDS,
    Sheet,
    check_detail,
)
from .stats import POOL_NAMES, POOLS, STAT_CAP, STATS, stat_cap

FIELDS = (*STATS, "level", "armor", "shield", "panoply", "stress", "mana", "armor-guard", "guard", "grit", "life")
GEAR_FIELDS = ("magic-armor", "armor-notches", "shield-quality", "shield-notches")
NPC_FIELDS = ("dc", "health", "damage", "attack", "armored", "hidden-health", "hidden-dc")
TALLIES = ("money", "xp")
WORDING = {
    **{name: FieldWording(name.title()) for name in (*STATS, "stress", "mana")},
    **{pool.replace("_", "-"): FieldWording(POOL_NAMES[pool]) for pool in POOLS},
    "dc": FieldWording("DC"),
    "xp": FieldWording("XP"),
    "shield": FieldWording("shield", "$name takes up a shield (set by $by).", "$name has no shield now (set by $by)."),
    "armored": FieldWording("armor", "$name is now armored (set by $by).", "$name is no longer armored (set by $by)."),
    "hidden-health": FieldWording(
        "hidden health", "$by hides $name's health from the players.", "$by shows $name's health to the players."
    ),
    "hidden-dc": FieldWording(
        "hidden DC", "$by hides $name's DC from the players.", "$by shows $name's DC to the players."
    ),
}


def lacking(figures: DerivedStats, kind: str, definition: Definition | None) -> list[str]:
    """The prerequisites that the sheet does not meet."""
    held = figures.learned
    needs = [name for name in definition.requires if fold(name) not in held] if isinstance(definition, Trait) else []
    if kind == "spell" and not (figures.is_caster or figures.sheet.is_npc):
        return ["Astral Conduit"]
    return [*needs, "Abhuman"] if kind == "mutation" and not figures.granting("mutations") else needs


def _require_allowance(table: Table, figures: DerivedStats, entry: Entry) -> None:
    sheet = figures.sheet
    if table.actor.is_gm:
        return
    if entry.kind == "edge" and len(sheet.all("edge")) >= EDGES:
        held = listed(edge.name for edge in sheet.all("edge"))
        raise Refusal(f"{sheet.name} already has {EDGES} edges: {held}. Remove one, or ask the GM for another.")
    if entry.kind in BOUGHT_KINDS and figures.feat_points_left < figures.house.feat_cost:
        cost, left = counted(figures.house.feat_cost, "feat point"), max(0, figures.feat_points_left)
        raise Refusal(f"A {entry.kind} costs {cost}, and {sheet.name} has {left} left. More come with levels.")


def _helps(entry: Entry) -> bool:
    return any(bonus > 0 for bonus in bonuses_of(entry).values())


def excesses(figures: DerivedStats) -> Iterator[str]:
    sheet = figures.sheet
    if (edges := len(sheet.all("edge"))) > EDGES:
        yield counted(edges, "edge")
    if figures.feat_points_left < 0:
        yield f"{counted(-figures.feat_points_left, 'feat point')} too many"
    yield from (f"a bonus in the impairment {entry.name}" for entry in sheet.all("impairment") if _helps(entry))
    yield from (f"{stat.title()} {score}" for stat, score in sheet.scores.items() if score > stat_cap(sheet.level))


def _require_new_feat(table: Table, entry: Entry) -> None:
    """Refuses what looks like a slip for a known name, which would spend a feat point on nothing."""
    for kind, model in (("skill", Skill), ("edge", Edge)):
        if not entry.detail and (known := lookup(entry.name, table.catalogue.all(model), lambda d: d.name)):
            raise Refusal(f"{known.name} is among the {kind}s, not the feats. Add it with the kind {kind}.")
    if likely := near(entry.name, (feat.name for feat in table.catalogue.all(Feat))):
        raise Refusal(f"There is no feat called “{entry.name}”. Did you mean {listed(likely, 'or')}?")


def _completed(table: Table, entry: Entry, trait: Trait | None) -> Entry:
    """The entry as it goes on a sheet, or a refusal if something is missing from it."""
    if entry.kind == "feat" and not trait:
        _require_new_feat(table, entry)
    if trait and trait.asks and not entry.detail:
        raise Refusal(f"{entry.name} needs a detail. {trait.asks}")
    if entry.kind == "weapon" and not entry.detail and (ready := table.catalogue.behind(entry, Armament)):
        entry = entry.but(detail=ready.detail)
    if entry.kind in CARRIED_KINDS:
        require_whole_slots(entry.detail)
    if entry.kind in ("item", "relic") and entry.detail.isdecimal():
        # Spelled out, so that whoever meant 20 arrows sees that they wrote 20 slots.
        entry = entry.but(detail=counted(slots_in(entry.detail) or 0, "slot"))
    check_detail(entry)
    if entry.kind == "impairment":
        bonuses_in(entry.name)
        if _helps(entry) and not table.actor.is_gm:
            raise table.gm_refusal("Only a GM can write a bonus in an impairment. A penalty has a minus: -2 attack.")
    elif entry.kind in (*BONUS_KINDS, "weapon") and bonuses_in(entry.detail) and not table.settings.self_edit:
        table.require_gm("write a bonus on a sheet while self-edit is off")
    return entry.counting(attuned=1) if entry.kind in THEURGY_KINDS else entry


def _stack(sheet: Sheet, entry: Entry) -> Sheet:
    held = next((other for other in sheet.entries if other.key == entry.key), None)
    if held and entry.kind == "item":
        return sheet.replacing(held, held.but(level=held.level + 1))
    if held:
        raise Refusal(f"{sheet.name} already has the {entry.kind} {held.name}.")
    return sheet.adding(entry)


def add_entry(table: Table, sheet: Sheet, entry: Entry) -> Sheet:
    figures, trait = DerivedStats.of(table, sheet), None
    if entry.kind in TRAIT_KINDS:
        trait = table.catalogue.behind(entry, Trait)
    typed, entry, held = entry, _completed(table, entry, trait), sheet.entry(entry.kind, entry.name)
    if reading := reading_of(table, sheet, entry if typed.detail else typed):
        table.emit(reading)
    if held and entry.kind in ("spell", "skill", *TRAIT_KINDS) and not (trait and trait.asks):
        if not entry.detail or entry.detail == held.detail:
            raise Refusal(f"{sheet.name} already has the {entry.kind} {held.name}.")
        # Adding it again with a detail is how the GM's own text gets onto something already taken.
        return refitted(table, sheet, sheet.replacing(held, held.but(detail=entry.detail)))
    if needs := lacking(figures, entry.kind, trait):
        raise Refusal(f"{entry.name} needs {listed(needs)}, which {sheet.name} does not have. Take that first.")
    changed = _stack(sheet, entry)
    _require_allowance(table, figures, entry)
    return refitted(table, sheet, changed)


def receive(table: Table, sheet: Sheet, entry: Entry) -> Sheet:
    """Adds a gift. A weapon keeps its notches and a relic its charges, but the new bearer must attune it."""
    return _stack(sheet, entry.counting(attuned=0) if entry.kind in THEURGY_KINDS else entry)


def loot_kind_of(table: Table, entry: Entry) -> str:
    """A known weapon's name or a fighting style makes a weapon, and charges make a relic."""
    words = re.findall(r"[a-z]+", entry.detail.lower())
    known = lookup(entry.name, table.catalogue.all(Armament), lambda weapon: weapon.name)
    if known or any(style in words for style in ("forceful", "finesse", "balanced", "projectile")):
        return "weapon"
    return "relic" if "charge" in words or "charges" in words else entry.kind


def after_removal(table: Table, old: Sheet, new: Sheet, removed: Entry) -> Sheet:
    before, after = DerivedStats.of(table, old), DerivedStats.of(table, new)
    if removed.kind == "impairment" and not table.settings.self_edit:
        table.require_gm("end an impairment while self-edit is off")
    if removed.kind in ("skill", *TRAIT_KINDS):
        traits = {entry.key: trait for entry, trait in after.traits}
        stranded = [
            entry.name
            for entry in new.all(*TRAIT_KINDS, "spell")
            if lacking(after, entry.kind, traits.get(entry.key)) != lacking(before, entry.kind, traits.get(entry.key))
        ]
        if stranded:
            raise Refusal(f"{removed.name} is needed for {listed(stranded)}. Remove that first.")
        if after.feat_points_left < min(0, before.feat_points_left) and not table.actor.is_gm:
            raise Refusal(f"{removed.name} gave feat points that are spent. First remove what they bought.")
    return refitted(table, old, new)


def fields_of(sheet: Sheet) -> tuple[str, ...]:
    return NPC_FIELDS if sheet.is_npc else FIELDS + GEAR_FIELDS + TALLIES


def set_field(table: Table, sheet: Sheet, field: str, value: Any) -> Sheet:
    if field in FIELDS + GEAR_FIELDS + NPC_FIELDS and field not in fields_of(sheet):
        whose = f"an NPC, whose fields are {listed(NPC_FIELDS)}" if sheet.is_npc else f"no NPC, so has no {field}"
        raise Refusal(f"{sheet.name} is {whose}.")
    name = attribute(field)
    if field in NPC_FIELDS:
        return _set_npc_field(table, sheet, name, value)
    if name in POOLS:
        if value > (most := DerivedStats.of(table, sheet).maxima[name]):
            raise Refusal(f"{sheet.name}'s {POOL_NAMES[name]} cannot be more than its maximum of {most}.")
        return sheet.but(**{name: value})
    if name == "armor" and value > MOST_ARMOR:
        raise Refusal(f"Armor is at most {MOST_ARMOR} slots. Magic armor adds up to 2 more, in the field magic-armor.")
    if name in STATS and value > STAT_CAP:
        raise Refusal(f"{field.title()} cannot be more than {STAT_CAP}: that is the cap of every stat.")
    changed = sheet.but(**{name: value})
    if name == "magic_armor" and value and not sheet.armor:
        text = f"Magic armor adds to armor that is worn, and {sheet.name} has none yet."
        table.emit(Noted(character=sheet.id, text=text))
    if name in ("armor", "shield") and not value:
        changed = changed.but(**{f"{name}_notches": 0})
    if not table.actor.is_gm:
        _require_caps(table, sheet, changed)
    return refitted(table, sheet, changed)


def _set_npc_field(table: Table, sheet: Sheet, name: str, value: Any) -> Sheet:
    if name in ("hidden_health", "hidden_dc"):
        table.require_gm("hide or show an NPC's numbers")
    if name == "dc":
        within(value, "DC", 1, MOST_DC)
    if name == "health":
        return sheet.but(health=value, full_health=max(value, sheet.full_health))
    if name == "damage":
        return sheet.but(damage=Damage.parse(value).label)
    return sheet.but(**{name: value})


def _require_caps(table: Table, old: Sheet, new: Sheet) -> None:
    cap = stat_cap(new.level)
    for stat, score in new.scores.items():
        if score > cap and (score > old.scores[stat] or new.level < old.level):
            raise table.gm_refusal(
                f"{stat.title()} cannot be more than {cap} at level {new.level}. Only a GM can pass that cap."
            )
