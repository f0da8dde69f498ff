import pytest

from tests.rules.ubs.support import Ubs


@pytest.fixture
def ubs():
    return Ubs()
