"""The events of adventures."""

from .importing import AdventureImported

KINDS = (AdventureImported,)
