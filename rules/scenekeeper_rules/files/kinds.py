"""The three kinds of file, and how large each may be."""

from dataclasses import dataclass
from typing import Literal

from ..core.refusal import Refusal


@dataclass(frozen=True)
class FileKind:
    """A kind of file, its size limit, and the command that takes it."""

    name: Literal["character", "campaign", "pack"]
    # In bytes, once unpacked.
    most: int
    command: str

    def require_size(self, size: int) -> None:
        if size > self.most:
            raise Refusal(f"That is larger than a {self.name} file may be: the limit is {self.most / 2**20:g} MB.")


CHARACTER = FileKind("character", 2 * 2**20, "/character import")
CAMPAIGN = FileKind("campaign", 256 * 2**20, "/campaign import")
PACK = FileKind("pack", 2**19, "/campaign pack")
