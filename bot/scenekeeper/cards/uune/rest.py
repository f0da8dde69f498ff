"""Sleep and the calendar."""

from scenekeeper_rules.core.party import acting, roster
from scenekeeper_rules.core.questions import Option, Pick, Write
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.between.calendar import Calendar
from scenekeeper_rules.uune.between.sleep import Slept
from scenekeeper_rules.uune.between.time import TimePassed
from scenekeeper_rules.uune.sheet import Hero

from ..blocks import Blocks, Button, Colour, Form
from ..markdown import bold, md, small
from ..paging import OPTIONS
from ..replies import shows
from .prep_buttons import PartWith, PassTime, Sleep

PARTY = "party"
_HOURS = Write("hours", "Hours", "8 heals a wound; 4 to 7 needs luck; less is a nap", default="8")


def own_affairs(hero: Hero) -> list[Button]:
    """For a sheet."""
    return [Button("Sleep", Sleep(character=hero.id)), Button("Pay or drop", PartWith(character=hero.id))]


def sleep_form(table: Table, control: Sleep) -> Form:
    if control.character:
        return Form(f"{acting(table, Hero, control.character).name} sleeps", control, [_HOURS])
    table.require_gm("put the whole party to sleep")
    sleepers = [
        Option(PARTY, "The whole party", chosen=True),
        *(Option(str(h.id), h.name) for h in roster(table, Hero)),
    ]
    days = Write("days", "Days that pass", f"1 for a night. It is {table.single(Calendar).date}.", required=False)
    return Form("Sleep", control, [Pick("who", "Who sleeps?", sleepers[:OPTIONS]), _HOURS, days])


def time_form(table: Table) -> Form:
    table.require_gm("move the calendar")
    hint = f"It is {table.single(Calendar).date}. Fresh components spoil, and favor fades each week."
    return Form("Time passes", PassTime(), [Write("days", "How many days?", hint, default="1")])


@shows(Slept)
def _slept(slept: Slept) -> Blocks:
    return [md("**{}** {}", slept.name, slept.duration), small(slept.outcome)]


@shows(TimePassed)
def _time_passed(event: TimePassed) -> Blocks:
    return [Colour.SCENE, bold(event.tell())]
