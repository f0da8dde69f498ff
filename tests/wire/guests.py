"""Places that lack the bot, where a user who has installed it on their account can still use it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .base import Json, WireError, snowflake
from .guild import Channel, Guild, Member
from .interaction import Interaction, Reply
from .message import Message

if TYPE_CHECKING:
    from .server import Discord

SERVER, BOT_DM, GROUP_CHAT = 0, 1, 2  # Discord's interaction contexts


class Elsewhere(Guild):
    """A server or chat of which the bot is told nothing. It has one channel and one user."""

    def __init__(self, discord: Discord, context: int) -> None:
        super().__init__(discord, "Elsewhere", snowflake())
        self.chat = self.channel("chat")
        self.user = Carrier(self, "Uma", context)
        del discord.channels[self.chat.id]

    def announce(self, event: str, data: Json, intent: int = 1) -> None:
        pass


class Carrier(Member):
    """A user who has the application on their account. They are offered only what Discord would offer them."""

    def __init__(self, guild: Guild, name: str, context: int = SERVER) -> None:
        super().__init__(guild, name, manage_guild=True)
        self.context = context

    @property
    def installs(self) -> Json:
        """The installs that let them use the application here, each with its owner."""
        if self.context == BOT_DM:
            return {"0": "0"}
        return {"1": str(self.id)} | ({"0": str(self.guild.id)} if self.guild.id in self.guild.discord.guilds else {})

    @property
    def offered(self) -> set[str]:
        return {
            command["name"]
            for command in self.guild.discord.commands
            if self.context in (command.get("contexts") or (SERVER, BOT_DM, GROUP_CHAT))
            and any(str(kind) in self.installs for kind in command.get("integration_types") or (0,))
        }

    async def _act(self, channel: Channel, kind: int, data: Json, source: Message | None = None) -> Reply:
        if "name" in data and data["name"] not in self.offered:
            raise WireError(f"/{data['name']} is not offered here")
        return await _Carried(self, channel, kind, data, source).run()


class _Carried(Interaction):
    member: Carrier

    def _json(self) -> Json:
        user = self.member
        data = super()._json() | {"context": user.context, "authorizing_integration_owners": user.installs}
        if user.context == SERVER:
            return data | {"guild": {"id": data["guild_id"], "locale": "en-US", "features": []}}
        chat = {"id": data["channel_id"], "type": 1 if user.context == BOT_DM else 3, "owner_id": str(user.id)}
        outside = {key: value for key, value in data.items() if key not in ("guild_id", "guild_locale", "member")}
        return outside | {"user": user.user, "channel": chat}
