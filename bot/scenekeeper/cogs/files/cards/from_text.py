"""The form for a character as text, and what its preview adds to a file's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.from_text.reading import TextReading, Unread

from ....ui.blocks import Blocks, Button, Divider, File, Form
from ....ui.markdown import Md, bold, dotted, join, md, shorten, small
from ...characters.cards.sheet import PasteCharacter, entry_lines, stat_lines

# In characters, so that a preview is one message.
_SHEET_ROOM = 1500
_UNREAD_ROOM = 1000


class TextParts(NamedTuple):
    """The parts of an import's preview that only a text has."""

    understood: Blocks
    unread: Blocks
    edit: Button | None


def paste_form(table: Table, control: PasteCharacter, text: str) -> Form:
    hint = "A name, then a line for each number or list. A copy of /sheet will do"
    question = TextField("text", f"Your {table.game.title} character", hint, text, table.game.text.example, lines=True)
    return Form("Paste a character", control, [question])


def text_parts(table: Table, character: Character, reading: TextReading, edit: PasteCharacter) -> TextParts:
    view = table.game.describe(table, character)
    lines = list(entry_lines(view))
    shown = list(_within(lines, _SHEET_ROOM))
    understood = [
        small(dotted(view.subtitle, character.pronouns)),
        stat_lines(view),
        shown,
        small("It goes on. /sheet will show it all.") if len(shown) < len(lines) else None,
    ]
    fits_a_form = reading.length <= limits.PROSE
    return TextParts(understood, _unread(reading.unread), Button("Edit text", edit) if fits_a_form else None)


def _unread(unread: Sequence[Unread]) -> Blocks:
    if not unread:
        return [Divider(), "Every line was understood."]
    shown = list(_within([_unread_line(each) for each in unread], _UNREAD_ROOM))
    more = len(unread) - len(shown)
    return [
        Divider(),
        join("\n", [bold("Not understood, and left out"), *shown]),
        f"The file lists these and {counted(more, 'other')}." if more else None,
        File("not-understood.txt", "".join(f"{each.tell()}\n" for each in unread).encode()) if more else None,
        Divider(),
    ]


def _unread_line(unread: Unread) -> Md:
    quoted = md("Line {}: “{}”", f"{unread.line:,}", shorten(unread.text, 80))
    return join("\n", [quoted, small(shorten(unread.cause, 200))])


def _within(lines: Sequence[Md], room: int) -> Iterator[Md]:
    for line in lines:
        if (room := room - len(line)) < 0:
            return
        yield line
