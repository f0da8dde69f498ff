"""What one character can roll in one scene."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2s
from typing import Any

from ...core import limits
from ...core.character import Entry
from ...core.names import counted, fold, listed, split
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import Hero, item_types, type_key
from ..features.counters import points
from ..features.definitions import E, HeldEffect, Moment, held
from ..features.effects import Effect, ExtraUses, GrantsResource, LastResource, UsesComponents
from ..resting.downtime import COMFORTS, require_rest
from ..scenes.places import moment_in, participant_of, scene_of
from ..scenes.state import MOST_ROLLS, Imposed, Participant, ResourceKind, Roll, Shared, UuneScene

PAGE_CODE = "page-"
# A house rule of guided scenes: one of each is rolled on top of the limit, since otherwise neither would gain anything.
EXTRAS: tuple[ResourceKind, ...] = ("karma", "lie")
_SOURCE_OF_SHARED: dict[str, ResourceKind] = {"information": "information", "environment": "environment", "lie": "lie"}


@dataclass(frozen=True)
class Resource:
    """Something that a character could roll, with how many times are left."""

    source: ResourceKind
    name: str
    # What a list says of it: "faculty", "shared environment".
    hint: str = ""
    types: frozenset[str] = frozenset()
    left: int = 1
    # Why it cannot be rolled just now, other than being used up.
    barred: str = ""
    shared: Shared | None = None
    grant: HeldEffect[GrantsResource] | None = None
    last_stand: bool = False
    pushed: bool = False
    # The journal's page that it stands for, until the scene has met it.
    page: int = 0

    @property
    def key(self) -> str:
        return f"{self.source}:{fold(self.name)}"

    @property
    def code(self) -> str:
        """A short name for a control to carry."""
        if self.page:
            return f"{PAGE_CODE}{self.page}"
        return blake2s(f"{self.key}:{self.shared is None}:{self.pushed}".encode(), digest_size=5).hexdigest()

    @property
    def label(self) -> str:
        return f"{self.name}, pushed" if self.pushed else self.name


def from_shared(shared: Shared) -> Resource:
    types = item_types(shared.name, shared.types) if shared.kind == "item" else frozenset()
    source = _SOURCE_OF_SHARED.get(shared.kind, "item")
    return Resource(source, shared.name, f"shared {shared.kind}", types, shared.uses - shared.spent, shared=shared)


def _told_apart(name: str, detail: str, named: Mapping[str, frozenset[str]]) -> str:
    """A name for an item that no earlier one has. A second Dagger goes by a type that the first lacks."""
    if fold(name) not in named:
        return name
    marks = (*(kind for kind in split(detail) if type_key(kind) not in named[fold(name)]), *range(2, len(named) + 3))
    half = limits.NAME // 2 - 2
    names = (f"{name[:half]} ({str(mark)[:half]})" for mark in marks)
    return next(each for each in names if fold(each) not in named)


@dataclass(frozen=True)
class Hand:
    """One character's resources in one scene. It is good until either changes, and `again` reads them afresh."""

    table: Table
    hero: Hero
    scene: UuneScene
    part: Participant

    @classmethod
    def of(cls, table: Table, hero: Hero, scene: UuneScene | None = None) -> "Hand":
        scene = scene or scene_of(table, hero)
        return cls(table, hero, scene, participant_of(table, scene, hero.id))

    def again(self) -> "Hand":
        return self.of(self.table, self.table.get(Hero, self.hero.id), self.table.get(UuneScene, self.scene.id))

    @cached_property
    def moment(self) -> Moment:
        return moment_in(self.scene, self.part)

    def moment_with(self, name: str, types: frozenset[str]) -> Moment:
        return replace(self.moment, resource=type_key(name), item_types=types)

    def imposed_on(self, resource: Resource) -> set[Imposed]:
        names = {type_key(resource.name), *resource.types, ""}
        fitting = (imposed for imposed in self.scene.imposed if imposed.character in (None, self.hero.id))
        return {imposed.mode for imposed in fitting if type_key(imposed.resource) in names}

    def holding(self, kind: type[E], moment: Moment | None = None) -> list[HeldEffect[E]]:
        """The character's effects of a kind, as `held` gives them, but from one reading of the sheet."""
        return [each for each in self._effects[kind] if moment is None or moment.meets(each.effect.when, each.entry)]

    def extra_uses(self, name: str, types: frozenset[str]) -> list[HeldEffect[ExtraUses]]:
        return self.holding(ExtraUses, self.moment_with(name, types)) if self.holding(ExtraUses) else []

    @cached_property
    def own(self) -> list[Resource]:
        """The character's own resources, whether or not they can be rolled now."""
        carried = [*self._items(), *self._components()]
        resources = [*self._comforts(), *self._features(), *self._faculties(), *carried, self.karma()]
        distinct: dict[str, Resource] = {}
        for resource in resources:
            distinct.setdefault(resource.key, resource)
        return list(distinct.values())

    @cached_property
    def shared(self) -> list[Resource]:
        return [from_shared(shared) for shared in self.table.find(Shared, parent=self.scene.id)]

    @cached_property
    def times_rolled(self) -> Counter[str]:
        """How often the character has rolled each of their own resources in this scene, by its key."""
        return Counter(self.part.used)

    @property
    def allowance(self) -> int | None:
        """How many more resources the character may roll, in a scene that limits them."""
        most = self.scene.most_resources
        return None if most is None else max(0, most - len(self.part.rolls) + len(self.extras_rolled))

    @cached_property
    def extras_rolled(self) -> list[ResourceKind]:
        """The kinds of the character's rolls that the limit does not count."""
        rolls = (self.table.maybe(Roll, roll) for roll in self.part.rolls) if self.scene.guided else ()
        return [roll.source for roll in rolls if roll and roll.source in EXTRAS]

    def is_extra(self, resource: Resource) -> bool:
        return self.scene.guided and resource.source in EXTRAS

    def unused(self) -> list[Resource]:
        """All of the character's and the scene's that could be rolled now."""
        return self.rollable((*self.own, *self.shared))

    def rollable(self, resources: Iterable[Resource]) -> list[Resource]:
        return [resource for resource in resources if not self._why_not(resource)]

    def karma(self, name: str = "Karma") -> Resource:
        none = f"{self.hero.name} has no karma. A bond, a risk check or 3 stamina earns it."
        return Resource("karma", name, "spends karma", barred="" if self.hero.karma else none)

    def require(self, resource: Resource) -> None:
        if self.scene.kind == "downtime":
            require_rest(self.table, self.hero)
        if reason := self._why_not(resource):
            unused = [other.name for other in self.unused()]
            raise Refusal(f"{reason} Unused: {listed(unused, most=12)}." if unused else reason)

    def _why_not(self, resource: Resource) -> str:
        if self.scene.last_stand == "taken":
            return "The last resource of this scene has been rolled. The GM ends it with /scene end."
        if self.scene.last_stand and not resource.last_stand:
            return "This scene is open only for one last resource, from a feature such as Undying."
        if self.scene.rolls >= MOST_ROLLS:
            return f"A scene holds {MOST_ROLLS:,} rolls. A GM can end it and start another."
        if self.is_extra(resource) and resource.source in self.extras_rolled:
            return f"With no GM, a character rolls one {resource.source} a scene, and {self.hero.name} has."
        if self.allowance == 0 and not resource.last_stand and not self.is_extra(resource):
            most = counted(self.scene.most_resources or 0, "resource")
            return f"{self.hero.name} has rolled all that this scene allows: {most} each."
        if resource.barred:
            return resource.barred
        if resource.left <= 0 and resource.shared:
            return f"{resource.name} was already rolled in this scene, and the whole table shares it."
        if resource.left <= 0:
            return f"{self.hero.name} already rolled {resource.name} in this scene."
        if self.scene.imposed and "blocked" in self.imposed_on(resource):
            blocker = "The adventure" if self.scene.guided else "The GM"
            return f"{blocker} has blocked {resource.name} for {self.hero.name} in this scene."
        return ""

    @cached_property
    def _effects(self) -> dict[type, list[HeldEffect[Any]]]:
        by_kind = defaultdict(list)
        for each in held(self.table, self.hero, Effect):
            by_kind[type(each.effect)].append(each)
        return by_kind

    def _counted(self, resource: Resource, uses: int = 1) -> Resource:
        extra = sum(more.effect.at(more.entry.level) for more in self.extra_uses(resource.name, resource.types))
        left = uses + extra - self.times_rolled[resource.key]
        return resource if left == resource.left else replace(resource, left=left)

    def _comforts(self) -> Iterator[Resource]:
        names = COMFORTS if self.scene.kind == "downtime" else ()
        return (self._counted(Resource("environment", name, "rest")) for name in names)

    def _faculties(self) -> Iterator[Resource]:
        return (self._counted(Resource("faculty", entry.name, "faculty")) for entry in self.hero.all("faculty"))

    def _items(self) -> Iterator[Resource]:
        carried = [(entry.name, entry.detail, entry.kind) for entry in self.hero.all("item", "loot")]
        named: dict[str, frozenset[str]] = {}
        for name, detail, hint in (*carried, *((item.name, item.types, "for this scene") for item in self.part.found)):
            types = item_types(name, detail)
            if types not in named.values() or fold(name) not in named:
                own = _told_apart(name, detail, named)
                named[fold(own)] = types
                yield self._counted(Resource("item", own, hint, types))

    def _components(self) -> Iterator[Resource]:
        components: list[Entry] = self.hero.all("component")
        if not components or self.holding(UsesComponents, self.moment):
            barred = ""
        elif self.holding(UsesComponents):
            barred = self._cast_first("A component")
        else:
            barred = f"Components are resources only with Component Magic, which {self.hero.name} does not have."
        alike = Counter(fold(entry.name) for entry in components for _ in range(entry.level))
        for entry in components:
            types = item_types(entry.name, "component")
            yield self._counted(
                Resource("item", entry.name, "component", types, barred=barred), alike[fold(entry.name)]
            )

    def _features(self) -> Iterator[Resource]:
        for last in self.holding(LastResource):
            offered = self.scene.last_stand and self.moment.meets(last.effect.when, last.entry)
            barred = "" if offered else f"{last.name} is rolled only when the GM ends a scene that would be lost."
            yield Resource("feature", last.name, "the last resource", barred=barred, last_stand=True)
        for grant in self.holding(GrantsResource):
            resource = Resource("feature", grant.name, "feature", grant=grant)
            resource = replace(resource, pushed=grant.effect.push and self.part.pushing)
            if not self.moment.meets(grant.effect.when, grant.entry):
                uncast = grant.effect.when.casting and not self.part.casting
                yield replace(resource, barred=self._cast_first(grant.name) if uncast else self._not_here(grant.name))
            elif counter := grant.effect.spends:
                left = points(self.hero, grant.entry, counter)
                empty = f"{grant.name} has no {counter} to spend. See /use {grant.name}."
                yield replace(resource, left=left, barred="" if left else empty)
            else:
                yield self._counted(resource)

    def _cast_first(self, what: str) -> str:
        return f"{what} is a resource only once {self.hero.name} casts in this scene. Press Cast, or /use the magic."

    def _not_here(self, feature: str) -> str:
        return f"{feature} gives no resource in this scene as it stands. /rules {feature} says when it does."
