"""The private cards and forms with which a player answers the GM."""

from scenekeeper_rules.core.moves.answers import open_prompt
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Option, Pick, Write
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.approach import attempt_of
from scenekeeper_rules.ubs.calls import PLAIN, CalledCheck
from scenekeeper_rules.ubs.faults import flaw_named
from scenekeeper_rules.ubs.odds import check_chance
from scenekeeper_rules.ubs.sheet import Sheet

from ..blocks import Button, Card, Colour, Form, Row
from ..markdown import bold, small
from .buttons import AnswerCall, FaceFault, NamePrice
from .parts import with_chance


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
    return Form("The price", control, [Write("price", "What pays for it?", example="The blood of a hen")])


def fault_stat_form(table: Table, character: int, fault: str) -> Form | None:
    """Asks for the stat of a fault that has none of its own."""
    sheet = acting(table, Sheet, character)
    if flaw_named(table, sheet, fault).stat:
        return None
    stats = [Option(stat, f"{stat.title()} {score}") for stat, score in sheet.scores.items()]
    question = Pick("stat", "Roll under which stat?", stats, "The GM decides")
    return Form(fault, FaceFault(chosen=f"{character}:{fault}"), [question])
