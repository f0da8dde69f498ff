"""The live scene card."""

from collections import Counter

from scenekeeper_rules.classic.sheet import condition_labels, defense
from scenekeeper_rules.classic.stage import cast, yet_to_act
from scenekeeper_rules.classic.state import ClassicScene, Karma, Task, Timer
from scenekeeper_rules.classic.tasks import doer, tasks_here
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.table import Table

from ..blocks import Blocks, Button, Card, Colour, Divider, Lines, Row
from ..fitting import characters
from ..markdown import Md, bold, dotted, join, md, shorten, small
from ..scene import scene_heading, table_row
from .buttons import NewTask, OpenActions, OpenPicker, Pass, Resolve, Tick
from .races import in_brief, in_full

# The characters of the card that its tasks may take.
_ROOM = 2500
_RECENT = 3
_AT_THE_END = 15


def scene_card(table: Table, scene: ClassicScene) -> Card:
    if not scene.open:
        return Card(scene_heading(scene), Lines(_finished(table, scene, _AT_THE_END), keep="last"))
    tasks = tasks_here(table)
    return Card(
        scene_heading(scene),
        crunch_lines(table, scene),
        Divider(),
        task_blocks(table, tasks) or "No task is open. New task starts one.",
        Divider(),
        Lines([*_finished(table, scene, _RECENT), *_surroundings(table, scene)]),
        Row(
            Button("Use", OpenPicker(), "primary"),
            Button("Aid", OpenPicker(aim="aid")),
            Button("Encumber", OpenPicker(aim="encumber")),
            Button("Resolve", Resolve()),
        )
        if tasks
        else None,
        Row(Button("Pass", Pass()), Button("Tick", Tick(scene=scene.id, clock=scene.clock))) if scene.round else None,
        table_row(Button("New task", NewTask(), "plain" if tasks else "primary"), Button("More", OpenActions())),
    )


def crunch_lines(table: Table, scene: ClassicScene) -> Blocks:
    if not scene.round:
        return None
    waiting = listed((shorten(character.name, 24) for character in yet_to_act(table)), most=12)
    return [
        Colour.WAITING,
        bold(f"Crunch Time, round {scene.round}"),
        f"Yet to act: {waiting}" if waiting else "Everyone has acted. The GM's Tick ends the round.",
    ]


def task_blocks(table: Table, tasks: list[Task]) -> list[Blocks]:
    """Every task, in as much detail as there is room for."""
    sharing = Counter(task.buffer for task in tasks)
    full = [in_full(table, task, shared=sharing[task.buffer] > 1) for task in tasks]
    if characters(full) <= _ROOM:
        return [join("\n\n", full)] if full else []
    brief = ([in_brief(table, task, most) for task in tasks] for most in (60, 40, 24, 12))
    return [
        Lines(next((lines for lines in brief if characters(lines) <= _ROOM), [in_brief(table, t, 6) for t in tasks]))
    ]


def timer_line(table: Table) -> Md:
    timers = table.find(Timer, channel=table.channel)
    shown = (f"{shorten(t.name, 30)} {t.minutes} min{' (hidden)' if t.audience else ''}" for t in timers)
    return md("**Timers** {}", dotted(*shown)) if timers else Md()


def _finished(table: Table, scene: ClassicScene, most: int) -> list[Md]:
    tasks = (task for task in table.find(Task, channel=table.channel, open=False, last=most) if task.scene == scene.id)
    return [
        small(
            dotted(
                f"{(task.result or '').capitalize()}: {shorten(doer(table, task).name, 30)}",
                shorten(task.goal, 60),
                task.quality and f"Quality {task.quality}",
            )
        )
        for task in sorted(tasks, key=lambda task: task.revision)
    ]


def _surroundings(table: Table, scene: ClassicScene) -> list[Md]:
    present = cast(table)
    npcs = [f"{shorten(npc.name, 24)} (Defense {defense(table, npc)})" for npc in present if npc.role == "npc"]
    ailing = [f"{shorten(c.name, 24)}: {', '.join(labels)}" for c in present if (labels := condition_labels(c))]
    lists = {"Conditions": ailing, "NPCs": npcs, "Nearby": scene.nearby}
    lines = [
        md("**GM karma** {}", table.single(Karma).points),
        timer_line(table),
        *(md("**{}** {}", label, shorten(" · ".join(parts), 300)) for label, parts in lists.items() if parts),
    ]
    return [line for line in lines if line]
