import pytest

from tests.rules.redage.play import Play


@pytest.fixture
def play():
    return Play()
