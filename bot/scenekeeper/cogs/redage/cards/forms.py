"""Red Age's forms."""

from collections.abc import Sequence

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.party import NoCharacter, controls, party, roster
from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import hero
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.characters.stats import FULL_NAMES
from scenekeeper_rules.redage.combat.fights import standing_foes
from scenekeeper_rules.redage.magic.backlash import unnamed
from scenekeeper_rules.redage.settings import HouseRules

from ....ui.blocks import Form
from ....ui.control import Control
from ....ui.paging import OPTIONS
from ....ui.picks import ask_who
from ...characters.cards.editor import duration_question
from .buttons import DealDamage, Heal, NameImpairment
from .rolling import AddSpell, Strike

_STATS = [Option(stat, name) for stat, name in FULL_NAMES.items()]
_ATTACKS = [
    Option("melee", "Melee", "Parried or dodged; a miss deals shock", chosen=True),
    Option("ranged", "Ranged", "Ranged defense or dodge; parried only with a shield or heavy armor"),
    Option("swarm", "Swarm", "Melee whose shock gets past armor and shields"),
    Option("spell", "Spell", "Dodged or saved against; a sorcerer can counter it"),
]


class CallDefense(Control):
    CODE = "redage.call"


class CallCheck(Control):
    CODE = "redage.ask"


def _dc(table: Table) -> TextField:
    return TextField("dc", "DC", default=str(table.single(HouseRules).dc))


def _target(sheets: Sequence[Sheet], suggested: int, *, several: bool = False) -> Question:
    if not sheets:
        raise NoCharacter("There is nobody here for you to choose. Make a character with /character create.")
    if len(sheets) > OPTIONS:
        return TextField("target", "Who", "Their name")
    options = [Option(sheet.name, chosen=sheet.id == suggested or len(sheets) == 1) for sheet in sheets]
    return SelectField("target", "Who", options, most=len(options) if several else 1)


def attack_form(table: Table, control: Strike) -> Form:
    return Form("Attack", control, [_dc(table), TextField("modifier", "Modifier", example="-2", required=False)])


def damage_form(table: Table, control: DealDamage) -> Form:
    kinds = [
        Option("damage", "Damage", chosen=True),
        Option("shock", "Shock", "A shield or heavy armor may ignore it"),
        Option("swarm", "Swarm shock", "Nothing ignores it"),
    ]
    own = [sheet for sheet in roster(table, Sheet) if controls(table, sheet)]
    foes = standing_foes(table)
    suggested = control.character or (foes[0].id if len(foes) == 1 else 0)
    target = _target([*foes, *own], suggested, several=True)
    amount = TextField("amount", "Amount", "A number, or dice rolled once for all.", control.amount, "4 or 2d6")
    return Form("Damage", control, [target, amount, SelectField("kind", "Kind", kinds)])


def heal_form(table: Table, control: Heal) -> Form:
    npcs = npcs_here(table, Sheet) if table.actor.is_gm else []
    target = _target([*roster(table, Sheet), *npcs], control.character)
    amount = TextField(
        "amount", "Amount", "A number or dice. Life first, then Grit, then Guard.", control.amount, "4 or d6"
    )
    return Form("Heal", control, [target, amount])


def impairment_form(table: Table, control: NameImpairment) -> Form:
    if control.backlash:
        unnamed(table, control.backlash)
    questions: list[Question] = [
        TextField("name", "Impairment", "It lasts until a long rest.", example="Tremors"),
        TextField("detail", "What it does", "A penalty written here is applied.", example="-2 attack", required=False),
        duration_question(table),
    ]
    return Form(f"Backlash on {hero(table, control.character).sheet.name}", control, questions)


def spell_form(table: Table, control: AddSpell) -> Form:
    hint = "Its power, if not 1, and any dice that it deals or heals."
    questions = [
        TextField("name", "Spell", example="Witchfire"),
        TextField("detail", "What it does", hint, example="power 2, 2d6 damage", required=False),
    ]
    return Form(f"A spell for {hero(table, control.character).sheet.name}", control, questions)


def defense_call_form(table: Table, control: CallDefense) -> Form:
    table.require_gm("call for a defense")
    others = [
        Option("spell surprise", "Spell, by surprise", "It cannot be countered"),
        Option("hazard", "Hazard", "A trap, a poison, a terror: saved against"),
    ]
    questions: list[Question] = [
        *ask_who(party(table, Sheet), "Who defends?"),
        SelectField("attack", "Against", [*_ATTACKS, *others]),
        SelectField("save", "Save", _STATS, "For a spell or hazard. Without one, it is dodged.", least=0),
        _dc(table),
        TextField("damage", "Damage on a failure", "Empty: the usual die for a weapon, else none.", "", "2d6", False),
    ]
    return Form("Call a defense", control, questions)


def check_call_form(table: Table, control: CallCheck) -> Form:
    table.require_gm("call for a check")
    hidden = SelectField("hidden", "Secrecy", [Option("yes", "Hide the DC from the players")], least=0)
    questions = [SelectField("stat", "Stat", _STATS), *ask_who(party(table, Sheet)), _dc(table), hidden]
    return Form("Call a check", control, questions)
