"""What waits for a scene to end."""

from abc import abstractmethod

from .entity import Entity
from .scene import Scene
from .table import Table


class Aftermath(Entity):
    """Something that follows its parent scene's end, in the action that ends it, whichever move that is."""

    KIND = "aftermath"

    @abstractmethod
    def follow(self, table: Table, scene: Scene) -> None: ...


def follow_endings(table: Table) -> None:
    """Plays what follows each scene that the action has ended. It reads nothing unless there is one."""
    for was, scene in table.changed(Scene):
        if was and was.open and not scene.open:
            with table.at(scene.channel):
                for aftermath in table.find(Aftermath, parent=scene.id):
                    aftermath.follow(table, scene)
