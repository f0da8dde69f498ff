"""The simulated server's channels and threads, which come and go."""

from itertools import count

import discord
from simcord.enums import ChannelType


class Places:
    """The channels and threads that exist. Each private one is open to the server's owner and one player."""

    def __init__(self, table, chance):
        self._table, self._chance, self._numbers = table, chance, count(1)
        self._backend = table.env.backend
        self._category = table.guild.create_category("games")
        self.all = [table.channel, table.stage.backstage]
        self.deleted = 0
        self._guests = {}

    def open_to(self, seat):
        return [place for place in self.all if place.id not in self._guests or seat.id in self._guests[place.id]]

    @property
    def public(self):
        return [place for place in self.all if place.id not in self._guests]

    def campaign_in(self, place, campaigns):
        """The one that is played there: a thread's own, or else its channel's, its category's or the server's."""
        around = [place.id]
        while parent := self._backend.get_channel(around[-1]).parent_id:
            around.append(parent)
        nearest_first = (c for at in (*around, self._table.guild.id) for c in campaigns.values() if at in c.places)
        return next(nearest_first, None)

    async def add_channel(self, *, private=False, in_category=False):
        guild, guests = self._table.guild, self._invited() if private else ()
        overwrites = {seat.member: discord.PermissionOverwrite(view_channel=True) for seat in guests}
        if private:
            overwrites[guild.default_role] = discord.PermissionOverwrite(view_channel=False)
            overwrites[self._table.env.bot.user] = discord.PermissionOverwrite(view_channel=True)
        name, category = self._name("channel", private), self._category if in_category else None
        return await self._added(guild.create_text_channel(name, overwrites=overwrites, category=category), guests)

    async def add_thread(self, *, private=False):
        parent = self._chance.choice([place for place in self.public if not place.is_thread] or [None])
        parent, guests = parent or await self.add_channel(), self._invited() if private else ()
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        made = self._backend.create_thread(parent.id, self._name("thread", private), self._table.gm.id, type=kind)
        for user in (self._table.env.bot.user, *guests[1:]):
            self._backend.add_thread_member(made.id, user.id)
        return await self._added(next(thread for thread in parent.threads if thread.id == made.id), guests)

    async def delete(self, place):
        """A channel takes its threads with it."""
        doomed = {each.id for each in (*place.threads, place)}
        for each in (*place.threads, place):
            self._backend.delete_channel(each.id)
        self.all = [each for each in self.all if each.id not in doomed]
        self.deleted += len(doomed)
        await self._table.env.settle()
        if not self.public:
            await self.add_channel()

    def _invited(self):
        table = self._table
        return table.gm, self._chance.choice((table.ana, table.bo, table.cy))

    def _name(self, kind, private):
        return f"{'private-' if private else ''}{kind}-{next(self._numbers)}"

    async def _added(self, place, guests):
        self.all.append(place)
        if guests:
            self._guests[place.id] = {seat.id for seat in guests}
        await self._table.env.settle()
        return place
