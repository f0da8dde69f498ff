import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_url):
    """Every evening is played on both databases."""
    return database_url if request.param == "sqlite" else request.getfixturevalue("postgres_url")
