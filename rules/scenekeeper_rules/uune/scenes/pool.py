"""Every change to a pool goes through here, with the clues and bonuses that follow from it."""

from abc import abstractmethod
from typing import Self

from ...core.audience import GMS_ONLY, Actor
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.table import Table
from ...journal.revealing import write_clue
from ..characters.sheet import Hero
from ..features.counters import points
from ..features.definitions import Moment, held
from ..features.effects import HalveDifficulty, PoolBonus
from ..resting.downtime import worth_of_rest
from .places import moment_in, participant_of, present
from .state import Bonus, Participant, Tally, UuneScene


class Pooled(Event):
    """An event that left a pool at `tally`."""

    tally: Tally

    def redacted(self, viewer: Actor) -> Self:
        return self.but(tally=self.tally.veiled()) if self.tally.hidden else self

    @property
    @abstractmethod
    def headline(self) -> str:
        """What happened, without the pool."""

    def tell(self) -> str:
        return f"{self.headline} {self.tally}{', goal met' if self.tally.met else ''}."


class Boosted(Pooled):
    """A feature added points to a pool without a roll."""

    TAG = "uune.boosted"

    name: FreeText
    feature: FreeText
    points: int

    @property
    def headline(self) -> str:
        return f"{self.feature}: {self.name} adds {self.points} to the pool."


class ClueFound(Event):
    TAG = "uune.clue"
    PREPARED = True

    first: int
    last: int
    # Empty for clues that the GM has not written ahead.
    text: FreeText = ""

    def tell(self) -> str:
        if self.text:
            return f"Clue {self.first}: {self.text}"
        return (
            f"Clue {self.last} is earned."
            if self.first == self.last
            else f"Clues {self.first} to {self.last} are earned."
        )

    def withdrawn(self) -> Self:
        return self.but(text="")

    def matters(self) -> bool:
        return bool(self.text)


def add_to_pool(table: Table, scene_id: int, part: Participant, goal: int, change: int) -> Tally:
    """Puts the scene and the part. The caller tells the table, and then calls `reveal_clues`."""
    scene = table.get(UuneScene, scene_id)
    scene = table.put(scene.with_goal(goal, scene.goals[goal].but(pool=scene.goals[goal].pool + change)))
    part = table.put(part.but(pool=part.pool + change))
    return tally_for(table, scene, part, goal)


def tally_for(table: Table, scene: UuneScene, part: Participant, goal: int) -> Tally:
    if scene.kind == "downtime":
        hero = table.get(Hero, part.character)
        return Tally(pool=part.pool, of=hero.name, worth=worth_of_rest(hero, part.pool))
    if scene.kind == "investigation" and not scene.met(scene.goals[goal]):
        return scene.tally(goal).but(worth=f"next clue in {to_next_clue(scene)}")
    return scene.tally(goal)


def to_next_clue(scene: UuneScene) -> int:
    """The points still needed for a clue. A strike takes none back, so the clues can be ahead of the pool."""
    return (max(scene.clues_earned, scene.pool // scene.clue_price) + 1) * scene.clue_price - scene.pool


def reveal_clues(table: Table, scene_id: int) -> None:
    scene = table.get(UuneScene, scene_id)
    earned = scene.pool // scene.clue_price
    if scene.guided:
        # Nobody is there to make up another.
        earned = min(earned, len(scene.clues))
    if scene.kind != "investigation" or earned <= scene.clues_earned:
        return
    table.put(scene.but(clues_earned=earned))
    for number, text in enumerate(scene.clues[scene.clues_earned : earned], start=scene.clues_earned + 1):
        tell_clue(table, scene, number, text)
    if earned > len(scene.clues):
        table.emit(ClueFound(scene=scene.id, first=max(scene.clues_earned, len(scene.clues)) + 1, last=earned))


def tell_clue(table: Table, scene: UuneScene, number: int, text: str) -> None:
    """Tells a written clue, and puts it in the journal of those who can read its scene's channel."""
    with table.at(scene.channel):
        table.emit(ClueFound(scene=scene.id, first=number, last=number, text=text))
        write_clue(table, text)


def boost(table: Table, scene: UuneScene, hero: Hero, bonus: Bonus) -> None:
    part, kept = participant_of(table, scene, hero.id), bonus.but(told_in=table.campaign.action)
    tally = add_to_pool(table, scene.id, part.but(bonuses=(*part.bonuses, kept)), bonus.goal, bonus.points)
    told = Boosted(name=hero.name, feature=bonus.feature, points=bonus.points, tally=tally)
    table.emit(told.but(character=hero.id, scene=scene.id))


def bonuses_due(table: Table, hero: Hero, part: Participant, moment: Moment, goal: int) -> list[Bonus]:
    """The pool bonuses that hold and have not been added yet. One that waits on a declaration needs no roll."""
    had = {bonus.feature for bonus in part.bonuses}
    due = []
    for bonus in held(table, hero, PoolBonus, moment):
        entry, effect = bonus.entry, bonus.effect
        amount = points(hero, entry, effect.counter) if effect.counter else effect.at(entry.level)
        label = entry.but(level=1).label
        if amount and label not in had:
            declared = effect.when.casting or effect.when.used
            due.append(Bonus(feature=label, points=amount, goal=goal, with_a_roll=not declared))
    return due


def halve_difficulties(table: Table, scene_id: int, heroes: list[Hero] | None = None) -> UuneScene:
    """Applies Crafty and its like, once to a goal, for these characters or for all who are present."""
    scene = table.get(UuneScene, scene_id)
    for hero in present(table, scene) if heroes is None else heroes:
        if not held(table, hero, HalveDifficulty):
            continue
        index = scene.goal_of(hero.id)
        goal = scene.goals[index]
        halving = held(table, hero, HalveDifficulty, moment_in(scene, participant_of(table, scene, hero.id)))
        if halving and goal.difficulty and not goal.halved:
            half = (goal.difficulty + 1) // 2
            scene = table.put(scene.with_goal(index, goal.but(difficulty=half, halved=True, unhalved=goal.difficulty)))
            text = f"{halving[0].name}: {hero.name} halves the difficulty, {goal.difficulty} → {half}."
            table.emit(Noted(character=hero.id, scene=scene.id, text=text, audience=GMS_ONLY if scene.hidden else None))
    return scene
