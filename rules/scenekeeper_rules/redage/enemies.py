"""Red Age's enemies: NPCs with a DC, whose abilities deal damage or call for a defense, a save or a check."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..core.enemy_rules import AbilityUse, Effect, EnemyField, Foe, Numbers
from ..core.fields import attribute
from ..core.names import match
from ..core.numbers import whole
from ..core.party import party_here
from ..core.refusal import Refusal
from ..core.table import Table
from ..enemies.moves import name_and_count
from ..enemies.origins import enemy_page
from ..enemies.rules import NpcEnemies, number_field, number_in, phrase, switch_field, yes_or_no
from .characters.details import Damage
from .characters.sheet import MOST_DC, MOST_HEALTH, Sheet
from .characters.stats import ATTACKS, FULL_NAMES, STATS, stat_named
from .combat import harm
from .combat.fights import add_npcs, earlier_npc
from .combat.state import CombatState, take_turn
from .rolls.calls import call_check, call_defense, threat_from
from .settings import HouseRules

_DICE = r"[0-9]{0,9}d[0-9]{1,9}(?: ?[-+−] ?[0-9]{1,9})?"
_STAT = "|".join((*FULL_NAMES.values(), *STATS))
# The parts of a call, which may come in any order: "Dex save DC 14 or take 2d6 damage".
_PART = re.compile(
    rf"[ ,:()]*(?:dc:? ?(?P<dc>[0-9]{{1,9}})|(?P<damage>{_DICE}|[0-9]{{1,9}}(?= ?(?:damage|dmg)))(?: ?(?:damage|dmg))?"
    rf"|(?P<save>{_STAT}) (?:save|saving throw)|(?P<check>{_STAT}) (?:check|roll)"
    rf"|(?P<kind>{'|'.join(ATTACKS)})(?: attack)?|(?P<attack>attack)|(?P<surprise>surprise)"
    r"|on a (?:failure|fail|hit)|or|takes?|for|against|vs|at|an?|by|with)\b[ ,:()]*",
    re.IGNORECASE,
)


def _read_damage(typed: str) -> str:
    try:
        return Damage.parse(typed).label
    except Refusal as refusal:
        raise Refusal(f"The enemy's Damage cannot be read. {refusal}") from refusal


class RedAgeEnemies(NpcEnemies):
    fields = (
        number_field("dc", "DC", 1, MOST_DC),
        number_field("health", "Health", 1, MOST_HEALTH, "hp"),
        EnemyField("damage", "Damage", _read_damage),
        EnemyField("attack", "Attack", lambda typed: match(typed, ATTACKS, "kind of Attack")),
        switch_field("armored", "Armored", "armoured"),
        switch_field("hidden", "Hidden health"),
        switch_field("hidden-dc", "Hidden DC"),
    )
    numbers_hint = "Attack: melee, ranged, swarm, spell or hazard. Armored ignores shock"
    abilities_hint = "Can do: 2d6 damage, 1 shock, ranged attack d8, Dex save DC 14 or 2d6, Str check"

    def usual(self, table: Table) -> Numbers:
        house = table.single(HouseRules)
        numbers = {"dc": str(house.dc), "health": str(house.npc_health), "damage": f"d{house.damage_die}"}
        return {**numbers, "attack": "melee", "armored": "no", "hidden": "no", "hidden-dc": "no"}

    def offered(self, table: Table) -> Numbers:
        """A GM who hid the last NPC's health or DC most likely hides the next one's."""
        latest = table.first(Sheet, channel=table.channel, open=None, last=1)
        return {**self.usual(table), **(_hidden(latest) if latest else {})}

    def recalls(self, table: Table, name: str) -> bool:
        return earlier_npc(table, name) is not None

    def bring(self, table: Table, name: str, numbers: Numbers, count: int, *, afresh: bool) -> None:
        dc, health, damage = number_in(numbers, "dc"), number_in(numbers, "health"), numbers.get("damage")
        switches = {key: numbers[key] == "yes" for key in ("armored", "hidden", "hidden-dc") if key in numbers}
        named = {attribute(key): value for key, value in switches.items()}
        add_npcs(table, name, dc, health, damage, count, attack=numbers.get("attack"), **named)

    def foe(self, table: Table, npc: Sheet) -> Foe:
        own = {"dc": npc.dc, "health": npc.full_health, "damage": npc.damage, "attack": npc.attack}
        numbers = {key: str(value) for key, value in own.items() if value}
        numbers |= {"armored": yes_or_no(npc.armored), **_hidden(npc)}
        acted = any(
            combat.acted and combat.parent == npc.id for combat in table.find(CombatState, channel=table.channel)
        )
        return replace(super().foe(table, npc), numbers=numbers, standing=not npc.is_down, acted=acted)

    def targets(self, table: Table) -> Sequence[Sheet]:
        return party_here(table, Sheet)

    def wounds(self, table: Table, count: int) -> Effect[Table]:
        """The draft has no wounds, so each is a hit by the usual damage die."""
        return _damage(Damage(number=count, sides=table.single(HouseRules).damage_die).label)

    def effect(self, table: Table, words: str) -> Effect[Table] | None:
        if found := phrase(rf"({_DICE}|[0-9]{{1,9}}) shock", words):
            return _damage(found[1], shock=True)
        parts = _parts(words)
        dc = whole(parts["dc"], "DC", 1, MOST_DC) if "dc" in parts else None
        if "check" in parts:
            return _check(parts["check"], dc) if parts.keys() <= {"check", "dc"} else None
        if parts.keys() == {"damage"}:
            return _damage(parts["damage"])
        return _attack(table, parts, dc) if parts.keys() & {"save", "kind", "attack", "damage"} else None

    def take_turn(self, table: Table, foe: Foe) -> None:
        take_turn(table, table.get(Sheet, foe.npc), "use an ability")


def was_hidden(table: Table, typed: str) -> bool:
    """Whether the page or the earlier NPC of this name hides a number, as the next NPC of that name then does."""
    name, _ = name_and_count(table, typed, 1)
    page, npc = enemy_page(table, name), earlier_npc(table, name)
    return bool(npc and npc.secret_fields) or bool(page and "yes" in map(page.numbers.get, ("hidden", "hidden-dc")))


def _hidden(npc: Sheet) -> dict[str, str]:
    return {"hidden": yes_or_no(npc.hidden_health), "hidden-dc": yes_or_no(npc.hidden_dc)}


def _parts(words: str) -> dict[str, str]:
    """What the words say of a call, or nothing if any of them is not a part of one or repeats one."""
    parts: dict[str, str] = {}
    at = 0
    while at < len(words):
        found = _PART.match(words, at)
        if not found or found.lastgroup in parts:
            return {}
        parts |= {key: value for key, value in found.groupdict().items() if value}
        at = found.end()
    return parts


def _damage(typed: str, *, shock: bool = False) -> Effect[Table]:
    dice = Damage.parse(typed).label
    if dice == "0":
        raise Refusal("The damage must be at least 1.")

    def play(table: Table, use: AbilityUse) -> None:
        if amount := harm.rolled_amount(table, dice, "damage"):
            for target in use.targets:
                harm.damage(table, target, amount, shock=shock)

    return Effect(f"deals {dice} {'shock' if shock else 'damage'} with no defense", play)


def _against(dc: int | None) -> str:
    return f"DC {dc}" if dc else "its own DC"


def _check(typed: str, dc: int | None) -> Effect[Table]:
    stat = stat_named(typed)

    def play(table: Table, use: AbilityUse) -> None:
        npc = table.get(Sheet, use.foe.npc)
        call_check(table, use.targets, stat, dc or npc.dc or None, hidden=npc.hidden_dc)

    return Effect(f"calls for a check of {stat.title()} against {_against(dc)}", play)


def _attack(table: Table, parts: dict[str, str], dc: int | None) -> Effect[Table]:
    kind, save, surprise = parts.get("kind", "").casefold(), parts.get("save"), "surprise" in parts
    # Only a weapon falls back on the enemy's own damage.
    damage = parts.get("damage") or ("0" if save or kind in ("spell", "hazard") else None)
    threat = threat_from(table, None, kind, save, dc, damage, surprise=surprise)

    def play(table: Table, use: AbilityUse) -> None:
        own = threat_from(table, use.foe.npc, kind, save, dc, damage, surprise=surprise)
        call_defense(table, use.targets, own)

    roll = f"a save of {threat.save.title()}" if threat.save else "a defense"
    danger = f" against {threat.label}" if kind else "" if save else " against its usual attack"
    cost = "its own" if damage is None else threat.damage.label if threat.damage else "no"
    return Effect(f"calls for {roll}{danger}, at {_against(dc)}, with {cost} damage on a failure", play)
