"""The names that can be imported, and the calls that they accept.

A key is `module`, `module:name` or `module:Class.member`. A parameter is [name, kind, whether it can be left out].
"""

import ast
import dataclasses
import inspect
from functools import cached_property
from importlib import import_module
from inspect import Parameter
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, MethodType

from pydantic import BaseModel

from tools.release.bot import PACKAGES, is_ours

KINDS = {
    Parameter.POSITIONAL_ONLY: "positional",
    Parameter.POSITIONAL_OR_KEYWORD: "either",
    Parameter.VAR_POSITIONAL: "*",
    Parameter.KEYWORD_ONLY: "keyword",
    Parameter.VAR_KEYWORD: "**",
}


def public_names():
    """What is recorded: each module's name, with the names in it."""
    for module, file in source_files():
        if not {"__main__", "migrations"} & set(module.split(".")):
            yield module, sorted({name for name in defined_in(ast.parse(file.read_bytes())) if name[0] != "_"})


def source_files():
    for package in PACKAGES:
        folder = Path(import_module(package).__file__).parent
        for file in sorted(folder.rglob("*.py")):
            yield ".".join(file.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__"), file


def defined_in(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield child.name
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif not isinstance(child, ast.comprehension | ast.For):
            yield from defined_in(child)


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
    """Fields are left out, because they are recorded as the constructor's parameters."""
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
    """Also one behind a decorator, such as `cache`."""
    return callable(thing) and isinstance(inspect.unwrap(thing), FunctionType | MethodType | BuiltinFunctionType)


def describe_function(sort, function):
    awaited = {"async": True} if inspect.iscoroutinefunction(function) else {}
    return {"is": sort, **awaited, "parameters": parameters(function)}


def constructor_parameters(kind):
    if issubclass(kind, BaseModel):
        return [[name, "keyword", not field.is_required()] for name, field in kind.model_fields.items()]
    return parameters(kind)


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        # A built-in, such as the constructor of an exception, has no signature.
        return [["args", "*", True]]
    return [[p.name, KINDS[p.kind], p.default is not p.empty or "*" in KINDS[p.kind]] for p in found]
