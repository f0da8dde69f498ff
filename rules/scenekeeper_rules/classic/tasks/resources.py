"""What a character can spend on a task, and what each kind of resource costs."""

from dataclasses import dataclass
from typing import Literal

from ...core.character import Entry
from ...core.lists import bare_name
from ...core.names import check_new, clean, counted, fold, listed, lookup
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.details import uses_left, with_uses
from ..characters.sheet import INNATE, Sheet
from ..scenes.stage import cast, remember_nearby
from ..scenes.state import MOST_THINGS_USED, ClassicScene, Task, Thing

Kind = Literal["item", "stowed", "nearby", "stamina", "risk", "karma"]


@dataclass(frozen=True)
class Resource:
    """Something that can be spent on a task for a d6."""

    kind: Kind
    name: str
    item: Entry | None = None

    def thing(self, character: Sheet) -> Thing | None:
        """What the task remembers of a resource that works only once on it."""
        if self.item:
            return Thing(name=self.name, holder=character.id)
        return Thing(name=self.name) if self.kind == "nearby" else None


def known(table: Table, character: Sheet, scene_id: int | None) -> list[Resource]:
    """Every resource that the character could name, used or not. An item shadows its namesake nearby."""
    scene = table.maybe(ClassicScene, scene_id)
    resources = [
        *(Resource("item", item.name, item) for item in character.all("item") if fold(item.name) not in INNATE),
        Resource("stamina", "stamina"),
        Resource("risk", "risk"),
        *(Resource("nearby", name) for name in (scene.nearby if scene else ())),
        *(Resource("stowed", item.name, item) for item in character.all("stowed")),
    ]
    own = {fold(resource.name) for resource in resources if resource.kind != "nearby"}
    return [resource for resource in resources if resource.kind != "nearby" or fold(resource.name) not in own]


def why_not(resource: Resource, character: Sheet, task: Task) -> str | None:
    if resource.kind == "stamina" and not character.stamina:
        return f"{character.name} has no stamina left. Each hour of rest brings back 1."
    if resource.item and uses_left(resource.item) == 0:
        return f"{character.name}'s {resource.name} has no uses left."
    thing = resource.thing(character)
    if thing and (thing.holder, fold(thing.name)) in task.used:
        return f"{resource.name} has already been used on this task."
    if thing and len(task.things) >= MOST_THINGS_USED:
        return f"A task can use {MOST_THINGS_USED} different things."
    return None


def available(table: Table, character: Sheet, task: Task) -> list[Resource]:
    return [resource for resource in known(table, character, task.scene) if not why_not(resource, character, task)]


def identify(table: Table, character: Sheet, task: Task, typed: str, *, new: bool) -> Resource:
    """The usable resource that was named. A name neither on the sheet nor in the scene is something nearby."""
    resources = known(table, character, task.scene)
    name = clean(bare_name(typed, (resource.name for resource in resources)), "resource")
    resource = lookup(name, resources, lambda resource: resource.name)
    if resource is None:
        if not new:
            check_new(name, [resource.name for resource in resources])
            _refuse_if_carried(table, character, name)
            # An item that has since left the scene, or its sheet, is not a fresh thing nearby.
            if used := lookup(name, task.things, lambda thing: thing.name):
                raise Refusal(f"{used.name} has already been used on this task.")
        resource = Resource("nearby", name)
    if reason := why_not(resource, character, task):
        raise Refusal(f"{reason} Still usable: {listed(other.name for other in available(table, character, task))}.")
    return resource


def _refuse_if_carried(table: Table, character: Sheet, name: str) -> None:
    """Refuses another's item, which as something nearby would work twice and lose no use."""
    for other in cast(table):
        if item := lookup(name, other.gear, lambda entry: entry.name):
            raise Refusal(
                f"{other.name} carries {item.name}, and {character.name} does not. /give hands it over. "
                "If another lies nearby, the GM can add it under Nearby, or say so with the option new."
            )


def pay(table: Table, character: Sheet, task: Task, resource: Resource) -> str:
    """Takes the resource's cost, and says what is left of it."""
    left = ""
    if resource.kind == "stamina":
        character = character.but(stamina=character.stamina - 1)
        left = f"{character.stamina} stamina left"
    elif resource.kind == "nearby":
        remember_nearby(table, table.get(ClassicScene, task.scene), [resource.name])
    elif resource.item and (uses := uses_left(resource.item)):
        character = character.replacing(resource.item, with_uses(resource.item, uses - 1))
        left = f"{counted(uses - 1, 'use')} left"
    # Put even if unchanged: its new revision is what makes a double click act once on a picker of 0.1.0.
    table.put(character)
    return left
