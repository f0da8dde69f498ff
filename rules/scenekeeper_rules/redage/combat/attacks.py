"""A character's attack."""

from typing import Self

from ...core.model import FreeText
from ...core.names import clean, listed
from ...core.party import Who
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.derived import DerivedStats, hero
from ..characters.details import Damage, DamageRoll
from ..characters.sheet import Sheet
from ..rolls.d20 import Rolled, difficulty, modified
from ..rolls.rerolls import make
from .fights import is_stranger, standing_foes
from .harm import strike, victim
from .state import combat_state_of, take_turn
from .weapons import UNARMED, attack_options, ready_weapon
from .wear import notch_weapon


class Attacked(Rolled):
    """An attack roll, with the damage or shock that it dealt."""

    TAG = "redage.attacked"
    ROLL = "attack"

    weapon: FreeText
    target: int | None
    damage: Damage
    # What a miss deals, which is nothing at range.
    shock: int
    dealt: DamageRoll | None = None

    def made(self, table: Table) -> Self:
        weapon = ready_weapon(DerivedStats.of(table, table.get(Sheet, self.character)), self.weapon)
        roll, dealt = self.thrown(table, "the attack", self.damage, on_success=True)
        harm = None
        if self.target and dealt:
            harm = strike(table, self.target, dealt.total)
        elif self.target and self.shock:
            harm = strike(table, self.target, self.shock, "shock")
        return roll.but(dealt=dealt, harm=harm, notch=notch_weapon(table, weapon) if roll.face == 1 else None)

    @property
    def cause(self) -> str:
        return self.name if self.weapon == UNARMED.name else f"{self.name}'s {self.weapon}"

    def effects(self) -> list[str]:
        if self.dealt:
            return [self.dealt.tell(), *super().effects()]
        unplaced = [f"A miss in melee still deals {self.shock} shock."] if self.shock and not self.target else []
        return unplaced + super().effects()


def _target(table: Table, attacker: Sheet, target: Who, dc: int | None) -> Sheet | None:
    if not target:
        foes = standing_foes(table)
        if len(foes) > 1 and dc is None:
            names = listed((foe.name for foe in foes), "or", most=8)
            raise Refusal(f"Name a target: {names}. To attack anything else, give its DC.")
        return foes[0] if foes and dc is None else None
    if dc is not None and is_stranger(table, target):
        return None
    sheet = victim(table, target)
    if sheet.id == attacker.id:
        raise Refusal(f"{attacker.name} cannot attack themselves. Name another target.")
    if not sheet.seen_by(table.onlooker):
        raise Refusal(f"{sheet.name} is in a channel that not everyone here can see. Attack them there.")
    if sheet.is_npc and sheet.is_down:
        raise Refusal(f"{sheet.name} is already down. Choose another target.")
    return sheet


def attack(
    table: Table,
    who: Who,
    weapon: str,
    target: Who = None,
    dc: int | None = None,
    *,
    thrown: bool = False,
    modifier: int = 0,
) -> None:
    """Rolls an attack: at the only foe standing if given no target or DC, and with a DC at anything named."""
    figures = hero(table, who)
    held, foe = ready_weapon(figures, weapon), _target(table, figures.sheet, target, dc)
    if thrown and not held.detail.thrown:
        raise Refusal(f"{held.name} is not a thrown weapon: its detail would have to say thrown.")
    take_turn(table, figures.sheet, "attack")
    table.put(combat_state_of(table, figures.sheet).but(weapon=held.reference, thrown=thrown, target=foe and foe.id))
    aim = foe.name if foe else clean(str(target or ""), required=False)
    roll = Attacked(
        name=figures.sheet.name,
        what=f"{held.name}{' thrown' if thrown else ''}" + (f" at {aim}" if aim else " attack"),
        terms=modified(held.attack(thrown), modifier),
        dc=difficulty(figures, foe.dc if dc is None and foe and foe.dc else dc),
        hidden_dc=bool(dc is None and foe and foe.hidden_dc),
        weapon=held.reference,
        target=foe.id if foe else None,
        damage=held.damage,
        shock=figures.house.shock if held.is_melee and not thrown else 0,
    )
    make(table, figures, roll)


def can_attack_again(table: Table, figures: DerivedStats) -> bool:
    """Whether the foe that they last attacked still stands, and the weapon is still to hand."""
    combat = combat_state_of(table, figures.sheet)
    ways = {(weapon.reference, thrown) for weapon, thrown in attack_options(figures)}
    return (combat.weapon, combat.thrown) in ways and any(foe.id == combat.target for foe in standing_foes(table))


def attack_again(table: Table, who: Who) -> None:
    """Repeats a character's last attack, once a round, so that a double click attacks once."""
    figures = hero(table, who)
    combat = combat_state_of(table, figures.sheet)
    if combat.acted:
        raise Refusal(f"{figures.sheet.name} has already acted this round. For a second attack, use Attack.")
    if not can_attack_again(table, figures):
        raise Refusal(f"{figures.sheet.name}'s last attack cannot be made again. Choose a foe with Attack.")
    attack(table, figures.sheet.id, combat.weapon, combat.target, thrown=combat.thrown)
