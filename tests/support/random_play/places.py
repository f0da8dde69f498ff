"""The simulated server's channels and threads, which come and go."""

from itertools import count

from tests.support.places import delete, private_channel, thread_in


class Places:
    """The channels and threads that exist. Each private one is open to the server's owner and one player."""

    def __init__(self, table, chance):
        self._table, self._chance, self._numbers = table, chance, count(1)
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
        while parent := self._table.env.backend.get_channel(around[-1]).parent_id:
            around.append(parent)
        nearest_first = (c for at in (*around, self._table.guild.id) for c in campaigns.values() if at in c.places)
        return next(nearest_first, None)

    async def add_channel(self, *, private=False, in_category=False):
        table, guests, name = self._table, self._guests_if(private), self._name("channel", private)
        if private:
            return self._added(await private_channel(table, *guests, name=name), guests)
        channel = table.guild.create_text_channel(name, category=self._category if in_category else None)
        await table.env.settle()
        return self._added(channel, guests)

    async def add_thread(self, *, private=False):
        parent = self._chance.choice([place for place in self.public if not place.is_thread])
        guests, name = self._guests_if(private), self._name("thread", private)
        return self._added(await thread_in(self._table, parent, *guests, name=name), guests)

    async def delete(self, place):
        """A channel takes its threads with it. There is always a public channel afterwards."""
        for doomed in (*place.threads, place):
            await delete(self._table, doomed)
            self.all = [each for each in self.all if each.id != doomed.id]
            self.deleted += 1
        if not self.public:
            await self.add_channel()

    def _guests_if(self, private):
        table = self._table
        return [self._chance.choice((table.ana, table.bo, table.cy))] if private else []

    def _name(self, kind, private):
        return f"{'private-' if private else ''}{kind}-{next(self._numbers)}"

    def _added(self, place, guests):
        self.all.append(place)
        if guests:
            self._guests[place.id] = {seat.id for seat in (self._table.gm, *guests)}
        return place
