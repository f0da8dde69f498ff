"""A player's private menu, and the panels for what they do between rolls."""

from collections import Counter
from collections.abc import Sequence

from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.names import fold
from scenekeeper_rules.core.party import active, playable
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats, is_attuned, is_on
from scenekeeper_rules.redage.characters.describe import glance
from scenekeeper_rules.redage.characters.rests import RESTORES, Rest
from scenekeeper_rules.redage.characters.sheet import THEURGY_KINDS, Sheet
from scenekeeper_rules.redage.characters.switches import switchable
from scenekeeper_rules.redage.combat.fights import yet_to_act
from scenekeeper_rules.redage.combat.wear import notched
from scenekeeper_rules.redage.magic.backlash import Backlash
from scenekeeper_rules.redage.magic.relics import Rite, charges, full_charges, relic_state
from scenekeeper_rules.redage.rolls.answering import waiting_checks, waiting_defenses

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import bold, dotted, heading, md, shorten, small
from ....ui.paging import OPTIONS, panel, picker
from ....ui.picks import character_options
from ....ui.replies import choices
from ...characters.cards.sheet import OpenSheet
from .buttons import DealDamage, Heal, NameImpairment, OpenAttack, OpenCasting, OpenCheck, OpenDefense, Panel, Pass


class OpenActions(Panel):
    CODE = "redage.act"


class OpenRelics(Panel):
    CODE = "redage.relics"


class OpenRest(Panel):
    CODE = "redage.rests"


class OpenRepair(Panel):
    CODE = "redage.repairs"


class OpenLevel(Panel):
    CODE = "redage.levels"


class PerformRite(Control):
    CODE = "redage.rite"

    character: int
    relic: str
    rite: Rite
    page: int = 0
    # For a use, the charges that it was drawn with.
    left: int | None = None


class TakeRest(Control):
    CODE = "redage.rest"

    character: int
    kind: Rest
    drawn: int | None = None


class Repair(Control):
    CODE = "redage.repair"

    character: int
    item: str


class Switch(Control):
    """A select that switches a written bonus. The chosen value is the edge, feat or mutation."""

    CODE = "redage.switch"

    character: int
    # True if a value is "on" or "off" and then the name, so that it switches only one way.
    with_ways: bool = False


class LevelUp(Control):
    CODE = "redage.level"

    character: int
    level: int | None = None


def title(figures: DerivedStats, doing: str = "") -> Blocks:
    return [Colour.SCENE, heading(dotted(figures.sheet.name, doing))]


def back(figures: DerivedStats) -> Button:
    return Button("Back", OpenActions(character=figures.sheet.id))


def chooser(table: Table, control: Panel) -> Card | None:
    """Asks who it is for, if the user has characters to act for but none that is active, as a GM does."""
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


def action_rows(figures: DerivedStats, *more: Button | None) -> Blocks:
    """A character's buttons, three to a row, which is what a phone shows without wrapping."""
    who = figures.sheet.id
    actions = [
        Button("Attack", OpenAttack(character=who), "primary"),
        Button("Cast", OpenCasting(character=who)) if figures.is_caster else None,
        Button("Check", OpenCheck(character=who)),
        Button("Defend", OpenDefense(character=who)),
        Button("Relics", OpenRelics(character=who)) if figures.sheet.all(*THEURGY_KINDS) else None,
        Button("Damage", DealDamage(character=who)),
        Button("Heal", Heal(character=who)),
        Button("Rest", OpenRest(character=who)),
        Button("Repair", OpenRepair(character=who)) if notched(figures) else None,
        Button("Level up", OpenLevel(character=who)),
    ]
    return rows([*actions, *more], 3)


def waiting(calls: Sequence[Prompt], control: Panel, slots: int = 18) -> Blocks:
    """The GM's questions again, since their messages may have scrolled away."""
    asked = ([bold(call.question), choices(call)] for call in calls)
    return panel(asked, control.page, lambda to: control.but(page=to), slots=slots) if calls else None


def actions_card(
    table: Table, figures: DerivedStats, control: OpenActions, deeds: Blocks = None, rest: Sequence[Button] = ()
) -> Card:
    """A player's menu. `deeds` are shown unless a roll waits, and `rest` is what the scene card has no room for."""
    sheet, backlash = figures.sheet, table.first(Backlash, parent=figures.sheet.id)
    switches = [_switch(entry) for entry in {entry.name: entry for entry in switchable(sheet)}.values()]
    return Card(
        title(figures),
        small(glance(figures)),
        waiting([*waiting_defenses(table, sheet.id), *waiting_checks(table, sheet.id)], control, slots=8) or deeds,
        action_rows(
            figures,
            Button("Pass", Pass(character=sheet.id)) if sheet in yet_to_act(table) else None,
            Button("Sheet", OpenSheet(character=sheet.id)),
            Button("Name impairment", NameImpairment(character=sheet.id, backlash=backlash.id)) if backlash else None,
            *rest,
        ),
        Select("Switch a bonus", Switch(character=sheet.id, with_ways=True), switches[:OPTIONS]) if switches else None,
    )


def _switch(entry: Entry) -> Option:
    way = "off" if is_on(entry) else "on"
    return Option(f"{way} {entry.name}", f"Switch {way} {entry.name}", entry.detail)


def resting_card(table: Table, figures: DerivedStats, _: OpenRest) -> Card:
    sheet = figures.sheet
    rests = [
        Section(restores, Button(kind.title(), TakeRest(character=sheet.id, kind=kind, drawn=table.campaign.action)))
        for kind, restores in RESTORES.items()
    ]
    return Card(title(figures, "Rest"), small(glance(figures)), rests, Row(back(figures)))


def repair_card(_: Table, figures: DerivedStats, control: OpenRepair) -> Card:
    items = (
        Section(shorten(item, 200), Button("Repair", Repair(character=figures.sheet.id, item=item)))
        for item in notched(figures)
    )
    return Card(
        title(figures, "Repair"),
        small("An extended rest repairs everything. Use this when the GM allows a repair sooner."),
        panel(items, control.page, lambda to: control.but(page=to)),
        Row(back(figures)),
    )


def level_card(_: Table, figures: DerivedStats, __: OpenLevel) -> Card:
    sheet = figures.sheet
    roll = Button(f"Roll level {sheet.level + 1}", LevelUp(character=sheet.id, level=sheet.level + 1), "primary")
    return Card(
        title(figures, "Level up"),
        "Dice raise a primary and a secondary stat in the open, and then you choose a third.",
        Row(roll, back(figures)),
    )


def relics_card(_: Table, figures: DerivedStats, control: OpenRelics) -> Card:
    held = figures.sheet.all(*THEURGY_KINDS)
    names = Counter(fold(relic.name) for relic in held)
    relics = (_relic(figures, relic, control.page, alone=names[fold(relic.name)] == 1) for relic in held)
    return Card(
        title(figures, "Relics and bonds"),
        panel(relics, control.page, lambda to: control.but(page=to)),
        Row(back(figures)),
    )


def _relic(figures: DerivedStats, relic: Entry, page: int, *, alone: bool) -> Blocks:
    sheet, left = figures.sheet, charges(figures, relic)

    def rite(label: str, rite: Rite, *, possible: bool = True, main: bool = False) -> Button:
        name = relic.name if alone else relic.label
        control = PerformRite(
            character=sheet.id, relic=name, rite=rite, page=page, left=left if rite == "use" else None
        )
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
