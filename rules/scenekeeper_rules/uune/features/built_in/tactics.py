"""The features that act on a scene or its points, and need code to do it."""

from collections.abc import Sequence

from ....core import limits
from ....core.character import Entry
from ....core.events import Noted
from ....core.names import clean, counted
from ....core.numbers import whole
from ....core.party import named, party_here, roster
from ....core.questions import Option, Question, SelectField, TextField
from ....core.refusal import Refusal
from ....core.scene import SceneRequest
from ....core.table import Table
from ...characters.points import pay
from ...characters.sheet import MOMENTUM, Hero
from ...scenes.editing import ask_difficulty
from ...scenes.opening import draft, open_inside
from ...scenes.places import scene_around, tell_of
from ...scenes.state import MOST_TAGS
from ..abilities import Declared, live_hand, not_yet_used, once_a_scene
from ..power import Ability, Power, Use

PLAN = "plan"
UPGRADED_PLAN = 2


def _ambush(table: Table, use: Use) -> None:
    hand, hero = live_hand(table, use.hero), use.hero
    if hand.scene.ambusher == hero.id:
        raise Refusal(f"{hero.name} is in the middle of an ambush. The GM ends it with /scene end.")
    table.put(once_a_scene(hand, use.entry))
    # Each is named for its character, since two can be open at once.
    title = f"{hero.name}'s ambush" + (f" on {clean(str(use.target), 'target')}" if use.target else "")
    deed = clean(use.choice, "description", limits.GOAL - len(f"{title}: "), required=False)
    goal = f"{title}: {deed}" if deed else title
    scene = draft(table, SceneRequest(goal, hidden=hand.scene.hidden))
    tags = tuple(dict.fromkeys((*hand.scene.tags, *(enemy.name for enemy in hand.scene.enemies))))[:MOST_TAGS]
    scene = open_inside(table, hand.scene, scene.but(tags=tags, characters=(hero.id,), ambusher=hero.id), "Ambush")
    ask_difficulty(table, scene, f"How difficult is {hero.name}'s ambush?")


def _can_ambush(table: Table, hero: Hero, entry: Entry) -> bool:
    scene = scene_around(table, hero)
    if scene is None or scene.kind == "downtime":
        return False
    return scene.ambusher != hero.id and not_yet_used(table, hero, entry)


def _plan_holds(table: Table, hero: Hero, entry: Entry) -> bool:
    return bool(entry.counters.get(PLAN))


def _make_plan(table: Table, use: Use) -> None:
    hero, entry = use.hero, use.entry
    if _plan_holds(table, hero, entry):
        raise Refusal(f"{hero.name} is still following a plan. End it first, with the choice “End plan”.")
    team = {hero.id, *(member.id for member in party_here(table, Hero))}
    resources = len(team) + (UPGRADED_PLAN if entry.level > 1 else 0)
    plan = clean(use.choice, "plan", limits.GOAL, required=False)
    table.put(hero.but(plan=plan).replacing(entry, entry.counting(**{PLAN: resources})))
    text = f"{entry.name}: {hero.name} gains {counted(resources, 'resource')} from the plan"
    tell_of(table, hero, Declared(text=f"{text}: {plan}" if plan else f"{text}."))


def _end_plan(table: Table, use: Use) -> None:
    hero, entry = use.hero, use.entry
    if not _plan_holds(table, hero, entry):
        raise Refusal(f"{hero.name} has no plan to end.")
    table.put(hero.but(plan="").replacing(entry, entry.counting(**{PLAN: 0})))
    unused = counted(entry.counters[PLAN], "resource")
    tell_of(table, hero, Noted(text=f"{hero.name}'s plan is over, with {unused} unused."))


def _give_momentum(table: Table, use: Use) -> None:
    if not use.target:
        raise Refusal("Name who gets the momentum as the target, and how much as the choice. /spend spends it.")
    taker, amount = named(table, Hero, use.target), whole(use.choice or "1", "momentum to give", 1, MOMENTUM)
    if taker.id == use.hero.id:
        raise Refusal(f"{taker.name} cannot give momentum to themselves. Name another character.")
    if taker.momentum + amount > MOMENTUM:
        raise Refusal(f"{taker.name} has {taker.momentum} momentum, and can hold only {MOMENTUM}.")
    giver = pay(table, use.hero, amount, "That gift", "momentum")
    table.put(taker.but(momentum=taker.momentum + amount))
    tell_of(table, giver, Noted(text=f"{giver.name} gives {taker.name} {amount} momentum."))


def _gift_questions(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    others = [Option(str(other.id), other.name) for other in roster(table, Hero) if other.id != hero.id]
    to = SelectField("target", "To whom?", others) if 0 < len(others) <= 25 else TextField("target", "To whom?")
    return [to, TextField("choice", "How much momentum?", default="1")]


_DEED = TextField("choice", "What do you try?", "The table is told", example="Drop from the rafters", required=False)
SCENE_POWERS = (
    Power(
        "Ambush", [Ability("ambush", "Ambush", _ambush, _can_ambush, lambda *who: [_DEED], reads=("target", "choice"))]
    ),
    Power(
        "Director",
        [
            Ability(
                "plan",
                "Make a plan",
                _make_plan,
                lambda *who: not _plan_holds(*who),
                lambda *who: [TextField("choice", "What is the plan?", required=False)],
                reads=("choice",),
            ),
            Ability("end", "End plan", _end_plan, _plan_holds, implied=False),
        ],
        status=lambda table, hero, entry: hero.plan if _plan_holds(table, hero, entry) else "",
    ),
    Power(
        "Momentum",
        [
            Ability(
                "give",
                "Give momentum",
                _give_momentum,
                lambda table, hero, _: hero.momentum > 0,
                _gift_questions,
                reads=("target", "choice"),
            )
        ],
    ),
)
