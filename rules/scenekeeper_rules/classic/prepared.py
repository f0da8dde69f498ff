"""How Uune Classic plays a prepared scene."""

from ..core.events import Event
from ..core.names import listed
from ..core.numbers import switch, whole
from ..core.questions import Option, SelectField, TextField
from ..core.staging import Numbers, SceneCopy, Staging
from ..core.table import Table
from .definitions import MOST_DIFFICULTY, MOST_SEVERITY
from .scenes.clock import crunch
from .scenes.stage import remember_nearby
from .scenes.state import ClassicScene

_LARGEST = {"difficulty": MOST_DIFFICULTY, "severity": MOST_SEVERITY}


class TasksRated(Event):
    """The numbers that a prepared scene gives the tasks in it. Whoever starts a task still chooses its own."""

    TAG = "classic.tasks.rated"

    difficulty: int | None = None
    severity: int | None = None

    def tell(self) -> str:
        ratings = {"difficulty": self.difficulty, "severity": self.severity}
        return f"A task here has {listed(f'{name} {n}' for name, n in ratings.items() if n is not None)}."


class ClassicStaging(Staging[Table]):
    """Classic's prepared scenes. Their stock lies nearby, where a task can use it."""

    fields = (
        TextField("difficulty", "Difficulty", f"Of a task here, from 0 to {MOST_DIFFICULTY}", required=False),
        TextField("severity", "Severity", f"For a task's Buffer, from 0 to {MOST_SEVERITY}", required=False),
        SelectField("crunch", "Start in Crunch Time?", [Option("no", "No"), Option("yes", "Yes")], least=0),
    )

    def read(self, table: Table, key: str, typed: str) -> str:
        if key == "crunch":
            return "yes" if switch(typed, "Crunch") else ""
        return str(whole(typed, key, 0, _LARGEST[key]))

    def stock(self, table: Table, scene: ClassicScene, kind: str, text: str) -> bool:
        remember_nearby(table, scene, [text])
        return True

    def begin(self, table: Table, scene: ClassicScene, numbers: Numbers) -> None:
        if ratings := {key: whole(numbers[key], key) for key in _LARGEST if key in numbers}:
            table.put(table.get(ClassicScene, scene.id).but(difficulty=ratings.get("difficulty")))
            table.emit(TasksRated(scene=scene.id).but(**ratings))
        if "crunch" in numbers:
            crunch(table, begin=True)

    def copy(self, table: Table, scene: ClassicScene) -> SceneCopy:
        return SceneCopy({"crunch": "yes" if scene.round else ""}, [("environment", name) for name in scene.nearby])
