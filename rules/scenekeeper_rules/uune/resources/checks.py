"""Luck checks."""

from typing import Literal

from ...core.dice import Dice, Mode
from ...core.events import Event
from ...core.model import FreeText
from ...core.scene import inner_scene_id
from ...core.table import Table
from ..characters.sheet import Hero
from ..scenes.places import tell_of

Check = Literal["luck", "risk"]
HEADS_FROM = 4


class Checked(Event):
    """A luck or risk check was made."""

    TAG = "uune.checked"

    name: FreeText
    check: Check
    # What it was for: "Intuitive", "to have rope".
    about: FreeText = ""
    faces: tuple[int, ...]
    mode: Mode | None = None
    # Who or what gave it that mode.
    declared_by: FreeText = ""
    heads: bool

    @property
    def working(self) -> str:
        mode = f", {self.mode}" + (f" from {self.declared_by}" if self.declared_by else "") if self.mode else ""
        return " and ".join(map(str, self.faces)) + mode

    @property
    def verdict(self) -> str:
        if self.check == "risk":
            return "no complication" if self.heads else "a complication arises"
        return "luck is with them" if self.heads else "luck is against them"

    @property
    def _subject(self) -> str:
        return f"{self.name}'s {self.check} check" + (f" ({self.about})" if self.about else "")

    def tell(self) -> str:
        return f"{self._subject}: {'Heads' if self.heads else 'Tails'} ({self.working}), {self.verdict}."

    def recount(self) -> str:
        return f"{self._subject}: {self.verdict}."

    def matters(self) -> bool:
        return self.check == "risk" and not self.heads


def flip(dice: Dice, check: Check, mode: Mode | None) -> tuple[int, ...]:
    return dice.many(2 if mode else 1, 6, f"the {check} check")


def is_heads(faces: tuple[int, ...], mode: Mode | None) -> bool:
    return (min(faces) if mode == "disadvantage" else max(faces)) >= HEADS_FROM


def make_check(
    table: Table,
    hero: Hero | None,
    mode: Mode | None = None,
    *,
    check: Check = "luck",
    about: str = "",
    declared_by: str = "",
    dice: Dice | None = None,
) -> bool:
    """Flips and tells the table; true on heads. Without a character it is the user's own check."""
    faces = flip(dice or table.dice, check, mode)
    heads = is_heads(faces, mode)
    name = hero.name if hero else table.actor.name
    told = Checked(name=name, check=check, about=about, faces=faces, mode=mode, declared_by=declared_by, heads=heads)
    if hero:
        tell_of(table, hero, told)
    else:
        table.undoable = True
        table.emit(told.but(scene=inner_scene_id(table)))
    return heads
