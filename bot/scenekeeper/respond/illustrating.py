"""Filling in the stored pictures that a card names, just before it is sent."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from scenekeeper_rules.files.imaging import SUFFIX

from ..store import pictures
from ..store.database import Database
from ..ui.blocks import Block, Blocks, Card, File, Picture, Section, Slot, unwrapped

# The files that one message can carry.
_ATTACHMENTS = 10


async def illustrated(database: Database, guild: int, campaign: int, card: Card) -> Card:
    """The card with a `File` for each `Picture`. One that the campaign does not have is left out."""
    shown = [block.beside if isinstance(block, Section) else block for block in unwrapped(card.blocks)]
    keys = list(dict.fromkeys(block.key for block in shown if isinstance(block, Picture)))
    if not keys:
        return card
    wanted = keys[: _ATTACHMENTS - sum(isinstance(block, File) for block in shown)]
    found = await database.read(lambda connection: pictures.fetch(connection, guild, campaign, wanted))
    return Card(_filled(card, found))


def _filled(parts: Iterable[Block | Blocks], found: Mapping[str, bytes]) -> Iterable[Blocks]:
    def file(picture: Picture) -> File | None:
        data = found.get(picture.key)
        return File(picture.key + SUFFIX, data, picture.alt or "A picture") if data else None

    for part in parts:
        match part:
            case Picture():
                yield file(part)
            case Section(text, Picture() as picture):
                yield Section(text, beside) if (beside := file(picture)) else text
            case Slot(blocks=inner):
                yield replace(part, blocks=list(_filled(unwrapped(Card(inner).blocks), found)))
            case _:
                yield part
