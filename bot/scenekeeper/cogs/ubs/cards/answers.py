"""The private cards and forms with which a player answers the GM."""

from dataclasses import replace

from scenekeeper_rules.core.moves.answers import open_prompt
from scenekeeper_rules.core.party import acting, names_in
from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.refusal import NearMiss, OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.rolls.approach import Approach, attempt_of
from scenekeeper_rules.ubs.rolls.calls import PLAIN, CalledCheck
from scenekeeper_rules.ubs.rolls.group_calls import group_calls
from scenekeeper_rules.ubs.rolls.odds import check_chance

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row
from ....ui.control import Control, ResumingControl
from ....ui.markdown import bold, dotted, md, small
from ....ui.paging import OPTIONS
from ....ui.replies import Answer, mentions, near_miss
from ....ui.results import Odds
from .parts import chance, with_chance


class Challenge(ResumingControl):
    """One reading of an opponent's name that may have been a slip."""

    CODE = "ubs.named"

    character: int | str | None
    approach: Approach
    opponents: Opponents
    attack: bool | None
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class OpenCall(Control):
    """Lists the skills and faults that could answer a called check."""

    CODE = "ubs.called"

    prompt: int


class AnswerCall(Control):
    CODE = "ubs.answer"

    prompt: int
    choice: str


class NamePrice(Control):
    CODE = "ubs.price"
    ONCE = True

    prompt: int


def call_line(call: CalledCheck, *, pinging: bool = False) -> Blocks:
    plain = call.plain
    roll = plain.working() + (f", with {plain.mode}" if plain.mode else "")
    line, who = md("**{}**, roll under {}", call.roller, roll), mentions(call.waiting_on) if pinging else None
    return Odds(dotted(md("{}: {}", line, chance(check_chance(plain))), who), dotted(line, who))


def call_row(call: CalledCheck) -> Row:
    return Row(
        Button("Roll", Answer(prompt=call.id, choice=PLAIN), "primary"),
        Button("Skill or fault", OpenCall(prompt=call.id)) if len(call.choices) > 1 else None,
    )


def group_card(table: Table, group: int) -> Card:
    """Asks a GM, or a player with several characters, for whom they roll."""
    waiting = group_calls(table, group)
    buttons = (Button(call.roller, OpenCall(prompt=call.id)) for call in waiting[:OPTIONS])
    return Card(Colour.WAITING, bold("For whom do you roll?"), Row(*buttons))


def call_card(table: Table, prompt_id: int) -> Card:
    prompt = open_prompt(table, prompt_id)
    if not isinstance(prompt, CalledCheck):
        raise OutOfDate
    sheet = table.get(Sheet, prompt.character)
    buttons = []
    for choice in prompt.choices:
        odds = check_chance(attempt_of(table, sheet, prompt.approach(choice.key)))
        label = "Neither" if choice.key == PLAIN else choice.label
        buttons.append(Button(with_chance(label, odds), AnswerCall(prompt=prompt.id, choice=choice.key)))
    return Card(Colour.WAITING, bold(prompt.question), small("Press the skill or fault that applies."), Row(*buttons))


def price_form(table: Table, control: NamePrice) -> Form:
    open_prompt(table, control.prompt)
    return Form("The price", control, [TextField("price", "What pays for it?", example="The blood of a hen")])


def both_readings(miss: NearMiss, asked: Challenge, table: Table) -> Card:
    sheet, typed = acting(table, Sheet, asked.character), asked.opponents
    asked = asked.but(character=sheet.id, drawn=table.campaign.action)
    meant = ", ".join(miss.known if name == miss.typed else name for name in names_in(table, str(typed.who)))
    return near_miss(
        miss, asked.but(opponents=replace(typed, who=meant)), asked.but(opponents=replace(typed, new=True))
    )
