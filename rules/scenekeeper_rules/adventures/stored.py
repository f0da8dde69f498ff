"""The entities and events of this package."""

KINDS: tuple[type, ...] = ()
