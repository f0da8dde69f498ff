"""Reading and writing a model's field by the name and text that a user types."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from . import limits
from .model import Model
from .names import clean, fold, match, split
from .numbers import adjusted, switch

NONE = "none"
_NOTHING = ("", NONE, "-")


def attribute(field: str) -> str:
    return field.replace("-", "_")


def _type_of(model: type[Model], field: str) -> Any:
    annotation = model.model_fields[attribute(field)].annotation
    if get_origin(annotation) in (Union, UnionType):
        return next(option for option in get_args(annotation) if option is not NoneType)
    return annotation


def is_text(model: type[Model], field: str) -> bool:
    return _type_of(model, field) not in (int, bool)


def options(model: type[Model], field: str) -> list[str]:
    """The values that a field can take, where they are few."""
    kind = _type_of(model, field)
    if kind is bool:
        return ["on", "off"]
    return [str(value) for value in get_args(kind) if value] if get_origin(kind) is Literal else []


def parsed(model: Model, field: str, typed: str) -> Any:
    """The value that the typed text gives this field. "none" empties a text or a list."""
    kind = _type_of(type(model), field)
    if kind is bool:
        return switch(typed, field)
    if kind is int:
        return adjusted(getattr(model, attribute(field)) or 0, typed, field)
    if get_origin(kind) is Literal:
        return match(typed, get_args(kind), f"value of {field}")
    text = "" if fold(typed) in _NOTHING else typed
    if get_origin(kind) is tuple:
        return tuple(clean(part) for part in split(text))
    return clean(text, field, limits.NOTE, required=False)


def shown(model: Model, field: str) -> str:
    value = getattr(model, attribute(field))
    if isinstance(value, bool):
        return "on" if value else "off"
    text = ", ".join(value) if isinstance(value, tuple) else "" if value is None else str(value)
    return text or NONE
