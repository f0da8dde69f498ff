"""The Cog of random tables."""

from ...respond.cog import FeatureCog
from .cards import result, tables
from .commands import table


class TablesCog(FeatureCog, name="tables"):
    modules = (result, table, tables)
