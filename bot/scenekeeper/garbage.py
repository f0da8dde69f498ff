"""When Python looks for garbage."""

import gc

# At Python's own 700 new objects, it would look more than once a roll, and take a fifth longer to import the bot.
_THRESHOLDS = 20_000, 10, 10


def collect_seldom() -> None:
    gc.set_threshold(*_THRESHOLDS)


def keep_all_so_far() -> None:
    """Leaves what has been loaded out of every later search, since it is kept for good."""
    gc.freeze()
    gc.enable()
