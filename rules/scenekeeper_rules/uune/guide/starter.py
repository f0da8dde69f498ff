"""The adventure that comes with Uune."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import scenekeeper_data

from ...adventures.held import kind_of
from ...adventures.importing import changes
from ...adventures.keys import KnownGames
from ...adventures.preview import PrepCopy
from ...adventures.reading import Adventure, read_adventure
from ...core.catalogue import SavedTable
from ...core.names import listed
from ...core.refusal import Refusal
from ...core.table import Game, Table
from ...enemies.abilities import read_ability
from ...enemies.page import Ability, EnemyPage
from ...prep.adventure_pages import TitlePage
from ...prep.prepared_scene import PreparedScene
from ..prepared import resource_name


@cache
def starter(game: Game[Any]) -> Adventure:
    text, games = (scenekeeper_data.adventure(game.key) or b"").decode(), KnownGames.of([game])
    return read_adventure(PrepCopy(game, games).table(), text, "adventure.md", games)


def starter_texts(game: Game[Any]) -> Iterator[Any]:
    """The starter's parts as JSON, and the pieces of them that are told alone. Whoever starts it typed none."""
    table = PrepCopy(game, KnownGames.of([game])).table()
    for part in starter(game).parts:
        yield part.model_dump(mode="json")
        if isinstance(part, PreparedScene):
            yield [(piece.thing, piece.told, resource_name(table, piece)) for piece in part.stock]
        elif isinstance(part, EnemyPage):
            yield [read_ability(table, ability).said for ability in part.abilities]
        elif isinstance(part, SavedTable):
            yield [read_ability(table, Ability(name=part.name, effect=row)).said for row in part.rows.values()]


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
