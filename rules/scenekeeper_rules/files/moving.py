"""Moving a campaign, and bringing along what was open in the channels that it has left."""

from collections.abc import Iterable
from typing import Literal

from ..core.entity import Entity
from ..core.events import Event
from ..core.model import FreeText
from ..core.scene import Scene
from ..core.state import CampaignState


class CampaignMoved(Event):
    """A campaign is played in this channel, its category or the whole server from now on."""

    TAG = "campaign.moved"

    name: FreeText
    by: FreeText
    scope: Literal["channel", "category", "server"]

    def tell(self) -> str:
        return f"{self.by} moved “{self.name}”, which is played in this {self.scope} from now on."


class SceneMoved(Event):
    """An open scene has come from a channel that its campaign no longer reaches."""

    TAG = "scene.moved"

    goal: FreeText

    def tell(self) -> str:
        return f"The open scene “{self.goal}” goes on in this channel."


def bring_here(table: CampaignState, entity_ids: Iterable[int]) -> None:
    """Moves these scenes, NPCs and questions to the table's channel. It cannot be undone."""
    table.final = True
    for entity_id in entity_ids:
        entity = table.put(table.get(Entity, entity_id).but(channel=table.channel))
        if isinstance(entity, Scene):
            table.emit(SceneMoved(scene=entity.id, goal=entity.goal, audience=entity.audience))
