import pytest

from scenekeeper.cogs.welcome.greeting import greet


@pytest.fixture
def system():
    return None


@pytest.fixture
def join(table):
    """Greets the server, since simcord never says that the bot has joined one."""
    return lambda: greet(table.services, table.env.bot.get_guild(table.guild.id))


@pytest.fixture
async def welcome(table, join):
    await join()
    (message,) = table.ana.messages
    return message
