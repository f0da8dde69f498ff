"""Reading a campaign file, one entity or action at a time, and refusing one that could not be played on."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError

from ..core import limits
from ..core.catalogue import Pack
from ..core.character import Character
from ..core.entity import Entity
from ..core.events import Event
from ..core.model import Model, Stored
from ..core.prompts import Prompt
from ..core.refusal import Refusal
from ..core.settings import Settings
from ..core.table import Game
from ..journal.pages import Page, class_of
from .campaigns import FORMAT, Action, CampaignHeader, LoggedAction
from .characters import with_checked_homebrew
from .fitting import checked, fit, rekeyed
from .header import inside, opened
from .kinds import CAMPAIGN
from .packs import checked_contents, require_within_limits
from .pictures import FILE_QUOTA, FiledPicture, from_text
from .reading import parse_item, parse_value

M = TypeVar("M", bound=Model)
S = TypeVar("S", bound=Stored)
# How high a counter may stand. It leaves room to play on, and grows with the log so that the next export is read too.
_COUNTED = limits.NUMBER * 8 // 10
_COUNTED_PER_ACTION = 50


class _Envelope(Model):
    """An entity or event as a file holds it."""

    type: str
    version: int
    body: dict[str, Any]


class CampaignFile:
    """A campaign file that is being read. Its header is checked at once, and the rest item by item."""

    def __init__(self, document: dict[str, Any], game: Game[Any]) -> None:
        self.game = game
        lists = "entities", "log", "seeds", "places", "gms", "pictures"
        fields = rekeyed(opened(document, CAMPAIGN, game, FORMAT), lists)
        self._pictures = _items(fields, "pictures") if "pictures" in fields else []
        places = [parse_item(place) for place in _items(fields, "places")] if "places" in fields else []
        gms = [parse_value(gm) for gm in _items(fields, "gms")] if "gms" in fields else []
        self._entities, self._log, seeds = (_items(fields, key) for key in ("entities", "log", "seeds"))
        self.cover = checked(
            CampaignHeader,
            fit(fields | {"seeds": [parse_item(seed) for seed in seeds], "places": places, "gms": gms}, CampaignHeader),
        )
        ends = [seed.last_action for seed in self.cover.seeds]
        if ends != sorted(set(ends)) or max(ends, default=0) != self.cover.last_action:
            raise Refusal("The field seeds should cover the actions in order, up to last_action.")
        most = _COUNTED + _COUNTED_PER_ACTION * len(self._log)
        for counter in ("last_action", "next_id"):
            if getattr(self.cover, counter) > most:
                raise Refusal(f"The field {counter} is far beyond what the log accounts for. The limit is {most:,}.")

    def entities(self) -> Iterator[Entity]:
        parents: dict[int, int | None] = {}
        packs: list[Pack] = []
        open_now: Counter[str] = Counter()
        for number, text in enumerate(self._entities, start=1):
            with inside(f"entities #{number}"):
                entity = self._playable(_decoded(Entity, parse_item(text)))
                if not 0 < entity.id < self.cover.next_id or entity.id in parents:
                    raise Refusal("The field id should be unique, and from 1 to just under next_id.")
                parents[entity.id] = entity.parent
                open_now[entity.KIND] += entity.open
                if isinstance(entity, Pack):
                    packs.append(entity)
                    require_within_limits(packs)
            yield entity
        for kind, most in ((Character, limits.CHARACTERS), (Prompt, limits.OPEN_PROMPTS)):
            if open_now[kind.KIND] > most:
                raise Refusal(f"The file holds more than the limit of {most} open {kind.KIND}s.")
        _require_roots(parents)

    def log(self) -> Iterator[LoggedAction]:
        previous = 0
        interactions: set[int | None] = set()
        for number, text in enumerate(self._log, start=1):
            with inside(f"log #{number}"):
                logged = _logged(parse_item(text))
                action = logged.action
                if not previous < action.number <= self.cover.last_action:
                    raise Refusal("The field number should rise from one action to the next, up to last_action.")
                if action.interaction is not None and action.interaction in interactions:
                    raise Refusal("An earlier action has the same interaction.")
                previous = action.number
                interactions.add(action.interaction)
            yield logged

    def pictures(self) -> Iterator[tuple[FiledPicture, bytes]]:
        """Each picture, with its bytes as they are to be kept."""
        sizes: dict[str, int] = {}
        for number, text in enumerate(self._pictures, start=1):
            with inside(f"pictures #{number}"):
                picture = _read(FiledPicture, parse_item(text))
                if picture.key in sizes:
                    raise Refusal("An earlier picture has the same key.")
                data = from_text(picture.data)
            sizes[picture.key] = len(data)
            if len(self._pictures) > FILE_QUOTA.pictures or not FILE_QUOTA.holds([*sizes.values()]):
                raise Refusal(f"The file holds more than the limit of {FILE_QUOTA} of them.")
            yield picture, data

    def _playable(self, entity: Entity) -> Entity:
        _require_id(entity.parent, "parent")
        if "\0" in entity.name:
            raise Refusal("The field name holds a null character.")
        for family, own in ((Character, self.game.sheet), (Settings, self.game.settings)):
            if isinstance(entity, family) and not isinstance(entity, own):
                raise Refusal(f"“{entity.TAG}” belongs to another game than {self.game.title}.")
        if isinstance(entity, Page) and not isinstance(entity, of_its_kind := class_of(entity.kind)):
            raise Refusal(f"A page of the kind {entity.kind} should have the type “{of_its_kind.TAG}”.")
        if isinstance(entity, Pack):
            return entity.but(contents=checked_contents(entity.contents, self.game))
        if isinstance(entity, Character):
            return entity.but(entries=tuple(with_checked_homebrew(entry, self.game) for entry in entity.entries))
        return entity


def _items(fields: dict[str, Any], key: str) -> list[bytes]:
    items = fields.pop(key, None)
    if not isinstance(items, list) or not all(isinstance(item, bytes) for item in items):
        raise Refusal(f"The field {key} is missing, or is not a JSON list. /campaign export makes a whole file.")
    return items


def _read(model: type[M], fields: Any) -> M:
    """Validates fields as a model. Only what a person has edited pays for the slow, forgiving reading."""
    try:
        return model.model_validate(fields)
    except ValidationError:
        return checked(model, fit(fields, model))


def _decoded(family: type[S], given: Any) -> S:
    envelope = _read(_Envelope, given)
    kind = family.tagged(envelope.type[: limits.NAME].strip().lower(), envelope.version)
    return _read(kind, kind.upgraded(envelope.body, envelope.version))


def _logged(given: dict[str, Any]) -> LoggedAction:
    fields = given if "events" in given else rekeyed(given, ["events"])
    listing = fields.pop("events", None)
    if not isinstance(listing, list):
        raise Refusal("The field events is missing, or is not a list.")
    action, events = _read(Action, fields), [_decoded(Event, event) for event in listing]
    position = -1
    for event in events:
        if event.ref.action != action.number or not position < event.ref.position <= limits.NUMBER:
            raise Refusal("Each event's field ref should give the action's number, then a rising position.")
        position = event.ref.position
        if not all(0 < ref.action <= action.number and 0 <= ref.position <= limits.NUMBER for ref in event.supersedes):
            raise Refusal("The field supersedes should name earlier events.")
        _require_id(event.character, "character")
        _require_id(event.scene, "scene")
    return LoggedAction(action, events)


def _require_id(entity_id: int | None, field: str) -> None:
    if not 0 <= (entity_id or 0) <= limits.NUMBER:
        raise Refusal(f"The field {field} should be an entity's id.")


def _require_roots(parents: dict[int, int | None]) -> None:
    for entity_id, ancestor in parents.items():
        for _ in range(limits.CHARACTERS):
            if (ancestor := parents.get(ancestor or 0)) is None:
                break
        else:
            raise Refusal(f"Following the field parent from the entity with the id {entity_id} never ends.")
