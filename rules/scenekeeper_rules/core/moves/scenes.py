"""Starting and ending scenes."""

from collections.abc import Sequence
from dataclasses import replace

from .. import limits
from ..audience import GMS_ONLY
from ..names import clean, fold, listed, match
from ..refusal import Refusal
from ..scene import Ending, Scene, SceneRequest, current_scene, innermost_scenes, open_scenes, scenes_elsewhere
from ..table import Table
from ..unused import OptionsUnused, given
from .answers import withdraw
from .campaigns import claim_gm


class SceneInTheWay(Refusal):
    """The refusal of something that must wait for a scene to end. The way forward is to end that one."""

    def __init__(self, text: str, scene: Scene) -> None:
        super().__init__(text)
        self.scene = scene.id


class OpenElsewhere(Refusal):
    """The refusal to end a scene here, when the only open ones are in other channels."""

    def __init__(self) -> None:
        super().__init__("No scene is open here, but you can end one that is open in another channel.")


class WhichToEnd(Refusal):
    """The refusal to guess which of several scenes the GM means to end."""

    def __init__(self, scenes: Sequence[Scene], ending: Ending | None) -> None:
        super().__init__(f"Which scene ends: {listed((f'“{scene.goal}”' for scene in scenes), 'or')}?")
        self.scenes, self.ending = scenes, ending


class VerdictWanted(Refusal):
    """The refusal to end a scene by the rules, when something hangs on a verdict that they cannot give."""

    def __init__(self, text: str, scene: Scene) -> None:
        super().__init__(text)
        self.scene = scene.id


def start_scene(table: Table, request: SceneRequest) -> Scene:
    """Opens a scene in this channel. In a campaign with no GM, the user becomes its GM."""
    scenes = open_scenes(table, Scene)
    if scenes and not table.campaign.gms:
        table.require_gm("end the scene that is still open here")
    claim_gm(table)
    table.require_gm("start a scene")
    if scenes:
        text = f"“{scenes[0].goal}” is still open here. Use /scene end first, or another channel or thread."
        raise SceneInTheWay(text, scenes[-1])
    scene = table.game.start_scene(table, replace(request, goal=clean(request.goal, "goal", limits.GOAL)))
    if unused := _unused(table, request):
        table.emit(OptionsUnused(audience=GMS_ONLY, subject=table.game.title, options=unused))
    return table.put(table.get(Scene, scene.id).but(characters=request.characters)) if request.characters else scene


def _unused(table: Table, request: SceneRequest) -> tuple[str, ...]:
    """The parts of a request that this game never asks for."""
    asked = {question.key for question in table.game.scene_questions} | ({"kind"} if table.game.scene_kinds else set())
    options = given(difficulty=request.difficulty, kind=request.kind, tags=request.tags, hidden=request.hidden)
    return tuple(option for option in options if option not in asked)


def scene_to_end(table: Table, scene_id: int | None = None) -> Scene:
    """The scene with this id, in any channel, or else the innermost here. It is refused while one is open inside it."""
    table.require_gm("end a scene")
    if not scene_id and not open_scenes(table, Scene) and scenes_elsewhere(table):
        raise OpenElsewhere
    scene = innermost = current_scene(table, Scene, scene_id)
    while inner := table.find(Scene, parent=innermost.id):
        innermost = inner[-1]
    if innermost is not scene:
        raise SceneInTheWay(f"End “{innermost.goal}” first: it is still open inside that scene.", innermost)
    return scene


def end_scene(table: Table, ending: Ending | None = None, scene_id: int | None = None) -> None:
    """Ends a scene from any channel, as if in its own. Without an ending the rules give the verdict, if they can."""
    scene = scene_to_end(table, scene_id)
    if not scene_id and len(several := innermost_scenes(table, Scene)) > 1:
        raise WhichToEnd(several, ending)
    with table.at(scene.channel):
        table.game.end_scene(table, scene, ending)
        if not table.get(Scene, scene.id).open:
            withdraw(table, scene.id)


def scene_key(scene: Scene) -> str:
    """What a suggestion gives for a scene, since goals can be long and need not differ."""
    return f"#{scene.id}"


def named_scene(table: Table, typed: str, deed: str = "end a scene") -> Scene:
    """The open scene with this key or goal. Of several with one goal, it is the one in this channel."""
    table.require_gm(deed)
    scenes = table.find(Scene)
    if keyed := [scene for scene in scenes if scene_key(scene) == typed.strip()]:
        return keyed[0]
    goal = fold(match(typed, scenes, "open scene", lambda scene: scene.goal).goal)
    namesakes = [scene for scene in scenes if fold(scene.goal) == goal]
    meant, *others = [scene for scene in namesakes if scene.channel == table.channel] or namesakes
    if others:
        raise Refusal(f"Several open scenes are called “{meant.goal}”. Pick one from the suggestions.")
    return meant
