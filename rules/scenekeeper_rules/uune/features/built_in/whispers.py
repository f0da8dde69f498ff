"""Words for one character alone, which the GM can read too."""

from ....core.audience import gms_and
from ....core.events import Event
from ....core.model import FreeText
from ....core.table import Table
from ...characters.sheet import Hero


class Whispered(Event):
    """A private message. `character` is who hears it, unless that is an NPC."""

    TAG = "uune.whispered"
    ASIDE = True

    feature: FreeText
    hearer: FreeText
    # None for an NPC.
    sender: int | None = None
    # Empty where it is the GM's own answer.
    speaker: FreeText = ""
    text: FreeText

    def tell(self) -> str:
        return f"{self.feature}, {f'from {self.speaker} ' if self.speaker else ''}to {self.hearer}: “{self.text}”"


def players_of(hero: Hero | None) -> tuple[int, ...]:
    return (hero.owner, *hero.borrowers) if hero and hero.owner else ()


def whisper(table: Table, feature: str, speaker: Hero | str, hearer: Hero | str, text: str) -> None:
    """Sends a private message. A speaker or hearer given by name is one of the GM's people."""
    sender, receiver = (who if isinstance(who, Hero) else None for who in (speaker, hearer))
    told = Whispered(
        audience=gms_and(*players_of(sender), *players_of(receiver)),
        character=receiver.id if receiver else None,
        feature=feature,
        hearer=hearer if isinstance(hearer, str) else hearer.name,
        sender=sender.id if sender else None,
        speaker=speaker if isinstance(speaker, str) else speaker.name,
        text=text,
    )
    table.emit(told)
