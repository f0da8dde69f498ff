"""A table as text that the reader gives back unchanged."""

from ..core.definitions import RollTable
from ..core.ranges import label


def written(table: RollTable) -> str:
    rows = "\n".join(f"- {label(low, high)}: {text}" for low, high, text in table.spans)
    about = f"About: {table.summary}\n" if table.summary else ""
    return f"{about}Die: {table.die}\n\n{rows}"
