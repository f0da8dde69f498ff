"""Making a double click act once, without a guard on everything else that its entity holds."""

from collections.abc import Callable

from .events import Event
from .refusal import OutOfDate
from .state import CampaignState

# A second click comes within moments. A press that is later than this many actions is meant.
_LOOKED_BACK = 10


def refuse_repeat(
    table: CampaignState, drawn: int | None, is_same: Callable[[Event], object], *, own: bool = False
) -> None:
    """Refuses if the same has been done here, and not undone, since the action at which a control was `drawn`.

    With `own`, only what this user did counts.
    """
    action = table.campaign.action
    for _ in range(_LOOKED_BACK):
        if drawn is None or action <= drawn + 1:
            return
        snapshot = table.source.last_snapshot(table.channel, action)
        if snapshot is None or snapshot.action <= drawn:
            return
        action = snapshot.action
        if (not own or snapshot.user == table.actor.user) and any(map(is_same, table.source.events(action))):
            raise OutOfDate
