"""Where faces come from: a seed, or dice thrown at the table."""

import hashlib
import hmac
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, Literal, Self

from .names import counted
from .refusal import Refusal

Mode = Literal["advantage", "disadvantage"]
# In one action, whatever an imported number asks for. Notation has a lower limit of its own.
MOST_DICE = 50_000
_HASH_BLOCK = 64
_INNER_PAD, _OUTER_PAD = (bytes(byte ^ pad for byte in range(256)) for pad in (0x36, 0x5C))


# Never changed, but not `frozen`, which would cost as much as the rolling.
@dataclass(slots=True, unsafe_hash=True)
class Die:
    """One die as it fell. `index` is its place among the dice of its action."""

    sides: int
    face: int
    why: str
    index: int
    thrown: bool = False


class Dice(ABC):
    """The dice of one action. Every die that it gives is kept in `rolled`."""

    thrown: ClassVar[bool] = False

    def __init__(self) -> None:
        self.rolled: list[Die] = []
        # What a move is about to roll, as a sentence of at most 100 characters for whoever throws their own dice.
        self.plan = ""

    def roll(self, sides: int, why: str) -> int:
        """Rolls one die. `why` ("the extra die", "Time") is stored and shown, so it holds nothing that a user typed."""
        if len(self.rolled) >= MOST_DICE:
            raise Refusal(f"That would roll more than the limit of {MOST_DICE:,} dice in one action.")
        face = self._face(sides, why)
        self.rolled.append(Die(sides, face, why, len(self.rolled), self.thrown))
        return face

    def many(self, number: int, sides: int, why: str) -> tuple[int, ...]:
        return tuple([self.roll(sides, why) for _ in range(number)])

    def finish(self) -> None:  # noqa: B027
        """Checks the dice, once the action has rolled all that it will."""

    @abstractmethod
    def _face(self, sides: int, why: str) -> int: ...


def seeded_face(seed: bytes, nonce: int, index: int, sides: int) -> int:
    """The face of die `index` of the action `nonce`. Draws past the last whole multiple of `sides` are redrawn."""
    fair_range = 2**64 - 2**64 % sides
    for attempt in count():
        draw = int.from_bytes(hmac.digest(seed, b"%d:%d:%d" % (nonce, index, attempt), "sha256")[:8])
        if draw < fair_range:
            break
    return draw % sides + 1


class SeededDice(Dice):
    """Dice computed from a seed: unpredictable without it, and checkable by anyone who has it."""

    def __init__(self, seed: bytes, nonce: int = 0) -> None:
        super().__init__()
        self._seed, self._nonce = seed, nonce
        # HMAC's two keyed states are made once and copied for each die (RFC 2104, section 4), at a third of the cost.
        key = (hashlib.sha256(seed).digest() if len(seed) > _HASH_BLOCK else seed).ljust(_HASH_BLOCK, b"\0")
        self._inner = hashlib.sha256(key.translate(_INNER_PAD) + b"%d:" % nonce)
        self._outer = hashlib.sha256(key.translate(_OUTER_PAD))

    def _face(self, sides: int, why: str) -> int:
        """The same as `seeded_face`, which is left the draws that may have to be redrawn."""
        inner, outer = self._inner.copy(), self._outer.copy()
        inner.update(b"%d:0" % len(self.rolled))
        outer.update(inner.digest())
        draw = int.from_bytes(outer.digest()[:8])
        return (
            draw % sides + 1 if draw + sides < 2**64 else seeded_face(self._seed, self._nonce, len(self.rolled), sides)
        )


class ThrownDice(Dice):
    """Dice whose faces are given ahead. They must be exactly those that the action needs."""

    thrown = True

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = faces

    @property
    def has_more(self) -> bool:
        return len(self.rolled) < len(self._faces)

    @classmethod
    def parse(cls, typed: str) -> Self:
        words = [word for word in re.split(r"[\s,;、+]+", unicodedata.normalize("NFKC", typed).strip(" .")) if word]
        for word in words:
            if not re.fullmatch(r"[0-9]{1,7}", word):
                raise Refusal(f"“{word[:20]}” is not a die's face. Type the faces in order, like 6 3.")
        return cls([int(word) for word in words])

    def _face(self, sides: int, why: str) -> int:
        index = len(self.rolled)
        if index == len(self._faces):
            raise Refusal(f"Too few faces: the next die is a d{sides} for {why}. Throw it, and give all the faces.")
        if not 1 <= self._faces[index] <= sides:
            raise Refusal(f"Die {index + 1} is a d{sides} for {why}, so it cannot show {self._faces[index]}.")
        return self._faces[index]

    def finish(self) -> None:
        if len(self._faces) > len(self.rolled):
            needed = counted(len(self.rolled), "die", "dice")
            raise Refusal(f"Too many faces: this takes {needed}, and you gave {len(self._faces)}.")
