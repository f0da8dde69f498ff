"""The live scene card."""

from collections import Counter

from scenekeeper_rules.classic.characters.sheet import Sheet, condition_labels, defense
from scenekeeper_rules.classic.scenes.stage import cast, yet_to_act
from scenekeeper_rules.classic.scenes.state import ClassicScene, Karma, Task, Timer
from scenekeeper_rules.classic.tasks.progress import doer, tasks_here
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Card, Colour, Divider, Lines
from ....ui.fitting import characters
from ....ui.markdown import Md, bold, dotted, join, md, shorten, small
from ...scenes.cards.scene import scene_heading
from ...story.cards.waiting import waiting_section
from .offers import scene_buttons
from .races import in_brief, in_full

# The characters of the card that its tasks may take.
_ROOM = 2500
# With more tasks than this, their bars would make the card taller than a phone's screen.
_MOST_IN_FULL = 4
_RECENT = 3
_AT_THE_END = 15


def scene_card(table: Table, scene: ClassicScene) -> Card:
    if not scene.open:
        return Card(scene_heading(scene), Lines(_finished(table, scene, _AT_THE_END), keep="last"))
    tasks = tasks_here(table)
    return Card(
        scene_heading(scene),
        [Colour.WAITING, crunch_lines(table, scene)] if scene.round else None,
        Divider(),
        _task_blocks(table, tasks) or "No task is open. New task starts one.",
        Divider(),
        Lines([*_finished(table, scene, _RECENT), *_surroundings(table, scene)]),
        waiting_section(table.find(Prompt, channel=table.channel)),
        scene_buttons(table, scene).on_card(),
    )


def crunch_lines(table: Table, scene: ClassicScene) -> Blocks:
    if not scene.round:
        return None
    waiting = listed((shorten(character.name, 24) for character in yet_to_act(table)), most=12)
    return [
        bold(f"Crunch Time, round {scene.round}"),
        f"Yet to act: {waiting}" if waiting else "Everyone has acted. The GM's Tick ends the round.",
    ]


def _task_blocks(table: Table, tasks: list[Task]) -> list[Blocks]:
    """Every task, in as much detail as there is room for."""
    sharing, odds = Counter(task.buffer for task in tasks), table.settings.odds
    full = [in_full(table, task, shared=sharing[task.buffer] > 1, odds=odds) for task in tasks]
    if len(tasks) <= _MOST_IN_FULL and characters(full) <= _ROOM:
        return [join("\n\n", full)] if full else []
    for most in (80, 40, 20, 8):
        brief = [in_brief(table, task, most, odds=odds) for task in tasks]
        if characters(brief) <= _ROOM:
            break
    return [*brief]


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
    ailing = [f"{shorten(c.name, 24)}: {', '.join(labels)}" for c in present if (labels := _passing(c))]
    stamina = [f"{shorten(c.name, 24)} {c.stamina}" for c in present if c.role != "npc"]
    lists = {"Stamina": stamina, "Conditions": ailing, "NPCs": npcs, "Nearby": scene.nearby}
    lines = [
        md("**GM karma** {}", table.single(Karma).points),
        timer_line(table),
        *(md("**{}** {}", label, shorten(" · ".join(parts), 300)) for label, parts in lists.items() if parts),
    ]
    return [line for line in lines if line]


def _passing(character: Sheet) -> list[str]:
    """Their conditions, and whatever else of theirs will run out."""
    timed = [entry.name + entry.time_left for entry in character.entries if entry.lasts and entry.kind != "condition"]
    return condition_labels(character) + timed
