"""The entities and events of random tables."""

from ..core.catalogue import SavedTable
from .moves import TableChanged, TableRolled

KINDS = (SavedTable, TableChanged, TableRolled)
