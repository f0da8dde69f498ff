"""Recomputing the dice in a campaign file."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..core import limits
from ..core.dice import Die, seeded_face
from .campaign_reader import CampaignFile
from .campaigns import LoggedAction
from .seeds import seed_hash


@dataclass
class Verdict:
    """What recomputing a file's dice found. Every die in the file is counted once."""

    recomputed: int = 0
    thrown: int = 0
    # Rolled from a seed that has not been revealed.
    sealed: int = 0
    # Rolled together with a secret, in a player's copy.
    withheld: int = 0
    faults: list[str] = field(default_factory=list)


def verify(file: CampaignFile) -> Verdict:
    seeds, verdict = file.cover.seeds, Verdict()
    for seed in seeds:
        if seed.seed and seed_hash(bytes.fromhex(seed.seed)) != seed.hash:
            verdict.faults.append(f"The seed up to action {seed.last_action} does not have the hash {seed.hash}.")
    ends = [seed.last_action for seed in seeds]
    for logged in file.log():
        dice = [die for event in logged.events for die in event.dice]
        secret, interaction = seeds[bisect_left(ends, logged.action.number)].seed, logged.action.interaction
        # An action's dice are all thrown or all rolled, so marking one as thrown does not hide it.
        if all(die.thrown for die in dice):
            verdict.thrown += len(dice)
        elif secret is None:
            verdict.sealed += len(dice)
        elif interaction is None:
            verdict.withheld += len(dice)
        else:
            verdict.recomputed += len(dice)
            verdict.faults += _altered(logged, dice, bytes.fromhex(secret), interaction)
    return verdict


def _altered(logged: LoggedAction, dice: list[Die], seed: bytes, interaction: int) -> Iterator[str]:
    for index, die in enumerate(dice):
        place = f"Action {logged.action.number} by {logged.action.user_name}, die {index + 1}"
        if not 1 <= die.sides <= limits.NUMBER:
            yield f"{place} was altered: no die has {die.sides} sides."
        elif die.index != index:
            yield f"{place} was altered: a die was removed, added or moved here."
            return
        elif (face := seeded_face(seed, interaction, index, die.sides)) != die.face:
            yield f"{place} was altered: the d{die.sides} for {die.why} shows {die.face}, but the seed gives {face}."
