"""The start of an evening at the demo table: a session, some prep, a page of the journal and two voices."""

from dataclasses import dataclass

from scenekeeper_rules.adventures.importing import import_adventure
from scenekeeper_rules.adventures.keys import KnownGames
from scenekeeper_rules.adventures.reading import read_adventure
from scenekeeper_rules.core.table import Table

from .server import SimulatedServer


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

    async def tell(self, server: SimulatedServer) -> None:
        """Plays it at a table that has been laid, and ends on the scene card."""
        gm, channel = server.gm, server.channel
        await server.play(gm, self._prepare)
        await gm.slash(channel, "session start", title=self.title)
        await gm.slash(channel, "say", **{"text": self.says, "as": self.person})
        # Between the voices, since simcord draws a webhook's consecutive messages under the first one's name.
        await gm.slash(channel, "page", name=self.person, reveal=True)
        await server.players[0].slash(channel, "say", text=self.answer)
        await gm.slash(channel, "scene show")

    def _prepare(self, table: Table) -> None:
        text = f"# {self.title}\n{self.prep}"
        import_adventure(table, read_adventure(table, text, "demo.md", KnownGames.of([table.game])))
