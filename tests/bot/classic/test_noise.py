"""How much a scene says in public, and what its recap keeps."""

import pytest

from tests.support.noise import Counted, assert_no_odds, setting


async def a_scene(table):
    """Mira's task with two resources and its quality, and Bram's attack on a guard with two and its consequence."""
    gm, ana, bo, counted = table.gm, table.ana, table.bo, Counted(table)
    await counted.after(gm.slash("scene start", goal="The vault"))
    await counted.after(gm.slash("task npc", name="Guard", defense=4))
    steps = [
        (ana, "task start", {"goal": "Pick the lock", "difficulty": 2, "minutes": 5}, "6 4"),
        (ana, "task use", {"resource": "Lockpicks"}, "2"),
        (ana, "task use", {"resource": "stamina"}, "4"),
        (ana, "task resolve", {}, None),
        (ana, "task quality", {}, "1"),
        (bo, "task start", {"goal": "Floor the guard", "difficulty": 2, "against": "Guard"}, "6 5 5"),
        (bo, "task use", {"resource": "stamina"}, "3"),
        (bo, "task use", {"resource": "stamina"}, "4"),
        (bo, "task resolve", {}, None),
    ]
    for seat, command, options, faces in steps:
        if faces:
            table.rig(faces)
        await counted.after(seat.slash(command, **options))
    await counted.after(gm.submit(await gm.click("Consequence"), condition="Stunned"))
    await counted.after(gm.slash("scene end", outcome="success"))
    return counted


@pytest.mark.parametrize(("chatter", "messages"), [("full", 8), ("quiet", 3)])
async def test_a_task_and_an_attack(crew, chatter, messages):
    await setting(crew, "chatter", chatter)
    counted = await a_scene(crew)
    assert (counted.sent, len(counted.standing)) == (messages, messages)
    card, *replies, attack, _ = counted.standing
    assert all(len(message.buttons) <= 3 for message in (*replies, attack))
    assert all(words in attack.text for words in ("Floor the guard: Success", "condition Stunned"))
    assert attack.text.count("Rolled") == (2 if chatter == "full" else 0)
    assert "Consequence" not in attack.buttons
    assert "Quality 3" in (replies[-1] if chatter == "full" else card).text


async def test_the_recap_tells_goals_and_outcomes_and_a_die_only_where_it_turned_a_task(crew):
    await a_scene(crew)
    recap = (await crew.ana.slash("recap")).text
    assert recap.split("The vault\n", 1)[1].splitlines() == [
        "- Mira starts “Pick the lock”.",
        "- Mira spends stamina, and “Pick the lock” is on time.",
        "- Mira succeeds at “Pick the lock”.",
        "- Bram starts “Floor the guard”.",
        "- Bram spends stamina, and “Floor the guard” is on time.",
        "- Bram succeeds at “Floor the guard”.",
        "- Guard gains the condition Stunned (1 min).",
        "- Success: The vault",
    ]


async def test_encumber_is_a_tap_beyond_aid(heist):
    heist.rig("1")
    used = await heist.ana.slash("task use", resource="Lockpicks")
    assert used.buttons == ["Use", "Aid", "Resolve"]
    picker = await heist.bo.click("Encumber instead", await heist.bo.click("Aid", used))
    assert "Bram encumbers Mira" in (await heist.bo.click("Stamina (5)", picker)).public


async def test_with_odds_off_neither_a_roll_nor_the_card_shows_them(crew):
    await setting(crew, "odds", "off")
    crew.rig("6 5")
    await crew.ana.slash("task start", goal="Pick the lock", difficulty=2, minutes=7)
    crew.rig("1")
    assert "3 minutes over" in (await crew.ana.slash("task use", resource="Lockpicks")).public
    assert_no_odds(crew)
    assert "%" in (await crew.ana.click("Use")).private
    await crew.gm.slash("campaign set", setting="odds", value="on")
    assert "%" in (await crew.card()).text
