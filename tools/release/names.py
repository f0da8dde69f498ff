"""The public names, and the calls that they accept.

A key is `module`, `module:name` or `module:Class.member`. A parameter is [name, kind, whether it can be left out].
"""

import dataclasses
import inspect
from enum import Enum
from functools import cached_property
from importlib import import_module
from inspect import Parameter
from types import BuiltinFunctionType, FunctionType, MethodType

from pydantic import BaseModel

from scenekeeper.games import BUILT_IN
from tools.release.bot import is_ours

PUBLIC_MODULES = ("scenekeeper_rules", *(f"scenekeeper_rules.{key}" for key in BUILT_IN), "scenekeeper.api")
KINDS = {
    Parameter.POSITIONAL_ONLY: "positional",
    Parameter.POSITIONAL_OR_KEYWORD: "either",
    Parameter.VAR_POSITIONAL: "*",
    Parameter.KEYWORD_ONLY: "keyword",
    Parameter.VAR_KEYWORD: "**",
}


def public_names():
    """What is recorded: each public module's name, with its `__all__`."""
    for module in PUBLIC_MODULES:
        yield module, sorted(import_module(module).__all__)


def record():
    pins = {}
    for module, names in public_names():
        pins[module] = describe(module)
        for name in names:
            thing = getattr(import_module(module), name)
            keys = [name, *(f"{name}.{member}" for member in own_members(thing))]
            pins |= {f"{module}:{key}": describe(f"{module}:{key}") for key in keys}
    return pins


def own_members(thing):
    """A class's own public members. Fields are left out, being recorded as the constructor's parameters."""
    if not inspect.isclass(thing) or not is_ours(thing):
        return []
    return sorted({name for name in vars(thing) if name[0] != "_"} - {*fields_of(thing), "model_config"})


def fields_of(kind):
    if issubclass(kind, BaseModel):
        return kind.model_fields
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.init]
    return getattr(kind, "_fields", ())


def describe(key):
    """What a key names now. Raises ImportError or AttributeError if it is gone."""
    path, _, rest = key.partition(":")
    name, _, member = rest.partition(".")
    module = import_module(path)
    if not name:
        return {"is": "module"}
    thing = getattr(module, name)
    if member:
        return describe_member(thing, member)
    if inspect.isclass(thing):
        return {"is": "class", "parameters": constructor_parameters(thing)}
    return describe_function("function", thing) if is_function(thing) else {"is": "value"}


def describe_member(kind, name):
    member = inspect.getattr_static(kind, name)
    if isinstance(member, property | cached_property):
        return {"is": "property"}
    if isinstance(member, classmethod | staticmethod):
        return describe_function("class method", getattr(kind, name))
    # Bound, so that the name of `self` is not pinned.
    return describe_function("method", MethodType(member, kind)) if is_function(member) else {"is": "attribute"}


def is_function(thing):
    """Whether it is a function, even one behind a decorator, such as `cache`."""
    return callable(thing) and isinstance(inspect.unwrap(thing), FunctionType | MethodType | BuiltinFunctionType)


def describe_function(sort, function):
    awaited = {"async": True} if inspect.iscoroutinefunction(function) else {}
    return {"is": sort, **awaited, "parameters": parameters(function)}


def constructor_parameters(kind):
    if issubclass(kind, Enum):
        # Python's own, which it reports differently from one version to the next. These are those of 3.11.
        named = [[name, "keyword", True] for name in ("module", "qualname", "type", "start", "boundary")]
        either = KINDS[inspect.Parameter.POSITIONAL_OR_KEYWORD]
        return [["value", either, False], ["names", either, True], *named]
    if issubclass(kind, BaseModel):
        # A field that has been renamed is still given by its alias.
        return [
            [keyword, "keyword", not field.is_required()]
            for name, field in kind.model_fields.items()
            for keyword in (name, field.validation_alias)
            if isinstance(keyword, str)
        ]
    return parameters(kind)


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        # A built-in, such as the constructor of an exception, has no signature.
        return [["args", "*", True]]
    return [[p.name, KINDS[p.kind], p.default is not p.empty or "*" in KINDS[p.kind]] for p in found]
