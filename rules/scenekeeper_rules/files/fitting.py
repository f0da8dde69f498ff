"""Fitting what a person wrote to a model: keys and choices in any case, numbers in quotes, stray spaces."""

import re
from collections.abc import Iterable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from ..core import limits
from ..core.model import explain
from ..core.names import clean, fold, listed, near
from ..core.numbers import switch, whole
from ..core.refusal import Refusal

M = TypeVar("M", bound=BaseModel)
_LONGEST_TEXT = 4000


def key_of(typed: str) -> str:
    return fold(typed.replace("_", "-"))


def rekeyed(given: Mapping[str, Any], known: Iterable[str]) -> dict[str, Any]:
    """The same values under the known spelling of each key. Other keys stay as they are."""
    spelling = {key_of(key): key for key in known}
    fields: dict[str, Any] = {}
    for typed, value in given.items():
        key = spelling.get(key_of(typed[: limits.NAME]), typed)
        if key in fields and fields[key] != value:
            raise Refusal(f"“{key[: limits.NAME]}” is given twice, with different values. Keep one.")
        fields[key] = value
    return fields


def refuse_unknown(given: Iterable[str], known: Iterable[str], what: str = "field") -> None:
    names = list(known)
    for key in given:
        if key not in names:
            likely = near(key, names)
            advice = f"Did you mean {listed(likely, 'or')}?" if likely else f"Choose from {listed(names, 'or', 40)}."
            raise Refusal(f"“{key[: limits.NAME]}” is not a known {what}. {advice}")


def checked(model: type[M], fields: Any, of: str = "") -> M:
    """`of` is the field that holds these, for a refusal to name."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        cause = (
            explain(error)[: limits.GOAL].rstrip(".").replace(": String should have at least 1 character", " is empty")
        )
        field = f"The {of} field" if of else "The field"
        raise Refusal(f"{field} {cause}." if error.errors()[0]["loc"] else f"It does not fit: {cause}.") from None


def fit(given: Any, wanted: Any, field: str = "") -> Any:
    """`given`, respelt as the type `wanted` spells it. What cannot be mended is left for pydantic to name."""
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        return fit(given, arguments[0], field)
    if origin in (Union, UnionType):
        return None if given is None else fit(given, _likeliest(given, _options(wanted)), field)
    if origin is Literal:
        return _choice(given, arguments)
    if origin in (tuple, list, frozenset):
        return _each(given, arguments, field)
    if origin is dict and isinstance(given, dict):
        fitted = ((fit(key, arguments[0], field), fit(v, arguments[1], f"{field} {key}")) for key, v in given.items())
        return {str(key): value for key, value in fitted}
    if _is_model(wanted) and isinstance(given, dict):
        return _fields(given, wanted, field)
    return _plain(given, wanted, field)


def _is_model(wanted: Any) -> bool:
    return isinstance(wanted, type) and get_origin(wanted) is None and issubclass(wanted, BaseModel)


def _types(model: type[BaseModel]) -> dict[str, Any]:
    model.model_rebuild()
    return {info.alias or name: info.annotation for name, info in model.model_fields.items()}


def _fields(given: dict[str, Any], model: type[BaseModel], field: str) -> dict[str, Any]:
    types = _types(model)
    fields = rekeyed(given, types)
    if fields.keys() - types and not _takes_every_key(model, fields):
        refuse_unknown(fields, types, f"field of {field}" if field else "field")
    kept = ((key, value) for key, value in fields.items() if value is not None or NoneType in get_args(types.get(key)))
    return {key: fit(value, types.get(key), f"{field} {key}".strip()) for key, value in kept}


def _takes_every_key(model: type[BaseModel], fields: dict[str, Any]) -> bool:
    """Whether the model has a use for the keys beyond its fields, as one that rewrites its input may."""
    try:
        model.model_validate(fields)
    except ValidationError as error:
        return not any(fault["type"] == "extra_forbidden" and len(fault["loc"]) == 1 for fault in error.errors())
    return True


def _options(wanted: Any) -> list[Any]:
    if get_origin(wanted) is Annotated:
        return _options(get_args(wanted)[0])
    if get_origin(wanted) in (Union, UnionType):
        return [option for member in get_args(wanted) for option in _options(member)]
    return [] if wanted is NoneType else [wanted]


def _likeliest(given: Any, options: list[Any]) -> Any:
    """The member of a union that the value was meant as."""
    if len(options) == 1:
        return options[0]
    if isinstance(given, dict):
        return next((option for option in options if _is_model(option) and _is_tagged(given, option)), None)
    if isinstance(given, list):
        return next((option for option in options if get_origin(option) in (tuple, list, frozenset)), None)
    if not isinstance(given, str):
        return None
    for option in options:
        if get_origin(option) is Literal and key_of(given) in (key_of(str(value)) for value in get_args(option)):
            return option
    if int in options and re.fullmatch(r"\s*[-+−]?[0-9]+\s*", given):
        return int
    return str


def _is_tagged(given: dict[str, Any], model: type[BaseModel]) -> bool:
    """Whether the model's first choice field, which tells it from its siblings, has the given value."""
    tags = ((key, get_args(kind)) for key, kind in _types(model).items() if get_origin(kind) is Literal)
    key, values = next(tags, ("", ()))
    return not values or key_of(str(rekeyed(given, [key]).get(key))) in map(key_of, map(str, values))


def _choice(given: Any, choices: tuple[Any, ...]) -> Any:
    if not isinstance(given, str):
        return given
    return {key_of(str(choice)): choice for choice in choices}.get(key_of(given[: limits.NAME]), given)


def _each(given: Any, arguments: tuple[Any, ...], field: str) -> Any:
    items = [given] if isinstance(given, str | dict) else given
    if not isinstance(items, list):
        return given
    kinds = arguments[:1] * len(items) if len(arguments) == 1 or arguments[-1] is ... else arguments
    if len(kinds) != len(items):
        return given
    return [fit(item, kinds[place], f"{field} #{place + 1}") for place, item in enumerate(items)]


def _plain(given: Any, wanted: Any, field: str) -> Any:
    if wanted is bool and isinstance(given, str):
        return switch(given, f"The field {field}")
    if wanted is int and isinstance(given, str | bool):
        return whole(re.sub(r"\.0+\s*$", "", str(given).lower()), f"field {field}", -(2**63), 2**63)
    if wanted is str and type(given) is int:
        return str(given)
    if isinstance(given, str):
        return clean(given, f"field {field}", _LONGEST_TEXT, required=False)
    if isinstance(given, list):
        return [fit(item, None, field) for item in given]
    return given
