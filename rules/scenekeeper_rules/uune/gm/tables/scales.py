"""The book's ladders of named tiers, such as Pile 2, Heap 4, Horde 8."""

from pydantic import Field

from ....core import limits
from ....core.catalogue import Catalogue
from ....core.definitions import Definition
from ....core.model import Model
from ....core.names import fold, match
from ....core.questions import Option

COMPLEXITY = "Complexity"
AREA = "Area of Influence"
ABNORMALITY = "Abnormality"
BELIEVABILITY = "Believability"
STANDING = "Standing"
TREK = "Trek Distance"
TRAVEL_EVENTS = "Travel Event Count"
COLLECTION = "Collection Size"


class Tier(Model):
    """One named rung of a scale."""

    name: str = Field(min_length=1, max_length=limits.NAME)
    value: int = Field(ge=0, le=1000)
    hint: str = Field("", max_length=100)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.value})"


class Scale(Definition):
    """A ladder of tiers, such as the sizes of a collection."""

    # A form's list holds 25.
    tiers: tuple[Tier, ...] = Field(min_length=1, max_length=25)

    def details(self) -> list[str]:
        return [f"{tier.label}: {tier.hint}" if tier.hint else tier.label for tier in self.tiers]


def tier(catalogue: Catalogue, scale: str, typed: str | None) -> Tier:
    """The tier with this name. Where none is named, the scale's first."""
    tiers = catalogue.get(Scale, scale).tiers
    return match(typed, tiers, f"tier of {scale.lower()}", lambda tier: tier.name) if typed else tiers[0]


def options(catalogue: Catalogue, scale: str, chosen: str = "") -> list[Option]:
    tiers = catalogue.get(Scale, scale).tiers
    return [Option(tier.name, tier.label, tier.hint, fold(tier.name) == fold(chosen)) for tier in tiers]
