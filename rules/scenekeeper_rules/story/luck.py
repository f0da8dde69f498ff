"""How each player's dice fell."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from ..notation.moves import Rolled
from .log import LogEntry

# The player and the name of each character that has a player, by the character's id.
Owners = Mapping[int, tuple[int, str]]


@dataclass
class Luck:
    """One player's dice of one size."""

    sides: int
    count: int
    total: int
    low_is_good: bool = False

    @property
    def expected(self) -> Fraction:
        return Fraction(self.count * (self.sides + 1), 2)


class LuckTally:
    """Everyone's luck over a stretch of the log."""

    def __init__(self, owners: Owners) -> None:
        self._owners = owners
        self._names: dict[int, str] = {}
        self._luck: defaultdict[int, dict[tuple[int, bool], Luck]] = defaultdict(dict)

    def count(self, entry: LogEntry) -> None:
        """Adds an entry's dice to the luck of its character's player, whoever pressed the button."""
        self._names[entry.user] = entry.user_name
        event, shares = entry.event, entry.event.shares()
        if shares is not None:
            lots = [(self._owners[who], list(own)) for who, own in shares.items() if who in self._owners]
        elif event.dice and (event.character or isinstance(event, Rolled)):
            roller = self._owners.get(event.character or 0, (entry.user, ""))
            lots = [(roller, [(die.sides, die.face) for die in event.dice])]
        else:
            # Dice that were for no character, as on a table, are no better high than low.
            lots = []
        for (user, character), dice in lots:
            self._names.setdefault(user, f"{character}'s player")
            for sides, face in dice:
                size = self._luck[user].setdefault((sides, event.LOW_IS_GOOD), Luck(sides, 0, 0, event.LOW_IS_GOOD))
                size.count, size.total = size.count + 1, size.total + face

    def by_player(self) -> list[tuple[str, list[Luck]]]:
        """Each player's name and dice, the size that they rolled most first."""
        return [
            (self._names[user], sorted(sizes.values(), key=lambda size: -size.count))
            for user, sizes in self._luck.items()
        ]
