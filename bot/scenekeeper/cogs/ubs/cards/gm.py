"""The GM's panel and its forms."""

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.party import party, roster
from scenekeeper_rules.core.questions import Option, SelectField
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.characters.stats import STATS
from scenekeeper_rules.ubs.contests.blackjack import Contest
from scenekeeper_rules.ubs.contests.committing import waiting_here
from scenekeeper_rules.ubs.rolls.calls import CalledCheck
from scenekeeper_rules.ubs.wounds.healing import is_hurt

from ....ui.blocks import Blocks, Button, Card, Form, Row, Select
from ....ui.control import Control
from ....ui.paging import pickers
from ....ui.picks import ASK_MODE, ASK_REASON, ask_who
from ...characters.cards.loot import loot_button
from ...characters.cards.sheet import OpenSheet
from ...enemies.cards.abilities import enemies_button, with_abilities
from ...enemies.cards.controls import AddNpcs
from ...scenes.cards.gm import gm_heading, gm_row, npc_buttons
from .buttons import FaceFault
from .healing import OpenHealing
from .parts import cast, cast_options, contest_row, fault_options, modifier_options
from .scene import contest_line
from .sheet import TakeHit
from .volley import volley_button

_MOST_CONTESTS = 2


class WithdrawCalls(Control):
    CODE = "ubs.withdraw"


class HealParty(Control):
    CODE = "ubs.heal.party"


class GmPage(Control):
    CODE = "ubs.gm"

    page: int


class CallCheck(Control):
    CODE = "ubs.call"


class ClearFallen(Control):
    CODE = "ubs.clear"


def gm_card(table: Table, page: int = 0) -> Card:
    table.require_gm("use the GM's controls")
    everyone, scenes = cast(table), open_scenes(table, Scene)
    selects = [
        Select("Hit someone", TakeHit(), cast_options(table, (sheet for sheet in everyone if not sheet.out))),
        Select("Heal someone", OpenHealing(), cast_options(table, filter(is_hurt, everyone))),
        Select("Call on a fault", FaceFault(), fault_options(table, party(table, Sheet))),
        Select("Open a sheet", OpenSheet(), cast_options(table, everyone)),
    ]
    above: Blocks = [
        gm_heading(scenes[-1].goal if scenes else None),
    ]
    return with_abilities(
        table,
        above,
        Row(
            Button("Call a check", CallCheck(), "primary"),
            volley_button(table),
            Button("Withdraw calls", WithdrawCalls()) if table.first(CalledCheck, channel=table.channel) else None,
        ),
        Row(
            loot_button(),
            enemies_button(),
            *npc_buttons(table, AddNpcs()),
            Button("Clear the fallen", ClearFallen()) if any(npc.out for npc in npcs_here(table, Sheet)) else None,
        ),
        Row(Button("Heal the party", HealParty())) if any(map(is_hurt, party(table, Sheet))) else None,
        pickers(selects, page, lambda to: GmPage(page=to)),
        [_contest(table, contest) for contest in waiting_here(table)[:_MOST_CONTESTS]],
        gm_row(table),
    )


def _contest(table: Table, contest: Contest) -> Blocks:
    revealable = sum(side.ready for side in contest.sides) > 1
    return [contest_line(table, contest), contest_row(contest.id, revealable=revealable)]


def call_form(table: Table, control: CallCheck) -> Form:
    table.require_gm("call for a check")
    modifiers = modifier_options(table)
    questions = [
        SelectField("stat", "Stat", [Option(stat, stat.title()) for stat in STATS]),
        *ask_who(sheet for sheet in roster(table, Sheet) if not sheet.out),
        *([SelectField("modifier", "Modifier", modifiers, least=0)] if modifiers else []),
        ASK_MODE,
        ASK_REASON,
    ]
    return Form("Call a check", control, questions)
