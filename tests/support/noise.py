"""Measuring how much a table says in public."""

from scenekeeper_rules.core.moves import campaigns


def public(table):
    """The messages that stand in the channel for everyone, ping lines among them."""
    return [message for message in table.cy.messages if not message.ephemeral]


async def setting(table, name, value):
    await table.gm.play(lambda seen: campaigns.change_setting(seen, name, value))


class Counted:
    """Every public message that is ever seen in the channel, so that one which is deleted still counts."""

    def __init__(self, table):
        self._table, self._before = table, {message.id for message in public(table)}
        self._seen = set()

    async def after(self, step):
        reply = await step
        self._seen |= {message.id for message in self.standing}
        return reply

    @property
    def sent(self):
        return len(self._seen)

    @property
    def standing(self):
        return [message for message in public(self._table) if message.id not in self._before]


def assert_no_odds(table):
    for message in public(table):
        assert "%" not in " ".join([message.text, *message.buttons]), message
