"""Starting a scene or a cut-away."""

from typing import Self, get_args

from ...core import limits
from ...core.audience import Actor
from ...core.model import FreeText
from ...core.names import clean, fold, listed, match, split
from ...core.numbers import within
from ...core.questions import Option, Question, SelectField, TextField
from ...core.refusal import Refusal
from ...core.scene import SceneRequest, SceneStarted, current_scene, open_scenes
from ...core.table import Table
from ..features.effects import SceneKind
from ..resting.downtime import on_trek, require_rest
from ..settings import UuneSettings
from .places import characters_named, present
from .pool import halve_difficulties
from .state import MOST_DEPTH, MOST_DIFFICULTY, MOST_SHARED, MOST_TAGS, Goal, Shared, UuneScene

KINDS: tuple[SceneKind, ...] = get_args(SceneKind)
QUESTIONS: tuple[Question, ...] = (
    SelectField("kind", "Kind", [Option(kind, kind.capitalize(), chosen=kind == "standard") for kind in KINDS]),
    TextField(
        "difficulty", "Difficulty", "Leave it empty to work it out from the tables", example="30", required=False
    ),
    TextField("tags", "Tags", "Creatures or trades that features look for", example="undead, smithing", required=False),
    SelectField("hidden", "Hide the difficulty?", [Option("no", "Show it", chosen=True), Option("yes", "Hide it")]),
)
_WITHOUT_DIFFICULTY = {
    "downtime": "Downtime has no difficulty: each character's own pool restores their stamina.",
    "investigation": "An investigation has no difficulty: every 10 points earn a clue.",
}


class Opened(SceneStarted):
    """A Uune scene or cut-away started."""

    TAG = "uune.scene.started"

    kind: SceneKind
    difficulty: int | None
    hidden: bool
    # "Cut-away", "Ambush" or "Travel event". Empty for a main scene.
    inner: str = ""
    names: tuple[FreeText, ...] = ()
    # True if its goal says what it is and whose, as an ambush's does.
    titled: bool = False

    @property
    def is_a_gms(self) -> bool:
        return not self.titled

    def redacted(self, viewer: Actor) -> Self:
        return self.but(difficulty=None) if self.hidden else self

    def tell(self) -> str:
        if self.titled:
            return self.goal
        facts = [
            *([self.kind] if self.kind != "standard" else []),
            *([f"difficulty {self.difficulty}"] if self.difficulty is not None else []),
            *([f"for {listed(self.names)}"] if self.names else []),
        ]
        return f"{self.inner or 'Scene'}: {self.goal}" + (f" ({', '.join(facts)})" if facts else "")


def has_difficulty(kind: SceneKind) -> bool:
    return kind not in _WITHOUT_DIFFICULTY


def checked_difficulty(kind: SceneKind, difficulty: int | None) -> int | None:
    if difficulty is None:
        return None
    if not has_difficulty(kind):
        raise Refusal(f"{_WITHOUT_DIFFICULTY[kind]} Leave it out.")
    return within(difficulty, "difficulty", 0, MOST_DIFFICULTY)


def parse_tags(typed: str | None) -> tuple[str, ...]:
    tags = {fold(tag): clean(tag, "tag") for tag in split(typed or "") if fold(tag) not in ("none", "-")}
    within(len(tags), "number of tags", 0, MOST_TAGS)
    return tuple(tags.values())


def draft(table: Table, request: SceneRequest) -> UuneScene:
    kind = match(request.kind or "standard", KINDS, "kind of scene")
    goal = Goal(text=clean(request.goal, "goal", limits.GOAL), difficulty=checked_difficulty(kind, request.difficulty))
    return UuneScene(
        goal=goal.text,
        goals=(goal,),
        kind=kind,
        tags=parse_tags(request.tags),
        hidden=request.hidden,
        channel=table.channel,
        characters=request.characters,
        margin=int(table.single(UuneSettings).beat == "exceed"),
    )


def open_scene(table: Table, scene: UuneScene, inner: str = "") -> UuneScene:
    scene = table.put(scene)
    if scene.kind == "downtime" and (heroes := present(table, scene)):
        # Downtime for everyone can go ahead while some are on a trek: only their rolls are refused.
        travelling = [hero for hero in heroes if on_trek(table, hero)]
        if travelling and (scene.characters or len(travelling) == len(heroes)):
            require_rest(table, travelling[0])
    table.emit(
        Opened(
            scene=scene.id,
            goal=scene.goal,
            kind=scene.kind,
            difficulty=scene.goals[0].difficulty,
            hidden=scene.hidden,
            inner=inner,
            names=tuple(hero.name for hero in present(table, scene)) if scene.characters else (),
            titled=bool(scene.ambusher),
        )
    )
    return halve_difficulties(table, scene.id)


def open_inside(table: Table, outer: UuneScene, scene: UuneScene, inner: str) -> UuneScene:
    if len(open_scenes(table, UuneScene)) >= MOST_DEPTH:
        raise Refusal(f"{MOST_DEPTH} scenes are already open here, one inside another. End one first.")
    if outer.guided:
        scene = scene.but(guided=True, most_resources=outer.most_resources)
    scene = open_scene(table, scene.but(parent=outer.id), inner)
    for shared in table.find(Shared, parent=outer.id, open=None, last=MOST_SHARED):
        if shared.kind != "lie":
            table.put(shared.but(id=0, parent=scene.id, spent=0, open=True))
    return scene


def cutaway(
    table: Table, request: SceneRequest, characters: str | tuple[int, ...] | None = None, scene_id: int | None = None
) -> UuneScene:
    table.require_gm("open a cut-away")
    outer = current_scene(table, UuneScene, scene_id)
    cast = characters_named(table, characters) if characters else request.characters or outer.characters
    scene = draft(table, request).but(characters=cast)
    if outer.kind != "trek" or scene.kind == "downtime":
        return open_inside(table, outer, scene, "Cut-away")
    outer = table.put(outer.but(travel_events=outer.travel_events + 1))
    return open_inside(table, outer, scene, "Travel event")
