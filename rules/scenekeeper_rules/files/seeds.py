"""Dice that can be checked: a seed's hash is published first, and the seed itself once it is spent."""

import hashlib
from typing import Annotated

from pydantic import Field

from ..core import limits
from ..core.events import Event
from ..core.model import Model
from ..core.refusal import OutOfDate
from ..core.table import Table

Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Seed(Model):
    """The seed of every action after the seed before it, up to `last_action`."""

    last_action: int = Field(ge=0, le=limits.NUMBER)
    hash: Hex
    # None unless a GM has revealed it.
    seed: Hex | None = None


class SeedSealed(Event):
    """A seed's hash was published, before any die was rolled from it."""

    TAG = "seed.sealed"

    hash: Hex

    def tell(self) -> str:
        return f"The dice seed's hash is {self.hash}."


class SeedRevealed(Event):
    """A seed was spent and published, and another took its place."""

    TAG = "seed.revealed"

    seed: Hex
    hash: Hex
    next_hash: Hex

    def tell(self) -> str:
        return f"The dice seed with the hash {self.hash} was {self.seed}. The new seed's hash is {self.next_hash}."


def reveal(table: Table, seed: bytes, successor: bytes, agreed: str) -> Seed:
    """Spends the seed. `agreed` is the start of the hash that the GM was shown, so a double click spends one."""
    table.require_gm("reveal the dice seed")
    if not seed_hash(seed).startswith(agreed):
        raise OutOfDate("That seed has already been revealed. /campaign reveal offers the one in use.")
    table.final = True
    table.emit(SeedRevealed(seed=seed.hex(), hash=seed_hash(seed), next_hash=seed_hash(successor)))
    return Seed(last_action=table.campaign.action, hash=seed_hash(seed), seed=seed.hex())
