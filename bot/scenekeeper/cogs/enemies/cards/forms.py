"""The form of an enemy's page, and the one that adds NPCs."""

from scenekeeper_rules.core.enemy_rules import Numbers
from scenekeeper_rules.core.questions import Question, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.abilities import ability_line
from scenekeeper_rules.enemies.numbers import numbers_text
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.enemies.rules import enemy_rules
from scenekeeper_rules.enemies.writing import fingerprint

from ....ui.blocks import Form
from ...journal.cards.forms import makes
from .controls import AddNpcs, WriteEnemy


@makes("enemy")
def new_enemy_form(table: Table, name: str) -> Form:
    table.require_gm("write enemies")
    return Form("New enemy", WriteEnemy(), _page_questions(table, name, EnemyPage(name="Enemy")))


def enemy_form(table: Table, page_id: int) -> Form:
    table.require_gm("write enemies")
    page = table.get(EnemyPage, page_id)
    return Form("Edit enemy", WriteEnemy(page=page.id, seen=fingerprint(page)), _page_questions(table, page.name, page))


def npc_form(table: Table, control: AddNpcs) -> Form:
    table.require_gm("add NPCs")
    count = TextField("count", "How many?", default="1")
    if control.page:
        return Form(f"Bring in {table.get(EnemyPage, control.page).name}", control, [count])
    name = TextField("name", "Name", "The name of an enemy's page brings in that enemy", example="Bandit")
    return Form("Add NPCs", control, [name, count, *_ask_numbers(table, enemy_rules(table).offered(table))])


def _page_questions(table: Table, name: str, page: EnemyPage) -> list[Question]:
    abilities = "\n".join(map(ability_line, page.abilities))
    hint, example = enemy_rules(table).abilities_hint, "Boathook: 1 wound\nHowl: The lamps gutter."
    return [
        TextField("name", "Name", default=name, example="Wrecker"),
        *_ask_numbers(table, page.numbers),
        TextField("abilities", "Abilities, one on each line", hint, abilities, example, required=False, lines=True),
        TextField("text", "Text", "Players read this once you reveal the page", page.text, required=False, lines=True),
        TextField("secret", "Secret", "Only GMs ever read this", page.secret, required=False, lines=True),
    ]


def _ask_numbers(table: Table, numbers: Numbers) -> list[Question]:
    rules = enemy_rules(table)
    text, lines = numbers_text(table, numbers), len(rules.fields) > 1
    asked = TextField("numbers", "Numbers", rules.numbers_hint, text, required=False, lines=lines)
    return [asked] if rules.fields else []
