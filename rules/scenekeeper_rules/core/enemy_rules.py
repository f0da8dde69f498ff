"""What a game says of its enemies. `T` is the table, which imports this file and so cannot be named in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from .character import Character

T = TypeVar("T")
# An enemy's numbers as text, by the keys of its game's fields.
Numbers = Mapping[str, str]


@dataclass(frozen=True)
class EnemyField:
    """One of an enemy's numbers."""

    key: str
    label: str
    # Gives a typed value in its usual spelling, or raises a Refusal that names the field.
    read: Callable[[str], str]
    # Other names that people give it.
    aliases: Sequence[str] = ()


@dataclass(frozen=True)
class Foe:
    """An enemy in the scene: an NPC or, in a game that has none, so many of a kind."""

    name: str
    # Its name without the number that tells several apart.
    kind: str
    numbers: Numbers
    npc: int | None = None
    count: int = 1
    standing: bool = True
    # True if it has had its turn in this round.
    acted: bool = False


@dataclass(frozen=True)
class AbilityUse:
    """One use of an ability: by whom, and on whom."""

    foe: Foe
    ability: str
    targets: Sequence[int] = ()
    # True if the targets are everyone in the scene.
    everyone: bool = False


@dataclass(frozen=True)
class Effect(Generic[T]):
    """One thing that an ability does, by the game's own moves."""

    # How it was read, to follow the ability's name: "deals 1 wound".
    told: str
    play: Callable[[T, AbilityUse], object]
    # The GM picks its target, unless the ability's text says everyone or it needs none.
    aim: Literal["chosen", "everyone", "nobody"] = "chosen"


class EnemyRules(ABC, Generic[T]):
    """A game's enemies. A game whose enemies are NPCs extends `enemies.rules.NpcEnemies`, which is the default."""

    fields: Sequence[EnemyField] = ()
    # For the form, each within 100 characters: what the numbers may be, and what an ability can do.
    numbers_hint: str = ""
    abilities_hint: str = "Each can deal wounds, such as 1 wound. Anything else is said aloud"

    def usual(self, table: T) -> Numbers:
        """The numbers of an enemy that is given none."""
        return {}

    def offered(self, table: T) -> Numbers:
        """The numbers that the Add NPCs form starts with."""
        return self.usual(table)

    def recalls(self, table: T, name: str) -> bool:
        """Whether `bring` would take the numbers that it is not given from an earlier enemy of this name."""
        return False

    @abstractmethod
    def bring(self, table: T, name: str, numbers: Numbers, count: int, *, afresh: bool) -> None:
        """Puts enemies in the scene here, and announces them. The numbers are checked, and any may be missing.

        `afresh` matters where an NPC can come back from an earlier scene: they come back unhurt.
        """

    @abstractmethod
    def here(self, table: T) -> Sequence[Foe]:
        """The enemies in this channel's scene, the fallen too."""

    @abstractmethod
    def targets(self, table: T) -> Sequence[Character]:
        """The characters here whom an ability can be used on."""

    @abstractmethod
    def wounds(self, table: T, count: int) -> Effect[T]:
        """What so many wounds are in this game."""

    def effect(self, table: T, words: str) -> Effect[T] | None:
        """What a phrase such as "disadvantage on Sight" does, or None if it is only to be said.

        It raises a Refusal for an effect that cannot be played, such as a DC of 900.
        """
        return None

    def take_turn(self, table: T, foe: Foe) -> None:
        """Spends the enemy's turn on an ability, in a game that counts turns."""
        return
