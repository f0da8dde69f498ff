"""Which hints each player has been given."""

import json
from collections.abc import Iterable
from functools import partial

from ..store import stash
from ..store.database import Database
from ..store.errors import Unavailable
from ..ui.results import Hint

_MOST_KNOWN = 20_000


class Hints:
    """The hints that have been given. The database is asked once for each player and hint, not at each roll.

    They are kept in the stash, which is erased with a campaign and with a user's data.
    """

    def __init__(self) -> None:
        self._known: set[str] = set()

    async def due(self, database: Database, guild: int, campaign: int, actor: int, hints: Iterable[Hint]) -> set[str]:
        """The names of those hints that someone has yet to be given, which from now on count as given."""
        due = set()
        for hint in hints:
            for user in hint.users or (actor,):
                if (key := f"{campaign}.hint.{user}.{hint.name}") in self._known:
                    continue
                keep = partial(stash.keep_first, guild=guild, user=user, key=key, body=json.dumps({"hint": hint.name}))
                try:
                    if await database.write(keep):
                        due.add(hint.name)
                except Unavailable:
                    # The action has been saved, and must be told with or without its hint.
                    return due
                if len(self._known) >= _MOST_KNOWN:
                    self._known.clear()
                self._known.add(key)
        return due
