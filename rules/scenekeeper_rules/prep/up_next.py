"""Which prepared scene to offer a GM between scenes."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.names import fold
from ..core.scene import Scene
from ..core.table import Table
from ..journal.contents import Heading, contents
from .played_scene import PlayedScene
from .prepared_scene import PreparedScene

# How far back the record of what has been played is read.
_REMEMBERED = 2000


@dataclass(frozen=True)
class UpNext:
    """What is prepared to come next in a channel."""

    # Several are a choice.
    scenes: Sequence[PreparedScene] = ()
    # The scenes that a sequel names and nobody has written.
    missing: Sequence[str] = ()
    # The GM's notes on the sequel that has just been played.
    notes: str = ""
    # The last scene, if it ended with no verdict and has a sequel to choose.
    undecided: tuple[PlayedScene, PreparedScene] | None = None


def scene_headings(table: Table) -> list[Heading]:
    """The prepared scenes, oldest first, without reading any. A player gets none."""
    return [heading for heading in contents(table) if heading.kind == "scene"]


def played_ids(table: Table) -> set[int]:
    """The ids of the prepared scenes that have been played, in any channel."""
    return {played.prepared for played in table.find(PlayedScene, last=_REMEMBERED)}


def what_is_next(table: Table) -> UpNext:
    """What the last scene played here leads to or, if it names nothing, the first that waits. Empty for a player."""
    if not table.actor.is_gm:
        return UpNext()
    played = table.first(PlayedScene, channel=table.channel, last=1)
    last = table.maybe(PreparedScene, played.prepared) if played and played.ended else None
    if not (played and last):
        return UpNext(_first_waiting(table))
    sequels = [last.sequel(played.followed)] if played.followed else [last.success, last.failure]
    names = {fold(name): name for sequel in sequels for name in sequel.next}
    found = {name: table.first(PreparedScene, name=name) for name in names.values()}
    scenes = [scene for scene in found.values() if scene] or _first_waiting(table)
    missing = [name for name, scene in found.items() if scene is None]
    # After a detour, the way on still stands, but how that scene ended is old news.
    if not _was_the_last_scene(table, played):
        return UpNext(scenes, missing)
    if played.followed:
        return UpNext(scenes, missing, notes=sequels[0].secret)
    return UpNext(scenes, missing, undecided=(played, last) if any(each.does_anything for each in sequels) else None)


def _was_the_last_scene(table: Table, played: PlayedScene) -> bool:
    """Whether no scene has started in its channel since, but for those inside it."""
    scene = table.first(Scene, channel=played.channel, open=None, last=1)
    while scene and scene.parent:
        scene = table.maybe(Scene, scene.parent)
    return scene is None or scene.id == played.parent


def _first_waiting(table: Table) -> list[PreparedScene]:
    """The first scene that has not been played, unless it is a branch that an earlier one leads to."""
    headings = scene_headings(table)
    played = played_ids(table) if headings else set()
    branches: set[str] = set()
    for scene in (table.get(PreparedScene, heading.id) for heading in headings):
        if scene.id not in played and fold(scene.name) not in branches:
            return [scene]
        branches.update(map(fold, (*scene.success.next, *scene.failure.next)))
    return []
