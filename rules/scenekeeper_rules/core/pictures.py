"""Pictures as the rules know them: a page or a character holds a key, and the bytes are kept beside the campaign."""

import hashlib
from typing import Annotated, NamedTuple

from pydantic import Field

from .refusal import Refusal

KEY = "[0-9a-f]{32}"
# The key of a stored picture, or empty. On an entity the field is called `picture`, which is how it is found.
PictureKey = Annotated[str, Field(pattern=f"^({KEY})?$")]

FORMATS = "PNG, JPEG, WebP or GIF"
UPLOAD_BYTES = 25 * 2**20
UPLOAD_PIXELS = 50_000_000
# What is kept: the longer side in pixels, and the bytes.
SIDE = 1600
PORTRAIT_SIDE = 512
KEPT_BYTES = 2**19


class Quota(NamedTuple):
    """How many pictures may be kept, and how many megabytes of them."""

    pictures: int
    megabytes: int

    def holds(self, sizes: list[int]) -> bool:
        return len(sizes) <= self.pictures and sum(sizes) <= self.megabytes * 2**20

    def __str__(self) -> str:
        return f"{self.pictures:,} pictures or {self.megabytes} MB"


CAMPAIGN_QUOTA = Quota(500, 100)
# So that no one player can fill a campaign.
PLAYER_QUOTA = Quota(100, 10)


def key_for(user: int, data: bytes) -> str:
    """The same picture twice is one, unless two users send it: each must be able to take back their own."""
    return hashlib.sha256(f"{user}:".encode() + data).hexdigest()[:32]


def require_upload_size(size: int) -> None:
    if size > UPLOAD_BYTES:
        raise Refusal(f"A picture can be {UPLOAD_BYTES // 2**20} MB at most, and that is larger. Send a smaller copy.")
