async def test_passing_from_the_card_the_menu_and_for_a_player(fight):
    assert "Kara passes this round." in (await fight.ana.click("Pass", on=await fight.card())).public
    assert "Kara · passed" in (await fight.card()).text
    assert (await fight.ana.click("Pass", on=await fight.card())).refused("already passed")
    assert "Pass" not in (await fight.ana.click("More")).buttons
    assert "Ossin passes" in (await fight.bo.click("Pass", on=await fight.bo.click("More"))).public
    assert "Yet to act: Vesh" in (await fight.gm.click("GM")).private
    await fight.gm.click("Pass", on=await fight.card())
    assert "Vesh passes" in (await fight.gm.select("Choose a character", "Vesh")).public
    assert "waiting on nobody" in (await fight.gm.slash("waiting")).text


async def test_there_is_nothing_to_pass_once_the_foes_are_down(fight):
    stale = await fight.ana.click("More")
    for foe in ("Raider 1", "Raider 2", "Malison"):
        await fight.gm.slash("redage damage", amount=8, target=foe)
    assert "Pass" not in (await fight.card()).buttons
    assert (await fight.ana.click("Pass", on=stale)).refused("nothing to pass")


async def test_the_card_says_when_the_round_is_over(fight):
    for player in (fight.ana, fight.bo, fight.cy):
        await player.click("Pass", on=await fight.card())
    for foe in ("Raider 1", "Raider 2", "Malison"):
        assert "Everyone has acted" not in (await fight.card()).text
        await fight.gm.slash("redage call", target="Kara", source=foe)
        fight.rig("20")
        await fight.ana.slash("redage defend", defense="dodge")
    assert "Everyone has acted" in (await fight.card()).text


async def test_a_dodge_after_a_pass_costs_this_rounds_attack_and_not_the_next(fight):
    await fight.ana.click("Pass", on=await fight.card())
    await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    fight.rig("20")
    assert "attack or deed this round" in (await fight.ana.slash("redage defend", defense="dodge")).private
    await fight.gm.slash("redage round")
    assert "Kara · to act" in (await fight.card()).text


async def test_more_gives_a_gm_the_foes_attacks(fight):
    more = await fight.gm.click("More", on=await fight.card())
    assert "defend against Raider 2" in (await fight.gm.click("Attack as listed", on=more)).public


async def test_a_new_round_offers_to_attack_again_only_once_someone_has(fight):
    assert "Choose a foe" in (await fight.ana.click("Attack", on=await fight.gm.slash("redage round"))).text
    fight.rig("2")
    await fight.ana.slash("redage attack", weapon="Sword", target="Raider 1")
    assert "Attack again" in (await fight.gm.slash("redage round")).buttons
