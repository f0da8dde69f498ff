"""The defenses and checks that a GM calls for, and their answers."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import Field

from ...core.aiming import spread
from ...core.audience import Actor
from ...core.base_prompt import Choice
from ...core.events import Event
from ...core.model import FreeText
from ...core.names import clean, fold, listed, match
from ...core.numbers import within
from ...core.party import Who, called_on, named, party_here
from ...core.prompts import Prompt
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.derived import DerivedStats, hero, total
from ..characters.details import Damage
from ..characters.sheet import MOST_DC, Sheet
from ..characters.stats import ATTACKS, Attack, Stat, stat_named
from ..combat.defenses import Defense, Threat, defense_label, defense_named, defense_terms, defenses_against, meet
from ..combat.fights import is_stranger, standing_foes
from ..combat.harm import AttackLapsed
from ..combat.state import CombatState, combat_state_of, take_turn
from ..combat.turns import foes_due
from ..settings import HouseRules
from .checks import check, check_terms, skills_for
from .d20 import dc_named
from .odds import with_odds

# A called check has a button for each of this many skills that suit its stat. The Check panel takes any.
_SKILL_BUTTONS = 9
_NO_SKILL = "plain"


class Called(Event):
    """A GM's call for rolls, as the log and undo tell it. The table sees the questions themselves."""

    TAG = "redage.called"

    names: tuple[FreeText, ...]
    what: FreeText

    def tell(self) -> str:
        return f"The GM calls on {listed(self.names)}: {self.what}."


class DefenseCall(Prompt):
    """An attack or danger that waits for its target's defense."""

    TAG = "redage.defense-call"

    threat: Threat

    def redacted(self, viewer: Actor) -> Self:
        return self.but(threat=self.threat.veiled()) if self.threat.hidden else self

    def resolve(self, table: Table, choice: str) -> None:
        meet(table, hero(table, self.character), self.threat, defense_named(choice))


class CheckCall(Prompt):
    """A check that waits for a character's roll."""

    TAG = "redage.check-call"

    stat: Stat
    dc: int
    skills: tuple[FreeText, ...]
    hidden: bool = Field(False, exclude_if=lambda hidden: not hidden)

    def redacted(self, viewer: Actor) -> Self:
        return self.but(dc=0) if self.hidden else self

    def resolve(self, table: Table, choice: str) -> None:
        skill = None if choice == _NO_SKILL else self.skills[int(choice)]
        check(table, self.character, self.stat, self.dc, skill, called=True, hidden=self.hidden)

    def choice_for(self, skill: str | None) -> str:
        """The key of the choice that rolls with this skill, or nothing if it is not among those offered."""
        if not skill:
            return _NO_SKILL
        return next((str(place) for place, name in enumerate(self.skills) if fold(name) == fold(skill)), "")


def _called(table: Table, targets: str | Sequence[Who] | None, what: str) -> list[DerivedStats]:
    called = called_on(table, Sheet, targets)
    if npc := next((sheet for sheet in called if sheet.is_npc), None):
        raise Refusal(f"{npc.name} is an NPC, and only players roll. Harm it with /redage damage.")
    heroes = [hero(table, sheet.id) for sheet in called]
    table.emit(Called(scene=scene_id_here(table), names=tuple(figures.sheet.name for figures in heroes), what=what))
    return heroes


def threat_from(
    table: Table,
    source: Who = None,
    attack: str | None = None,
    save: str | None = None,
    dc: int | None = None,
    damage: str | None = None,
    *,
    surprise: bool = False,
) -> Threat:
    """An NPC's attack, or any other danger by name. Whatever the GM gives replaces the NPC's own."""
    house, npc = table.single(HouseRules), _attacker(table, source, described=bool(attack or save or dc or damage))
    usual: Attack = npc.attack if npc else "melee"
    kind = match(attack, ATTACKS, "kind of attack") if attack else "hazard" if save and usual != "spell" else usual
    if save and kind not in ("spell", "hazard"):
        raise Refusal(f"A {kind} attack is parried or dodged. Only a spell or a hazard takes a save.")
    weapon_damage = "" if kind in ("spell", "hazard") else f"d{house.damage_die}"
    dice = damage or (npc.damage if npc else weapon_damage)
    return Threat(
        attack=kind,
        dc=within(dc, "DC", 1, MOST_DC) if dc is not None else (npc and npc.dc) or house.dc,
        source=npc.name if npc else clean(str(source or ""), required=False),
        npc=npc.id if npc else None,
        save=stat_named(save) if save else None,
        damage=Damage.parse(dice) if dice and dice.strip() != "0" else None,
        shock=house.shock if kind in ("melee", "swarm") else 0,
        surprise=surprise,
        hidden=bool(npc and npc.hidden_dc),
    )


def _attacker(table: Table, source: Who, *, described: bool) -> Sheet | None:
    """The NPC who attacks, or None for a danger of another name that the GM has described."""
    if not source or (described and is_stranger(table, source)):
        return None
    sheet = named(table, Sheet, source)
    if not sheet.is_npc:
        raise Refusal(f"{sheet.name} is not an NPC. A player's character attacks with /redage attack.")
    if sheet.is_down:
        raise Refusal(f"{sheet.name} is down, and cannot attack.")
    return sheet


def call_defense(table: Table, targets: str | Sequence[Who], threat: Threat) -> None:
    table.require_gm("call for a defense")
    if npc := table.maybe(Sheet, threat.npc):
        take_turn(table, npc, "attack")
    told = threat.veiled()
    called = _called(table, targets, f"defend against {threat.label}, {told.stakes}")
    if npc:
        table.put(combat_state_of(table, npc).but(target=called[0].sheet.id if len(called) == 1 else None))
    for figures in called:
        bonuses = {defense: total(defense_terms(figures, defense)) for defense in defenses_against(figures, threat)}
        # On a tie the dodge loses, since in melee it costs an attack.
        best = max(bonuses, key=lambda defense: (bonuses[defense], defense != "dodge"))
        choices = tuple(
            Choice(
                key=defense,
                label=_label(table, defense_label(defense), bonus, told.dc),
                orders=_orders(defense, best),
            )
            for defense, bonus in bonuses.items()
        )
        question = f"{figures.sheet.name}, defend against {threat.label}: {told.stakes}."
        call = DefenseCall(name=figures.sheet.name, question=question, choices=choices, default=best, threat=threat)
        table.ask(call.but(character=figures.sheet.id, parent=scene_id_here(table)))


def _label(table: Table, name: str, bonus: int, dc: int) -> str:
    """A choice's label, which the whole table reads."""
    return with_odds(name, bonus, dc if table.settings.odds else 0)


def _orders(defense: Defense, best: Defense) -> tuple[str, ...]:
    own = (f"always {defense}",) if defense in ("parry", "dodge", "counterspell") else ()
    return (*own, "best defense") if defense == best else own


def call_check(
    table: Table, targets: str | Sequence[Who] | None, stat: str, dc: int | None = None, *, hidden: bool = False
) -> None:
    table.require_gm("call for a check")
    known = stat_named(stat)
    against = table.single(HouseRules).dc if dc is None else within(dc, "DC", 1, MOST_DC)
    told = 0 if hidden else against
    for figures in _called(table, targets, f"roll {known.title()}, {dc_named(told)}"):
        held = [term.label for term in skills_for(figures, known)][:_SKILL_BUTTONS]
        plain = _label(table, known.title(), total(check_terms(figures, known)), told)
        choices = [Choice(key=_NO_SKILL, label=plain, orders=("roll checks",))] + [
            Choice(key=str(i), label=_label(table, f"With {name}", total(check_terms(figures, known, name)), told))
            for i, name in enumerate(held)
        ]
        question = f"{figures.sheet.name}, roll {known.title()} against {dc_named(told)}."
        call = CheckCall(
            question=question, choices=tuple(choices), default=_NO_SKILL, stat=known, dc=against, skills=tuple(held)
        )
        table.ask(call.but(character=figures.sheet.id, parent=scene_id_here(table), hidden=hidden))


def npc_attacks(table: Table, npc: int, targets: Sequence[Who], since: int) -> None:
    """Makes an NPC's own attack, unless it has made one since that action, so that a double click attacks once."""
    table.require_gm("attack with an NPC")
    combat = combat_state_of(table, named(table, Sheet, npc))
    if combat.acted and combat.revision > since:
        raise OutOfDate
    call_defense(table, targets, threat_from(table, npc))


def likely_targets(table: Table) -> dict[int, Sheet]:
    """Whom each foe that is due would attack, by its id."""
    present = party_here(table, Sheet)
    heroes = {sheet.id: sheet for sheet in [each for each in present if not each.is_down] or present}
    last = {combat.parent: combat.target for combat in table.find(CombatState, channel=table.channel)}
    aimed = spread({foe.id: last.get(foe.id) for foe in foes_due(table)}, heroes)
    return {foe: heroes[target] for foe, target in aimed.items()}


def foes_attack(table: Table, targets: Mapping[int, int], since: int) -> None:
    """Makes the attacks of several NPCs at once, each on its own target. One that has fallen since is left out."""
    table.require_gm("attack with an NPC")
    if not targets:
        raise Refusal("No foe was given a target, so nobody attacks. Choose at least one.")
    standing = [foe.id for foe in standing_foes(table) if foe.id in targets]
    if not standing:
        raise OutOfDate("Those foes are out of the fight, so nobody attacks.")
    for npc in standing:
        npc_attacks(table, npc, [targets[npc]], since)


def lapse_attacks(table: Table) -> None:
    """Closes the waiting attacks of each NPC whom this action has put down or removed."""
    fallen = {npc.id: npc for _, npc in table.changed(Sheet) if npc.is_npc and (npc.is_down or not npc.open)}
    for call in table.find(DefenseCall) if fallen else ():
        if npc := fallen.get(call.threat.npc or 0):
            table.put(call.lapsed())
            lapse = AttackLapsed(character=call.character, scene=call.parent, attacker=npc.name, target=call.name)
            with table.at(call.channel):
                table.emit(lapse.but(audience=call.audience))


def follow_rename(table: Table, npc: Sheet) -> None:
    """Gives an NPC's waiting attacks its new name."""
    for call in table.find(DefenseCall):
        if call.threat.npc == npc.id:
            table.put(call.but(threat=call.threat.but(source=npc.name)))


def calls_here(table: Table) -> list[Prompt]:
    """The defenses and checks that wait in this channel, those from before its scene began too."""
    return [call for call in table.find(Prompt, channel=table.channel) if isinstance(call, DefenseCall | CheckCall)]
