"""The three uses of stamina, and of momentum in its place."""

from collections.abc import Iterable
from typing import Literal

from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import fold, match
from ...core.numbers import within
from ...core.party import Who, acting, active, controls, named
from ...core.refusal import Refusal
from ...core.scene import current_scene
from ...core.table import Table
from ...core.unused import OptionsUnused
from ..features.definitions import held
from ..features.effects import Gain, ShareStamina
from ..resources.hand import Hand
from ..resources.recipes import credit_features
from ..resources.rolling import Rolled, deed_in_words, events_around, fire_criticals, resource_in_words
from ..resources.throws import Result
from ..scenes.places import moment_of, tell_of
from ..scenes.pool import Pooled, add_to_pool, reveal_clues
from ..scenes.state import MOST_ROLLS, MOST_TELLINGS, ResourceKind, Roll, UuneScene
from .points import Purse, gain_karma, pay, require_room_for_karma
from .sheet import MOMENTUM, Hero

Benefit = Literal["advantage", "plus-one", "buy-karma"]
KARMA_PRICE = 3


class Improved(Pooled):
    """Stamina or momentum was spent on a roll that had been made."""

    TAG = "uune.improved"

    # Who paid, and whose roll it is.
    payer: FreeText
    name: FreeText
    resource: FreeText
    roll: int
    result: Result
    benefit: Benefit
    cost: int
    purse: Purse
    left: int
    feature: FreeText = ""
    # True if this met the goal, or replaces the roll that did.
    decisive: bool = False
    # None in what 0.1.0 stored.
    source: ResourceKind | None = None
    # True if the roll's own faces were typed.
    thrown: bool = False
    # The payer's id. None in what 0.1.0 stored.
    paid_by: int | None = None

    def matters(self) -> bool:
        # Advantage replaces what was told of the roll, so it is what tells of a lie from then on.
        return self.decisive or (self.source == "lie" and bool(self.supersedes))

    @property
    def what(self) -> str:
        return resource_in_words(self.source, self.resource)

    @property
    def spending(self) -> str:
        bought = "advantage" if self.benefit == "advantage" else f"+{self.cost}"
        whose = f" to help {self.name}" if self.name != self.payer else ""
        through = f"{self.feature}: " if self.feature else ""
        return f"{through}{self.payer} spends {self.cost} {self.purse} ({self.left} left) for {bought}{whose}"

    @property
    def headline(self) -> str:
        return f"{self.spending}: {self.what} is now {self.result.working}."

    def recount(self) -> str:
        name = self.name if self.payer == self.name else f"{self.name}, helped by {self.payer},"
        return deed_in_words(name, self.what, self.tally, decisive=self.decisive)


def spend(
    table: Table,
    who: Who,
    on: Benefit,
    resource: str | int | None = None,
    count: int = 1,
    purse: Purse = "stamina",
    target: Who = None,
) -> None:
    """Spends stamina or momentum on a roll, or on karma.

    `resource` is a typed name or a roll's id. Without one, it is the last roll of whoever benefits.
    """
    payer = acting(table, Hero, who)
    if isinstance(resource, int):
        target = table.get(Roll, resource).character
    hero = named(table, Hero, target) if target else payer
    feature = "" if hero.id == payer.id else _sharing_feature(table, payer, purse)
    if within(count, "count", 1, MOMENTUM) > 1 and on != "plus-one":
        raise Refusal("Only plus-one can be bought several times at once. Leave out the count.")
    if on == "buy-karma":
        _buy_karma(table, payer, hero, purse, feature)
        if isinstance(resource, str) and resource.strip():
            table.emit(OptionsUnused(subject="Buying karma", options=("resource",)))
        return
    roll = _roll_of(table, hero, resource)
    payer = pay(table, payer, count, "That", purse)
    hand = Hand.of(table, table.get(Hero, hero.id), current_scene(table, UuneScene, roll.parent))
    if not 0 <= roll.goal < len(hand.scene.goals):
        raise Refusal("That roll is for a goal that its scene does not have, so nothing can be spent on it.")
    if on == "advantage":
        if hand.scene.last_stand == "taken" and roll.number != hand.scene.rolls:
            raise Refusal("The last resource of this scene has been rolled, so no earlier one gets another die.")
        result = credit_features(hand, roll, roll.result.with_advantage(table.dice, purse))
    else:
        result = roll.result.but(plus=roll.result.plus + count)
    # Advantage changes the die, so it replaces what was told of the roll. A bought point only adds to that.
    replaced = tellings_of(roll, events_around(table, roll)) if on == "advantage" else []
    told_in = (*roll.told_in[: MOST_TELLINGS - 1], table.campaign.action) if roll.told_in else ()
    table.put(roll.but(result=result, told_in=told_in))
    was_met = hand.scene.met(hand.scene.goals[roll.goal])
    tally = add_to_pool(table, hand.scene.id, hand.part, roll.goal, result.value - roll.result.value)
    table.emit(
        Improved(
            character=hero.id,
            scene=hand.scene.id,
            tally=tally,
            payer=payer.name,
            paid_by=payer.id,
            name=hero.name,
            resource=roll.name,
            roll=roll.id,
            result=result,
            benefit=on,
            cost=count,
            purse=purse,
            left=getattr(payer, purse),
            feature=feature,
            source=roll.source,
            thrown=roll.thrown,
            decisive=tally.met and (not was_met or any(event.decisive for event in replaced)),
            supersedes=tuple(event.ref for event in replaced),
        )
    )
    fire_criticals(table, hero.id, hand.moment_with(roll.name, frozenset(roll.types)), result, before=roll.result)
    reveal_clues(table, hand.scene.id)


def tellings_of(roll: Roll, events: Iterable[Event]) -> list[Rolled | Improved]:
    """Those of these events that gave the roll a value."""
    return [event for event in events if isinstance(event, Rolled | Improved) and event.roll == roll.id]


def _sharing_feature(table: Table, payer: Hero, purse: Purse) -> str:
    """The feature that lets the payer spend on someone else. Stamina takes Teamwork, and momentum does not."""
    names = [sharing.name for sharing in held(table, payer, ShareStamina, moment_of(table, payer))]
    if purse == "momentum":
        names += [gain.name for gain in held(table, payer, Gain) if gain.effect.counter == purse]
    if not names:
        raise Refusal(f"That is not {payer.name}'s own. Spending {purse} on someone else takes the Teamwork feature.")
    return names[0]


def _buy_karma(table: Table, payer: Hero, hero: Hero, purse: Purse, feature: str) -> None:
    require_room_for_karma(table, hero)
    payer = pay(table, payer, KARMA_PRICE, "Karma", purse)
    text = f"{payer.name} spends {KARMA_PRICE} {purse} ({getattr(payer, purse)} left)."
    tell_of(table, payer, Noted(text=f"{feature}: {text}" if feature else text))
    gain_karma(table, hero, "from the effort")


def payer_for(table: Table, roll: Roll) -> int:
    """Who pays for a button under a roll: its own character, or else the character of the teammate who pressed it."""
    hero = table.get(Hero, roll.character)
    helper = None if controls(table, hero) else active(table, Hero)
    return (helper or hero).id


def rolls_of(hand: Hand, last: int = MOST_ROLLS) -> list[Roll]:
    """The character's standing rolls in the scene, latest first."""
    return [hand.table.get(Roll, roll) for roll in reversed(hand.part.rolls[-last:])]


def _roll_of(table: Table, hero: Hero, resource: str | int | None) -> Roll:
    if isinstance(resource, int):
        roll = table.get(Roll, resource)
        if not roll.open:
            raise Refusal("The GM has struck that roll.")
        return roll
    hand = Hand.of(table, hero)
    if not hand.part.rolls:
        raise Refusal(f"{hero.name} has not rolled anything in this scene yet. Roll first, then spend on it.")
    if not resource or not fold(resource):
        return table.get(Roll, hand.part.rolls[-1])
    return match(resource, rolls_of(hand), f"roll of {hero.name}'s in this scene", lambda roll: roll.name)
