"""What every game's scene has."""

from dataclasses import dataclass
from typing import Literal, Self, TypeVar

from pydantic import Field

from . import limits
from .entity import Entity
from .events import Event, Words
from .model import FreeText
from .prose import Prose, gist
from .questions import Answers
from .refusal import Refusal
from .state import CampaignState

Ending = Literal["success", "failure", "abandon"]
_VERDICTS = {"success": "Success", "failure": "Failure", "abandon": "Abandoned", None: "Ended"}


class Scene(Entity):
    """A stretch of play with one goal, in one channel. An inner scene's parent is the scene that it interrupts."""

    TAG = "scene"

    goal: FreeText = Field(max_length=limits.GOAL)
    # None while it is open, and if it ended with no verdict.
    ending: Ending | None = None
    # Who is in it. Empty is the whole party, but for those whom a scene in another channel names.
    characters: tuple[int, ...] = Field((), max_length=limits.CHARACTERS, exclude_if=lambda cast: not cast)

    def includes(self, character: int) -> bool:
        return not self.characters or character in self.characters


S = TypeVar("S", bound=Scene)


@dataclass(frozen=True)
class SceneRequest:
    """What a GM asks for in starting a scene."""

    goal: str
    difficulty: int | None = None
    kind: str | None = None
    tags: str | None = None
    hidden: bool = False
    characters: tuple[int, ...] = ()

    @classmethod
    def from_answers(cls, answers: Answers) -> Self:
        kind, tags = answers.text("kind") or None, answers.text("tags") or None
        return cls(answers.text("goal"), answers.number("difficulty"), kind, tags, answers.text("hidden") == "yes")


class NoScene(Refusal):
    """The refusal of something that needs an open scene in this channel."""

    def __init__(self, *, may_start: bool) -> None:
        super().__init__("No scene is open here. A GM starts one with /scene start.")
        self.may_start = may_start


class SceneStarted(Event):
    TAG = "scene.started"

    goal: FreeText

    @property
    def is_a_gms(self) -> bool:
        """False for a scene that a player can start."""
        return True

    def tell(self) -> str:
        return f"Scene: {self.goal}"

    def matters(self) -> bool:
        return True


class SceneEnded(Event):
    TAG = "scene.ended"

    goal: FreeText
    # None if neither a rule nor the GM gave a verdict.
    ending: Ending | None

    def tell(self) -> str:
        return f"{_VERDICTS[self.ending]}: {self.goal}"

    def matters(self) -> bool:
        return True


class ReadAloud(Event):
    """A prepared scene's text, for its start or for what follows it. It is told ahead of a new scene's card."""

    TAG = "scene.read"
    PREPARED = True

    text: Prose
    picture: str = ""
    is_sequel: bool = False

    def tell(self) -> str:
        return gist(self.text, limits.GOAL) or ("A picture is shown." if self.picture else "A text is read aloud.")

    def withdrawn(self) -> Self:
        return self.but(text="", picture="")

    def words(self) -> Words | None:
        return Words("", self.text) if self.text else None

    def matters(self) -> bool:
        return True


def open_scenes(table: CampaignState, kind: type[S]) -> list[S]:
    """This channel's open scenes, outermost first."""
    return table.find(kind, channel=table.channel)


def innermost_scenes(table: CampaignState, kind: type[S]) -> list[S]:
    """This channel's open scenes that have none inside them. Two ambushes in one fight are two."""
    scenes = open_scenes(table, kind)
    return [scene for scene in scenes if all(other.parent != scene.id for other in scenes)]


def inner_scene_id(table: CampaignState) -> int | None:
    """The id of this channel's newest open scene, for an event that belongs to a cut-away if there is one."""
    return next((scene.id for scene in reversed(open_scenes(table, Scene))), None)


def scene_id_here(table: CampaignState) -> int | None:
    """The id of this channel's outermost open scene, for an event to name."""
    return next((scene.id for scene in open_scenes(table, Scene)), None)


def scenes_elsewhere(table: CampaignState) -> list[Scene]:
    """The open scenes of other channels, some of which may have been deleted."""
    return [scene for scene in table.find(Scene) if scene.channel != table.channel]


def current_scene(table: CampaignState, kind: type[S], scene_id: int | None = None) -> S:
    """The innermost open scene here, or the one that a control names."""
    if scene_id:
        scene = table.maybe(kind, scene_id)
        if scene is None or not scene.open:
            raise Refusal("That scene is over, so its buttons do nothing. /scene show brings up the open one.")
        return scene
    if scenes := open_scenes(table, kind):
        return scenes[-1]
    raise NoScene(may_start=table.actor.is_gm or not table.campaign.gms)
