"""Rolling one resource into a pool."""

from dataclasses import dataclass

from ...core.dice import Dice, Mode
from ...core.events import Event
from ...core.model import FreeText
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.growth import with_xp
from ..characters.sheet import Hero
from ..features.counters import fire, points, with_points
from ..features.definitions import Moment
from ..scenes.pool import Pooled, add_to_pool, bonuses_due, boost, halve_difficulties, reveal_clues
from ..scenes.state import MOST_TELLINGS, Found, Participant, ResourceKind, Roll, Shared, Tally, UuneScene
from .hand import Hand, Resource
from .recipes import set_up
from .risk import take_risk
from .throws import Result, throw_all


@dataclass(frozen=True)
class RollOptions:
    """What a player says about a roll, besides what is rolled."""

    mode: Mode | None = None
    goal: int | None = None
    declared_by: str = ""
    # For the risk check that a lie or a push brings.
    risk: Mode | None = None


class Rolled(Pooled):
    """A resource was rolled into a pool."""

    TAG = "uune.rolled"

    name: FreeText
    source: ResourceKind
    resource: FreeText
    roll: int
    result: Result
    # True if this is the roll that met the goal.
    decisive: bool = False

    @property
    def what(self) -> str:
        return resource_in_words(self.source, self.resource)

    @property
    def headline(self) -> str:
        notes = f" ({'; '.join(self.result.notes)})" if self.result.notes else ""
        return f"{self.name} rolls {self.what}: {self.result.working}{notes}."

    def matters(self) -> bool:
        return self.decisive or self.source == "lie"

    def recount(self) -> str:
        return deed_in_words(self.name, self.what, self.tally, decisive=self.decisive)


def deed_in_words(name: str, resource: str, tally: Tally, *, decisive: bool) -> str:
    """A roll as a recap tells it, without its numbers."""
    if not decisive:
        return f"{name} tries {resource}."
    return f"{name} meets the goal{f' “{tally.of}”' if tally.of else ''} with {resource}."


def resource_in_words(source: ResourceKind | None, name: str) -> str:
    if source == "lie":
        return f"the lie “{name}”"
    return f"karma ({name})" if source == "karma" and name != "Karma" else name


def is_risky(resource: Resource) -> bool:
    return resource.source == "lie" or resource.pushed


def roll(hand: Hand, resource: Resource, manner: RollOptions, dice: Dice | None = None) -> Tally:
    """Rolls one resource into its pool. `dice` stands in for the action's own where faces were thrown ahead."""
    table, dice = hand.table, dice or hand.table.dice
    hand.require(resource)
    goal = hand.scene.goal_of(hand.hero.id) if manner.goal is None else manner.goal
    moment = hand.moment_with(resource.name, resource.types)
    setup = set_up(hand, resource, manner.mode, manner.declared_by)
    scene = halve_difficulties(table, hand.scene.id, [hand.hero])
    was_met = scene.met(scene.goals[goal])
    for bonus in bonuses_due(table, hand.hero, hand.part, moment, goal):
        boost(table, scene, hand.hero, bonus)
    hand = hand.again()
    kept, part = _keep(hand, resource, goal, setup.result(throw_all(dice, setup.recipe)))
    tally = add_to_pool(table, scene.id, part, goal, kept.result.value)
    table.emit(
        Rolled(
            character=kept.character,
            scene=scene.id,
            name=kept.who,
            source=kept.source,
            resource=kept.name,
            roll=kept.id,
            result=kept.result,
            tally=tally,
            decisive=tally.met and not was_met,
        )
    )
    _pay_and_learn(hand, resource)
    fire_criticals(table, kept.character, moment, kept.result)
    reveal_clues(table, scene.id)
    if is_risky(resource):
        about = "the push" if resource.pushed else "the lie"
        take_risk(table, hand.hero, manner.risk, about=about, declared_by=manner.declared_by, dice=dice)
    return tally


def fire_criticals(table: Table, character: int, moment: Moment, result: Result, before: Result | None = None) -> None:
    """Fires the triggers for a critical or a near one, unless the roll was as good `before` it was improved."""
    if result.critical and not (before and before.critical):
        fire(table, character, "critical", moment)
    elif result.near_critical and not result.critical and not (before and before.near_critical):
        fire(table, character, "near-critical", moment)


def roll_last_resource(table: Table, hero: Hero, scene: UuneScene) -> None:
    hand = Hand.of(table, hero, scene)
    last = next((resource for resource in hand.own if resource.last_stand), None)
    if last is None:
        raise Refusal(f"{hero.name} no longer has a feature that gives a last resource.")
    roll(hand, last, RollOptions())


def _keep(hand: Hand, resource: Resource, goal: int, result: Result) -> tuple[Roll, Participant]:
    """Puts the roll and uses up its resource. The part is left for the caller to put."""
    table, part = hand.table, hand.part
    scene = table.put(hand.scene.but(rolls=hand.scene.rolls + 1, last_stand="taken" if resource.last_stand else None))
    if resource.last_stand:
        for prompt in table.find(Prompt, parent=scene.id):
            table.put(prompt.lapsed())
    shared = table.put(resource.shared.spending(1)) if resource.shared else None
    key = "" if shared else resource.key
    if shared and _stays_in_hand(hand, resource, shared):
        part, key = part.but(found=(*part.found, Found(name=shared.name, types=shared.types))), resource.key
    kept = table.put(
        Roll(
            name=resource.name,
            parent=scene.id,
            number=scene.rolls,
            character=hand.hero.id,
            who=hand.hero.name,
            source=resource.source,
            types=tuple(sorted(resource.types)),
            goal=goal,
            result=result,
            key=key,
            shared=shared.id if shared and not key else None,
            counter=resource.grant.effect.spends if resource.grant else "",
            told_in=(table.campaign.action,),
            thrown=table.dice.thrown,
        )
    )
    used = (*part.used, key) if key else part.used
    return kept, part.but(rolls=(*part.rolls, kept.id), used=used, pushing=part.pushing and not resource.pushed)


def _stays_in_hand(hand: Hand, resource: Resource, shared: Shared) -> bool:
    """Whether a shared item stays with its roller, as the last of it does with someone who is Swift with it."""
    if shared.open or shared.kind != "item" or any(own.key == resource.key for own in hand.own):
        return False
    return bool(hand.extra_uses(resource.name, resource.types))


def _pay_and_learn(hand: Hand, resource: Resource) -> None:
    table, hero = hand.table, hand.hero
    # At a table that never moves the clock, a roll is what shows that they are up and about.
    if not hero.has_played or hero.asleep or hero.tending:
        hero = hero.but(has_played=True, asleep=0, tending=0)
    if resource.source == "karma":
        hero = hero.but(karma=hero.karma - 1)
    if (grant := resource.grant) and (counter := grant.effect.spends):
        hero = with_points(table, hero, grant.entry, counter, points(hero, grant.entry, counter) - 1)
    table.put(hero if hero.is_companion else with_xp(table, hero, hero.xp + 1))


def events_around(table: Table, roll: Roll) -> list[Event]:
    """The events of the actions that rolled and improved this roll.

    A roll that 0.1.0 stored knows only its last change, so the log is read back from there, within a limit.
    """
    if roll.told_in:
        return [event for action in roll.told_in for event in table.source.events(action)]
    events: list[Event] = []
    for action in range(roll.revision, max(0, roll.revision - MOST_TELLINGS), -1):
        events[:0] = told = table.source.events(action)
        if any(isinstance(event, Rolled) and event.roll == roll.id for event in told):
            break
    return events
