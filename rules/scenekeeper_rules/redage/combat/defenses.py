"""Parry, ranged defense, dodge and saves. Players roll them all."""

from typing import Literal, Self

from pydantic import Field

from ...core.audience import Actor
from ...core.model import FreeText, Model
from ...core.names import listed, lookup, match
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.derived import DerivedStats, Term
from ..characters.details import Damage, DamageRoll
from ..characters.stats import FULL_NAMES, STATS, Attack, Stat, half_up
from ..rolls.checks import skill_named, stat_term
from ..rolls.d20 import Rolled, modified
from ..rolls.rerolls import make
from .harm import strike
from .state import combat_state_of
from .weapons import best_parrying_weapon, ready_weapon
from .wear import notch_defenses

Defense = Literal["parry", "ranged", "dodge", "counterspell", Stat]
MARTIAL: tuple[Defense, ...] = ("parry", "ranged", "dodge")
DEFENSES: tuple[Defense, ...] = (*MARTIAL, *STATS, "counterspell")
_ATTACK_NAMES = {
    "melee": "melee attack",
    "ranged": "ranged attack",
    "spell": "spell",
    "swarm": "swarm attack",
    "hazard": "hazard",
}


class Threat(Model):
    """What a character defends against."""

    attack: Attack
    dc: int
    source: FreeText = ""
    npc: int | None = None
    # The stat that saves against a spell or hazard.
    save: Stat | None = None
    damage: Damage | None = None
    shock: int = 0
    # True if it catches its target unready, so that no counterspell is possible.
    surprise: bool = False
    # True if its DC is kept from the players, whose copy has 0.
    hidden: bool = Field(False, exclude_if=lambda hidden: not hidden)

    def veiled(self) -> Self:
        return self.but(dc=0) if self.hidden else self

    @property
    def is_melee(self) -> bool:
        return self.attack in ("melee", "swarm")

    @property
    def stakes(self) -> str:
        return f"DC {self.dc or 'hidden'}" + (f", {self.damage.label} damage" if self.damage else "")

    @property
    def label(self) -> str:
        if self.attack == "hazard" and self.source:
            return self.source
        return f"{self.source}'s {_ATTACK_NAMES[self.attack]}" if self.source else f"a {_ATTACK_NAMES[self.attack]}"


class Defended(Rolled):
    """A defense or save, with the damage or shock that got through."""

    TAG = "redage.defended"
    ROLL = "defense"

    defense: Defense
    threat: Threat
    costs_next_round: bool = False
    dealt: DamageRoll | None = None

    def redacted(self, viewer: Actor) -> Self:
        seen = super().redacted(viewer)
        return seen.but(threat=self.threat.veiled()) if self.threat.hidden else seen

    @property
    def costs_attack(self) -> bool:
        return self.defense == "dodge" and self.threat.is_melee

    @property
    def cause(self) -> str:
        return self.threat.label

    def shares(self) -> dict[int, list[tuple[int, int]]]:
        """Gives the d20 alone as the defender's luck, since the damage dice are the attacker's."""
        return {self.character or 0: [(20, self.face)]}

    def made(self, table: Table) -> Self:
        assert self.character is not None
        threat = self.threat
        roll, dealt = self.thrown(table, "the defense", threat.damage, on_success=False)
        harm = None
        if dealt:
            harm = strike(table, self.character, dealt.total)
        elif roll.success and threat.shock:
            harm = strike(table, self.character, threat.shock, "swarm shock" if threat.attack == "swarm" else "shock")
        notch = notch_defenses(table, self.character) if roll.face == 1 and self.defense in MARTIAL else None
        return roll.but(dealt=dealt, harm=harm, notch=notch)

    def effects(self) -> list[str]:
        when = "next" if self.costs_next_round else "this"
        cost = [f"The dodge costs {self.name}'s attack or deed {when} round."] if self.costs_attack else []
        return [*([self.dealt.tell()] if self.dealt else []), *super().effects(), *cost]


def defense_named(typed: str) -> Defense:
    return lookup(typed, STATS, FULL_NAMES.__getitem__) or match(typed, DEFENSES, "defense")


def defense_label(defense: Defense) -> str:
    if defense in STATS:
        return f"{defense.title()} save"
    return "Ranged defense" if defense == "ranged" else defense.title()


def _training(figures: DerivedStats, defense: Defense, named: str | None) -> list[Term]:
    """One skill at most: the one named, or else one that is made for this defense."""
    if named:
        return [skill_named(figures, named)]
    fitting = [skill.name for skill in figures.skills if defense in skill.saves]
    return [Term(label=name, value=figures.house.skill_bonus) for name in fitting[:1]]


def defense_terms(
    figures: DerivedStats, defense: Defense, weapon: str | None = None, skill: str | None = None
) -> list[Term]:
    if weapon and defense != "parry":
        raise Refusal("Only a parry uses a weapon. Leave the weapon out.")
    if defense == "parry" or defense == "ranged":
        if skill:
            raise Refusal("Skills help dodges and saves, but not a parry or ranged defense. Leave the skill out.")
        base = (
            _parry(figures, weapon) if defense == "parry" else Term(label="half Dex", value=half_up(figures.sheet.dex))
        )
        return [base, *figures.armor_bonus, *figures.boosts(defense)]
    if defense == "dodge":
        return [stat_term(figures, "dex"), *_training(figures, defense, skill), *figures.boosts("dodge")]
    stat: Stat = "int" if defense == "counterspell" else defense
    return [stat_term(figures, stat), *_training(figures, stat, skill), *figures.boosts(stat, "saves", f"{stat} saves")]


def _parry(figures: DerivedStats, weapon: str | None) -> Term:
    held = ready_weapon(figures, weapon) if weapon else best_parrying_weapon(figures)
    if not held.is_melee:
        raise Refusal(f"{held.name} is a projectile weapon, which cannot parry. Name another, or leave it out.")
    return Term(label=f"half {held.name}", value=half_up(held.bonus().value))


def defenses_against(figures: DerivedStats, threat: Threat) -> list[Defense]:
    if threat.is_melee:
        return ["parry", "dodge"]
    if threat.attack == "ranged":
        return ["ranged", "parry", "dodge"] if figures.parries_missiles else ["ranged", "dodge"]
    found: list[Defense] = [threat.save] if threat.save else ["dodge"]
    if threat.attack == "spell" and figures.is_caster and not threat.surprise and not figures.sheet.is_down:
        found.append("counterspell")
    return found


def _require_fit(figures: DerivedStats, defense: Defense, threat: Threat) -> None:
    name, allowed = figures.sheet.name, defenses_against(figures, threat)
    if defense in allowed:
        return
    instead = f"Use {listed((defense_label(other) for other in allowed), 'or')}."
    if defense == "parry" and threat.attack == "ranged":
        raise Refusal(f"{name} needs a whole shield or at least 6 armor to parry a missile. {instead}")
    if defense == "counterspell" and not figures.is_caster:
        raise Refusal(f"Only a sorcerer can counterspell, and {name} lacks the edge Astral Conduit. {instead}")
    if defense == "counterspell" and threat.attack == "spell":
        raise Refusal(f"{name} is not ready for that spell, so cannot counter it. {instead}")
    raise Refusal(f"{defense_label(defense)} is no help against {threat.label}. {instead}")


def meet(
    table: Table,
    figures: DerivedStats,
    threat: Threat,
    defense: Defense,
    *,
    weapon: str | None = None,
    skill: str | None = None,
    modifier: int = 0,
) -> None:
    _require_fit(figures, defense, threat)
    plain_save = threat.attack == "hazard" and not threat.source
    roll = Defended(
        name=figures.sheet.name,
        what=defense_label(defense) + ("" if plain_save else f" against {threat.label}"),
        terms=modified(defense_terms(figures, defense, weapon, skill), modifier),
        dc=threat.dc,
        hidden_dc=threat.hidden,
        defense=defense,
        threat=threat,
    )
    if roll.costs_attack:
        combat = combat_state_of(table, figures.sheet)
        roll = roll.but(costs_next_round=combat.acted and figures.house.late_dodge)
        table.put(combat.but(dodged=True, owes_next_turn=roll.costs_next_round))
    make(table, figures, roll)
