"""Closing the questions that a move has left with nothing to ask."""

from ..core.events import Noted
from ..core.prompts import Prompt
from ..core.table import Table
from .characters.sheet import Hero
from .features.built_in.insight import Insight
from .features.counters import KeepCounter
from .features.definitions import held
from .features.effects import LastResource
from .gm.shop import FavorAsked
from .resources.approval import Approval
from .scenes.ending import LastStand
from .scenes.places import tell_of
from .scenes.state import UuneScene


def lapse_questions(table: Table) -> None:
    """Lapses each question whose character has left play or its scene, or has lost the feature that it is about."""
    heroes = any(was and (not now.open or was.entries != now.entries) for was, now in table.changed(Hero))
    casts = {now.id for was, now in table.changed(UuneScene) if was and was.characters != now.characters}
    for prompt in table.find(Prompt) if heroes or casts else ():
        hero = table.maybe(Hero, _concerns(prompt))
        if hero and not _applies(table, prompt, hero, casts):
            table.put(prompt.lapsed())
            with table.at(prompt.channel):
                text = f"A question about {hero.name} no longer applies."
                tell_of(table, hero, Noted(audience=prompt.audience, text=text))


def _concerns(prompt: Prompt) -> int | None:
    """The character whom a question is about, even where only a GM may answer it."""
    match prompt:
        case Approval():
            return prompt.asker
        case Insight():
            return prompt.seeker
        case FavorAsked():
            return prompt.buyer
        case _:
            return prompt.character


def _applies(table: Table, prompt: Prompt, hero: Hero, recast: set[int]) -> bool:
    if not hero.open or (prompt.parent in recast and not table.get(UuneScene, prompt.parent).includes(hero.id)):
        return False
    if isinstance(prompt, KeepCounter):
        return any(entry.key == prompt.entry.key for entry in hero.entries)
    return not isinstance(prompt, LastStand) or bool(held(table, hero, LastResource))
