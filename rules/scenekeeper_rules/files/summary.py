"""What a campaign file holds, in a few words."""

from dataclasses import dataclass, field

from ..core.catalogue import Pack
from ..core.character import Character
from ..core.entity import Entity
from ..core.names import counted, listed
from ..core.scene import Scene
from ..journal.pages import Page


@dataclass
class Summary:
    """A tally of a campaign file's contents, made as it is read."""

    characters: list[str] = field(default_factory=list)
    packs: list[str] = field(default_factory=list)
    npcs: int = 0
    scenes: int = 0
    # The channel of each.
    open_scenes: list[int | None] = field(default_factory=list)
    log_entries: int = 0
    pages: int = 0
    pictures: int = 0

    def note(self, entity: Entity) -> None:
        match entity:
            case Character(open=True, role="npc"):
                self.npcs += 1
            case Character(open=True):
                self.characters.append(entity.name)
            case Pack():
                self.packs.append(entity.name)
            case Page():
                self.pages += 1
            case Scene():
                self.scenes += 1
                self.open_scenes += [entity.channel] if entity.open else []

    def lines(self) -> list[str]:
        scenes = f"{counted(self.scenes, 'scene')} ({len(self.open_scenes):,} open)"
        journal = f"{counted(self.pages, 'page')} and {counted(self.pictures, 'picture')}"
        return [
            f"Characters: {listed(self.characters, most=12) or 'none'}",
            f"Packs: {listed(self.packs, most=8) or 'none'}",
            f"{scenes}, {counted(self.npcs, 'NPC')} and {counted(self.log_entries, 'log entry', 'log entries')}",
            *([journal] if self.pages or self.pictures else []),
        ]
