"""The buttons that several cards carry. Every other control is beside its card."""

from ....ui.control import Control


class Panel(Control):
    """Opens a player's private panel, whose state its fields hold. On a select, the choice goes in the field `tune`."""

    POSITIONAL = ("character", "tune", "page")

    character: int = 0
    tune: str = ""
    page: int = 0


class OpenAttack(Panel):
    CODE = "redage.attacks"

    # A place in `attack_options`. Without one, the weapon last used or else the best.
    way: int | None = None


class OpenCheck(Panel):
    CODE = "redage.checks"

    dc: int | None = None
    # A place in `skills`, counted from 1.
    skill: int = 0


class OpenDefense(Panel):
    CODE = "redage.defenses"

    dc: int | None = None


class OpenCasting(Panel):
    CODE = "redage.spells"

    power: int = 1
    overcast: int = 0
    stress: int = 0


class Pass(Panel):
    CODE = "redage.pass"


class AttackAgain(Panel):
    """Repeats the character's last attack or, if that cannot be done, opens the Attack panel."""

    CODE = "redage.again"


class NameImpairment(Control):
    CODE = "redage.impair"
    ONCE = True

    character: int
    backlash: int = 0


class DealDamage(Control):
    CODE = "redage.damage"

    # Whom the form suggests.
    character: int = 0
    from_gm_panel: bool = False
    # What the form starts with, such as a spell's dice.
    amount: str = ""
    # Whose spell it is, on a casting's button.
    caster: int = 0


class Heal(Control):
    CODE = "redage.heal"

    character: int = 0
    from_gm_panel: bool = False
    amount: str = ""
