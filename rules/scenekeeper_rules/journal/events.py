"""What the log tells of pages."""

from typing import Literal, Self

from ..core.audience import GMS_ONLY, Audience
from ..core.events import Event, Words
from ..core.model import FreeText
from ..core.pictures import PictureKey
from ..core.prose import Prose
from .pages import Page, PageKind, Trait

Change = Literal["written", "changed", "renamed", "deleted"]


class PageWritten(Event):
    """A page was made, changed or deleted. It holds none of the page's text."""

    TAG = "page.written"

    by: FreeText
    page: int
    kind: PageKind
    name: FreeText
    change: Change
    old_name: FreeText = ""

    def wrote(self) -> tuple[int, ...]:
        return (self.page,)

    def tell(self) -> str:
        match self.change:
            case "written":
                return f"{self.by} wrote the {self.kind} “{self.name}”."
            case "changed":
                return f"{self.by} changed the {self.kind} “{self.name}”."
            case "renamed":
                return f"{self.by} renamed the {self.kind} “{self.old_name}” to “{self.name}”."
            case "deleted":
                return f"{self.by} deleted the {self.kind} “{self.name}”."


class PageRevealed(Event):
    """A page was shown to the table. It holds what was shown, since the page may change."""

    TAG = "page.revealed"

    page: int
    kind: PageKind
    name: FreeText
    text: Prose = ""
    traits: tuple[Trait, ...] = ()
    picture: PictureKey = ""
    by_player: bool = False

    @classmethod
    def of(cls, page: Page) -> Self:
        shown = {"text": page.text, "traits": page.open_traits, "picture": page.picture, "by_player": bool(page.owner)}
        return cls.model_validate({"page": page.id, "kind": page.kind, "name": page.name, **shown})

    @property
    def what(self) -> str:
        """Its kind, in words that keep a player's page from passing for a GM's."""
        return f"A player's {self.kind}" if self.by_player else self.kind.capitalize()

    def tell(self) -> str:
        return f"{self.what if self.by_player else f'The {self.kind}'} “{self.name}” goes into the journal."

    def words(self) -> Words | None:
        return Words(self.name, self.text, self.what.lower()) if self.text else None

    def withdrawn(self) -> Self:
        return self.but(text="", traits=(), picture="")

    def matters(self) -> bool:
        return True


class PageHidden(Event):
    """A page was taken out of the party's journal."""

    TAG = "page.hidden"

    audience: Audience | None = GMS_ONLY
    page: int
    kind: PageKind
    name: FreeText

    def tell(self) -> str:
        return f"The {self.kind} “{self.name}” is hidden from the party."
