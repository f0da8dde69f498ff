"""Sleep and the calendar."""

from scenekeeper_rules.core.party import acting, roster
from scenekeeper_rules.core.questions import Option, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.resting.calendar import Calendar, length
from scenekeeper_rules.uune.resting.sleep import Slept
from scenekeeper_rules.uune.resting.time import TimePassed, next_to_end

from ....ui.blocks import Blocks, Button, Colour, Form
from ....ui.control import Control
from ....ui.markdown import bold, md, small
from ....ui.paging import OPTIONS
from ....ui.replies import shows
from .shop import PartWith

PARTY = "party"
_HOURS = TextField("hours", "Hours", "8 heals a wound; 4 to 7 needs luck; less is a nap", default="8")


class Sleep(Control):
    """Opens the form for sleep. Without a character, it is the GM's, and asks who."""

    CODE = "uune.sleep"

    character: int = 0


class PassTime(Control):
    CODE = "uune.time"


def own_affairs(hero: Hero) -> list[Button]:
    """A sheet's buttons for sleeping, paying and dropping."""
    return [Button("Sleep", Sleep(character=hero.id)), Button("Pay or drop", PartWith(character=hero.id))]


def sleep_form(table: Table, control: Sleep) -> Form:
    if control.character:
        return Form(f"{acting(table, Hero, control.character).name} sleeps", control, [_HOURS])
    table.require_gm("put the whole party to sleep")
    sleepers = [
        Option(PARTY, "The whole party", chosen=True),
        *(Option(str(h.id), h.name) for h in roster(table, Hero)),
    ]
    hint = "The party's hours pass by themselves. Give days to go on further"
    days = TextField("days", "Days that pass in all", hint, required=False)
    return Form("Sleep", control, [SelectField("who", "Who sleeps?", sleepers[:OPTIONS]), _HOURS, days])


def time_form(table: Table) -> Form:
    table.require_gm("move the calendar")
    left = next_to_end(table)
    soonest = f"The next to wake or finish does so in {length(left)}." if left else ""
    questions = [
        TextField("days", "Days", f"It is {table.single(Calendar).date}.", required=False),
        TextField("hours", "Hours", soonest, required=False),
        TextField("minutes", "Minutes", required=False),
    ]
    return Form("Time passes", PassTime(), questions)


@shows(Slept)
def _slept(slept: Slept) -> Blocks:
    return [md("**{}** {}", slept.name, slept.duration), small(slept.outcome)]


@shows(TimePassed)
def _time_passed(event: TimePassed) -> Blocks:
    return [Colour.SCENE, bold(event.tell())]
