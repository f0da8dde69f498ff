import pytest


@pytest.fixture
async def vex(table):
    """The GM's card of a hidden person with a secret."""
    return await table.gm.slash("page", name="Vex", kind="person", text="A **tired** smuggler.", secret="The heir.")
