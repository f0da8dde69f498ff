"""What the features' abilities have in common."""

from ....core.events import Event
from ....core.model import FreeText
from ....core.party import roster
from ....core.questions import Option
from ....core.table import Table
from ...characters.sheet import Hero
from ...scenes.places import tell_of

MOST_OPTIONS = 25


class FeatureUsed(Event):
    TAG = "uune.feature-used"

    feature: FreeText
    text: FreeText

    def tell(self) -> str:
        return f"{self.feature}: {self.text}"


def announce(table: Table, hero: Hero, feature: str, text: str) -> None:
    """Tells the table of a feature's use. `text` goes on from the character's name."""
    tell_of(table, hero, FeatureUsed(audience=hero.audience, feature=feature, text=f"{hero.name} {text}"))


def others(table: Table, hero: Hero) -> list[Hero]:
    return [other for other in roster(table, Hero) if other.id != hero.id]


def as_options(heroes: list[Hero], most: int = MOST_OPTIONS) -> list[Option]:
    return [Option(str(hero.id), hero.name) for hero in heroes[:most]]
