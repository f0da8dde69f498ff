"""An ability or a complication that makes a scene harder."""

from ...core.refusal import Refusal
from ...core.table import Table
from .opening import checked_difficulty
from .pool import Pooled
from .state import UuneScene


class DifficultyRaised(Pooled):
    TAG = "uune.difficulty-raised"

    points: int

    @property
    def headline(self) -> str:
        return f"The difficulty rises by {self.points}."


def raise_difficulty(table: Table, scene: UuneScene, points: int) -> None:
    if scene.goals[0].difficulty is None:
        raise Refusal(f"“{scene.goal}” has no difficulty to raise.")
    goal = scene.goals[0].raised(points)
    checked_difficulty(scene.kind, goal.difficulty)
    scene = table.put(scene.with_goal(0, goal))
    table.emit(DifficultyRaised(scene=scene.id, points=points, tally=scene.tally(0)))
