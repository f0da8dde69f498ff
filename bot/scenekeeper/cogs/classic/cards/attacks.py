"""The private cards of a fight: whom a character attacks, and what all the NPCs do."""

from scenekeeper_rules.classic.characters.sheet import Sheet, defense
from scenekeeper_rules.classic.definitions import MOST_DIFFICULTY
from scenekeeper_rules.classic.scenes.stage import npcs_to_act, opponents
from scenekeeper_rules.classic.tasks.attacks import LATER, PASS, RISK, STAMINA, usual_deeds, usual_difficulty
from scenekeeper_rules.classic.tasks.progress import current_task
from scenekeeper_rules.classic.tasks.race import race_of
from scenekeeper_rules.classic.tasks.starting import check_free, is_free
from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button, Card, Colour, Row, Select
from ....ui.control import Control
from ....ui.markdown import dotted, heading, shorten, small
from ....ui.paging import OPTIONS, page_of, pager
from ...scenes.cards.gm import back_to_gm, gm_heading
from .buttons import OpenAttack, PlanNpcs
from .forms import NewTask
from .who import pressed_for

_FOES_A_PAGE = 15


class RateAttack(OpenAttack):
    """A select of the attack's difficulty."""

    CODE = "classic.attack.rate"


class Attack(Control):
    CODE = "classic.attack.start"

    character: int
    target: int
    difficulty: int
    # The last action when it was drawn, so that a double click acts once.
    drawn: int


class RateNpcs(PlanNpcs):
    """A select of the difficulty of the NPCs' attacks."""

    CODE = "classic.npcs.rate"


class NpcsAct(Control):
    CODE = "classic.npcs.act"

    deeds: tuple[tuple[int, str], ...]
    difficulty: int
    drawn: int


def attack_card(table: Table, control: OpenAttack) -> Card:
    if table.actor.is_gm and not control.character and not active(table, Sheet) and npcs_to_act(table):
        return npcs_card(table, PlanNpcs())
    character = pressed_for(table, control, lambda who: is_free(table, who) and opponents(table, who))
    check_free(table, character)
    level = usual_difficulty(table, character) if control.difficulty is None else control.difficulty
    page = page_of(opponents(table, character), control.page, _FOES_A_PAGE)
    state = OpenAttack(character=character.id, page=page.number, difficulty=level)

    def at(foe: Sheet) -> Button:
        attack = Attack(character=character.id, target=foe.id, difficulty=level, drawn=table.campaign.action)
        return Button(f"{shorten(foe.name, 24)} (Defense {defense(table, foe)})", attack, "danger")

    return Card(
        Colour.SCENE,
        heading(dotted(character.name, "Attack")),
        _difficulty(RateAttack(**dict(state)), level) if page.things else "Nobody is here to attack.",
        small("The GM says how hard it is. The lower their Defense, the more Buffer.") if page.things else None,
        Row(*map(at, page.things)),
        pager(page.number, page.pages, lambda to: state.but(page=to)),
        Row(Button("Another task", NewTask(character=character.id))),
    )


def npcs_card(table: Table, control: PlanNpcs) -> Card:
    table.require_gm("act for the NPCs")
    usual, chosen = usual_deeds(table), dict(control.deeds)
    if not usual:
        raise Refusal("No NPC is left to act this round.")
    npcs = [table.get(Sheet, npc) for npc in usual]
    offers = {npc.id: _deeds(table, npc) for npc in npcs}
    deeds = {npc: chosen[npc] if chosen.get(npc) in offers[npc] else deed for npc, deed in usual.items()}
    level = usual_difficulty(table, npcs[0]) if control.difficulty is None else control.difficulty
    state = PlanNpcs(deeds=tuple(deeds.items()), difficulty=level)

    def choosing(npc: Sheet) -> Select:
        name, task = shorten(npc.name, 30), current_task(table, npc)
        hint = f"{race_of(table, task).tell()} · {task.goal}" if task else ""
        options = [Option(key, f"{name} {deed}", hint, key == deeds[npc.id]) for key, deed in offers[npc.id].items()]
        return Select(name, state.but(npc=npc.id), options)

    go = NpcsAct(deeds=state.deeds, difficulty=level, drawn=table.campaign.action)
    return Card(
        gm_heading("NPCs act"),
        small("For an item, a skill or another task, leave that NPC for later."),
        map(choosing, npcs),
        _difficulty(RateNpcs(**dict(state)), level) if any(map(str.isdecimal, deeds.values())) else None,
        Row(Button("Act as listed", go, "danger"), back_to_gm()),
    )


def _deeds(table: Table, npc: Sheet) -> dict[str, str]:
    deeds = {}
    if current_task(table, npc):
        deeds = {STAMINA: f"spends stamina ({npc.stamina})"} if npc.stamina else {}
        deeds[RISK] = "takes a risk"
    elif is_free(table, npc):
        deeds = {str(target.id): f"attacks {target.name}" for target in opponents(table, npc)[: OPTIONS - 2]}
    return deeds | {PASS: "passes", LATER: "acts later"}


def _difficulty(control: Control, chosen: int) -> Select:
    levels = range(MOST_DIFFICULTY + 1)
    return Select("Difficulty", control, [Option(str(n), f"Difficulty {n}", chosen=n == chosen) for n in levels])
