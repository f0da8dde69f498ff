"""Red Age's controls. A `character` of 0 is the user's active one."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.redage.defenses import Defense
from scenekeeper_rules.redage.relics import Rite
from scenekeeper_rules.redage.rests import Rest
from scenekeeper_rules.redage.stats import Attack, Stat

from ..control import Control


class Panel(Control):
    """Opens a player's private panel, whose state its fields hold. On a select, the choice goes in the field `tune`."""

    POSITIONAL = ("character", "tune", "page")

    character: int = 0
    tune: str = ""
    page: int = 0


class OpenActions(Panel):
    CODE = "redage.act"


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


class OpenRelics(Panel):
    CODE = "redage.relics"


class OpenRest(Panel):
    CODE = "redage.rests"


class OpenRepair(Panel):
    CODE = "redage.repairs"


class OpenLevel(Panel):
    CODE = "redage.levels"


class Pass(Panel):
    CODE = "redage.pass"


class Rolling(Control):
    """It rolls only if its character has not rolled since the action at which it was `drawn`."""

    POSITIONAL = ("character", "drawn")

    character: int
    drawn: int


class Strike(Rolling):
    """Without a target, it asks for a DC."""

    CODE = "redage.attack"

    weapon: str
    thrown: bool
    target: int = 0


class Check(Rolling):
    CODE = "redage.check"

    stat: Stat
    dc: int
    skill: str


class UseCraft(Rolling):
    """The chosen value is the craft."""

    CODE = "redage.craft"

    dc: int


class Defend(Rolling):
    CODE = "redage.defend"

    defense: Defense
    dc: int
    against: Attack | None = None


class CastSpell(Rolling):
    CODE = "redage.cast"

    power: int
    overcast: int
    stress: int


class UseSight(Rolling):
    """The chosen value is the depth."""

    CODE = "redage.sight"


class Reroll(Control):
    CODE = "redage.reroll"
    ONCE = True

    character: int
    roll: EventRef


class Push(Control):
    CODE = "redage.push"
    ONCE = True

    character: int
    roll: EventRef


class NameImpairment(Control):
    CODE = "redage.impair"

    character: int


class PerformRite(Control):
    CODE = "redage.rite"

    character: int
    relic: str
    rite: Rite
    page: int = 0


class TakeRest(Control):
    CODE = "redage.rest"

    character: int
    kind: Rest


class Repair(Control):
    CODE = "redage.repair"

    character: int
    item: str


class Switch(Control):
    """The chosen value is the edge, feat or mutation."""

    CODE = "redage.switch"

    character: int


class LevelUp(Control):
    CODE = "redage.level"

    character: int


class DealDamage(Control):
    CODE = "redage.damage"

    # Whom the form suggests.
    character: int = 0
    from_gm_panel: bool = False


class Heal(Control):
    CODE = "redage.heal"

    character: int = 0
    from_gm_panel: bool = False


class NextRound(Control):
    CODE = "redage.round"


class AddNpcs(Control):
    CODE = "redage.npc"


class HideHealth(Control):
    CODE = "redage.hide"

    npc: int
    hidden: bool


class ChooseAttacker(Control):
    """The chosen value is the NPC."""

    CODE = "redage.attacker"


class NpcAttacks(Control):
    """A target of 0 is the whole party. It calls only if its NPC has not attacked since it was `drawn`."""

    CODE = "redage.npc-attack"

    npc: int
    target: int
    drawn: int


class CallDefense(Control):
    CODE = "redage.call"


class CallCheck(Control):
    CODE = "redage.ask"


class RestParty(Control):
    """Without a kind, it offers the four."""

    CODE = "redage.rest-all"

    kind: Rest | None = None
