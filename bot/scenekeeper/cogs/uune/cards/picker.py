"""The private roll picker behind the card's Roll button."""

from collections.abc import Sequence

from scenekeeper_rules.core.moves.sheets import builder_step
from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.party import Who, acting, active, playable
from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.describe import condition
from scenekeeper_rules.uune.characters.karma import require_bonds_left
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.resources.checks import Check
from scenekeeper_rules.uune.resources.hand import Hand, Resource
from scenekeeper_rules.uune.resources.knowledge import as_resources, knowledge
from scenekeeper_rules.uune.resources.moves import MOST_AT_ONCE, hand_of
from scenekeeper_rules.uune.resources.naming import pushed
from scenekeeper_rules.uune.resources.recipes import set_up
from scenekeeper_rules.uune.resources.rolling import is_risky
from scenekeeper_rules.uune.scenes.places import present
from scenekeeper_rules.uune.scenes.pool import tally_for
from scenekeeper_rules.uune.scenes.state import ResourceKind, UuneScene

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row, Select
from ....ui.control import ResumingControl
from ....ui.markdown import dotted, heading, md, shorten, small
from ....ui.paging import OPTIONS, page_of, pager, picker
from ....ui.picks import acting_options
from ....ui.prose import say_button
from ..guide.cards import best_first, joining_card, onward
from .buttons import OpenPicker, Picking, ShowOdds
from .features import feature_controls
from .replies import pool_line

NORMAL = "normal"
# So many of the journal's pages are listed among a character's resources. Knowledge has the rest.
_PAGES_AT_HAND = 8
_NOTHING_LEFT = "Nothing listed can be rolled now. Try Something else, or earn karma from a bond or a risk."
_LAST_STAND = "This scene is down to its last resource, so nothing else can be rolled."
_ALL_ALLOWED = "That is all the resources that this scene allows. Stamina can still improve a roll."
_NEW_KINDS = (
    Option("information", "Information", "Something that you know", chosen=True),
    Option("environment", "Environment", "Something around you"),
    Option("item", "Item", "Something that you may have on you: a luck check says"),
    Option("lie", "Lie", "Something that you make up, at the price of a risk check"),
    Option("karma", "Karma", "Spend your karma on a small twist of fate"),
)


class RollPicked(Picking):
    """Rolls the resources chosen in the picker's list."""

    CODE = "uune.roll"

    scene: int
    # How many rolls the character had made when this was drawn.
    rolled: int


class RollSomethingElse(Picking):
    CODE = "uune.else"

    scene: int


class RollNamed(ResumingControl, Picking):
    """One reading of a name that may have been a slip."""

    CODE = "uune.named"
    ONCE = True

    scene: int
    source: ResourceKind
    name: str
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class MakeCheck(Picking):
    CODE = "uune.check"

    check: Check
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class ActOnBond(Picking):
    """Earns karma by a bond. As a button it lists the bonds, and as a select it acts on the chosen one."""

    CODE = "uune.bond"

    scene: int
    page: int = 0


class OpenKnowledge(Picking):
    """Lists all that the party knows, to roll as information."""

    CODE = "uune.knowledge"

    page: int = 0


class SwapItems(Picking):
    CODE = "uune.swap"


def default_character(table: Table, who: Who) -> Who:
    """Whom the picker opens on. For a GM with no character, that is the first who is in the scene."""
    if who or active(table, Hero):
        return who
    scene = current_scene(table, UuneScene)
    here = {hero.id for hero in present(table, scene)}
    heroes = sorted(playable(table, Hero), key=lambda hero: hero.id not in here)
    return next((hero.id for hero in heroes if scene.includes(hero.id)), None)


def picker_card(table: Table, control: OpenPicker) -> Card:
    if not control.character and (joining := joining_card(table)):
        return joining
    hand = hand_of(table, default_character(table, control.character))
    hero, scene = hand.hero, hand.scene
    goal = control.goal if control.goal <= len(scene.goals) else 0
    control = control.but(character=hero.id, goal=goal, sets="")
    state = control.model_dump(include={"character", "mode", "goal"})
    known = knowledge(hand)
    # Describing a resource takes its whole recipe, so only the page that is shown is described.
    unused = best_first(hand) if scene.guided else hand.unused()
    extras = {each.source for each in unused if hand.is_extra(each)}
    most = MOST_AT_ONCE if hand.allowance is None else min(hand.allowance + len(extras), MOST_AT_ONCE)
    shown = page_of([*_with_pushes(unused), *as_resources(hand, known[:_PAGES_AT_HAND])], control.page, OPTIONS)
    options = resource_options(hand, shown.things)
    roll = RollPicked(**state, scene=scene.id, rolled=len(hand.part.rolls))
    return Card(
        Colour.SCENE,
        heading(dotted(hero.name, "Roll")),
        small(condition(hero)),
        # While a cut-away is open, not everyone rolls for the scene that the card shows.
        shorten(scene.goal, 60) if len(scene.goals) == 1 else None,
        pool_line(tally_for(table, scene, hand.part, goal - 1 if goal else scene.goal_of(hero.id))),
        small(_allowed(hand.allowance, extras)) if hand.allowance or (extras and hand.allowance == 0) else None,
        Select("Pick resources to roll", roll, options, max(1, most))
        if options
        else small(_LAST_STAND if scene.last_stand else _ALL_ALLOWED if hand.allowance == 0 else _NOTHING_LEFT),
        pager(shown.number, shown.pages, lambda to: control.but(page=to)),
        _settings(table, hand, control),
        Row(
            say_button(),
            Button("Something else", RollSomethingElse(**state, scene=scene.id)) if not scene.guided else None,
            Button("Bond", ActOnBond(**state, scene=scene.id)) if hero.all("bond") else None,
            onward(table, scene),
        ),
        Row(
            Button("Luck", MakeCheck(**state, check="luck", drawn=table.campaign.action)) if not scene.guided else None,
            Button("Risk", MakeCheck(**state, check="risk", drawn=table.campaign.action)) if not scene.guided else None,
            Button("Odds", ShowOdds(**state)) if not scene.tally(0).hidden else None,
            Button("Knowledge", OpenKnowledge(**state)) if len(known) > _PAGES_AT_HAND else None,
            Button("Swap items", SwapItems(**state)) if scene.kind == "downtime" else None,
        ),
        feature_controls(table, hero, on_sheet=False),
    )


def _allowed(allowance: int | None, extras: set[ResourceKind]) -> str:
    more = [counted(allowance, "more resource")] if allowance else []
    more += ("a lie" if each == "lie" else "your karma" for each in sorted(extras))
    return f"This scene allows {listed(more)}."


def knowledge_card(table: Table, control: OpenKnowledge) -> Card:
    hand = hand_of(table, control.character)
    shown = page_of(knowledge(hand), control.page, OPTIONS)
    options = resource_options(hand, as_resources(hand, shown.things))
    state = control.model_dump(include={"character", "mode", "goal"})
    roll = RollPicked(**state, scene=hand.scene.id, rolled=len(hand.part.rolls))
    return Card(
        Colour.SCENE,
        heading(dotted(hand.hero.name, "Knowledge")),
        small("Each is information, rolled once a scene for the table. /roll information finds one by name.")
        if options
        else "The journal has nothing left to roll in this scene.",
        Select("Pick what helps", roll, options, MOST_AT_ONCE),
        pager(shown.number, shown.pages, lambda to: control.but(page=to)),
        Row(say_button(), back_to_picker(control)),
    )


def resource_options(hand: Hand, resources: Sequence[Resource]) -> list[Option]:
    options = []
    for resource in resources:
        setup = set_up(hand, resource)
        mode = setup.recipe.mode
        hints = (
            resource.hint,
            f"{resource.left} rolls left" if resource.left > 1 else "",
            f"{mode} from {(setup.helped_by or setup.hindered_by)[0]}" if mode else "",
            f"{setup.recipe.dice} dice" if setup.recipe.dice > 1 else "",
            "and a risk check" if is_risky(resource) else "",
        )
        options.append(Option(resource.code, resource.label, " · ".join(filter(None, hints))))
    return options


def _character_select(table: Table, hero: Hero, control: OpenPicker) -> Select:
    heroes = sorted(playable(table, Hero), key=lambda each: each.id != hero.id)[:OPTIONS]
    return Select("Who rolls", control.but(sets="character", page=0, goal=0), acting_options(heroes, hero))


def bonds_card(table: Table, control: ActOnBond) -> Card:
    hand = hand_of(table, control.character, control.scene)
    options = [Option(bond) for bond in require_bonds_left(hand)]
    return Card(
        Colour.SCENE,
        md("Which bond does **{}** act on?", hand.hero.name),
        small("It earns karma, once a scene."),
        picker("Pick a bond", control, options, control.page, lambda to: control.but(page=to)),
        Row(say_button(), back_to_picker(control)),
    )


def something_else_form(table: Table, control: RollSomethingElse) -> Form:
    hero = acting(table, Hero, control.character)
    questions: list[Question] = [
        SelectField("kind", "What kind?", _NEW_KINDS),
        TextField("name", "What is it?", example="The loose roof tile"),
    ]
    return Form(f"{hero.name} uses…", control, questions)


def swap_form(table: Table, control: SwapItems) -> Form:
    return Form("Swap items", control, builder_step(table, acting(table, Hero, control.character), "item").questions)


def back_to_picker(control: Picking, label: str = "Back") -> Button:
    return Button(label, control.picker())


def _with_pushes(resources: list[Resource]) -> list[Resource]:
    offered = []
    for resource in resources:
        may_push = resource.grant and resource.grant.effect.push and not resource.pushed
        offered += [resource, pushed(resource)] if may_push else [resource]
    return offered


def _settings(table: Table, hand: Hand, control: OpenPicker) -> Blocks:
    modes = [
        Option(NORMAL, "Normal roll", chosen=control.mode is None),
        *(Option(mode, f"With {mode}", chosen=control.mode == mode) for mode in ("advantage", "disadvantage")),
    ]
    aimed_at = control.goal or hand.scene.goal_of(hand.hero.id) + 1
    goals = [
        Option(str(number), f"Goal {number}: {shorten(goal.text, 80)}", chosen=number == aimed_at)
        for number, goal in enumerate(hand.scene.goals, start=1)
    ]
    return [
        Select("Mode", control.but(sets="mode"), modes) if not hand.scene.guided else None,
        Select("Goal", control.but(sets="goal"), goals) if len(goals) > 1 else None,
        _character_select(table, hand.hero, control),
    ]
