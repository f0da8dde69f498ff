"""Points that features gain and lose by themselves, such as momentum."""

from ...core import limits
from ...core.base_prompt import Choice
from ...core.character import Entry
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import fold
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.points import pay
from ..characters.sheet import MOMENTUM, STAMINA, Hero
from ..orders import KEEP_MOMENTUM, SAVE_STAMINA
from ..scenes.places import tell_of
from .definitions import Moment, effects_of, held
from .effects import Counter, Gain, Keep, Reset, Trigger

_ON_THE_SHEET = {"stamina": STAMINA, "momentum": MOMENTUM, "favor": limits.NUMBER}


class CounterChanged(Event):
    TAG = "uune.counter"

    name: FreeText
    feature: FreeText
    counter: FreeText
    old: int
    new: int

    def tell(self) -> str:
        whose = self.name if fold(self.feature) == fold(self.counter) else f"{self.name}'s {self.counter}"
        return f"{self.feature}: {whose} {self.old} → {self.new}."


class KeepCounter(Prompt):
    """An offer to keep lost points for stamina. They are gone while it waits, so that they cannot be spent."""

    TAG = "uune.keep"

    entry: Entry
    label: FreeText
    counter: FreeText
    points: int
    stamina: int

    def resolve(self, table: Table, choice: str) -> None:
        hero = table.get(Hero, self.character)
        if choice == "keep":
            hero = pay(table, hero, self.stamina, self.label)
            move_counter(table, hero, self.entry, self.counter, self.points, self.label)
        else:
            tell_of(table, hero, Noted(text=f"{hero.name} lets the {self.counter} go."))


def _current(hero: Hero, entry: Entry) -> Entry:
    found = next((other for other in hero.entries if other.key == entry.key), None)
    if found is None:
        raise Refusal(f"{hero.name} no longer has {entry.name}.")
    return found


def points(hero: Hero, entry: Entry, counter: str) -> int:
    return getattr(hero, counter) if counter in _ON_THE_SHEET else _current(hero, entry).counters.get(counter, 0)


def with_points(table: Table, hero: Hero, entry: Entry, counter: str, value: int) -> Hero:
    """The character with a counter set, as far as its bounds allow."""
    if counter in _ON_THE_SHEET:
        return hero.but(**{counter: max(0, min(value, _ON_THE_SHEET[counter]))})
    entry = _current(hero, entry)
    most = next((effect.most for effect in effects_of(table, entry, Counter) if effect.name == counter), 0)
    return hero.replacing(entry, entry.counting(**{counter: max(0, min(value, most))}))


def move_counter(table: Table, hero: Hero, entry: Entry, counter: str, change: int, label: str = "") -> Hero:
    old = points(hero, entry, counter)
    changed = with_points(table, hero, entry, counter, old + change)
    new = points(changed, entry, counter)
    if new == old:
        return hero
    feature = label or entry.name
    tell_of(table, hero, CounterChanged(name=hero.name, feature=feature, counter=counter, old=old, new=new))
    return table.put(changed)


def fire(table: Table, character: int, trigger: Trigger, moment: Moment) -> None:
    hero = table.get(Hero, character)
    for gain in held(table, hero, Gain, moment):
        if trigger in gain.effect.on:
            hero = move_counter(table, hero, gain.entry, gain.effect.counter, gain.effect.at(gain.entry.level))
    for reset in held(table, hero, Reset, moment):
        counter = reset.effect.counter
        if trigger in reset.effect.on and (lost := points(hero, reset.entry, counter)):
            hero = move_counter(table, hero, reset.entry, counter, -lost)
            _offer_to_keep(table, hero, reset.entry, counter, lost)


def _offer_to_keep(table: Table, hero: Hero, entry: Entry, counter: str, lost: int) -> None:
    keep = next((effect for effect in effects_of(table, entry, Keep) if effect.counter == counter), None)
    if keep is None or hero.stamina < keep.stamina:
        return
    label = keep.name or entry.name
    choices = (
        Choice(key="keep", label=f"{label} ({keep.stamina} stamina)", orders=(KEEP_MOMENTUM,)),
        Choice(key="lose", label="Let it go", orders=(SAVE_STAMINA,)),
    )
    table.ask(
        KeepCounter(
            question=f"{hero.name} can spend {keep.stamina} stamina to keep {lost} {counter}.",
            choices=choices,
            default="lose",
            character=hero.id,
            entry=entry,
            label=label,
            counter=counter,
            points=lost,
            stamina=keep.stamina,
        )
    )
