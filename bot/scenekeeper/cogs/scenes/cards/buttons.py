"""A scene card's buttons, for a game that has more of them than a phone has room for."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....ui.blocks import Blocks, Button, Row
from ....ui.control import Control
from ...campaigns.cards import OpenGm
from ...characters.cards.sheet import OpenParty, OpenSheet
from ...voices.cards.speaking import Speak

MOST = 6
_PER_ROW = 3


@dataclass(frozen=True)
class SceneButtons:
    """The buttons of a scene, split between its card and the private panel behind More.

    now: the game's buttons that can do something now, the likeliest first. None is skipped.
    more: the control of the game's panel, which shows `behind_more`.
    seldom: buttons that work, but are never worth a place on the card.
    beside: how many buttons stand beside the card's text, and take the room of these.
    """

    now: Sequence[Button | None]
    more: Control
    seldom: Sequence[Button | None] = ()
    beside: int = 0

    def on_card(self) -> Blocks:
        """As many as fit, with Say, Sheet and Party if there is room, and then More and GM."""
        return _rows([*self._ranked[: self._room], Button("More", self.more), Button("GM", OpenGm())])

    def behind_more(self, *, besides: Sequence[str] = ()) -> Blocks:
        """The `spare` buttons, in rows."""
        return _rows(self.spare(besides=besides))

    def spare(self, *, besides: Sequence[str] = ()) -> list[Button]:
        """Those that are not on the card, but for the labels that the panel has buttons of its own for."""
        rest = [*self._ranked[self._room :], *filter(None, self.seldom)]
        return [button for button in rest if button.label not in besides]

    @property
    def _room(self) -> int:
        return max(MOST - 2 - self.beside, 1)

    @property
    def _ranked(self) -> list[Button]:
        shared = Button("Say", Speak()), Button("Sheet", OpenSheet()), Button("Party", OpenParty())
        return [*filter(None, self.now), *shared]


def _rows(buttons: Sequence[Button]) -> Blocks:
    return [Row(*buttons[start : start + _PER_ROW]) for start in range(0, len(buttons), _PER_ROW)]
