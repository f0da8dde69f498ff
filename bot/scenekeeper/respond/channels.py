"""Where a channel sits and who can look in it, read from discord.py's cache of a server."""

from dataclasses import dataclass
from enum import IntEnum

import discord

from ..store.campaigns import Place
from ..store.visits import Access

Channel = discord.abc.GuildChannel | discord.Thread


def place_of(guild: int, channel: discord.abc.Snowflake | None) -> Place:
    """Where a channel or thread sits in this server."""
    parent, outer = (channel.parent_id, channel.parent) if isinstance(channel, discord.Thread) else (0, channel)
    return Place(guild, channel.id if channel else 0, parent, getattr(outer, "category_id", None) or 0)


class _Default(IntEnum):
    """Who can view a channel that makes no exception for them."""

    NOBODY = 0
    # Those with a role that views channels, where @everyone does not.
    SOME_ROLES = 1
    EVERYONE = 2


@dataclass(frozen=True)
class _Viewers:
    """A channel's viewers as its permissions name them. The bot has no list of members."""

    default: _Default
    allowed: frozenset[int]
    denied: frozenset[int]

    @classmethod
    def of(cls, channel: discord.abc.GuildChannel) -> "_Viewers":
        guild = channel.guild
        said = {target.id: overwrite.view_channel for target, overwrite in channel.overwrites.items()}
        for_all = said.pop(guild.id, None)
        for own in (guild.me, guild.self_role):
            if own:
                said.pop(own.id, None)
        if for_all is None:
            default = _Default.EVERYONE if guild.default_role.permissions.view_channel else _Default.SOME_ROLES
        else:
            default = _Default.EVERYONE if for_all else _Default.NOBODY
        return cls(default, *(frozenset(who for who, may in said.items() if may is way) for way in (True, False)))

    @property
    def are_everyone(self) -> bool:
        return self.default is _Default.EVERYONE and not self.denied

    def include(self, others: "_Viewers") -> bool:
        """Whether it is certain that all those others are among these."""
        at_least = self.default >= others.default and self.allowed >= others.allowed and self.denied <= others.denied
        return self.are_everyone or at_least


class CachedChannels:
    """The `Channels` of one server, for one user and the channel that they are in."""

    def __init__(self, guild: discord.Guild | None, here: object, user: object = None) -> None:
        # In an outage a guild is cached without its roles and channels.
        self._guild = guild if guild and not guild.unavailable else None
        self._here, self._user = here, user

    def shows_user(self, channel: int) -> bool | None:
        ruling = self._ruling(channel)
        if ruling is None or not isinstance(self._user, discord.Member):
            return self._is_the_server(channel) or None
        return ruling.permissions_for(self._user).view_channel

    def shows_onlookers(self, channel: int) -> bool | None:
        ruling, here = self._ruling(channel), self._outermost(self._here)
        if ruling is None:
            return self._is_the_server(channel) or None
        viewers = _Viewers.of(ruling)
        return viewers.include(_Viewers.of(here)) if here else viewers.are_everyone

    def access_here(self) -> Access | None:
        if _is_private_thread(self._here):
            return Access(open=False)
        if (ruling := self._outermost(self._here)) is None:
            return None
        return Access(_Viewers.of(ruling).are_everyone, ruling.id if isinstance(self._here, discord.Thread) else None)

    def _is_the_server(self, channel: int) -> bool:
        """Whether this is the server's own id, under which founding its campaign is logged."""
        return self._guild is not None and channel == self._guild.id

    def _ruling(self, channel: int) -> discord.abc.GuildChannel | None:
        """The channel whose permissions say who can look in this place, if any does."""
        place = self._guild.get_channel_or_thread(channel) if self._guild else None
        return None if _is_private_thread(place) else self._outermost(place)

    def _outermost(self, place: object) -> discord.abc.GuildChannel | None:
        if self._guild is None or not isinstance(place, Channel):
            return None
        return self._guild.get_channel(place.parent_id if isinstance(place, discord.Thread) else place.id)


def _is_private_thread(place: object) -> bool:
    return isinstance(place, discord.Thread) and place.is_private()
