"""Pictures inside a file, where they are base64."""

import base64
from typing import Any

from pydantic import Field

from ..core.entity import Entity
from ..core.model import Model, UserId
from ..core.pictures import KEY, SIDE, Quota
from ..core.refusal import Refusal
from .imaging import scaled

# Above a campaign's own quota, since undo can bring pictures back into one that is full.
FILE_QUOTA = Quota(1000, 150)
# What a byte of picture comes to in a file: as base64, and as base64 that is gzipped.
AS_TEXT, GZIPPED = 1.34, 1.03


class FiledPicture(Model):
    """A picture in a campaign file."""

    key: str = Field(pattern=f"^{KEY}$")
    # Who sent it, so that it still goes with their data.
    user: UserId = 0
    data: str


def picture_of(entity: Entity) -> str:
    """The key of its picture, or ""."""
    return str(getattr(entity, "picture", ""))


def to_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def from_text(text: Any, side: int = SIDE) -> bytes:
    """A picture out of a file, checked and scaled as an upload is. It may be wrapped, or be a `data:` address."""
    try:
        data = base64.b64decode("".join(str(text).rpartition("base64,")[2].split()), validate=True)
    except ValueError:
        raise Refusal("It should be a picture as base64, as an export writes it.") from None
    return scaled(data, side)
