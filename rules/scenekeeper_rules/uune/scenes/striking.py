"""The GM voids a past roll."""

import re

from ...core.model import FreeText
from ...core.names import fold, listed, match
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import KARMA, Hero
from ..features.counters import points, with_points
from .editing import gm_scene
from .places import participant_of
from .pool import Pooled, add_to_pool
from .state import Roll, Shared, UuneScene


class Struck(Pooled):
    TAG = "uune.struck"

    roll: FreeText
    value: int

    @property
    def headline(self) -> str:
        return f"Struck {self.roll} ({self.value}), with its XP. It can be rolled again."


def _roll_named(table: Table, scene: UuneScene, typed: str) -> Roll:
    rolls = table.find(Roll, parent=scene.id)
    if not rolls:
        raise Refusal("This scene has no roll to strike.")
    if number := re.fullmatch(r"\s*(?:#\s*([0-9]{1,9})\b.*|([0-9]{1,9})\s*)", typed):
        wanted = int(number[1] or number[2])
        if roll := next((roll for roll in rolls if roll.number == wanted), None):
            return roll
        raise Refusal(f"No roll #{wanted} stands in this scene. The latest is {rolls[-1].label}.")
    key = fold(typed.replace(":", ""))
    fitting = [r for r in rolls if key in (fold(r.name.replace(":", "")), fold(f"{r.who}{r.name}".replace(":", "")))]
    if len(fitting) > 1:
        raise Refusal(f"That could be {listed((roll.label for roll in fitting), 'or')}. Give its number.")
    return fitting[0] if fitting else match(typed, rolls, "roll", lambda roll: roll.name)


def strike(table: Table, which: str | int, scene_id: int | None = None) -> None:
    """`which` is a roll's id, or as typed its number, its resource, or a name and a resource."""
    scene = gm_scene(table, scene_id)
    roll = _roll_named(table, scene, which) if isinstance(which, str) else table.get(Roll, which)
    if not roll.open or roll.parent != scene.id:
        raise Refusal("That roll has already been struck.")
    table.put(roll.but(open=False))
    _give_back(table, roll)
    part = participant_of(table, scene, roll.character)
    used = list(part.used)
    if roll.key in used:
        used.remove(roll.key)
    part = part.but(rolls=tuple(other for other in part.rolls if other != roll.id), used=used)
    for bonus in [] if part.rolls else [bonus for bonus in part.bonuses if bonus.with_a_roll]:
        kept = tuple(other for other in part.bonuses if other != bonus)
        add_to_pool(table, scene.id, part.but(bonuses=kept), bonus.goal, -bonus.points)
        part = participant_of(table, scene, roll.character)
    tally = add_to_pool(table, scene.id, part, roll.goal, -roll.result.value)
    if scene.last_stand == "taken" and roll.number == scene.rolls:
        table.put(table.get(UuneScene, scene.id).but(last_stand="offered"))
    table.emit(Struck(character=roll.character, scene=scene.id, roll=roll.label, value=roll.result.value, tally=tally))


def _give_back(table: Table, roll: Roll) -> None:
    hero = table.get(Hero, roll.character)
    hero = hero.but(xp=max(0, hero.xp - 1), karma=KARMA if roll.source == "karma" else hero.karma)
    if roll.counter and (entry := hero.entry("feature", roll.name)):
        hero = with_points(table, hero, entry, roll.counter, points(hero, entry, roll.counter) + 1)
    table.put(hero)
    if shared := table.maybe(Shared, roll.shared):
        if shared.kind == "lie":
            table.delete(shared)
        else:
            table.put(shared.spending(-1))
