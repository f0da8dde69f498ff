"""What a scene keeps. Its own body holds only running totals: all that grows with play is a child entity."""

from typing import Literal, Self, get_args

from pydantic import Field

from ...core import limits
from ...core.audience import Actor
from ...core.character import Name
from ...core.entity import Entity
from ...core.model import FreeText, Model
from ...core.scene import Scene
from ..features.effects import SceneKind
from ..gm.tables.difficulty import MOST_ENEMIES, Enemy
from ..resources.throws import Result

MOST_ROLLS = 1000
MOST_GOALS = 10
MOST_TAGS = 20
MOST_CLUES = 50
MOST_SHARED = 100
MOST_IMPOSED = 50
MOST_DEPTH = 10
MOST_TELLINGS = 100
MOST_DIFFICULTY = 1_000_000
POINTS_A_CLUE = 10

ResourceKind = Literal["faculty", "item", "information", "environment", "lie", "karma", "feature"]
RESOURCE_KINDS: tuple[ResourceKind, ...] = get_args(ResourceKind)
SharedKind = Literal["environment", "information", "item", "collection", "lie"]
Imposed = Literal["advantage", "disadvantage", "blocked"]


class Tally(Model):
    """A pool as it stands."""

    pool: int
    difficulty: int | None = None
    hidden: bool = False
    met: bool = False
    # Which pool it is, where a scene has several.
    of: FreeText = ""
    # What it is worth, in a scene without a difficulty.
    worth: str = ""

    def __str__(self) -> str:
        against = f" / {self.difficulty}" if self.difficulty is not None else " / ?" if self.hidden else ""
        return f"Pool {self.pool}{against}"

    def veiled(self) -> Self:
        return self.but(difficulty=None) if self.hidden else self


class Goal(Model):
    """One goal of a scene, with its difficulty and its pool."""

    text: FreeText = Field(max_length=limits.GOAL)
    difficulty: int | None = Field(None, ge=0, le=MOST_DIFFICULTY)
    pool: int = 0
    # Those whose rolls go here unless they say otherwise.
    characters: tuple[int, ...] = ()
    halved: bool = False
    # In a player's view of a hidden difficulty, all that is left of it.
    seen_met: bool = False
    # While it is halved, the difficulty that it goes back to. None in what 0.1.0 stored.
    unhalved: int | None = Field(None, ge=0, le=MOST_DIFFICULTY, exclude_if=lambda number: number is None)

    @property
    def whole(self) -> int:
        """The difficulty without any halving, or 0 if there is none."""
        if self.halved and self.unhalved is not None:
            return self.unhalved
        return min(MOST_DIFFICULTY, (self.difficulty or 0) * (2 if self.halved else 1))

    def raised(self, points: int) -> Self:
        unhalved = min(MOST_DIFFICULTY, self.whole + points) if self.halved else None
        return self.but(difficulty=(self.difficulty or 0) + points, unhalved=unhalved)


class Imposition(Model):
    """A mode or a block on a character, on a resource or type of item, or on one character's resource."""

    character: int | None = None
    resource: FreeText = ""
    label: FreeText
    mode: Imposed


class UuneScene(Scene):
    """A scene with its goals, its cast and whatever the GM has put in it."""

    TAG = "uune.scene"

    kind: SceneKind = "standard"
    goals: tuple[Goal, ...] = Field(min_length=1, max_length=MOST_GOALS)
    # 1 while the house rule is that a pool must exceed its difficulty.
    margin: int = 0
    tags: tuple[Name, ...] = Field((), max_length=MOST_TAGS)
    hidden: bool = False
    rolls: int = 0
    enemies: tuple[Enemy, ...] = Field((), max_length=MOST_ENEMIES)
    clues: tuple[FreeText, ...] = Field((), max_length=MOST_CLUES)
    clues_earned: int = 0
    imposed: tuple[Imposition, ...] = Field((), max_length=MOST_IMPOSED)
    # A trek's halt for rest, and how many of its travel events have been played.
    stopped: bool = False
    travel_events: int = 0
    # The character whose Ambush this cut-away is.
    ambusher: int | None = None
    last_stand: Literal["offered", "taken"] | None = None
    # A prepared scene's house rule: the most resources that each character may roll.
    most_resources: int | None = Field(None, ge=1, le=MOST_ROLLS, exclude_if=lambda most: most is None)
    # True while an adventure runs it with no GM, and so its house rules hold.
    guided: bool = Field(False, exclude_if=lambda guided: not guided)
    # The points that earn a clue.
    clue_price: int = Field(POINTS_A_CLUE, ge=1, exclude_if=lambda price: price == POINTS_A_CLUE)

    # What is left of a difficulty that was set before any enemy was named, which the next one may be part of.
    unnamed: int = Field(0, ge=0, le=MOST_DIFFICULTY, exclude_if=lambda points: not points)

    @property
    def own_difficulty(self) -> int:
        """The part of the first goal's difficulty that is not its enemies'."""
        return max(0, self.goals[0].whole - sum(enemy.points for enemy in self.enemies))

    @property
    def pool(self) -> int:
        """The points of all its goals together."""
        return sum(goal.pool for goal in self.goals)

    def goal_of(self, character: int) -> int:
        named = [index for index, goal in enumerate(self.goals) if character in goal.characters]
        return named[-1] if named else 0

    def needed(self, goal: Goal) -> int | None:
        return None if goal.difficulty is None else max(0, goal.difficulty + self.margin - goal.pool)

    def met(self, goal: Goal) -> bool:
        return goal.seen_met or self.needed(goal) == 0

    def tally(self, index: int) -> Tally:
        goal = self.goals[index]
        return Tally(
            pool=goal.pool,
            difficulty=goal.difficulty,
            hidden=self.hidden and self.kind not in ("downtime", "investigation"),
            met=self.met(goal),
            of=goal.text if len(self.goals) > 1 else "",
        )

    def with_goal(self, index: int, goal: Goal) -> Self:
        goals = (*self.goals[:index], goal, *self.goals[index + 1 :])
        return self.but(goals=goals, goal=goals[0].text)

    def redacted(self, viewer: Actor) -> Self:
        scene = self.but(clues=self.clues[: self.clues_earned]) if self.clues else self
        if not self.hidden:
            return scene
        return scene.but(
            goals=tuple(g.but(difficulty=None, halved=False, unhalved=None, seen_met=self.met(g)) for g in self.goals),
            unnamed=0,
            enemies=tuple(enemy.but(difficulty=None) for enemy in self.enemies),
            tags=(),
        )


class Bonus(Model):
    """Points that a feature put in a pool without a roll."""

    feature: FreeText
    points: int
    goal: int
    # True if it came with the character's first roll, and so goes if every roll of theirs is struck.
    with_a_roll: bool = False
    # The action that added it, or 0 for a bonus that 0.1.0 stored.
    told_in: int = 0


class Found(Model):
    """An item that is a character's for this scene alone."""

    name: FreeText
    types: FreeText = ""


class Participant(Entity):
    """One character's part in a scene. Its parent is the scene, and its name is the character's id."""

    TAG = "uune.part"

    character: int
    pool: int = 0
    rolls: tuple[int, ...] = ()
    # The key of one of their own resources, once for each time that they rolled it.
    used: tuple[FreeText, ...] = ()
    bonds: tuple[FreeText, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    found: tuple[Found, ...] = Field((), max_length=MOST_SHARED)
    # The unnamed items that luck said they do not have.
    lacking: tuple[FreeText, ...] = Field((), max_length=MOST_SHARED)
    casting: bool = False
    pushing: bool = False
    features_used: tuple[FreeText, ...] = ()
    spell: FreeText = Field("", max_length=limits.DETAIL, exclude_if=lambda spell: not spell)


class Shared(Entity):
    """A resource that the whole table draws on. It is open while it has uses left."""

    TAG = "uune.shared"

    kind: SharedKind
    types: FreeText = ""
    uses: int = Field(1, ge=1, le=MOST_SHARED)
    spent: int = 0

    def spending(self, uses: int) -> Self:
        return self.but(spent=self.spent + uses, open=self.spent + uses < self.uses)


class Roll(Entity):
    """One resource in a pool, named for it. A struck roll is not open."""

    TAG = "uune.roll"

    number: int
    character: int
    who: FreeText
    source: ResourceKind
    types: tuple[FreeText, ...] = ()
    goal: int
    result: Result
    # What it used up, which striking it gives back.
    key: FreeText = ""
    shared: int | None = None
    counter: FreeText = ""
    # The actions that rolled and improved it. Empty for a roll that 0.1.0 stored.
    told_in: tuple[int, ...] = Field((), max_length=MOST_TELLINGS)
    # True if its faces were typed.
    thrown: bool = False

    @property
    def label(self) -> str:
        return f"#{self.number} {self.who}: {self.name}"
