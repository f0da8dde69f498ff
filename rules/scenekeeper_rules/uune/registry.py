"""Every feature that has code of its own."""

from ..core.character import Entry
from .power import Power

POWERS: tuple[Power, ...] = ()


def powers_of(entry: Entry) -> list[Power]:
    """A homebrew feature has no code, even one that takes a built-in name."""
    return [power for power in POWERS if power.feature == entry.name and entry.homebrew is None]
