"""Speech and notes as cards. They are posted apart from their action's reply, so that they can be edited."""

from scenekeeper_rules.core.events import Written
from scenekeeper_rules.core.prose import pieces
from scenekeeper_rules.story.speech import NARRATOR, Spoken

from .blocks import Blocks, Card, Picture, Section, Thumbnail
from .fitting import room_for
from .markdown import Md, bold, join
from .prose import quoted

# What goes in one message, which leaves room for the name above it.
_PIECE = 3700


def speech_card(event: Written) -> Card:
    """The name, and under it the words as a quotation, so that they cannot pass for a card of the bot's own."""
    name = bold(event.speaker or NARRATOR) if isinstance(event, Spoken) else Md("**Note**")
    first, *rest = map(Md, pieces(quoted(event.text), _PIECE, room_for))
    return Card(_beside_portrait(join("\n", [name, first]), event), rest)


def _beside_portrait(text: Md, event: Written) -> Blocks:
    if not (isinstance(event, Spoken) and (event.portrait or event.picture)):
        return text
    alt = f"Portrait of {event.speaker}"
    return Section(text, Thumbnail(event.portrait, alt) if event.portrait else Picture(event.picture, alt))
