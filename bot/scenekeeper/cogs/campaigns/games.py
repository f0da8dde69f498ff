"""The games on offer, with a button to pick each, and the offer to switch to one."""

from collections.abc import Sequence
from typing import Any

from scenekeeper_rules.core.model import FreeText
from scenekeeper_rules.core.table import Game

from ...play.founding import CampaignInTheWay
from ...play.scopes import Scope
from ...ui.blocks import Blocks, Button, Colour, Row
from ...ui.control import Control
from ...ui.markdown import bold, join, small
from ...ui.replies import shows


class PickGame(Control):
    CODE = "campaign.pick"

    system: str


class SwitchGame(Control):
    """Starts a campaign in place of the `old` one, which is set aside."""

    CODE = "campaign.switch"

    old: int
    system: str
    scope: Scope
    name: FreeText | None = None


def game_lines(games: Sequence[Game[Any]]) -> Blocks:
    return [join(": ", [bold(game.title), game.pitch]) for game in games]


def game_picker(games: Sequence[Game[Any]]) -> Blocks:
    return [
        game_lines(games),
        small("Someone with Manage Server picks the server's game, and becomes its GM."),
        Row(*(Button(game.title, PickGame(system=game.key), "primary") for game in games)),
    ]


@shows(CampaignInTheWay)
def _in_the_way(refusal: CampaignInTheWay) -> Blocks:
    switch = SwitchGame(old=refusal.old, system=refusal.system, scope=refusal.scope, name=refusal.name)
    return [
        Colour.WAITING,
        str(refusal),
        small("To play both, use /campaign create in another channel or a thread."),
        Row(Button(f"Switch to {refusal.game}", switch, "primary")),
    ]
