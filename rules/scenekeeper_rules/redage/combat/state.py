"""What a character has used up in one channel's fight: once a turn, and once a combat."""

from ...core.entity import Entity
from ...core.events import Event, EventRef
from ...core.model import FreeText
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..definitions import Reroll


class CombatState(Entity):
    """What one character, its parent, has used up in one channel's fight.

    It is kept apart from the sheet so that fights in two channels never mix.
    """

    TAG = "redage.bout"

    acted: bool = False
    # The round no longer waits for them, but their attack is unspent, so a dodge can still be paid with it.
    passed: bool = False
    # A dodge in melee costs this turn's attack, and the next turn's if this one is already made.
    dodged: bool = False
    owes_next_turn: bool = False
    shield_took_shock: bool = False
    rerolls_spent: dict[Reroll, int] = {}  # noqa: RUF012
    # The one roll that can still be rerolled or pushed.
    last_roll: EventRef | None = None
    # What they last attacked with, which is what they are offered next.
    weapon: FreeText = ""
    thrown: bool = False
    # Whom they last attacked.
    target: int | None = None
    # Whom the last roll harmed or could have, and whether it was a success that damage or healing can follow.
    struck: int | None = None
    pays_off: bool = False
    # True once play has gone on from the last roll, so that it can no longer be taken back.
    built_on: bool = False
    initiative: int | None = None

    @property
    def done(self) -> str:
        """How their part in this round ended, if it has."""
        return "acted" if self.acted else "dodged" if self.dodged else "passed" if self.passed else ""

    def next_turn(self) -> "CombatState":
        return self.first_turn().but(dodged=self.owes_next_turn, last_roll=None)

    def first_turn(self) -> "CombatState":
        """What was done before a fight uses up none of its first round."""
        return self.but(acted=False, passed=False, dodged=False, owes_next_turn=False, shield_took_shock=False)


def combat_state_of(table: Table, sheet: Sheet) -> CombatState:
    return table.first(CombatState, parent=sheet.id, channel=table.channel) or CombatState(
        parent=sheet.id, channel=table.channel
    )


def is_won(table: Table) -> bool:
    """Whether the last foe here is down, so that there are no more turns to lose."""
    foes = table.find(Sheet, channel=table.channel)
    return bool(foes) and all(foe.is_down for foe in foes)


def require_turn(table: Table, sheet: Sheet, deed: str) -> None:
    if combat_state_of(table, sheet).dodged and not is_won(table):
        raise Refusal(
            f"{sheet.name} dodged in melee, so cannot {deed} this turn. The GM starts the next with Next round "
            "or /redage round."
        )


def take_turn(table: Table, sheet: Sheet, deed: str) -> None:
    require_turn(table, sheet, deed)
    table.put(combat_state_of(table, sheet).but(acted=True))


def keep_open(table: Table, sheet: Sheet, roll: Event, *, struck: int | None = None, pays_off: bool = False) -> None:
    """Emits a roll, as the one that its character can still reroll or push."""
    ref = table.emit(roll.but(scene=scene_id_here(table))).ref
    table.put(combat_state_of(table, sheet).but(last_roll=ref, struck=struck, pays_off=pays_off, built_on=False))
