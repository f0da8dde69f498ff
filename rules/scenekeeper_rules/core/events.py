"""What happened. Replies, the log and the recap are all renderings of events."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Self

from pydantic import Field

from . import limits
from .audience import Actor, Guarded
from .model import ChannelId, FreeText
from .prose import Prose, gist
from .runs import StoredDice


class EventRef(NamedTuple):
    """Where an event is in the log: its action's number, and its place among that action's events."""

    action: int
    position: int


class Words(NamedTuple):
    """Prose, with the name of whoever or whatever it comes from. A narrator's has none."""

    speaker: str
    text: str
    # For the text of a page, which nobody says, the kind of page.
    kind: str = ""


class Shared(NamedTuple):
    """What several characters can be told of in one sentence: "Mira and Bram" and then "join the story"."""

    names: tuple[str, ...]
    deed: str
    # The action, if only those of one action belong together.
    occasion: int = 0


class Event(Guarded):
    """Something that happened. It holds all that is needed to tell it, since the entities may change or go."""

    # True where its dice are better low, in a game whose other dice are better high.
    LOW_IS_GOOD: ClassVar[bool] = False
    # True if it is no step in the game, such as a free roll of dice, so that /undo passes over it.
    ASIDE: ClassVar[bool] = False
    # True if its text is that of whoever set its scene, even where a player's action brought it out.
    PREPARED: ClassVar[bool] = False

    character: int | None = None
    scene: int | None = None
    # `Table.emit` fills in these two. The dice are those rolled since the event before.
    ref: EventRef = EventRef(0, 0)
    dice: StoredDice = ()
    # The channel that it belongs to, where that is not its action's. `Table.at` sees to it.
    played_in: ChannelId | None = Field(None, exclude_if=lambda channel: channel is None)
    # The earlier events that this voids or replaces. The log strikes them out, and a recap leaves them out.
    supersedes: tuple[EventRef, ...] = Field((), max_length=limits.SUPERSEDED, exclude_if=lambda refs: not refs)

    @abstractmethod
    def tell(self) -> str:
        """One line of plain text."""

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if viewer.may_look_in(self.played_in) else None

    def logged_for(self, viewer: Actor) -> Self | None:
        """This event as the log shows it, which may be less than a GM's export holds."""
        return self.seen_by(viewer)

    def matters(self) -> bool:
        """Whether a recap should tell it: goals, outcomes, turning rolls, wounds, karma, growth."""
        return False

    def recount(self) -> str:
        """Its line in a recap, which can do without the arithmetic."""
        return self.tell()

    def in_common(self) -> Shared | None:
        """Its part in one sentence, where the same happens to other characters."""
        return None

    def is_announced(self) -> bool:
        """Whether the channel is told of it. If not, it is no secret, but only its user and the log have it."""
        return True

    def words(self) -> Words | None:
        """Its prose, which a recap gives as it was written in place of `tell`."""
        return None

    def withdrawn(self) -> Self:
        """What the log keeps of it once it is undone or superseded, which is less if it showed a GM's prep."""
        return self

    def wrote(self) -> Sequence[int]:
        """The entities whose text its user typed, where it does not hold that text. /privacy delete goes by this."""
        return ()

    def set_from(self) -> int | None:
        """The page from which the bot set its scene in a GM's place. That scene is then the page's writer's."""
        return None

    def shares(self) -> Mapping[int, Sequence[tuple[int, int]]] | None:
        """Each character's dice as sides and face, where `dice` is not one character's luck, as in a contest."""
        return None


class Noted(Event):
    """A piece of bookkeeping that nothing needs to read back, so its sentence is all that it keeps."""

    TAG = "noted"

    text: FreeText

    def tell(self) -> str:
        return self.text


class Written(Event):
    """Prose that a user wrote into the story, and can edit or remove."""

    # True if undoing it removes it, where other things are left struck out.
    VANISHES: ClassVar[bool] = False

    text: FreeText

    @abstractmethod
    def telling(self, text: str) -> str:
        """The sentence that gives this text as its own."""

    def tell(self) -> str:
        return self.telling(gist(self.text))

    @property
    def rewording(self) -> str:
        """The deed that marks it as edited or removed, for `once`."""
        return f"reword {self.ref.action}"

    def matters(self) -> bool:
        return True


class Narrated(Written):
    """A line of story that came with a roll."""

    TAG = "narrated"
    ASIDE = True

    speaker: FreeText

    def telling(self, text: str) -> str:
        return f"{self.speaker}: “{text}”"

    def words(self) -> Words:
        return Words(self.speaker, self.text)


class Reworded(Event):
    """The prose that this supersedes was edited or removed. The log gives that in its first place, as it now is."""

    TAG = "story.reworded"
    ASIDE = True

    by: FreeText
    # Empty if it was removed.
    text: Prose = ""

    def tell(self) -> str:
        return f"{self.by} {'edits' if self.text else 'removes'} some earlier words."
