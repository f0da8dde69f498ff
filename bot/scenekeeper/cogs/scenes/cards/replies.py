"""The buttons under a reply in a scene, and how a scene's end and its refusals are shown."""

from scenekeeper_rules.core.moves.scenes import OpenElsewhere, SceneInTheWay, VerdictWanted, WhichToEnd
from scenekeeper_rules.core.refusal import GmOnly
from scenekeeper_rules.core.scene import NoScene, SceneEnded

from ....ui.blocks import Blocks, Button, Colour, Last, Row
from ....ui.markdown import bold, small
from ....ui.replies import ENDING_COLOURS, shows
from ...story.cards.recap import RecapScene
from .gm import AskEnd, BecomeGm, EndScene, OpenOtherChannels, verdict_buttons, which_to_end
from .scene import NewScene, ShowScene


def footer(*buttons: Button | None) -> Last:
    """The last row of a reply in a scene, because the card scrolls away as people talk."""
    return Last("footer", Row(*buttons, Button("Show scene", ShowScene())))


def recap_button(ended: SceneEnded) -> Button:
    return Button("Recap", RecapScene(scene=ended.scene or 0))


def after_a_scene(ended: SceneEnded) -> Last:
    """The buttons under a scene's end. They replace the footer, which has nothing left to act on."""
    return Last("footer", Row(Button("New scene", NewScene()), recap_button(ended), Button("More", ShowScene())))


@shows(NoScene)
def _no_scene(refusal: NoScene) -> Blocks:
    return [
        Colour.FAILURE,
        str(refusal),
        Row(Button("New scene", NewScene(), "primary")) if refusal.may_start else None,
    ]


@shows(GmOnly)
def _gm_only(refusal: GmOnly) -> Blocks:
    return [
        Colour.FAILURE,
        str(refusal),
        small("You can become a GM. The table is told, and you then see all its secrets, even from private channels."),
        Row(Button("Become GM", BecomeGm(), "primary")),
    ]


@shows(SceneInTheWay)
def _scene_in_the_way(refusal: SceneInTheWay) -> Blocks:
    return [Colour.FAILURE, str(refusal), Row(Button("End scene", AskEnd(scene=refusal.scene), "danger"))]


@shows(WhichToEnd)
def _which_to_end(refusal: WhichToEnd) -> Blocks:
    return [Colour.WAITING, which_to_end(refusal.scenes, lambda scene: EndScene(scene=scene, ending=refusal.ending))]


@shows(VerdictWanted)
def _verdict_wanted(refusal: VerdictWanted) -> Blocks:
    return [Colour.WAITING, str(refusal), Row(*verdict_buttons(EndScene(scene=refusal.scene)))]


@shows(OpenElsewhere)
def _open_elsewhere(refusal: OpenElsewhere) -> Blocks:
    return [Colour.FAILURE, str(refusal), Row(Button("Other channels", OpenOtherChannels(), "primary"))]


@shows(SceneEnded)
def _scene_ended(event: SceneEnded) -> Blocks:
    return [ENDING_COLOURS.get(event.ending), bold(event.tell()), after_a_scene(event)]
