"""The lich's DC is 87, a number that nothing else here can come to."""

import re

from scenekeeper_rules.enemies.writing import write_enemy
from tests.support.files import download
from tests.support.noise import setting

IT = re.compile(r"(?<![\w.:-])87(?![\w%:-])")


def seen_by(seat):
    return "\n".join(" ".join([message.text, *message.buttons]) for message in seat.messages)


async def test_a_player_finds_it_nowhere(fight):
    gm, ana = fight.gm, fight.ana
    assert "DC hidden" in (await gm.slash("redage npc", name="Lich", dc=87, hidden_dc=True)).public
    panel = await ana.click("Attack", await fight.card())
    fight.rig("20")
    assert "23 against a hidden DC" in (await ana.click("Lich (6 / 6)", panel)).public
    fight.rig("19")
    await ana.click("Reroll (Red-Handed)")
    await gm.slash("redage call", target="Kara, Vesh", source="Lich")
    fight.rig("20 3")
    await ana.click("Parry +6")
    assert "26, Failure" in ana.screen
    await gm.submit(await gm.click("Call a check", await gm.click("GM")), stat="Wisdom", dc=87, hidden="yes")
    fight.rig("20")
    await ana.click("Wis +0", await ana.click("Check", await fight.card()))
    await gm.slash("undo")
    assert "Hidden DC: 87 (Lich)" in (await gm.click("GM", await fight.card())).private
    for command in ("log", "recap", "waiting"):
        await ana.slash(command)
    await ana.slash("sheet", character="Lich")
    assert not IT.search(seen_by(ana))
    assert not IT.search(str(await ana.member.autocomplete(ana.channel, "redage attack", "target", "Li")))
    assert "Lich" not in (await ana.slash("journal", search="87")).text
    for command, options in [("campaign export", {}), ("privacy export", {}), ("log", {"csv": True})]:
        assert not IT.search((await download(ana, command, **options))[1].decode()), command
    assert IT.search((await download(gm, "campaign export"))[1].decode())


async def test_a_page_hides_it_and_the_gm_shows_it(fight):
    await fight.gm.play(
        lambda table: write_enemy(table, 0, "Lich", "DC 87, hidden DC", ["Gaze: Wis save DC 87 or 2d6"])
    )
    await fight.gm.slash("redage npc", name="Lich")
    await fight.gm.click("Gaze", await fight.gm.click("GM", await fight.card()))
    await fight.gm.click("Kara")
    assert "Wis save +0" in seen_by(fight.ana)
    assert not IT.search(seen_by(fight.ana))
    await fight.gm.click("Show DC", await fight.gm.slash("sheet", character="Lich"))
    assert "DC 87" in (await fight.card()).text


async def test_table_dice_do_not_give_it_away(fight):
    await setting(fight, "table-dice", "on")
    await fight.gm.slash("redage npc", name="Lich", dc=12, hidden_dc=True)
    for face in ("2", "20"):
        assert (await fight.ana.slash("redage attack", weapon="Sword", target="Lich", dice=face)).ephemeral
    assert "Failure" in (await fight.ana.slash("redage attack", weapon="Sword", target="Lich", dice="2 8")).public
