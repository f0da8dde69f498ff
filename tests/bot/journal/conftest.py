import pytest

from tests.support.files import share_workers


@pytest.fixture
async def vex(table):
    """The GM's card of a hidden person with a secret."""
    return await table.gm.slash("page", name="Vex", kind="person", text="A **tired** smuggler.", secret="The heir.")


@pytest.fixture
def workers(table):
    share_workers(table)
