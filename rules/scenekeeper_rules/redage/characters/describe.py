"""A sheet in plain text."""

from ...core.layout import SheetView
from ...core.names import counted
from ...core.numbers import signed
from ...core.table import Table
from ..combat.defenses import MARTIAL, defense_terms
from ..combat.fights import dc_told, npc_line
from ..combat.weapons import UNARMED, Weapon, weapons
from ..magic.relics import relic_state
from ..rolls.d20 import rerolls_left
from .derived import DerivedStats, is_on, total
from .growth import points_waiting
from .sheet import THEURGY_KINDS, Sheet
from .stats import LAYERS, POOL_NAMES, STATS, attack_cap


def _pool(figures: DerivedStats, pool: str) -> tuple[str, str]:
    return POOL_NAMES[pool], f"{getattr(figures.sheet, pool)} / {figures.maxima[pool]}"


def health(figures: DerivedStats) -> list[tuple[str, str]]:
    return [_pool(figures, layer) for layer in LAYERS if figures.maxima[layer]]


def magic(figures: DerivedStats) -> list[tuple[str, str]]:
    stress = [("Stress", str(figures.sheet.stress))]
    return [_pool(figures, "mana"), *stress] if figures.is_caster else stress if figures.sheet.stress else []


def npc_health(npc: Sheet) -> str:
    """An NPC's health as "3 / 6", or nothing where it is hidden from whoever is looking."""
    return f"{npc.health} / {npc.full_health}" if npc.full_health else ""


def _npc_health_told(npc: Sheet) -> str:
    shown = npc_health(npc)
    return f"{shown} (hidden)" if shown and npc.hidden_health else shown or "hidden"


def glance(figures: DerivedStats) -> str:
    sheet = figures.sheet
    if sheet.is_npc:
        return f"Health {_npc_health_told(sheet)} · {npc_line(sheet)}"
    return " · ".join(f"{label} {value}" for label, value in health(figures) + magic(figures))


def _wear(notches: int, quality: int) -> list[str]:
    return ["broken"] if notches >= quality else [f"{notches} of {quality} notches"] if notches else []


def _weapon(weapon: Weapon) -> str:
    def bonus(thrown: bool) -> str:
        capped = weapon.uncapped(thrown).value > weapon.bonus(thrown).value
        return signed(total(weapon.attack(thrown))) + (f" (capped from {weapon.uncapped(thrown).value})" * capped)

    parts = [f"{weapon.detail.style} {bonus(False)}", *([f"thrown {bonus(True)}"] if weapon.detail.thrown else [])]
    parts += [weapon.damage.label, *_wear(weapon.notches, weapon.quality)]
    return f"{weapon.name}: {', '.join(parts)}{weapon.entry.time_left}"


def _arms(figures: DerivedStats) -> list[Weapon]:
    """The weapons to list, with bare hands for one who is good with them or has nothing else."""
    held = weapons(figures)
    relied_on = figures.unarmed_die > figures.house.unarmed_die or all(weapon.is_broken for weapon in held)
    return [*held, Weapon(figures, UNARMED)] if relied_on else held


def _worn(figures: DerivedStats) -> list[str]:
    sheet, lines = figures.sheet, []
    if sheet.armor:
        parts = [counted(sheet.armor, "slot"), *([f"+{sheet.magic_armor} magic"] if sheet.magic_armor else [])]
        parts += [counted(sheet.armor_notches, "notch", "notches")] if sheet.armor_notches else []
        lines.append(f"Armor {figures.armor}" + (f" ({', '.join(parts)})" if len(parts) > 1 else ""))
    if sheet.shield:
        lines.append("Shield" + "".join(f" ({wear})" for wear in _wear(sheet.shield_notches, figures.shield_quality)))
    return lines + ([f"Panoply ({counted(sheet.panoply, 'slot')})"] if sheet.panoply else [])


def _rerolls(table: Table, figures: DerivedStats) -> list[str]:
    lines = [
        f"{roll.title()} {len(rerolls_left(table, figures, roll))}"
        for roll in ("attack", "defense")
        if any(roll in trait.rerolls for _, trait in figures.traits)
    ]
    if figures.granting("expertise"):
        wait = ", after a rest" if figures.sheet.used_expertise_since_rest and figures.expertise_left else ""
        lines.append(f"Check {figures.expertise_left}{wait}")
    return lines


def _subtitle(figures: DerivedStats) -> str:
    sheet = figures.sheet
    unspent = {"stat point": points_waiting(sheet), "feat point": figures.feat_points_left}
    parts = [f"Level {sheet.level}"]
    if sheet.primaries:
        parts.append(f"primary {', '.join(map(str.title, sheet.primaries))}")
        parts.append(f"secondary {', '.join(map(str.title, sheet.secondaries))}")
    return " · ".join(parts + [f"{counted(number, what)} to spend" for what, number in unspent.items() if number > 0])


def describe(table: Table, sheet: Sheet) -> SheetView:
    figures = DerivedStats.of(table, sheet)
    if sheet.is_npc:
        numbers = [("DC", dc_told(sheet)), ("Health", _npc_health_told(sheet)), ("Damage", sheet.damage)]
        subtitle = f"NPC · {sheet.attack}{' · armored' if sheet.armored else ''}"
        return SheetView(subtitle, glance(figures), [numbers], [("Notes", [entry.label for entry in sheet.entries])])
    light, medium, heavy = figures.load_limits
    scores, layers = [(stat.title(), str(sheet.scores[stat])) for stat in STATS], health(figures)
    # Short rows, so that none wraps on a phone.
    stats = [
        *(scores[:3], scores[3:], layers[:-2], layers[-2:]),
        [(defense.title(), signed(total(defense_terms(figures, defense)))) for defense in MARTIAL],
        magic(figures) + ([("Base dice", str(figures.base_dice))] if figures.is_caster else []),
        [("Attack cap", str(attack_cap(sheet.level))), ("Speed", str(figures.speed))],
        [("Load", f"{figures.slots} ({figures.load})"), ("Limits", f"{light}/{medium}/{heavy}")],
        [("Money", f"{sheet.money:,}"), ("XP", f"{sheet.xp:,}")],
    ]

    def theurgy(kind: str) -> tuple[str, list[str]]:
        return f"{kind.title()}s", [f"{entry.label}: {relic_state(figures, entry)}" for entry in sheet.all(kind)]

    def labels(kind: str) -> tuple[str, list[str]]:
        return f"{kind.title()}s", [
            entry.label + ("" if is_on(entry) else ", switched off") for entry in sheet.all(kind)
        ]

    sections = [
        labels("impairment"),
        ("Weapons", [_weapon(weapon) for weapon in _arms(figures)]),
        labels("spell"),
        labels("edge"),
        ("Rerolls left", _rerolls(table, figures)),
        *map(labels, ("skill", "feat", "mutation", "domain")),
        *map(theurgy, THEURGY_KINDS),
        ("Gear", _worn(figures) + [entry.as_stack for entry in sheet.all("item")]),
        ("Notes", [entry.as_note for entry in sheet.all("note")]),
    ]
    return SheetView(_subtitle(figures), f"Level {sheet.level} · {glance(figures)}", [r for r in stats if r], sections)
