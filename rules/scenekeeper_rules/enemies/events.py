"""What enemies do at the table."""

from ..core.events import Event
from ..core.model import FreeText
from ..core.names import counted, listed


class AbilityUsed(Event):
    """An enemy used an ability. What that did is told by its game's own events, which follow."""

    TAG = "enemy.ability"
    PREPARED = True

    enemy: FreeText
    ability: FreeText
    targets: tuple[FreeText, ...] = ()
    everyone: bool = False
    # The part of the ability's text that is no effect.
    said: FreeText = ""

    def tell(self) -> str:
        if not self.targets:
            return f"{self.enemy} uses “{self.ability}”. {self.said}".rstrip()
        whom = "everyone" if self.everyone else listed(self.targets)
        return f"{self.enemy} uses “{self.ability}” on {whom}. {self.said}".rstrip()

    def matters(self) -> bool:
        return True


class EnemiesEntered(Event):
    """NPCs came on stage, in a game that has no word of its own for that."""

    TAG = "enemy.entered"

    names: tuple[FreeText, ...]

    def tell(self) -> str:
        return f"{listed(self.names)} {'enter' if self.names[1:] else 'enters'} the scene."


class WoundsDealt(Event):
    """A character was wounded, in a game whose sheets do not count that."""

    TAG = "enemy.wounded"

    name: FreeText
    count: int

    def tell(self) -> str:
        return f"{self.name} takes {counted(self.count, 'wound')}."
