"""The sample adventure, and importing and exporting one in memory."""

from importlib import import_module
from pathlib import Path

from scenekeeper_rules.adventures.held import kind_of, prep_of
from scenekeeper_rules.adventures.importing import import_adventure
from scenekeeper_rules.adventures.keys import KnownGames
from scenekeeper_rules.adventures.preview import PrepCopy, exported, preview
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.memory import MemoryCampaign

SAMPLE = Path(__file__).parents[2] / "examples" / "adventures" / "the-bell-of-harrow-ford.md"
GAMES = {key: import_module(f"scenekeeper_rules.{key}.game").GAME for key in ("uune", "classic", "ubs", "redage")}
GM = Actor(1, "GM")


class Prep(MemoryCampaign):
    def __init__(self, system="uune"):
        super().__init__(GAMES[system], gms=(GM.user,))

    def copy(self):
        return PrepCopy.of(self.view(GM), KnownGames.of(list(GAMES.values())), "test")

    def preview(self, text):
        return preview(self.copy(), text if isinstance(text, bytes) else text.encode(), "file.md")

    def take(self, text):
        adventure = self.preview(text).adventure
        self.play(GM, lambda table: import_adventure(table, adventure))
        return adventure

    def export(self):
        return exported(self.copy())

    @property
    def parts(self):
        return {(kind_of(part), part.name): part for part in prep_of(self.view(GM))}

    @property
    def written(self):
        """The prep, without what only this campaign gave it."""
        return {key: part.model_dump(exclude={"id", "revision"}) for key, part in self.parts.items()}
