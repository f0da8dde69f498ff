"""Starting a prepared scene, by the moves that a GM would have made."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..core.character import Character
from ..core.moves.scenes import start_scene
from ..core.names import match
from ..core.party import party_here
from ..core.refusal import OutOfDate, Refusal
from ..core.scene import ReadAloud, Scene, SceneRequest
from ..core.table import Table
from ..enemies.moves import add_enemies, bring_enemy
from ..enemies.origins import enemy_page
from .events import SceneStocked, Unprepared
from .played_scene import PlayedScene
from .prepared_scene import Appearance, PreparedScene
from .steps import or_left_out, reveal_named
from .up_next import scene_headings


def prepared_key(prepared_id: int) -> str:
    """What a suggestion gives for a prepared scene, since its name can be too long for one."""
    return f"#{prepared_id}"


def prepared_named(table: Table, typed: str) -> PreparedScene:
    """The prepared scene with this name or key."""
    table.require_gm("play a prepared scene")
    if found := table.first(PreparedScene, name=typed):
        return found
    scenes = scene_headings(table)
    if not scenes:
        raise Refusal("No scene is prepared yet. /prep makes one, or imports an adventure.")
    keyed = next((scene for scene in scenes if prepared_key(scene.id) == typed.strip()), None)
    return table.get(PreparedScene, (keyed or match(typed, scenes, "prepared scene", lambda scene: scene.name)).id)


def prepared_scene(table: Table, prepared_id: int) -> PreparedScene:
    table.require_gm("use a prepared scene")
    prepared = table.maybe(PreparedScene, prepared_id)
    if prepared is None:
        raise OutOfDate("That prepared scene has been deleted, so nothing was changed.")
    return prepared


def heads(table: Table) -> list[Character]:
    """Those here whom "each" counts."""
    return [character for character in party_here(table, Character) if character.role == "player"]


def request_for(table: Table, prepared: PreparedScene) -> SceneRequest:
    staging = table.game.staging
    return staging.request(table, prepared.name, staging.checked(table, prepared.numbers))


def play_scene(table: Table, prepared_id: int) -> Scene:
    """Starts a prepared scene in this channel."""
    prepared = prepared_scene(table, prepared_id)
    return set_scene(table, start_scene(table, request_for(table, prepared)), prepared)


def set_scene(table: Table, scene: Scene, prepared: PreparedScene) -> Scene:
    """Reads out and stocks a scene that has just started. Whoever calls checks the user, who need not be a GM."""
    staging = table.game.staging

    def now() -> Scene:
        return table.get(Scene, scene.id)

    with table.acting_as_gm():
        if prepared.text or prepared.picture:
            table.emit(ReadAloud(scene=scene.id, text=prepared.text, picture=prepared.picture))
        reveal_named(table, prepared.reveals)
        placed: list[str] = []
        loose: list[str] = []
        for enemy in (each.against(len(heads(table))) for each in prepared.enemies):
            with or_left_out(table, enemy.label):
                _bring(table, enemy)
                placed.append(enemy.label)
        enemies = tuple(placed)
        for piece in prepared.stock:
            with or_left_out(table, piece.thing), _unannounced(table):
                (placed if staging.stock(table, now(), piece.kind, piece.thing) else loose).append(piece.thing)
        if placed or loose:
            table.emit(SceneStocked(scene=scene.id, placed=tuple(placed), loose=tuple(loose), enemies=enemies))
        with _unannounced(table):
            clues_earned = staging.take_clues(table, now(), prepared.clues)
        table.put(PlayedScene(parent=scene.id, channel=scene.channel, prepared=prepared.id, clues_earned=clues_earned))
        with or_left_out(table, ", ".join(f"{key} {value}" for key, value in prepared.numbers.items())):
            staging.begin(table, now(), staging.checked(table, prepared.numbers))
    return now()


def _bring(table: Table, enemy: Appearance) -> None:
    page = enemy_page(table, enemy.name)
    with _unannounced(table):
        if page:
            bring_enemy(table, page, enemy.count)
        else:
            add_enemies(table, enemy.name, {}, enemy.count)
    if page is None:
        table.emit(Unprepared(what="enemy", name=enemy.name))


@contextmanager
def _unannounced(table: Table) -> Iterator[None]:
    """Drops the news of what the new card will show anyway. A roll is never dropped."""
    told = len(table.events)
    yield
    if not any(event.dice for event in table.events[told:]):
        del table.events[told:]
