"""Undo and files, with a fight under way."""

from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import Fight
from scenekeeper_rules.redage.combat.state import CombatState
from tests.support.files import download

# Who, the command, its options and its dice.
ROUND = [
    ("ana", "attack", {"weapon": "Sword", "target": "Raider 1"}, "1"),
    ("ana", "reroll", {}, "20 8"),
    ("gm", "call", {"target": "Everyone", "source": "Raider 2"}, ""),
    ("ana", "defend", {"defense": "dodge"}, "1 6"),
    ("bo", "cast", {"overcast": 1}, "2 2 2 2 2 2"),
    ("bo", "push", {}, "6 2 2 2 2 1 2 6"),
    ("bo", "relic", {"name": "Salt Idol", "action": "use"}, ""),
    ("cy", "switch", {"name": "Long Legs"}, ""),
    ("gm", "round", {}, ""),
    ("gm", "npc", {"name": "Wolf"}, ""),
    ("ana", "heal", {"amount": 1}, ""),
    ("ana", "repair", {"item": "Shield"}, ""),
    ("gm", "rest", {"kind": "long", "party": True}, ""),
    ("cy", "level", {}, "1 1"),
]


async def state(table):
    kinds = (Sheet, CombatState, Fight, Prompt)
    return await table.gm.look(lambda t: [e.model_dump(exclude={"revision"}) for kind in kinds for e in t.find(kind)])


async def take(table, who, command, options, dice):
    if dice:
        table.rig(dice)
    reply = await getattr(table, who).slash(f"redage {command}", **options)
    assert reply.public or "The table sees this above" in reply.private, reply


async def test_every_kind_of_action_is_undone_whole(fight):
    history = []
    for action in ROUND:
        history.append(await state(fight))
        await take(fight, *action)
        assert await state(fight) != history[-1], action
    for before in reversed(history):
        await fight.gm.slash("undo")
        assert await state(fight) == before


async def test_a_restored_campaign_plays_on_from_the_same_turn(fight, sheet):
    for action in ROUND[:5]:
        await take(fight, *action)
    backup = await download(fight.gm, "campaign export")
    await fight.gm.click("Replace", await fight.gm.slash("campaign import", file=backup))
    await take(fight, *ROUND[5])
    assert (await sheet("Ossin")).stress == 2
    fight.rig("2 5")
    assert "Vesh takes 5 damage" in (await fight.cy.slash("redage defend", defense="parry")).public
    await fight.gm.slash("redage round")
    assert (await fight.ana.slash("redage attack", weapon="Sword")).refused("Name a target: Raider 2 or Malison")
    assert (await fight.ana.slash("redage attack", weapon="Sword", target="Malison")).refused("dodged in melee")
