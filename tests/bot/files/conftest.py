import pytest

from tests.support.files import play_a_while


@pytest.fixture
def system():
    return "ubs"


@pytest.fixture
async def hero(table, system):
    """The name of Ana's character, in a campaign that has been played for a while."""
    return await play_a_while(table, system)
