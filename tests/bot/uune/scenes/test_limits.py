"""The fullest cards still fit Discord, and names stay text."""

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.moves import characters, scenes, sheets
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features.definitions import Feature
from scenekeeper_rules.uune.gm.tables import difficulty
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.scenes import editing, imposing, state, stocking


def long(number, length=limits.NAME):
    return f"{number} ".ljust(length, "*")


def fits(reply_or_message):
    (message,) = getattr(reply_or_message, "messages", [reply_or_message])
    return len(message.markdown) <= 4000 and len(message.parts(*range(1, 20))) <= 40


def crowd(table):
    for number in range(14):
        characters.create(table, long(number))
        sheets.add_entry(table, None, "feature", "Jack of All Trades")
    tags = ", ".join(long(number) for number in range(state.MOST_TAGS))
    scenes.start_scene(table, SceneRequest(long(0, limits.GOAL), 5000, "fight", tags))
    for number in range(1, state.MOST_GOALS):
        editing.add_goal(table, long(number, limits.GOAL), 150, long(number))
    for number in range(difficulty.MOST_ENEMIES):
        stocking.add(table, "enemy", f"#{long(number)}"[:-1], 10)
        stocking.add(table, "environment", long(f"e{number}"))
        imposing.impose(table, long(f"e{number}"), "advantage")


async def test_a_scene_of_two_hundred_rolls_at_every_limit(table):
    await table.gm.play(crowd)
    for start in range(0, 200, 10):
        await table.gm.play(
            lambda t, start=start: [
                roll_named(t, long(number % 14), "information", long(f"i{number}"), "advantage", new=True)
                for number in range(start, start + 10)
            ]
        )
    shown = await table.gm.slash("scene show")
    assert fits(shown)
    assert "#200" in shown.text
    for label in ("All rolls", "Roll", "GM"):
        assert fits(await table.gm.click(label, shown))
    assert fits(await table.gm.click("More"))
    assert fits(await table.gm.click("Strike a roll"))
    assert fits(await table.gm.slash("karma"))


async def test_a_full_sheet_pages_its_resources(scene):
    def fill(table):
        for feature in table.catalogue.all(Feature):
            sheets.add_entry(table, "Mira", "feature", feature.name, "odd 3" if feature.asks else None)
        mira = table.first(Hero, name="Mira")
        table.put(mira.adding(*(Entry(kind="loot", name=long(n)) for n in range(limits.ENTRIES - len(mira.entries)))))

    await scene.gm.play(fill)
    assert fits(await scene.ana.slash("sheet"))
    picker = await scene.ana.click("Roll", await scene.card())
    assert fits(picker)
    await scene.ana.click("Next", picker)
    assert "rolls 30" in (await scene.ana.select("Pick resources", long(30), on=picker)).public


async def test_names_stay_text(scene):
    await scene.ana.slash("character rename", name="**@everyone")
    rolled = await scene.ana.slash("roll lie", name="_I_ am <@1>")
    assert "**@everyone rolls the lie “_I_ am <@1>”" in rolled.public
    assert "**@everyone: _I_ am <@1>" in (await scene.card()).text
    assert not rolled.pings
