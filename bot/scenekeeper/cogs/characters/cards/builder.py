"""The one guided builder, which a game fills with its steps."""

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.definitions import Definition
from scenekeeper_rules.core.moves.sheets import builder_step, entry_kind
from scenekeeper_rules.core.names import fold, match
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Step, Table

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Form, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import bold, dotted, heading, join, md, shorten, small
from ....ui.paging import OPTIONS, panel
from .sheet import OpenBuilder, OpenSheet

_ALL = "All"


class TakeStep(Control):
    CODE = "build.step"

    character: int
    step: str


class Browse(Control):
    """Lists the definitions of one kind. On a select, the chosen value is the category."""

    CODE = "build.browse"

    character: int
    kind: str
    category: str = ""
    page: int = 0


class OnDefinition(Control):
    """A button beside one definition in the list."""

    POSITIONAL = ("character", "kind", "name", "category", "page")

    character: int
    kind: str
    name: str
    category: str = ""
    page: int = 0
    # How many levels of it the sheet held when this was drawn.
    held: int | None = None

    def expect_as_drawn(self, table: Table) -> None:
        """Refuses if the definition has been taken or dropped since, as by a first press."""
        if self.held not in (None, _levels(acting(table, Character, self.character), self.kind, self.name)):
            raise OutOfDate

    @property
    def shelf(self) -> Browse:
        """The list as it was when this was pressed."""
        return Browse(character=self.character, kind=self.kind, category=self.category, page=self.page)


class TakeDefinition(OnDefinition):
    CODE = "build.take"


class DropDefinition(OnDefinition):
    CODE = "build.drop"


def builder_card(table: Table, character_id: int, page: int = 0) -> Card:
    character = acting(table, Character, character_id)
    steps = table.game.steps(table, character)
    upcoming = next((step for step in steps if not step.done), None)
    progress = f"{sum(step.done for step in steps)} of {len(steps)} done. You can play now and finish later."
    return Card(
        Colour.SHEET if upcoming else Colour.SUCCESS,
        heading(f"Build {character.name}"),
        small(progress if upcoming else "All done: ready to play."),
        panel(
            (_step(character, step, is_next=step is upcoming) for step in steps),
            page,
            lambda to: OpenBuilder(character=character.id, page=to),
            slots=30,
        ),
        Row(Button("Sheet", OpenSheet(character=character.id), "plain" if upcoming else "primary")),
    )


def step_form(table: Table, control: TakeStep) -> Form | None:
    step = builder_step(table, acting(table, Character, control.character), control.step)
    return Form(step.title, control, step.questions) if step.questions else None


def browser_card(table: Table, control: Browse) -> Card:
    character = acting(table, Character, control.character)
    offered = table.game.offered(table, character, control.kind)
    categories = [_ALL, *dict.fromkeys(definition.category for definition in offered if definition.category)]
    category = control.category if control.category in categories else _ALL
    shown = [definition for definition in offered if category in (_ALL, definition.category)]
    filters = [Option(name, chosen=name == category) for name in categories[:OPTIONS]]
    step = next((step for step in table.game.steps(table, character) if step.picks == control.kind), None)
    return Card(
        Colour.SHEET,
        heading(dotted(character.name, step.title if step else control.kind.capitalize())),
        small(shorten(step.summary, 300)) if step else None,
        Select("Category", control.but(category="", page=0), filters) if len(categories) > 2 else None,
        Divider(),
        panel(
            (_offer(table, character, control, definition) for definition in shown),
            control.page,
            lambda to: control.but(category=category, page=to),
        )
        if shown
        else "There is nothing left to choose from.",
        Row(Button("Back", OpenBuilder(character=character.id))),
    )


def choice_form(table: Table, control: TakeDefinition) -> Form | None:
    """The form for the choice that a definition needs, if it needs one."""
    character = acting(table, Character, control.character)
    definition = match(control.name, table.catalogue.shelf(control.kind), control.kind, lambda known: known.name)
    question = table.game.asks(table, character, definition)
    return Form(definition.name, control, [question]) if question else None


def after_taking(table: Table, control: TakeDefinition) -> Card:
    """The list again while its step wants more, and otherwise the builder."""
    steps = table.game.steps(table, acting(table, Character, control.character))
    if any(step.picks == control.kind and not step.done for step in steps):
        return browser_card(table, control.shelf)
    return builder_card(table, control.character)


def _step(character: Character, step: Step, *, is_next: bool) -> Blocks:
    title = md("✅ **{}** · done" if step.done else "⬜ **{}**", step.title)
    text = join("\n", [title, small(shorten(step.summary, 400))])
    if not step.picks and not step.apply:
        return text
    control = (
        Browse(character=character.id, kind=step.picks)
        if step.picks
        else TakeStep(character=character.id, step=step.key, guard=None if step.questions else character.stamp)
    )
    label = ("Add" if step.adds else "Change") if step.done and step.questions else step.verb
    return Section(text, Button(label, control, "primary" if is_next else "plain"))


def _levels(character: Character, kind: str, name: str) -> int:
    return sum(entry.level for entry in character.all(kind) if fold(entry.name) == fold(name))


def _offer(table: Table, character: Character, shelf: Browse, definition: Definition) -> Section:
    """A definition with its button. One that can be taken only once can be dropped here, after a wrong tap."""
    held = sum(fold(entry.name) == fold(definition.name) for entry in character.all(shelf.kind))
    repeats = entry_kind(table, shelf.kind).levelled or table.game.asks(table, character, definition)
    take = TakeDefinition(**dict(shelf), name=definition.name, held=_levels(character, shelf.kind, definition.name))
    button = Button("Again" if held else "Take", take)
    if held == 1 and not repeats:
        button = Button("Drop", DropDefinition(**dict(take)), "danger")
    title = dotted(bold(definition.name), "taken" if held else None)
    return Section(join("\n", [title, small(shorten(definition.summary, 400))]), button)
