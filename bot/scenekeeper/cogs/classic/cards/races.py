"""A task as a race of Time against Buffer, on every card that shows one."""

from collections.abc import Sequence

from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks.progress import doer
from scenekeeper_rules.classic.tasks.race import SIDES, Race, chance, race_of
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.numbers import percent
from scenekeeper_rules.core.table import Table

from ....ui.markdown import Md, bar, bold, dotted, join, md, shorten, small


def time_of(race: Race) -> Md:
    return bold(f"Time {race.time}")


def buffer_of(race: Race) -> str:
    if race.buffer is None:
        return "Buffer hidden" if race.hidden else "no Buffer"
    return md("**Buffer {}**{}", race.buffer, " (hidden)" if race.hidden else "")


def numbers(race: Race) -> Md:
    return dotted(time_of(race), buffer_of(race))


def standing(race: Race) -> str:
    """Whether a task with a known Buffer is on time, and whether that counts on Crunch Time's grace."""
    verdict = f"{counted(race.shortfall, 'minute')} over" if race.shortfall else "On time"
    if not race.in_grace:
        return verdict
    if race.grace > 1:
        return f"{verdict} after grace" if race.shortfall else f"{verdict}, with the first round's grace"
    return f"{verdict}, counting the next Tick"


def outlook(race: Race, skills: Sequence[Entry] = (), *, odds: bool = True) -> str:
    """Whether the task is on time, and if not, the chance that one more resource saves it."""
    if race.buffer is None or race.shortfall is None:
        return ""
    over = standing(race)
    if not race.shortfall:
        return over
    best = max(skills, key=lambda skill: skill.level, default=None)
    plain, skilled = chance(race.shortfall), f" with {shorten(best.name, 30)}" if best else ""
    if (fewest := -(-race.shortfall // (SIDES + (best.level if best else 0)))) > 1:
        return f"{over}. It takes {fewest} resources or more{skilled}"
    if not odds:
        return f"{over}. One more resource may save it"
    chances = [percent(plain, 1)] if plain else []
    if best and (trained := chance(race.shortfall, skill=best.level)) > plain:
        chances.append(percent(trained, 1) + skilled)
    return f"{over}. One more resource saves it: {', or '.join(chances)}"


def title(table: Table, task: Task, most: int = 120) -> Md:
    return dotted(bold(shorten(doer(table, task).name, most // 2)), shorten(task.goal, most))


def in_full(table: Table, task: Task, *, shared: bool = False, odds: bool = True) -> Md:
    race = race_of(table, task)
    if race.buffer is None:
        return join("\n", [title(table, task), numbers(race)])
    longest = max(race.time, race.buffer, 1)
    return join(
        "\n",
        [
            title(table, task),
            md("{} {}", bar(race.time, longest), time_of(race)),
            md("{} {}{}", bar(race.buffer, longest), buffer_of(race), " (shared)" if shared else ""),
            small(outlook(race, doer(table, task).all("skill"), odds=odds)),
        ],
    )


def in_brief(table: Table, task: Task, most: int = 80, *, odds: bool = True) -> Md:
    race = race_of(table, task)
    if race.shortfall:
        saved = chance(race.shortfall)
        verdict = f"{percent(saved, 1)} to save it" if saved and odds else f"{counted(race.shortfall, 'minute')} over"
    else:
        verdict = "" if race.buffer is None else "on time by grace" if race.in_grace else "on time"
    name = bold(shorten(doer(table, task).name, most // 2))
    return join("\n", [dotted(name, numbers(race)), small(dotted(shorten(task.goal, most), verdict))])
