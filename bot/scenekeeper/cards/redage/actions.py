"""A player's private menu, and the panels for what they do between rolls."""

from collections.abc import Sequence

from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.names import fold
from scenekeeper_rules.core.party import active, playable
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.answering import waiting_checks, waiting_defenses
from scenekeeper_rules.redage.describe import glance
from scenekeeper_rules.redage.fights import yet_to_act
from scenekeeper_rules.redage.figures import Figures, is_attuned, is_on
from scenekeeper_rules.redage.relics import Rite, charges, full_charges, relic_state
from scenekeeper_rules.redage.rests import RESTORES
from scenekeeper_rules.redage.sheet import THEURGY_KINDS, Sheet
from scenekeeper_rules.redage.switches import switchable
from scenekeeper_rules.redage.wear import notched

from ..blocks import Blocks, Button, Card, Colour, Row, Section, Select
from ..buttons import OpenSheet
from ..markdown import bold, dotted, heading, md, shorten, small
from ..paging import OPTIONS, panel, picker
from ..picks import character_options
from ..replies import choices
from . import buttons


def title(figures: Figures, doing: str = "") -> Blocks:
    return [Colour.SCENE, heading(dotted(figures.sheet.name, doing))]


def back(figures: Figures) -> Button:
    return Button("Back", buttons.OpenActions(character=figures.sheet.id))


def chooser(table: Table, control: buttons.Panel) -> Card | None:
    """For a GM, or anyone else who has characters to act for but none that is active."""
    if control.character or active(table, Sheet):
        return None
    options = character_options(sheet for sheet in playable(table, Sheet) if not sheet.is_npc)
    if not options:
        return None
    choose = control.but(tune="character", page=0)
    return Card(
        Colour.SCENE,
        "Who is this for?",
        picker("Choose a character", choose, options, control.page, lambda to: control.but(page=to)),
    )


def rows(row: Sequence[Button | None], width: int) -> list[Row]:
    shown = [button for button in row if button]
    return [Row(*shown[start : start + width]) for start in range(0, len(shown), width)]


def action_rows(figures: Figures, *more: Button | None) -> Blocks:
    """Three to a row, which is what a phone shows without wrapping."""
    who = figures.sheet.id
    actions = [
        Button("Attack", buttons.OpenAttack(character=who), "primary"),
        Button("Cast", buttons.OpenCasting(character=who)) if figures.is_caster else None,
        Button("Check", buttons.OpenCheck(character=who)),
        Button("Defend", buttons.OpenDefense(character=who)),
        Button("Relics", buttons.OpenRelics(character=who)) if figures.sheet.all(*THEURGY_KINDS) else None,
        Button("Damage", buttons.DealDamage(character=who)),
        Button("Heal", buttons.Heal(character=who)),
        Button("Rest", buttons.OpenRest(character=who)),
        Button("Repair", buttons.OpenRepair(character=who)) if notched(figures) else None,
        Button("Level up", buttons.OpenLevel(character=who)),
    ]
    return rows([*actions, *more], 3)


def waiting(calls: Sequence[Prompt], control: buttons.Panel) -> Blocks:
    """The GM's questions again, since their messages may have scrolled away."""
    asked = ([bold(call.question), choices(call)] for call in calls)
    return panel(asked, control.page, lambda to: control.but(page=to), slots=18) if calls else None


def actions_card(table: Table, figures: Figures, control: buttons.OpenActions) -> Card:
    sheet = figures.sheet
    switches = [
        Option(entry.name, f"{'Switch off' if is_on(entry) else 'Switch on'} {entry.name}", entry.detail)
        for entry in {entry.name: entry for entry in switchable(sheet)}.values()
    ]
    return Card(
        title(figures),
        small(glance(figures)),
        waiting([*waiting_defenses(table, sheet.id), *waiting_checks(table, sheet.id)], control),
        action_rows(
            figures,
            Button("Pass", buttons.Pass(character=sheet.id)) if sheet in yet_to_act(table) else None,
            Button("Sheet", OpenSheet(character=sheet.id)),
        ),
        Select("Switch a bonus", buttons.Switch(character=sheet.id, guard=sheet.stamp), switches[:OPTIONS])
        if switches
        else None,
    )


def rest_card(_: Table, figures: Figures, __: buttons.OpenRest) -> Card:
    sheet = figures.sheet
    rests = [
        Section(restores, Button(kind.title(), buttons.TakeRest(character=sheet.id, kind=kind, guard=sheet.stamp)))
        for kind, restores in RESTORES.items()
    ]
    return Card(title(figures, "Rest"), small(glance(figures)), rests, Row(back(figures)))


def repair_card(_: Table, figures: Figures, control: buttons.OpenRepair) -> Card:
    items = (
        Section(shorten(item, 200), Button("Repair", buttons.Repair(character=figures.sheet.id, item=item)))
        for item in notched(figures)
    )
    return Card(
        title(figures, "Repair"),
        small("An extended rest repairs everything. Use this when the GM allows a repair sooner."),
        panel(items, control.page, lambda to: control.but(page=to)),
        Row(back(figures)),
    )


def level_card(_: Table, figures: Figures, __: buttons.OpenLevel) -> Card:
    sheet = figures.sheet
    roll = Button(f"Roll level {sheet.level + 1}", buttons.LevelUp(character=sheet.id, guard=sheet.stamp), "primary")
    return Card(
        title(figures, "Level up"),
        "Dice raise a primary and a secondary stat in the open, and then you choose a third.",
        Row(roll, back(figures)),
    )


def relics_card(_: Table, figures: Figures, control: buttons.OpenRelics) -> Card:
    relics = (_relic(figures, relic, control.page) for relic in figures.sheet.all(*THEURGY_KINDS))
    return Card(
        title(figures, "Relics and bonds"),
        panel(relics, control.page, lambda to: control.but(page=to)),
        Row(back(figures)),
    )


def _relic(figures: Figures, relic: Entry, page: int) -> Blocks:
    sheet, left = figures.sheet, charges(figures, relic)
    alone = sum(fold(other.name) == fold(relic.name) for other in sheet.all(*THEURGY_KINDS)) == 1

    def rite(label: str, rite: Rite, *, possible: bool = True, main: bool = False) -> Button:
        name = relic.name if alone else relic.label
        control = buttons.PerformRite(character=sheet.id, relic=name, rite=rite, page=page, guard=sheet.stamp)
        return Button(label, control, "primary" if main else "plain", disabled=not possible)

    return [
        md("**{}** · {}", relic.name, relic_state(figures, relic)),
        small(shorten(relic.detail, 300)),
        Row(
            rite("Use", "use", possible=left > 0, main=True),
            rite("Recharge", "recharge", possible=left < full_charges(figures, relic)),
            rite("Let it lapse", "lapse"),
        )
        if is_attuned(relic)
        else Row(rite("Attune", "attune", main=True)),
    ]
