from importlib import import_module

import pytest


@pytest.fixture(params=["uune", "classic", "ubs", "redage"])
def game(request):
    return import_module(f"scenekeeper_rules.{request.param}.game").GAME
