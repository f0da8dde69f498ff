"""How a game words a change to a sheet. A sentence is a `string.Template`, in which $name is the character's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class EntryWording:
    """The sentences for gaining and losing an entry.

    Each may also use $kind, $entry and $level, which is the level that the entry is left at.
    """

    gained: str = "$name gains the $kind $entry."
    lost: str = "$name loses the $kind $entry."
    raised: str = "$name raises the $kind $entry to level $level."
    lowered: str = "$name lowers the $kind $entry to level $level."

    def sentence(self, old_level: int, new_level: int) -> str:
        """The sentence for a change of level, where level 0 is off the sheet."""
        if not new_level:
            return self.lost
        if old_level in (0, new_level):
            return self.gained
        return self.raised if new_level > old_level else self.lowered


@dataclass(frozen=True)
class FieldWording:
    """How a change to a field is told. Its sentences, for filling and for emptying it, may use $by, $old and $new."""

    # What a sentence calls the field, where its own name will not do.
    noun: str = ""
    filled: str = ""
    emptied: str = ""


PLAIN = EntryWording()
# For things that are counted, not ranked.
STACKED = EntryWording(
    raised="$name gains another $entry, and now has $level.", lowered="$name loses one $entry, and has $level left."
)
# For entries that are sentences themselves.
QUOTED = EntryWording(gained="$name gains the $kind “$entry”.", lost="$name loses the $kind “$entry”.")
