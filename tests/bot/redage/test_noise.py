"""How much a fight says in public, and what its recap keeps."""

import pytest

from scenekeeper.ui.blocks import Colour
from tests.support.noise import Counted, assert_no_odds, public, setting

# Each round: the heroes' attacks with their faces, and then each foe's target with the faces of the defense.
ROUNDS = [
    (
        [("ana", "Sword", 1, "18 6"), ("bo", "Dagger", 2, "2"), ("cy", "Bow", 2, "15 2")],
        [(2, "Kara", "ana", "19"), (3, "Ossin", "bo", "2 3"), (4, "Vesh", "cy", "18")],
    ),
    (
        [("ana", "Sword", 3, "2"), ("bo", "Dagger", 3, "3"), ("cy", "Bow", 3, "4")],
        [(2, "Kara", "ana", "19"), (3, "Ossin", "bo", "19"), (4, "Vesh", "cy", "2 6")],
    ),
    (
        [("ana", "Sword", 4, "2"), ("bo", "Dagger", 4, "3"), ("cy", "Bow", 4, "4")],
        [(2, "Kara", "ana", "19"), (3, "Ossin", "bo", "19"), (4, "Vesh", "cy", "19")],
    ),
]


async def three_rounds(table, *, at_once):
    """Three characters against four foes: nine attacks, and nine defenses."""
    gm = table.gm
    await gm.slash("scene end")
    counted = Counted(table)
    await counted.after(gm.slash("scene start", goal="Hold the ford"))
    await counted.after(gm.slash("redage npc", name="Wight", count=4, dc=12, health=6))
    for number, (attacks, defenses) in enumerate(ROUNDS):
        if number:
            await counted.after(gm.slash("redage round"))
        for seat, weapon, foe, faces in attacks:
            table.rig(faces)
            await counted.after(getattr(table, seat).slash("redage attack", weapon=weapon, target=f"Wight {foe}"))
        if at_once:
            form = await gm.click("Change targets", await gm.click("GM", await table.card()))
            await counted.after(gm.submit(form))
        for foe, target, seat, faces in defenses:
            if not at_once:
                await counted.after(gm.slash("redage call", target=target, source=f"Wight {foe}"))
            table.rig(faces)
            assert (
                "Parry against Wight"
                in (await counted.after(getattr(table, seat).slash("redage defend", defense="parry"))).text
            )
    await counted.after(gm.slash("scene end", outcome="success"))
    return counted


@pytest.mark.parametrize(
    ("chatter", "at_once", "sent", "standing"),
    [("full", True, 20, 17), ("full", False, 26, 17), ("quiet", True, 8, 5), ("quiet", False, 14, 5)],
)
async def test_three_rounds(fight, chatter, at_once, sent, standing):
    """The card, the foes, nine attacks, two new rounds, the end, and the foes' three turns with their pings."""
    await setting(fight, "chatter", chatter)
    counted = await three_rounds(fight, at_once=at_once)
    assert (counted.sent, len(counted.standing)) == (sent, standing)
    card, *replies, _ = counted.standing
    assert all(len(message.buttons) <= 3 for message in replies)
    told = "\n".join(message.text for message in replies)
    assert told.count("d20") == (18 if chatter == "full" else 0)
    assert "Wight 1 is down" in told if chatter == "full" else "Wight 1 is felled by Kara's Sword" in card.text


async def test_the_recap_of_a_fight_tells_who_came_who_was_hurt_and_who_fell(fight):
    await three_rounds(fight, at_once=True)
    recap = (await fight.ana.slash("recap")).text
    assert recap.split("Hold the ford\n", 1)[1].splitlines() == [
        "- Wight 1, Wight 2, Wight 3 and Wight 4 join the fight.",
        "- Wight 1 is felled by Kara's Sword.",
        "- Ossin is badly wounded by Wight 3's melee attack (Life 10 → 9).",
        "- Ossin is badly wounded by Wight 3's melee attack (Life 9 → 8).",
        "- Vesh is badly wounded by Wight 4's melee attack (Life 10 → 8).",
        "- Ossin is badly wounded by Wight 3's melee attack (Life 8 → 7).",
        "- Vesh is badly wounded by Wight 4's melee attack (Life 8 → 7).",
        "- Success: Hold the ford",
    ]


async def test_only_a_check_that_was_called_for_is_in_the_recap(fight):
    await fight.ana.slash("redage check", stat="str")
    await fight.gm.slash("redage ask", stat="dex", dc=1, character="Kara")
    await fight.ana.slash("redage check", stat="dex")
    recap = (await fight.ana.slash("recap")).text
    assert ("Str check" in recap, "Kara, Dex check: Success." in recap) == (False, True)


async def test_an_attack_its_defense_its_damage_and_its_reroll_are_one_message(fight):
    before = len(public(fight))
    called = await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    assert called.pings == {fight.ana.id}
    fight.rig("2 5")
    await fight.ana.click("Parry +6 · 75%", called)
    assert "Kara takes 5 damage" in called.text
    assert "Waiting on" not in called.text
    fight.rig("19")
    await fight.ana.click("Reroll (Hard To Kill)", called)
    assert ("25, Success" in called.text, "takes 5" in called.text) == (True, False)
    assert [message.id for message in public(fight)[before:]] == [called.message.id]


async def test_a_second_attack_on_someone_who_has_yet_to_answer_does_not_ping_them_again(fight):
    first = await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    await fight.gm.slash("redage call", target="Kara, Vesh", source="Raider 2")
    assert first.text.count("defend against") == 3
    assert [message.pings for message in public(fight) if message.is_ping] == [{fight.ana.id}, {fight.cy.id}]
    fight.rig("20")
    await fight.cy.click("Parry +2 · 55%", first)
    assert first.message.parts(17)[0]["accent_color"] == Colour.WAITING
    assert [message.pings for message in public(fight) if message.is_ping] == [{fight.ana.id}]


async def test_attacks_are_gathered_only_while_their_message_is_new_and_nothing_came_between(fight):
    await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    await fight.env.advance_time(200)
    assert (await fight.gm.slash("redage call", target="Vesh", source="Raider 2")).public
    await fight.bo.slash("redage check", stat="int")
    assert (await fight.gm.slash("redage call", target="Ossin", source="Malison")).public


async def test_all_foes_attack_once_and_one_may_hold_back(fight):
    panel = await fight.gm.click("GM", await fight.card())
    forms = [await fight.gm.click("Change targets", panel) for _ in range(3)]
    assert (await fight.gm.submit(forms[0], target0=[], target1=[], target2=[])).refused("nobody attacks")
    attacked = await fight.gm.submit(forms[1], target0="Vesh", target1="Vesh", target2=[])
    assert (attacked.public.count("Vesh, defend"), attacked.public.count("defend against")) == (2, 2)
    assert attacked.pings == {fight.cy.id}
    assert (await fight.gm.submit(forms[2])).ephemeral
    assert attacked.public.count("defend against") == 2


async def test_a_spells_push_and_damage_go_into_its_message(fight):
    fight.rig("2 2 2 2 2")
    cast = await fight.bo.slash("redage cast")
    assert cast.buttons == ["Push", "Attack", "More"]
    fight.rig("6 2 2 2 2 2")
    await fight.bo.click("Push", cast)
    await fight.bo.submit(await fight.bo.click("Damage", cast), target="Raider 1", amount=3)
    assert "1 six, Success" in cast.text
    assert "Raider 1 takes 3 damage" in cast.text
    assert public(fight)[-1].id == cast.message.id


async def test_with_odds_off_only_private_messages_show_them(fight):
    await setting(fight, "odds", "off")
    await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    await fight.gm.slash("redage ask", stat="dex")
    fight.rig("2 2 2 2 2")
    await fight.bo.slash("redage cast")
    for command, options in (("redage odds", {}), ("odds", {}), ("odds", {"expression": "2d6"})):
        assert (await fight.ana.slash(command, public=True, **options)).refused("odds setting is off")
    assert_no_odds(fight)
    assert "%" in (await fight.ana.slash("redage odds")).private


async def test_the_recap_names_who_felled_a_foe_with_damage_by_hand(fight):
    fight.rig("6 2 2 2 2")
    cast = await fight.bo.slash("redage cast")
    await fight.gm.submit(await fight.gm.click("Damage", cast), target="Raider 1", amount=20)
    await fight.ana.slash("redage damage", target="Raider 2", amount=20)
    await fight.gm.slash("redage damage", target="Malison", amount=20)
    assert (await fight.ana.slash("recap")).text.split("Raider 1 is ")[1].splitlines()[:3] == [
        "felled by Ossin's spell.",
        "- Raider 2 is felled by Kara.",
        "- Malison is felled.",
    ]


async def test_a_setting_that_starts_the_turns_is_not_put_into_the_last_roll(fight):
    fight.rig("2")
    attack = await fight.ana.slash("redage attack", weapon="Unarmed", target="Raider 1")
    changed = await fight.gm.slash("campaign set", setting="turns", value="sides")
    assert "turns is now" in changed.public
    assert "turns is now" not in attack.text
