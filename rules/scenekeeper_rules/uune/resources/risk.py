"""Luck and risk checks that a player makes, or that the GM calls for."""

from collections.abc import Sequence
from typing import get_args

from ...core import limits
from ...core.base_prompt import Choice
from ...core.dice import Dice, Mode
from ...core.events import Noted
from ...core.model import FreeText
from ...core.names import clean, listed, match
from ...core.party import Who, acting, active, called_on
from ...core.prompts import Prompt
from ...core.prose import stopped
from ...core.scene import open_scenes
from ...core.table import Table
from ..characters.points import gain_karma
from ..characters.sheet import Hero
from ..features.counters import fire
from ..orders import ROLL
from ..scenes.places import moment_of, present, scene_around
from ..scenes.state import UuneScene
from .checks import Check, make_check

CHECKS: tuple[Check, ...] = get_args(Check)


class CalledCheck(Prompt):
    """A luck or risk check that the GM has asked one character to make."""

    TAG = "uune.called-check"

    check: Check
    mode: Mode | None
    about: FreeText

    def resolve(self, table: Table, choice: str) -> None:
        hero = table.get(Hero, self.character)
        if self.check == "risk":
            take_risk(table, hero, self.mode, about=self.about, declared_by="the GM")
        else:
            make_check(table, hero, self.mode, about=self.about, declared_by="the GM")


def take_risk(
    table: Table, hero: Hero, mode: Mode | None, *, about: str = "", declared_by: str = "", dice: Dice | None = None
) -> None:
    declared_by = declared_by or table.actor.name
    heads = make_check(table, hero, mode, check="risk", about=about, declared_by=declared_by, dice=dice)
    gain_karma(table, hero, "from the risk")
    fire(table, hero.id, "risk-passed" if heads else "risk-failed", moment_of(table, hero))


def risk(table: Table, who: Who, mode: Mode | None = None) -> None:
    take_risk(table, acting(table, Hero, who), mode)


def luck(table: Table, who: Who, mode: Mode | None = None) -> None:
    """Makes a luck check. It needs no character, so a GM can flip for the world."""
    make_check(table, acting(table, Hero, who) if who else active(table, Hero), mode, declared_by=table.actor.name)


def call_check(
    table: Table, who: str | Sequence[Who] | None, check: str, mode: Mode | None = None, about: str = ""
) -> None:
    """Asks these characters for a check. With nobody named, it asks those in the open scene, or else the party."""
    table.require_gm("call for a check")
    kind, about = match(check, CHECKS, "kind of check"), clean(about, "reason", limits.DETAIL, required=False)
    scene = next(reversed(open_scenes(table, UuneScene)), None)
    cast = present(table, scene) if scene and scene.characters and not who else []
    heroes = cast or called_on(table, Hero, who)
    what = f"a {kind} check" + (f" with {mode}" if mode else "") + (f": {about}" if about else "")
    caller = "The adventure" if scene and scene.guided else "The GM"
    text = stopped(f"{caller} calls on {listed(hero.name for hero in heroes)} for {what}")
    table.emit(Noted(scene=scene.id if scene else None, text=text))
    for hero in heroes:
        choices = (Choice(key="roll", label=f"{hero.name}: roll {kind}"[-80:], orders=(ROLL,)),)
        question = stopped(f"{hero.name}: make {what}")
        called = CalledCheck(question=question, choices=choices, check=kind, mode=mode, about=about)
        within = scene_around(table, hero) or scene
        table.ask(called.but(character=hero.id, default="roll", parent=within.id if within else None))
