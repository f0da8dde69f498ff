"""Taking a wound, and the features that can avoid it."""

from collections.abc import Callable

from ...core.base_prompt import Choice
from ...core.events import Event, Noted
from ...core.model import FreeText, Model
from ...core.names import counted
from ...core.numbers import within
from ...core.party import Who, acting, named
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.table import Table
from ..features.definitions import held
from ..features.effects import NegateWound
from ..orders import DODGE, SAVE_STAMINA
from ..resources.hand import Hand, Resource
from ..resources.rolling import RollOptions, roll
from ..scenes.places import moment_of, scene_around, tell_of
from .points import Purse, pay
from .sheet import WOUNDS, Hero

MOST_AT_ONCE = 10
TAKE = "take"
# With Take it, two rows of buttons.
_MOST_ESCAPES = 9
_PURSES: tuple[Purse, ...] = ("stamina", "momentum")


class WoundsChanged(Event):
    TAG = "uune.wounds"

    name: FreeText
    change: int
    wounds: int

    def tell(self) -> str:
        told = f"{self.name} {'takes' if self.change > 0 else 'heals'} {counted(abs(self.change), 'wound')}"
        return f"{told}: −{self.wounds} on every resource." if self.wounds else f"{told}, and has none left."

    def matters(self) -> bool:
        return True


class WoundAvoided(Event):
    TAG = "uune.wound-avoided"

    name: FreeText
    feature: FreeText
    cost: int
    purse: Purse

    def tell(self) -> str:
        return f"{self.feature}: {self.name} spends {self.cost} {self.purse} and avoids the wound."

    def matters(self) -> bool:
        return True


class Escape(Model):
    """One way out of a wound."""

    feature: FreeText
    label: FreeText
    cost: int
    purse: Purse
    riposte: bool = False


class WaitingWound(Prompt):
    """A wound that its character may yet avoid. An escape's key is its place in `escapes`."""

    TAG = "uune.waiting-wound"

    escapes: tuple[Escape, ...]
    # The scene that dealt it. That is not its parent, because a scene's end lands the wound and does not lapse it.
    scene: int | None = None

    def resolve(self, table: Table, choice: str) -> None:
        hero = table.get(Hero, self.character)
        if choice == TAKE:
            _change_wounds(table, hero, 1)
            return
        escape = self.escapes[int(choice)]
        if not hero.level_of(escape.feature):
            raise Refusal(f"{hero.name} no longer has {escape.feature}.")
        hero = pay(table, hero, escape.cost, escape.label, escape.purse)
        told = WoundAvoided(name=hero.name, feature=escape.feature, cost=escape.cost, purse=escape.purse)
        tell_of(table, hero, told)
        if escape.riposte:
            roll(Hand.of(table, hero), Resource("feature", escape.feature), RollOptions())


def wound(table: Table, who: Who, count: int = 1, *, projectile: bool = False) -> None:
    hero = acting(table, Hero, who)
    within(count, "number of wounds", 1, MOST_AT_ONCE)
    escapes = _escapes(table, hero, projectile=projectile)
    if not escapes:
        _change_wounds(table, hero, count)
        return
    choices = [
        Choice(key=str(key), label=f"{way.label} ({way.cost} {way.purse})", orders=() if way.riposte else (DODGE,))
        for key, way in enumerate(escapes)
    ]
    choices.append(Choice(key=TAKE, label="Take it", orders=(SAVE_STAMINA,)))
    scene = scene_around(table, hero)
    cause = " from a projectile" if projectile else ""
    tell_of(table, hero, Noted(text=f"{hero.name} is about to take {counted(count, 'wound')}{cause}."))
    for number in range(1, count + 1):
        question = f"{hero.name}: avoid " + (f"wound {number} of {count}?" if count > 1 else "the wound?")
        waiting = WaitingWound(question=question, choices=tuple(choices), default=TAKE, escapes=escapes)
        table.ask(waiting.but(character=hero.id, scene=scene.id if scene else None))


def take_waiting_wounds(table: Table, is_due: Callable[[WaitingWound], bool] = lambda _: True) -> None:
    """Lands wounds that nobody has avoided in time, in whichever channel they wait."""
    for waiting in filter(is_due, table.find(WaitingWound)):
        if table.get(Hero, waiting.character).wounds >= WOUNDS:
            table.put(waiting.lapsed())
            continue
        with table.at(waiting.channel):
            table.put(waiting.defaulted(TAKE)).resolve(table, TAKE)


def heal(table: Table, who: Who, count: int = 1) -> None:
    table.require_gm("heal a wound outright")
    hero = named(table, Hero, who)
    if not hero.wounds:
        raise Refusal(f"{hero.name} has no wounds.")
    _change_wounds(table, hero, -min(count, hero.wounds))


def minds_projectiles(table: Table, hero: Hero) -> bool:
    """Whether it can matter to this character that a wound comes from a projectile."""
    return any(negation.effect.projectile_only for negation in held(table, hero, NegateWound))


def _change_wounds(table: Table, hero: Hero, change: int) -> None:
    hero = table.put(hero.but(wounds=hero.wounds + change))
    tell_of(table, hero, WoundsChanged(name=hero.name, change=change, wounds=hero.wounds))


def _escapes(table: Table, hero: Hero, *, projectile: bool) -> tuple[Escape, ...]:
    """The ways out of a wound that the character can pay for."""
    escapes = []
    for negation in held(table, hero, NegateWound, moment_of(table, hero)):
        effect = negation.effect
        if effect.projectile_only and not projectile:
            continue
        for purse in _PURSES:
            plain = Escape(feature=negation.name, label=effect.label, cost=effect.stamina, purse=purse)
            escapes.append(plain)
            if effect.riposte is not None and scene_around(table, hero):
                label = f"{effect.label} and fling back"
                escapes.append(plain.but(label=label, cost=effect.stamina + effect.riposte, riposte=True))
    payable = (way for way in escapes if getattr(hero, way.purse) >= way.cost and (way.cost or way.purse == "stamina"))
    return tuple(payable)[:_MOST_ESCAPES]
