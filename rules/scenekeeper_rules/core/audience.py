"""Who is acting, and who may see what."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Self

from .model import Model, Stored, UserId


@dataclass(frozen=True, slots=True)
class Actor:
    """A user who acts or reads."""

    user: int
    name: str
    is_gm: bool = False
    manages_server: bool = False
    # The channels whose play they may read. None stands for all.
    places: Container[int] | None = field(default=None, compare=False)

    def may_look_in(self, channel: int | None) -> bool:
        return channel is None or self.is_gm or self.places is None or channel in self.places


# The viewer of anything posted in the open. No real user has its id.
ONLOOKER = Actor(user=2**63 - 1, name="")


class Audience(Model):
    """A secret's readers: the GMs, and these users."""

    users: tuple[UserId, ...] = ()

    def includes(self, viewer: Actor) -> bool:
        return viewer.is_gm or viewer.user in self.users


GMS_ONLY = Audience()


def gms_and(*users: int | None) -> Audience:
    return Audience(users=tuple(dict.fromkeys(user for user in users if user is not None)))


class Guarded(Stored):
    """Something that may be a secret as a whole (`audience`), or hold one (`redacted`)."""

    audience: Audience | None = None

    def redacted(self, viewer: Actor) -> Self:
        """This, without the hidden values that a viewer who is not a GM may not see."""
        return self

    def seen_by(self, viewer: Actor) -> Self | None:
        if self.audience is not None and not self.audience.includes(viewer):
            return None
        return self if viewer.is_gm else self.redacted(viewer)
