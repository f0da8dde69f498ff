"""Objects made from their types, in which no field has its default and, where types allow, no two are alike."""

import dataclasses
import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from tools.release.names import fields_of

LIMITS = ("ge", "le", "lt", "min_length", "max_length", "pattern")
# Past 2**53, as Discord's ids are.
SNOWFLAKE = 2**60


class Sampler:
    """The maker of one sample. It remembers the values that it has used."""

    def __init__(self):
        self.numbers = count(2)
        self.used = Counter()

    def make(self, kind, name="", default=None, metadata=()):
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.make(arguments[0], name, default, [*metadata, *arguments[1:]])
        if origin in (Union, UnionType):
            return self.make(self.choose([each for each in arguments if each is not NoneType]), name, default, metadata)
        if origin is Literal or kind is bool:
            return self.choose(arguments or (True, False), default)
        if origin:
            return self.collection(origin, arguments, name, limits_in(metadata))
        if kind in (int, float):
            return self.number(kind, default, limits_in(metadata))
        if kind in (str, Any):
            return self.text(name, limits_in(metadata))
        return self.model(kind) if issubclass(kind, BaseModel) else self.record(kind)

    def model(self, kind, /, **given):
        kind.model_rebuild()
        made = {
            name: self.make(field.annotation, name, field.default, field.metadata)
            for name, field in kind.model_fields.items()
        }
        return kind.model_validate(made | given)

    def record(self, kind):
        """A sample of a dataclass or a NamedTuple."""
        if dataclasses.is_dataclass(kind):
            defaults = {field.name: field.default for field in dataclasses.fields(kind)}
        else:
            defaults = kind._field_defaults
        hints = get_type_hints(kind, include_extras=True)
        return kind(**{name: self.make(hints[name], name, defaults.get(name)) for name in fields_of(kind)})

    def collection(self, origin, arguments, name, limits):
        if origin is dict:
            return {self.make(arguments[0], name): self.make(arguments[1], name)}
        if origin is tuple and arguments[-1] is not ...:
            return tuple(self.make(each, name) for each in arguments)
        if origin not in (tuple, list, Sequence):
            raise TypeError(f"no sample can be made of {name}, which is a {origin}")
        # Two show the order of plain values and both sides of a union. One object is enough.
        wanted = 1 if isinstance(arguments[0], type) and fields_of(arguments[0]) else 2
        length = min(max(wanted, limits.get("min_length", 0)), limits.get("max_length", wanted + 99))
        return tuple(self.make(arguments[0], name) for _ in range(length))

    def number(self, kind, default, limits):
        if limits.get("lt", 0) > SNOWFLAKE:
            return SNOWFLAKE + next(self.numbers)
        least, most = limits.get("ge", 0), limits.get("le", 999)
        # 0 and 1 come last, because they equal False and True.
        whole = self.choose(sorted(range(int(least), int(min(most, least + 999)) + 1), key=lambda n: n < 2), default)
        return whole + 0.5 if kind is float and whole < most else whole

    def text(self, name, limits):
        number = next(self.numbers)
        if "pattern" in limits:
            # The only patterns so far are of so many hexadecimal digits.
            return f"{number:x}".zfill(int(re.search(r"\{(\d+)\}", limits["pattern"])[1]))
        if name == "portrait":
            return f"https://example.invalid/{number}.png"
        return f"{name}{number}"[-limits.get("max_length", 0) :]

    def choose(self, options, default=None):
        chosen = min([option for option in options if option != default] or options, key=self.used.__getitem__)
        self.used[chosen] += 1
        return chosen


def limits_in(metadata):
    limits = {}
    for item in metadata:
        if isinstance(item, FieldInfo):
            limits |= limits_in(item.metadata)
        else:
            limits |= {name: getattr(item, name) for name in LIMITS if getattr(item, name, None) is not None}
    return limits
