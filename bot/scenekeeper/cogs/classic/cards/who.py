"""Working out which character a shared button is pressed for, and asking where that is not plain."""

from collections.abc import Callable, Sequence

from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.scenes.stage import cast, npcs_to_act, scene_here
from scenekeeper_rules.classic.tasks.progress import current_task
from scenekeeper_rules.core.party import acting, active, controls
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Colour, Row
from ....ui.control import Control
from ....ui.markdown import shorten
from ....ui.paging import picker
from ....ui.picks import character_options
from ....ui.replies import shows
from .buttons import ForCharacter, Pass, PlanNpcs, Resolve

Fits = Callable[[Sheet], object]
_MOST_BUTTONS = 5


class PassNpcs(Control):
    CODE = "classic.pass-npcs"


class WhichCharacter(Refusal):
    """A refusal that asks which character a shared button was pressed for."""

    def __init__(
        self, control: ForCharacter, options: Sequence[Option], for_all: Button | None, npcs: Sequence[Sheet] = ()
    ) -> None:
        super().__init__("Who is this for?")
        self.control, self.options, self.for_all, self.npcs = control, options, for_all, npcs


def which_character(asked: WhichCharacter) -> Blocks:
    control = asked.control
    return [
        Colour.SCENE,
        str(asked),
        # A GM asks this for each NPC in each round, and a button is quicker than the list.
        Row(
            *(
                Button(shorten(npc.name, 24), control.but(character=npc.id, page=0))
                for npc in asked.npcs[:_MOST_BUTTONS]
            )
        ),
        picker("Choose a character", control, asked.options, control.page, lambda to: control.but(page=to)),
        Row(asked.for_all) if asked.for_all else None,
    ]


shows(WhichCharacter)(which_character)


def npcs_pass(table: Table) -> Button | None:
    return Button("NPCs pass", PassNpcs()) if npcs_to_act(table) else None


def npcs_act(table: Table) -> Button | None:
    return Button("NPCs act", PlanNpcs(), "danger") if npcs_to_act(table) else None


def candidates(table: Table, fits: Fits) -> list[Sheet]:
    """Those in the scene whom the user may act for, NPCs first, since they are the ones a GM plays."""
    mine = active(table, Sheet)
    present = {c.id: c for c in (*filter(None, [mine]), *cast(table)) if controls(table, c) and fits(c)}
    return sorted(present.values(), key=lambda character: character.role != "npc")


def pressed_for(table: Table, control: ForCharacter, fits: Fits = lambda _: True, *, ask: bool = False) -> Sheet:
    """The character that a button was pressed for. If nobody fits, the active one, whom the move refuses."""
    if control.character:
        return acting(table, Sheet, control.character)
    found = candidates(table, fits)
    if not found and table.actor.is_gm and not active(table, Sheet):
        raise Refusal("Nobody in this scene can do that now. Under GM, you can add NPCs, start a task or Tick.")
    mine = active(table, Sheet)
    if not found or (mine in found and not ask and not table.actor.is_gm):
        return acting(table, Sheet, None)
    # These two act at once, so a player's double click would go on to their other character.
    asks_first = isinstance(control, Pass | Resolve) and mine and not table.actor.is_gm
    if len(found) == 1 and not asks_first:
        return found[0]
    for_all = (npcs_pass if isinstance(control, Pass) else npcs_act)(table) if table.actor.is_gm else None
    npcs = [character for character in found if character.role == "npc"]
    raise WhichCharacter(control, character_options(found, lambda c: _doing(table, c)), for_all, npcs)


def _doing(table: Table, character: Sheet) -> str:
    scene, task = scene_here(table), current_task(table, character)
    facts = (
        scene and character.id in scene.acted and "has acted",
        character.role == "npc" and "NPC",
        task and task.goal,
    )
    return " · ".join(fact for fact in facts if fact)
