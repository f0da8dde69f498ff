"""The abilities that a feature has by virtue of its effects, homebrew or not."""

from collections.abc import Iterator
from dataclasses import replace

from ...core import limits
from ...core.character import Entry
from ...core.events import Noted
from ...core.moves.answers import answer
from ...core.names import clean, listed
from ...core.questions import TextField
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import Hero
from ..characters.wounds import WaitingWound
from ..resources.hand import Hand
from ..resources.moves import roll_named
from ..scenes.places import participant_of, scene_around
from ..scenes.pool import bonuses_due, boost, halve_difficulties, reveal_clues
from ..scenes.state import Participant
from .counters import move_counter, points
from .definitions import effects_of, feature_key
from .effects import Cost, Effect, GrantsResource, LastResource, NegateWound
from .power import Ability, Use

_MOST_NAMED = 6


class Declared(Noted):
    """A spell, a plan or the like, after which there may be something new to roll."""

    TAG = "uune.declared"


def _part(table: Table, hero: Hero) -> Participant | None:
    scene = scene_around(table, hero)
    return participant_of(table, scene, hero.id) if scene else None


def _declare(hand: Hand, part: Participant, text: str) -> None:
    """Puts what was declared, and adds the pool bonuses that waited for it."""
    table, hero = hand.table, hand.hero
    table.put(part)
    table.emit(Declared(character=hero.id, scene=hand.scene.id, text=text))
    hand = hand.again()
    for bonus in bonuses_due(table, hand.hero, hand.part, hand.moment, hand.scene.goal_of(hero.id)):
        if not bonus.with_a_roll:
            boost(table, hand.scene, hero, bonus)
    halve_difficulties(table, hand.scene.id, [hand.hero])
    reveal_clues(table, hand.scene.id)


def live_hand(table: Table, hero: Hero) -> Hand:
    hand = Hand.of(table, hero)
    if hand.scene.last_stand:
        raise Refusal("This scene is down to its last resource, so nothing else can be added to it.")
    return hand


def _cast(table: Table, use: Use) -> None:
    hand = live_hand(table, use.hero)
    if hand.part.casting:
        raise Refusal(f"{use.hero.name} is already casting in this scene, so their magic already applies.")
    spell = clean(use.choice, "spell", limits.DETAIL, required=False)
    on = f" on {clean(str(use.target), 'target')}" if use.target else ""
    part, had = hand.part.but(casting=True, spell=spell), {resource.key for resource in hand.unused()}
    gained = listed((r.name for r in replace(hand, part=part).unused() if r.key not in had), most=_MOST_NAMED)
    text = f"{use.entry.name}: {use.hero.name} casts {spell or 'a spell'}{on}"
    _declare(hand, part, f"{text}, and can now roll {gained}." if gained else f"{text}.")


def _push(table: Table, use: Use) -> None:
    hand = live_hand(table, use.hero)
    if hand.part.pushing:
        raise Refusal(f"{use.hero.name} is already pushing. Roll {use.entry.name} now.")
    magic = next(resource for resource in hand.own if resource.grant and resource.grant.entry == use.entry)
    if magic.left <= 0:
        raise Refusal(f"A push is declared first, and {use.hero.name} already rolled {magic.name} in this scene.")
    text = f"{use.hero.name} casts and pushes {magic.name}: its roll gains a die, and a risk check."
    _declare(hand, hand.part.but(casting=True, pushing=True), text)


def once_a_scene(hand: Hand, entry: Entry) -> Participant:
    if feature_key(entry) in hand.part.features_used:
        raise Refusal(f"{hand.hero.name} has already used {entry.name} in this scene.")
    return hand.part.but(features_used=(*hand.part.features_used, feature_key(entry)))


def not_yet_used(table: Table, hero: Hero, entry: Entry) -> bool:
    part = _part(table, hero)
    return part is not None and feature_key(entry) not in part.features_used


def _activate(table: Table, use: Use) -> None:
    hand = live_hand(table, use.hero)
    part, hero = once_a_scene(hand, use.entry), use.hero
    for cost in effects_of(table, use.entry, Cost):
        if not hand.moment.meets(cost.when, use.entry):
            raise Refusal(f"{use.entry.name} cannot be used in this scene. /rules {use.entry.name} says when it can.")
        if (has := points(hero, use.entry, cost.counter)) < cost.amount:
            raise Refusal(f"{use.entry.name} costs {cost.amount} {cost.counter}, and {hero.name} has {has}.")
        hero = move_counter(table, hero, use.entry, cost.counter, -cost.amount)
    _declare(hand, part, f"{hero.name} uses {use.entry.name}.")


def _roll(table: Table, use: Use) -> None:
    roll_named(table, use.hero.id, "feature", use.entry.name, use.mode)


def _can_roll(table: Table, hero: Hero, entry: Entry) -> bool:
    scene = scene_around(table, hero)
    return scene is not None and any(r.name == entry.name for r in Hand.of(table, hero, scene).unused())


def _reaction(key: str, label: str, *, riposte: bool) -> Ability:
    """An ability that answers the oldest waiting wound, as its button would."""

    def waiting(table: Table, hero: Hero, entry: Entry) -> tuple[int, str] | None:
        for prompt in table.find(WaitingWound):
            for place, escape in enumerate(prompt.escapes if prompt.character == hero.id else ()):
                if (escape.feature, escape.riposte) == (entry.name, riposte):
                    return prompt.id, str(place)
        return None

    def run(table: Table, use: Use) -> None:
        found = waiting(table, use.hero, use.entry)
        if found is None:
            raise Refusal(f"No wound that {use.entry.name} can avoid is waiting on {use.hero.name}.")
        answer(table, *found)

    return Ability(key, label, run, lambda *who: waiting(*who) is not None, rolls=riposte, implied=not riposte)


def _can_cast(table: Table, hero: Hero, entry: Entry) -> bool:
    part = _part(table, hero)
    return part is not None and not part.casting


_SPELL = TextField("choice", "What do you cast?", "The table is told", example="a wall of fog", required=False)
CAST = Ability("cast", "Cast", _cast, _can_cast, lambda *who: [_SPELL], reads=("target", "choice"))
_PUSH = Ability("push", "Push", _push, lambda *who: False, implied=False)
_ACTIVATE = Ability("use", "Use", _activate, not_yet_used)
_ROLL = Ability("roll", "Roll", _roll, _can_roll, rolls=True, implied=False, reads=("mode",))


def from_effects(table: Table, entry: Entry) -> Iterator[Ability]:
    effects = effects_of(table, entry, Effect)
    if any(effect.when.casting for effect in effects):
        yield CAST
    if any(isinstance(effect, Cost) for effect in effects):
        yield _ACTIVATE
    if any(isinstance(effect, GrantsResource | LastResource) for effect in effects):
        yield _ROLL
    if any(isinstance(effect, GrantsResource) and effect.push for effect in effects):
        yield _PUSH
    for negation in effects_of(table, entry, NegateWound)[:1]:
        yield _reaction("avoid", negation.label, riposte=False)
        if negation.riposte is not None:
            yield _reaction("fling", "Fling back", riposte=True)
