"""A character's sheet, and the party at a glance."""

from collections.abc import Iterator

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.layout import SheetView
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import NoCharacter, Who, active, controls, named, party, roster
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Form, Picture, Row, Section, Select, Thumbnail
from ....ui.control import Control
from ....ui.game import CardSet
from ....ui.markdown import Md, bold, dotted, heading, join, md, mention, shorten, small
from ....ui.paging import page_of, pager, panel
from ....ui.replies import mentions, shows
from ...campaigns.cards import OpenGm
from ...journal.cards.controls import OpenJournal
from .whereabouts import cast_button, whereabouts

# Entries this short read better side by side than one under another.
_SHORT = 28
_PER_LINE = 12
_PER_PAGE = 10


class OpenSheet(Control):
    """Shows a sheet. On a select, the chosen value is the character."""

    CODE = "sheet"

    character: int = 0
    page: int = 0


class OpenParty(Control):
    CODE = "party"

    page: int = 0


class NewCharacter(Control):
    CODE = "sheet.new"


class PasteCharacter(Control):
    """Opens the form for a character as text: empty, or with the text of an earlier upload."""

    CODE = "sheet.paste"

    upload: int = 0
    name: str = ""


class UseCharacter(Control):
    CODE = "sheet.use"

    character: int


class EditSheet(Control):
    CODE = "sheet.edit"

    character: int
    page: int = 0


class OpenBuilder(Control):
    CODE = "build"

    character: int
    page: int = 0


def sheet_card(table: Table, cards: CardSet, who: Who, page: int = 0) -> Card:
    """A character's sheet. A GM without a character of their own gets the party to choose from."""
    if not who and table.actor.is_gm and not active(table, Character) and roster(table, Character):
        return party_card(table)
    character = named(table, Character, who)
    view = table.game.describe(table, character)
    return Card(
        Colour.SHEET,
        _header(character, view),
        stat_lines(view),
        Divider(),
        panel(entry_lines(view), page, lambda to: OpenSheet(character=character.id, page=to), room=2200),
        _controls(table, cards, character) if controls(table, character) else None,
    )


def party_card(table: Table, page: int = 0) -> Card:
    characters = roster(table, Character)
    if not characters:
        raise NoCharacter("Nobody has a character here yet. Make one with /character create.")
    present = {character.id for character in party(table, Character)}
    shown = page_of(characters, page, _PER_PAGE)
    return Card(
        Colour.SHEET,
        heading("The party"),
        [_glance(table, character, character.id in present) for character in shown.things],
        Select("Open a sheet", OpenSheet(), [Option(str(character.id), character.name) for character in shown.things]),
        pager(shown.number, shown.pages, lambda to: OpenParty(page=to)),
        Row(
            None if active(table, Character) else Button("New character", NewCharacter()),
            Button("Journal", OpenJournal()),
            cast_button(table),
        ),
    )


def portrait(character: Character) -> Picture | Thumbnail:
    """What stands beside a section for them. Where they have no portrait, the section is plain text."""
    alt = f"Portrait of {character.name}"
    return Thumbnail(character.portrait, alt) if character.portrait else Picture(character.picture, alt)


def _header(character: Character, view: SheetView) -> Blocks:
    about = dotted(view.subtitle, character.pronouns, _players(character), "away" if character.away else None)
    text = join("\n", [heading(character.name), small(about)])
    return Section(text, portrait(character))


def _players(character: Character) -> Md:
    loan = md("lent to {}", mentions(character.borrowers)) if character.borrowers else None
    return dotted(mention(character.owner) if character.owner else None, loan)


def stat_lines(view: SheetView) -> list[Md]:
    return [dotted(*(md("**{}** {}", label, value) for label, value in row)) for row in view.stats]


def entry_lines(view: SheetView) -> Iterator[Md]:
    for title, lines in view.sections:
        if all(len(line) <= _SHORT for line in lines):
            parts = [dotted(*lines[start : start + _PER_LINE]) for start in range(0, len(lines), _PER_LINE)]
        else:
            parts = [md("• {}", shorten(line, 1100)) for line in lines]
        if parts:
            yield join("\n", [small(bold(title)), parts[0]])
            yield from parts[1:]


def _controls(table: Table, cards: CardSet, character: Character) -> Blocks:
    steps = table.game.steps(table, character)
    left = [step.title for step in steps if not step.done]
    current = active(table, Character)
    may_switch = character.role != "npc" and (current is None or current.id != character.id)
    return [
        small(f"Still to choose: {listed(left, most=6)}") if left else None,
        cards.sheet_controls(table, character),
        Row(
            Button("Build", OpenBuilder(character=character.id), "primary" if left else "plain") if steps else None,
            Button("Edit", EditSheet(character=character.id)),
            Button("Play as", UseCharacter(character=character.id)) if may_switch else None,
            Button("Party", OpenParty()),
            Button("GM", OpenGm()) if table.actor.is_gm else None,
        ),
    ]


def _glance(table: Table, character: Character, present: bool) -> Md:
    absence = "away" if character.away else "companion" if character.role == "companion" else "not in play"
    name = dotted(bold(character.name), _players(character), None if present else absence)
    glance = small(shorten(table.game.describe(table, character).glance, 140))
    return join("\n", [name, whereabouts(table, character, in_party=present), glance])


def new_character_form() -> Form:
    return Form("New character", NewCharacter(), [TextField("name", "Name")])


@shows(NoCharacter)
def _no_character(refusal: NoCharacter) -> Blocks:
    return [
        Colour.FAILURE,
        str(refusal),
        Row(Button("New character", NewCharacter(), "primary"), Button("Paste one", PasteCharacter())),
    ]
