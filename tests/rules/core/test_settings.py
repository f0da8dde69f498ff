from typing import Annotated, Literal

import pytest
from pydantic import Field

from scenekeeper.games import load_games
from scenekeeper_rules.core import fields
from scenekeeper_rules.core.settings import Means, Settings

SWITCHES = [
    pytest.param(kind, name, id=f"{game.rules.key} {name}")
    for game in load_games()
    for kind in [game.rules.settings]
    for name in kind.meanings()
    if fields.options(kind, name) == ["on", "off"]
]


class Weather(Settings):
    fog: bool = Field(False, description="Fog hides the map")
    wind: Annotated[Literal["calm", "gale"], Means({"calm": "Arrows fly true", "gale": "Arrows miss"})] = Field(
        "calm", description="What the wind does"
    )
    rain_days: int = Field(0, description="The days that rain lasts")


@pytest.mark.parametrize(
    ("name", "value", "meaning"),
    [
        ("fog", True, "Fog hides the map"),
        ("fog", False, "“Fog hides the map” does not apply"),
        ("wind", "calm", "Arrows fly true"),
        ("wind", "gale", "Arrows miss"),
        ("rain-days", 0, "The days that rain lasts"),
    ],
)
def test_a_setting_says_what_its_value_means(name, value, meaning):
    assert Weather(**{fields.attribute(name): value}).present_meaning(name) == meaning


@pytest.mark.parametrize(("kind", "name"), SWITCHES)
def test_no_switch_means_the_same_on_and_off(kind, name):
    on, off = (kind(**{fields.attribute(name): value}).present_meaning(name) for value in (True, False))
    assert on != off
