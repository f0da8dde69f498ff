"""The adventure that comes with Uune."""

from functools import cache
from typing import Any

import scenekeeper_data

from ...adventures.importing import changes
from ...adventures.keys import KnownGames
from ...adventures.parts import kind_of
from ...adventures.preview import PrepCopy
from ...adventures.reading import Adventure, read_adventure
from ...core.names import listed
from ...core.refusal import Refusal
from ...core.table import Game, Table
from ...prep.adventure_pages import TitlePage


@cache
def starter(game: Game[Any]) -> Adventure:
    text, games = (scenekeeper_data.adventure(game.key) or b"").decode(), KnownGames.of([game])
    return read_adventure(PrepCopy(game, games).table(), text, "adventure.md", games)


def install_starter(table: Table) -> TitlePage:
    """Adds whatever the campaign lacks of the starter, hidden. What a GM has changed in it stays as they left it."""
    adventure = starter(table.game)
    planned = changes(table, adventure)
    taken = [f"the {kind_of(part)} “{part.name}”" for part, effect in planned if effect == "updated"]
    if taken and not table.first(TitlePage, name=adventure.title):
        # Playing on would reveal a GM's own page in place of the starter's.
        which = listed(taken) if table.actor.is_gm else "some of its pages"
        raise Refusal(f"This campaign already uses names that the starter needs: {which}. A GM can rename them.")
    for part, effect in planned:
        if effect == "new":
            table.put(part)
    title = table.first(TitlePage, name=adventure.title)
    assert title
    return title
