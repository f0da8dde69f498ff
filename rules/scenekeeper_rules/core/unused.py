"""Saying which of a command's options had no effect."""

from .events import Event
from .model import FreeText
from .names import listed


class OptionsUnused(Event):
    """A command went ahead without some of the options that it was given."""

    TAG = "options.unused"
    ASIDE = True

    # What has no use for them: a game, a feature or a deed.
    subject: FreeText
    options: tuple[str, ...]

    def tell(self) -> str:
        if len(self.options) == 1:
            return f"{self.subject} has no use for the option {self.options[0]}, so it was left out."
        return f"{self.subject} has no use for the options {listed(self.options)}, so they were left out."


def given(**options: object) -> tuple[str, ...]:
    """The names of the options that have a value, as a command spells them. Zero is a value."""
    typed = (name for name, value in options.items() if value is not False and value not in (None, ""))
    return tuple(name.replace("_", "-") for name in typed)
