"""The fullest cards, with the longest names, each in one message that Discord would take."""

from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.party import named
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.ubs.characters import npcs
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.contests import committing
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.rolls import calls, checks
from scenekeeper_rules.ubs.rolls.approach import Approach
from tests.support.messages import walk


def longest(start, length=80):
    """Asterisks double when they are escaped."""
    return start.ljust(length, "*")


def fits(message):
    parts = list(walk(message.handle.components))
    text = sum(len(part["content"].encode("utf-16-le")) // 2 for part in message.parts(10))
    options = [option for select in message.parts(3) for option in select["options"]]
    return (
        len(parts) <= 40
        and text <= 4000
        and all(len(part["custom_id"]) <= 100 for part in message.parts(2, 3))
        and all(len(button["label"]) <= 80 for button in message.parts(2))
        and all(len(select["options"]) <= 25 for select in message.parts(3))
        and all(len(option["label"]) <= 100 and len(option["value"]) <= 100 for option in options)
    )


def crowd(table):
    """Thirty players' characters, the first with a full sheet, and fifty NPCs."""
    scenes.start_scene(table, SceneRequest(longest("Goal", 300)))
    for number in range(30):
        hero = characters.enrol(table, Sheet(name=longest(f"Hero {number}"), owner=1000 + number))
        characters.seat(table, hero.owner, hero)
    entries = [Entry(kind="skill", name=longest(f"Skill {n}")) for n in range(150)]
    entries += [Entry(kind="fault", name=longest(f"Fault {n}"), detail="both heart") for n in range(149)]
    table.put(named(table, Sheet, longest("Hero 0")).adding(Entry(kind="species", name="Geist"), *entries))
    mob = npcs.add_npcs(table, longest("Mob", 76), 5, 25)
    npcs.add_npcs(table, longest("Boss", 76), 5, 25, scores={"brute": 30})
    for number in range(5):
        hero = longest(f"Hero {number}")
        checks.check(table, hero, Approach("wits"), reason=longest("Reason"))
        rivals = [named(table, Sheet, longest("Hero 9")).id, *(npc.id for npc in mob[:10])]
        committing.versus(table, hero, Approach("wits"), Opponents(rivals))
    calls.call_check(table, [], Approach("wits"), longest("Reason"))


async def test_the_fullest_cards_fit(table):
    gm = table.gm
    await gm.play(crowd)
    card = await gm.slash("scene show")
    replies = [card, await gm.click("GM", card)]
    assert longest("Mob", 76) + " 1" in (await gm.click("Next")).message.selects["Hit someone"]
    replies.append(await gm.slash("sheet", character=longest("Hero 0")))
    await gm.click("Attack", replies[-1])
    await gm.select("Against whom", *(f"{longest('Mob', 76)} {number}" for number in range(1, 12)))
    replies += [await gm.select("Skill or fault", longest("Skill 3")), await gm.click("Join", card)]
    replies += [await gm.slash("odds"), await gm.slash("ubs call", stat="wits", character=longest("Hero 0"))]
    replies.append(await gm.click("Skill or fault", replies[-1]))
    assert [len(reply.messages) for reply in replies] == [1] * len(replies)
    replies += [await gm.slash("ubs call", stat="wits"), await gm.slash("ubs join", stat="wits")]
    assert " wins" in replies[-1].public or "dead heat" in replies[-1].public
    assert all(fits(message) for message in gm.messages)
