"""How Uune plays a prepared scene."""

import re
from collections.abc import Sequence

from ..core import limits
from ..core.names import clean, match
from ..core.numbers import switch, whole
from ..core.questions import Option, SelectField, TextField
from ..core.scene import Ending, SceneRequest
from ..core.staging import Numbers, SceneCopy, Staging
from ..core.table import Table
from ..prep.playing import heads
from ..prep.prepared_scene import Stock
from ..prep.writing import EACH
from .characters.sheet import type_key
from .gm.tables.scales import COLLECTION, Scale
from .scenes import stocking
from .scenes.opening import KINDS, Opened, checked_difficulty, parse_tags
from .scenes.pool import halve_difficulties
from .scenes.state import MOST_DIFFICULTY, MOST_ROLLS, MOST_SHARED, Shared, UuneScene

_AMOUNT = re.compile(r"(?P<name>.+?)(?: ?[×*]| x|,) ?(?P<amount>[0-9]+)\.?", re.IGNORECASE)
_TYPES = re.compile(r" ?\([^()]*\)$")
_SIZE = re.compile(r"(?P<name>.+?)(?:, ?| ?\()(?P<size>[^,()]+?)\)?\.?")


class UuneStaging(Staging[Table]):
    """Uune's prepared scenes. `Resources` and a difficulty for `each` character are house rules."""

    runs_itself = True
    stock_kinds = (*Staging.stock_kinds, "lie")
    fields = (
        SelectField("kind", "Kind", [Option(kind, kind.capitalize()) for kind in KINDS], least=0),
        TextField("difficulty", "Difficulty", "“12 each” grows with the party. Enemies add theirs.", required=False),
        TextField("resources", "Resources", "House rule: the most that each character may roll", required=False),
        TextField("tags", "Tags", "Creatures or trades that features look for", required=False),
        SelectField("hidden", "Hide the difficulty?", [Option("no", "Show it"), Option("yes", "Hide it")], least=0),
    )

    def read(self, table: Table, key: str, typed: str) -> str:
        match key:
            case "kind":
                return match(typed.rstrip("."), KINDS, "kind of scene")
            case "difficulty":
                points, each = _difficulty(typed)
                return f"{points} each" if each else str(points)
            case "resources":
                return str(whole(EACH.sub("", typed), "number of resources", 1, MOST_ROLLS))
            case "tags":
                return ", ".join(parse_tags(typed))
            case _:
                return "yes" if switch(typed, "Hidden") else ""

    def check_together(self, table: Table, numbers: Numbers) -> None:
        if "difficulty" in numbers:
            checked_difficulty(match(numbers.get("kind", "standard"), KINDS, "kind of scene"), 0)

    def checked_stock(self, table: Table, kind: str, text: str) -> tuple[str, str]:
        kind = match(kind, self.stock_kinds, "kind of resource")
        text = clean(text, kind, limits.GOAL)
        name, amount = (clean(text, kind), None) if kind == "lie" else _piece(table, kind, text)
        if kind == "collection":
            stocking.collection_size(table, name, amount)
        return kind, text

    def request(self, table: Table, goal: str, numbers: Numbers) -> SceneRequest:
        difficulty = None
        if "difficulty" in numbers:
            points, each = _difficulty(numbers["difficulty"])
            difficulty = min(points * max(1, len(heads(table))), MOST_DIFFICULTY) if each else points
        return SceneRequest(goal, difficulty, numbers.get("kind"), numbers.get("tags"), "hidden" in numbers)

    def stock(self, table: Table, scene: UuneScene, kind: str, text: str) -> bool:
        if kind != "lie":
            stocking.add(table, kind, *_piece(table, kind, text), scene.id)
        elif not stocking.shared_named(table, scene, text, lie=True):
            table.put(Shared(name=text, parent=scene.id, kind="lie"))
        return True

    def take_clues(self, table: Table, scene: UuneScene, clues: Sequence[str]) -> bool:
        if scene.kind != "investigation":
            return False
        for clue in clues:
            stocking.add(table, "clue", clue, scene_id=scene.id)
        return True

    def begin(self, table: Table, scene: UuneScene, numbers: Numbers) -> None:
        if "resources" in numbers:
            table.put(scene.but(most_resources=whole(numbers["resources"], "number of resources", 1, MOST_ROLLS)))
        # Its enemies came in unannounced, so the news of its start must count them.
        for place, event in enumerate(table.events):
            if isinstance(event, Opened) and scene.enemies:
                table.events[place] = event.but(difficulty=scene.goals[0].difficulty)
        halve_difficulties(table, scene.id)

    def implied_ending(self, scene: UuneScene) -> Ending | None:
        """Downtime cannot fail, and an investigation that has given up all its clues has not."""
        solved = scene.kind == "investigation" and scene.clues_earned >= max(1, len(scene.clues))
        return "success" if solved or scene.kind == "downtime" else None

    def copy(self, table: Table, scene: UuneScene) -> SceneCopy:
        numbers = {
            "kind": "" if scene.kind == "standard" else scene.kind,
            "difficulty": str(scene.own_difficulty or ""),
            "resources": str(scene.most_resources or ""),
            "tags": ", ".join(scene.tags),
            "hidden": "yes" if scene.hidden else "",
        }
        shared = table.find(Shared, parent=scene.id, open=None, last=MOST_SHARED)
        stock = [(piece.kind, _as_typed(piece)) for piece in shared if piece.kind != "lie"]
        return SceneCopy(numbers, stock, scene.clues)


def points_each(numbers: Numbers) -> int:
    """What each character adds to a prepared scene's own difficulty."""
    points, each = _difficulty(numbers.get("difficulty", "0"))
    return points if each else 0


def resource_name(table: Table, piece: Stock) -> str:
    """What a piece of stock is rolled as, without its amount or an item's types."""
    name = piece.thing if piece.kind == "lie" else _piece(table, piece.kind, piece.thing)[0]
    return _TYPES.sub("", name) if piece.kind == "item" else name


def _difficulty(typed: str) -> tuple[int, bool]:
    """A difficulty's points, and whether they are for each character."""
    points, each = EACH.subn("", typed)
    return whole(points, "difficulty", 0, MOST_DIFFICULTY), bool(each)


def _piece(table: Table, kind: str, text: str) -> tuple[str, int | None]:
    """The name and the number of rolls in "Rope", "Torch × 3" or, for a collection, "Oil store, heap"."""
    if found := _AMOUNT.fullmatch(text):
        return clean(found["name"], kind), whole(found["amount"], "amount", 1, MOST_SHARED)
    if kind == "collection" and (found := _SIZE.fullmatch(text)):
        for size in table.catalogue.get(Scale, COLLECTION).tiers:
            if type_key(size.name) == type_key(found["size"]):
                return clean(found["name"], kind), size.value
    return clean(text, kind), None


def _as_typed(shared: Shared) -> str:
    name = f"{shared.name} ({shared.types})" if shared.types else shared.name
    return f"{name} × {shared.uses}" if shared.uses > 1 or _AMOUNT.fullmatch(name) else name
