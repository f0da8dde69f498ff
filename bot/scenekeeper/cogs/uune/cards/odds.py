"""The exact chance that a character's chosen resources finish their goal."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.numbers import percent
from scenekeeper_rules.core.party import Who, active, named
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.resources.forecast import everything_unused, forecast
from scenekeeper_rules.uune.resources.hand import Hand, Resource
from scenekeeper_rules.uune.resources.naming import coded_resource, listed_resources
from scenekeeper_rules.uune.scenes.state import UuneScene

from ....ui.blocks import Card, Colour, Lines, Row
from ....ui.markdown import Md, dotted, heading, join, md, shorten, small
from ....ui.paging import OPTIONS, picker
from ....ui.worker_card import WorkerCard
from .buttons import ShowOdds
from .picker import back_to_picker, resource_options
from .scene import pools

_MOST_STEPS = 6


def typed_odds(table: Table, who: Who, resources: str | None) -> Card | WorkerCard:
    if not who and not resources and not active(table, Hero):
        return _plain_odds(table)
    hand = Hand.of(table, named(table, Hero, who))
    return _odds_card(hand, ShowOdds(character=hand.hero.id), listed_resources(hand, resources) if resources else [])


def picked_odds(table: Table, control: ShowOdds, codes: Sequence[str]) -> WorkerCard:
    hand = Hand.of(table, named(table, Hero, control.character))
    return _odds_card(hand, control, [coded_resource(hand, code) for code in codes])


def _odds_card(hand: Hand, control: ShowOdds, chosen: Sequence[Resource]) -> WorkerCard:
    goal = control.goal - 1 if 0 < control.goal <= len(hand.scene.goals) else None
    ahead = forecast(hand, chosen or everything_unused(hand), control.mode, goal)
    is_named = chosen or hand.allowance
    what = listed(ahead.resources, most=12) if is_named else f"all {counted(len(ahead.resources), 'unused resource')}"
    codes = {resource.code for resource in chosen}
    options = [replace(option, chosen=option.value in codes) for option in resource_options(hand, hand.unused())]
    terms = dotted(
        f"{ahead.needed} to go" if ahead.needed else "Already there",
        f"+{ahead.bonus} from features" if ahead.bonus else None,
        f"with {control.mode}" if control.mode else None,
        counted(hand.hero.wounds, "wound") if hand.hero.wounds else None,
        "exact, before any stamina",
    )

    def draw(odds: Sequence[Fraction]) -> Card:
        return Card(
            Colour.SCENE,
            heading(f"{percent(odds[-1], 2).capitalize()} to {shorten(ahead.aim, 120)}"),
            md("If **{}** rolls {}.", hand.hero.name, what),
            _on_the_way(odds),
            small(terms),
            picker("Try other resources", control, options, control.page, lambda p: control.but(page=p), most=OPTIONS),
            Row(back_to_picker(control, "Roll")),
        )

    return WorkerCard(ahead.chances, draw)


def _on_the_way(odds: Sequence[Fraction]) -> Md:
    """The chances after fewer rolls, since nobody rolls all that they have."""
    steps = [(number, chance) for number, chance in enumerate(odds[:-1]) if 0.05 <= chance <= 0.98]
    shown = steps[:: -(-len(steps) // _MOST_STEPS) or 1]
    return join("\n", (f"{percent(chance)} within {counted(number, 'roll')}" for number, chance in shown))


def _plain_odds(table: Table) -> Card:
    scene = current_scene(table, UuneScene)
    if scene.kind == "downtime":
        raise Refusal("In downtime each has their own pool. Name a character for their odds.")
    if scene.kind != "investigation" and all(goal.difficulty is None for goal in scene.goals):
        raise Refusal("This scene shows no difficulty, so it has no odds. Give /odds an expression, such as 2d6+1.")
    more = small("Name a character for the odds of their resources.")
    return Card(Colour.SCENE, heading(scene.goal), Lines(pools(table, scene)), more)
