"""The kinds of file, and how large each may be."""

from dataclasses import dataclass
from typing import Literal

from ..core.refusal import Refusal


@dataclass(frozen=True)
class FileKind:
    """A kind of file, its size limit, and the command that takes it."""

    name: Literal["character", "campaign", "pack", "table", "adventure"]
    # In bytes, once unpacked.
    most: int
    command: str

    @property
    def a_file(self) -> str:
        return f"{'an' if self.name == 'adventure' else 'a'} {self.name} file"

    def not_this(self, found: "FileKind") -> Refusal:
        return Refusal(f"That is {found.a_file}, not {self.a_file}. It goes to {found.command}.")

    def require_size(self, size: int) -> None:
        if size > self.most:
            raise Refusal(f"That is larger than {self.a_file} may be: the limit is {self.most / 2**20:g} MB.")


CHARACTER = FileKind("character", 2 * 2**20, "/character import")
CAMPAIGN = FileKind("campaign", 256 * 2**20, "/campaign import")
PACK = FileKind("pack", 2**19, "/campaign pack")
TABLE = FileKind("table", 2**20, "/table")
ADVENTURE = FileKind("adventure", 8 * 2**20, "/prep")
