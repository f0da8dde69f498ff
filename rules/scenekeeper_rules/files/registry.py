"""Making every stored kind known in a process that has loaded no commands."""

import importlib
import pkgutil

import scenekeeper_rules


def load_every_kind() -> None:
    """A class is registered under its TAG when its module is imported."""
    for module in pkgutil.walk_packages(scenekeeper_rules.__path__, f"{scenekeeper_rules.__name__}."):
        importlib.import_module(module.name)
