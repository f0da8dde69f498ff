"""The start of an evening at the demo table: a session, some prep, a page of the journal and two voices."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from scenekeeper_rules.adventures.importing import import_adventure
from scenekeeper_rules.adventures.keys import KnownGames
from scenekeeper_rules.adventures.reading import read_adventure
from scenekeeper_rules.core.table import Table

from .server import SimulatedServer

LayTable = Callable[[SimulatedServer], Awaitable[None]]


@dataclass(frozen=True)
class Story:
    """What is said and prepared around a game's demo scene."""

    title: str
    # In the adventure format. It has a page for `person`.
    prep: str
    person: str
    says: str
    # What the first player's character answers.
    answer: str

    async def tell(self, server: SimulatedServer, lay_table: LayTable | None = None) -> None:
        """Plays it, and ends on the scene card. Without `lay_table`, the table has been laid already."""
        gm, channel = server.gm, server.channel
        # Before the scene, which a recap would otherwise head twice, once as continued.
        await gm.slash(channel, "session start", title=self.title)
        if lay_table:
            await lay_table(server)
        await server.play(gm, self._prepare)
        await gm.slash(channel, "say", **{"text": self.says, "as": self.person})
        # Between the voices, since simcord draws a webhook's consecutive messages under the first one's name.
        await gm.slash(channel, "page", name=self.person, reveal=True)
        await server.players[0].slash(channel, "say", text=self.answer)
        await gm.slash(channel, "scene show")

    def _prepare(self, table: Table) -> None:
        text = f"# {self.title}\n{self.prep}"
        import_adventure(table, read_adventure(table, text, "demo.md", KnownGames.of([table.game])))
