"""Exact chances of a d20 roll and of a casting."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ...core.numbers import percent, signed

# What d6 + stress must reach for an impairment, and for the casting to fail.
IMPAIRS = 7
RUINS = 10

_SIXTH, _FIFTH = Fraction(1, 6), Fraction(1, 5)


def _at_least(face: int, sides: int) -> Fraction:
    return Fraction(max(0, min(sides, sides + 1 - face)), sides)


def chance_of(bonus: int, dc: int) -> Fraction:
    return _at_least(dc - bonus, 20)


def with_odds(name: str, bonus: int, dc: int) -> str:
    """A button's label: "Parry +4 · 65%". Against a hidden DC, which is 0, it gives no chance."""
    return f"{name[:50]} {signed(bonus)}" + (f" · {percent(chance_of(bonus, dc))}" if dc else "")


@dataclass(frozen=True)
class Chances:
    """How likely each result of a casting is."""

    success: Fraction
    # That a stress die shows 1, so that backlash is rolled; and within that, an impairment; and within that, ruin.
    backlash: Fraction
    impairment: Fraction
    ruin: Fraction


@dataclass(frozen=True)
class Pool:
    """Dice about to be rolled. After a push, the sixes that were kept leave fewer to find."""

    base: int
    stress_dice: int
    # What a backlash die adds.
    stress: int
    sixes_needed: int

    def pushed(self, base_sixes: int, stress_sixes: int) -> "Pool":
        return Pool(
            self.base - base_sixes,
            self.stress_dice - stress_sixes + 1,
            self.stress + 1,
            self.sixes_needed - base_sixes - stress_sixes,
        )

    def _shortfalls(self, stress_six: Fraction) -> dict[tuple[int, int], Fraction]:
        """The chance of each count of base and stress sixes that is too few."""
        return {
            (base, stress): _binomial(self.base, base, _SIXTH) * _binomial(self.stress_dice, stress, stress_six)
            for base in range(min(self.base + 1, self.sixes_needed))
            for stress in range(min(self.stress_dice + 1, self.sixes_needed - base))
        }

    @property
    def _calm(self) -> Fraction:
        return (1 - _SIXTH) ** self.stress_dice

    def chances(self) -> Chances:
        enough = 1 - sum(self._shortfalls(_SIXTH).values())
        # A stress die that is known not to be a 1 is a 6 one time in five.
        enough_and_calm = self._calm * (1 - sum(self._shortfalls(_FIFTH).values()))
        impairs, ruins, backlash = (
            _at_least(IMPAIRS - self.stress, 6),
            _at_least(RUINS - self.stress, 6),
            1 - self._calm,
        )
        success = enough_and_calm + (enough - enough_and_calm) * (1 - ruins)
        return Chances(success, backlash, backlash * impairs, backlash * ruins)

    def chances_pushing(self) -> Chances:
        """The chances of a caster who pushes whenever the roll fails and a push is allowed."""
        first = self.chances()
        pushes = [
            (self._calm * odds, self.pushed(*sixes).chances()) for sixes, odds in self._shortfalls(_FIFTH).items()
        ]
        return Chances(
            first.success + sum(weight * push.success for weight, push in pushes),
            first.backlash + sum(weight * push.backlash for weight, push in pushes),
            first.impairment + sum(weight * push.impairment for weight, push in pushes),
            first.ruin + sum(weight * push.ruin for weight, push in pushes),
        )


def _binomial(dice: int, hits: int, chance: Fraction) -> Fraction:
    return comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits)
