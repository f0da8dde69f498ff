import pytest

from scenekeeper_rules.core import fields


@pytest.mark.parametrize("system", ["uune"])
async def test_a_rule_says_what_the_present_value_of_its_setting_means(table):
    off = (await table.ana.slash("rules", topic="approval")).text
    assert "is off: " in off
    assert "is off: The GM must approve" not in off
    await table.gm.slash("campaign set", setting="approval", value="on")
    assert "is on: The GM must approve" in (await table.ana.slash("rules", topic="approval")).text


@pytest.mark.parametrize("system", ["uune", "classic", "ubs", "redage"])
async def test_every_setting_can_be_looked_up(table):
    settings = await table.ana.look(lambda t: t.settings)
    for name in settings.meanings():
        text = (await table.ana.slash("rules", topic=name)).text.replace("\\", "")
        assert f"{name} is {fields.shown(settings, name)}: {settings.present_meaning(name)}" in text
