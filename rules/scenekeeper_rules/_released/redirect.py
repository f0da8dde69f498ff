"""Answering an old import path or name with what has replaced it, and a `DeprecationWarning`.

A table's rows are relative to its package:

| Row | Means |
| --- | --- |
| `"old.module": "new.module"` | The module has moved, with every name that has no row of its own |
| `"old.package": ""` | The package is gone, and only leads to its old modules |
| `"old.module:name": "new.module:name"` | One name has moved or changed |
| `"module:Class.old": "new"` | An attribute has another name. The module and class are as they are called now |
"""

import sys
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def keep_old_names(package: str, table: Mapping[str, str]) -> None:
    """Makes the table's old paths and names importable. Call it before the package imports anything else."""
    sys.meta_path.insert(0, _Finder(package, table))


class _Finder(MetaPathFinder):
    """The import hook for each module in the table, so that no current module needs a line about old names."""

    def __init__(self, package: str, table: Mapping[str, str]) -> None:
        self._package = package
        self._rows: dict[str, dict[str, str]] = defaultdict(dict)
        for old, new in table.items():
            module, _, name = old.partition(":")
            self._rows[f"{package}.{module}"][name] = new

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self._rows:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder that an upgrade has emptied is found too, without a file.
        if spec is None or spec.origin is None:
            is_package = any(module.startswith(f"{name}.") for module in self._rows)
            return ModuleSpec(name, _Loader(self._package, self._rows[name], None), is_package=is_package)
        spec.loader = _Loader(self._package, self._rows[name], spec.loader)
        return spec


class _Loader(Loader):
    """The loader of a module in the table. It runs the file that is there now, if any, and adds the old names."""

    def __init__(self, package: str, rows: Mapping[str, str], current: Loader | None) -> None:
        self._package, self._rows, self._current = package, rows, current

    def __getattr__(self, name: str) -> Any:
        """Passes on whatever else tracebacks and `importlib.resources` ask of a loader."""
        return getattr(self._current, name)

    def exec_module(self, module: ModuleType) -> None:
        if self._current:
            self._current.exec_module(module)
        vars(module)["__getattr__"] = lambda name: self._old_name(module, name)
        for row, new in self._rows.items():
            owner, _, old = row.rpartition(".")
            if owner:
                setattr(getattr(module, owner), old, _renamed_attribute(row, new))

    def _old_name(self, module: ModuleType, name: str) -> Any:
        if name == "__all__":
            return self._star_names(module)
        new = self._rows.get(name) or self._moved_with_the_module(module, name)
        if not new:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        place = f"{self._package}.{new}"
        advice = "" if new.startswith("_released") else f": use {place.replace(':', '.')}"
        warnings.warn(f"{module.__name__}.{name} is deprecated{advice}", DeprecationWarning, stacklevel=3)
        return resolve_name(place)

    def _star_names(self, module: ModuleType) -> list[str]:
        """What `import *` brings: the names that the module has now, and those that it had."""
        names = {*vars(module), *self._rows, *(vars(self._successor()) if self._rows.get("") else ())}
        return sorted(name for name in names if name.isidentifier() and not name.startswith("_"))

    def _moved_with_the_module(self, module: ModuleType, name: str) -> str | None:
        if name.startswith("__") or not self._rows.get(""):
            return None
        # Where a package has taken the old module's path, `from package import submodule` asks here first.
        if hasattr(module, "__path__") and PathFinder.find_spec(f"{module.__name__}.{name}", module.__path__):
            return None
        return f"{self._rows['']}:{name}" if name in vars(self._successor()) else None

    def _successor(self) -> ModuleType:
        return import_module(f"{self._package}.{self._rows['']}")


def _renamed_attribute(old: str, new: str) -> property:
    def successor() -> str:
        warnings.warn(f"{old} is deprecated: use {new}", DeprecationWarning, stacklevel=3)
        return new

    return property(lambda owner: getattr(owner, successor()), lambda owner, value: setattr(owner, successor(), value))
