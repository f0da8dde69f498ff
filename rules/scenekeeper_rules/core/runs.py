"""How an event's dice are stored. A long run of like dice shares one object, so that 10,000 of them take 20 kB."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, TypeAdapter

from .dice import Die

_SHORTEST_RUN = 10
# Reads "3" and 3.0 too, as for a single die.
_INDEX = TypeAdapter(int)


def _packed(dice: tuple[Die, ...]) -> list[dict[str, Any]]:
    stored: list[dict[str, Any]] = []
    # The dice of a run are numbered in order, so their index less their place is the same.
    for _, pairs in groupby(enumerate(dice), lambda at: (at[1].sides, at[1].why, at[1].thrown, at[1].index - at[0])):
        run = [die for _, die in pairs]
        if len(run) < _SHORTEST_RUN:
            stored += (_fields(die, face=die.face) for die in run)
        else:
            stored.append(_fields(run[0], faces=[die.face for die in run]))
    return stored


def _fields(die: Die, **shown: Any) -> dict[str, Any]:
    return {"sides": die.sides, **shown, "why": die.why, "index": die.index, "thrown": die.thrown}


def _unpacked(stored: Any) -> Any:
    return [die for item in stored for die in _dice_of(item)] if isinstance(stored, list) else stored


def _dice_of(item: Any) -> Iterator[Any]:
    """The dice of one stored item. Whatever is not a well-formed run is passed on, for pydantic to judge as one die."""
    if not (isinstance(item, dict) and isinstance(item.get("faces"), list) and item.get("index") is not None):
        yield item
        return
    shared = {key: item[key] for key in ("sides", "why", "thrown") if key in item}
    faces, first = item["faces"], _INDEX.validate_python(item["index"])
    sides, why, thrown = item.get("sides"), item.get("why"), item.get("thrown")
    as_stored = (type(sides), type(why), type(thrown), *set(map(type, faces))) == (int, str, bool, int)
    for index, face in enumerate(faces, first):
        # Once pydantic has judged a run's first die, the rest are made directly, which is faster.
        if as_stored and index != first:
            yield Die(item["sides"], face, item["why"], index, item["thrown"])
        else:
            yield {**shared, "face": face, "index": index}


StoredDice = Annotated[tuple[Die, ...], BeforeValidator(_unpacked), PlainSerializer(_packed, when_used="json")]
