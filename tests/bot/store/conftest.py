import pytest

from scenekeeper.store.database import Database


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    return request.getfixturevalue("database_url" if request.param == "sqlite" else "postgres_url")


@pytest.fixture
async def database(url):
    opened = Database(url)
    await opened.open()
    yield opened
    await opened.close()
