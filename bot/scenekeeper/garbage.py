"""When Python looks for garbage."""

import gc

# At Python's own 700, it would look more than once a roll, and hundreds of times while importing the bot.
_NEW_OBJECTS = 20_000


def collect_seldom() -> None:
    gc.set_threshold(_NEW_OBJECTS)


def keep_all_so_far() -> None:
    """Leaves what has been loaded out of every later search, since it is kept for good."""
    gc.freeze()
    gc.enable()
