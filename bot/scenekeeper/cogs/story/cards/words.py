"""The private card on which prose is edited or removed."""

from collections.abc import Iterable

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.events import Event, Reworded, Written
from scenekeeper_rules.core.prose import excerpt, gist
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.story.log import GmNote, LogEntry
from scenekeeper_rules.story.rewording import is_writer, may_remove
from scenekeeper_rules.story.speech import Spoken

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row, Select
from ....ui.control import Control
from ....ui.markdown import small
from ....ui.replies import shows
from ....ui.speech import speech_card

_PREVIEW = 600


class OpenWords(Control):
    """A select whose chosen value is an action with prose."""

    CODE = "words"


class EditWords(Control):
    CODE = "words.edit"

    action: int


class RemoveWords(Control):
    CODE = "words.remove"

    action: int


# `respond.speech` posts and edits their messages, apart from the action's reply.
for _kind in (Spoken, GmNote, Reworded):
    shows(_kind)(lambda _: None)


def words_buttons(action: int) -> tuple[Button, Button]:
    return Button("Edit", EditWords(action=action)), Button("Remove", RemoveWords(action=action))


def words_card(entry: LogEntry, reader: Actor) -> Card:
    """The start of some prose, with what its reader may do to it."""
    event = entry.event
    assert isinstance(event, Written)
    edit, remove = words_buttons(event.ref.action)
    writer = event.writer_name if isinstance(event, Spoken) else entry.user_name
    return Card(
        Colour.SECRET if event.audience else None,
        speech_card(event.but(text=excerpt(event.text, _PREVIEW))),
        small(f"Written by {writer}. It is in the story."),
        Row(edit if is_writer(entry, reader.user) else None, remove if may_remove(entry, reader) else None),
    )


def noted_card(note: Event) -> Card:
    """What the writer of a note is answered with. A secret one is shown only here."""
    secret: Blocks = [Colour.SECRET, speech_card(note)] if isinstance(note, Written) and note.audience else None
    return Card(secret, small("Noted, for GMs only." if secret else "Noted."), Row(*words_buttons(note.ref.action)))


def words_select(entries: Iterable[LogEntry], reader: Actor) -> Select:
    """The prose among these entries that the reader may edit or remove."""
    options = [
        Option(str(entry.event.ref.action), gist(entry.event.text, 100) or "…", entry.user_name)
        for entry in entries
        if isinstance(entry.event, Written) and may_remove(entry, reader)
    ]
    return Select("Edit or remove words", OpenWords(), options)


def edit_form(entry: LogEntry) -> Form:
    words = entry.event.words()
    question = TextField("text", "Your words", default=words.text if words else "", lines=True)
    return Form("Edit", EditWords(action=entry.event.ref.action), [question])
