"""/odds: the chance of saving each open task, or with none open, of a new task's success."""

from scenekeeper_rules.classic.definitions import MOST_DIFFICULTY, MOST_SEVERITY
from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks.progress import doer, tasks_here
from scenekeeper_rules.classic.tasks.race import SIDES, chance, race_of, unaided
from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.numbers import percent
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Card, Colour, Lines
from ....ui.markdown import Md, dotted, heading, join, md, shorten, small
from .races import numbers, standing, title

_COUNTS = 3
_MOST_RESOURCES = 30
_MOST_LEVELS = 3


def odds_card(table: Table) -> Card:
    if tasks := tasks_here(table):
        return Card(Colour.SCENE, heading("Odds"), Lines([md("{}\n", _task_odds(table, task)) for task in tasks]))
    severities = range(MOST_SEVERITY + 1)
    rows = [
        md("**Difficulty {}**: {}", level, dotted(*(percent(unaided(level, severity)) for severity in severities)))
        for level in range(1, MOST_DIFFICULTY + 1)
    ]
    return Card(
        Colour.SCENE,
        heading("Odds"),
        "No task is open. A new one succeeds without any resource this often, at severity 0 to 5:",
        rows,
    )


def _task_odds(table: Table, task: Task) -> Md:
    race = race_of(table, task)
    lines = [title(table, task), numbers(race)]
    if race.shortfall is None:
        lines.append(small("The odds are hidden with the Buffer."))
    elif not race.shortfall:
        lines.append(small(f"{standing(race)}: 100% as it stands."))
    else:
        skills = doer(table, task).all("skill")
        for level in (0, *sorted({skill.level for skill in skills})[-_MOST_LEVELS:]):
            names = listed((shorten(skill.name, 30) for skill in skills if skill.level == level), "or", 3)
            lines.append(md("{}: {}", f"With {names}" if level else "No skill", _by_count(race.shortfall, level)))
    return join("\n", lines)


def _by_count(shortfall: int, skill: int) -> str:
    """The chance with each number of resources, from the fewest that could do it."""
    fewest = -(-shortfall // (SIDES + skill))
    if fewest > _MOST_RESOURCES:
        return f"it takes at least {fewest:,} resources"
    counts = range(fewest, min(fewest + _COUNTS, -(-shortfall // (1 + skill)) + 1))
    return ", ".join(f"{counted(count, 'resource')} {percent(chance(shortfall, count, skill), 1)}" for count in counts)
