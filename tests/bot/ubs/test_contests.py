import gzip

from tests.support.files import download


async def test_an_attack_from_the_card_offers_its_hit_once(dungeon):
    ana = dungeon.ana
    picker = await ana.click("Attack", await dungeon.card())
    assert picker.buttons == ["Other opponent", "Say"]
    await ana.select("Against whom", "Ogre Jailer", on=picker)
    dungeon.rig("11 10")
    won = await ana.click("Swift 12 · 38.5%", picker)
    assert "Jack Quickfoot attacks Ogre Jailer: Success\n11 is the highest roll under its stat." in won.public
    assert (await dungeon.bo.click("Hit Ogre Jailer", won)).refused("Only the winner's player")
    assert "1 of 3 wounds" in (await ana.click("Hit Ogre Jailer", won)).public
    assert "Hit Ogre Jailer" not in won.buttons
    assert "Ogre Jailer · 1 of 3 wounds" in (await dungeon.card()).text


async def test_the_next_attack_starts_from_the_last_and_a_miss_is_told(dungeon):
    ana = dungeon.ana
    dungeon.rig("3 4 9")
    missed = await ana.slash("ubs versus", stat="swift", skill="Archery", opponent="Ogre Jailer", attack=True)
    assert "Jack Quickfoot attacks Ogre Jailer: Failure" in missed.public
    picker = await ana.click("Attack", missed)
    assert "Swift 12 · 46.1%" in picker.buttons
    assert "Swift 12 · 38.5%" in (await ana.select("Skill", "No skill or fault", on=picker)).buttons
    assert (await dungeon.bo.click("Attack", missed)).buttons == ["Other opponent", "Say"]
    assert "attack on" not in (await ana.slash("recap")).text


async def test_reveal_is_offered_only_where_it_can_work(dungeon):
    duel = await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild")
    assert duel.buttons == ["Join", "Cancel"]
    assert "Reveal" in (await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild, Ossian")).buttons


async def test_each_sides_dice_are_its_own_players_luck(dungeon):
    dungeon.rig("11 20")
    await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild, Guard 1")
    dungeon.rig("2")
    await dungeon.bo.slash("ubs join", stat="brute")
    for seat in (dungeon.gm, dungeon.cy):
        recap = (await seat.click("Luck", await seat.slash("recap"))).text
        assert "Ana: 1d20 made 11 " in recap
        assert "Bo: 1d20 made 2 " in recap
        assert recap.count("d20 made") == 2


async def test_an_attack_aims_at_the_last_npc_standing(dungeon):
    for guard in ("Guard 1", "Guard 2"):
        await dungeon.gm.slash("ubs hit", character=guard)
    assert "Swift 12 · 38.5%" in (await dungeon.ana.click("Attack")).buttons


async def test_an_opponent_with_no_sheet(dungeon):
    ana = dungeon.ana
    dungeon.rig("12 14")
    lost = await ana.slash("ubs versus", stat="swift", opponent="**Troll", opponent_stat=15)
    assert "**Troll wins" in lost.public
    assert "Hit Jack Quickfoot" in lost.buttons
    assert (await ana.slash("ubs versus", stat="swift", opponent="Troll")).refused("opponent-stat")
    await ana.click("Contest")
    await ana.submit(await ana.click("Other opponent"), name="Cardsharp", stat=12)
    dungeon.rig("4 4")
    tied = await ana.click("Swift 12 · 47.5%")
    assert (tied.pings, "A dead heat" in tied.public) == ({dungeon.gm.id}, True)
    assert (await ana.click("Jack Quickfoot", tied)).refused("Only a GM")
    assert "Cardsharp wins" in (await dungeon.gm.click("Cardsharp", tied)).public


async def test_a_slip_in_an_opponents_name_is_asked_about_and_keeps_the_dice(dungeon):
    ana = dungeon.ana
    await dungeon.gm.slash("campaign set", setting="table-dice", value="on")
    typed = {"stat": "swift", "opponent_stat": 15, "dice": "11 10", "say": "Have at you"}
    asked = await ana.slash("ubs versus", opponent="Ogre Jalier", **typed)
    assert asked.refused("Nothing has been rolled")
    won = await ana.click("Use Ogre Jailer", asked)
    assert all(words in won.public for words in ("11 is under Swift 12", "Have at you"))
    assert "Hit Ogre Jailer" in won.buttons
    await ana.slash("ubs versus", opponent="Ogre Jalier", **typed)
    assert "Ogre Jalier: 10" in (await ana.click("No, it's new")).public
    for name, more in (("Ogre Jalier", {"new": True}), ("Ogre", {}), ("Guard", {}), ("Guard 3", {})):
        assert f"{name}: 10" in (await ana.slash("ubs versus", opponent=name, **typed, **more)).public


async def test_picks_stay_private_and_an_open_contest_survives_a_restart(dungeon):
    ana, bo, cy = dungeon.ana, dungeon.bo, dungeon.cy
    dungeon.rig("19 17")
    opened = await ana.slash("ubs versus", stat="wyrd", skill="Herbalism", opponent="Brunhild, Ossian", attack=False)
    assert opened.message.ephemeral
    assert opened.pings == {bo.id, cy.id}
    assert "Herbalism" in opened.private
    assert not any(secret in opened.private for secret in ("17", "19"))
    await dungeon.restart()
    picker = await bo.click("Join")
    assert "Jack Quickfoot (if they pick Swift 12 and no skill)" in picker.text
    dungeon.rig("11")
    assert "Brunhild is ready" in (await bo.click(picker.buttons[0], picker)).private
    assert (await bo.click("Join")).refused("already committed")
    assert "2 ready · waiting on Ossian" in (await dungeon.card()).text
    for command in ("log", "waiting"):
        await cy.slash(command)
    assert not any(secret in cy.screen for secret in ("Herbalism", "commits"))
    dungeon.rig("3")
    shown = await cy.slash("ubs join", stat="wits")
    assert all(words in opened.public for words in ("Brunhild wins", "17 is bust on Wyrd 8", "Herbalism"))
    assert not [label for label in shown.buttons if label.startswith("Hit")]


async def test_joiners_throw_their_own_dice(dungeon):
    await dungeon.gm.slash("campaign set", setting="table-dice", value="on")
    await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild, Guard 1", dice="7 9")
    picker = await dungeon.bo.click("Join")
    shown = await dungeon.bo.submit(await dungeon.bo.click(picker.buttons[0], picker), faces="8")
    assert "Guard 1 wins" in shown.private
    assert shown.private.count("thrown at the table") == 3


async def test_the_gm_attacks_as_an_npc_and_rolls_for_someone_who_is_away(dungeon):
    gm = dungeon.gm
    picker = await gm.click("Attack", await dungeon.card())
    assert "Ogre Jailer · Attack" in picker.text
    await gm.select("Who rolls", "As Guard 2", on=picker)
    await gm.select("Against whom", "Ossian", on=picker)
    dungeon.rig("9")
    assert picker.buttons[1] == "NPCs attack"
    attacked = await gm.click(picker.buttons[2], picker)
    assert "Guard 2 attacks Ossian" in attacked.public
    assert attacked.private.startswith("Guard 2 commits")
    answer = await gm.click("Join")
    assert "Ossian · unwounded" in answer.text
    dungeon.rig("8")
    assert "Hit Ossian" in (await gm.click(answer.buttons[1], answer)).buttons


async def test_all_comers_reveal_and_cancel(dungeon):
    gm, ana, bo = dungeon.gm, dungeon.ana, dungeon.bo
    assert (await bo.slash("ubs join", stat="wits")).refused("No contest is waiting")
    await ana.click("Contest")
    await ana.click("All comers")
    dungeon.rig("5")
    assert "challenges all comers" in (await ana.click("Swift 12")).public
    dungeon.rig("6")
    await bo.slash("ubs join", stat="wits")
    assert (await bo.slash("ubs reveal")).refused("Only a GM")
    assert "Brunhild wins" in (await ana.click("Reveal")).public
    await ana.slash("ubs versus", stat="swift", opponent="Brunhild")
    assert (await bo.click("Cancel")).refused("Only a GM")
    picker = await bo.click("Join")
    assert "Cancelled" in (await gm.click("Cancel", await gm.click("GM"))).public
    assert (await bo.click(picker.buttons[0], picker)).refused("contest is over")
    await gm.slash("undo")
    assert "Cancelled" in (await gm.slash("ubs cancel")).public


async def test_a_standing_order_dodges_at_once(dungeon):
    await dungeon.cy.slash("character orders")
    await dungeon.cy.select("", "always dodge")
    dungeon.rig("3 7")
    dodged = await dungeon.gm.slash("ubs versus", stat="brute", opponent="Ossian", attack=True, character="Guard 1")
    assert "Guard 1 attacks Ossian: Failure" in dodged.public
    assert "Join" not in [*dodged.buttons, *dodged.public.split()]


async def test_a_players_export_holds_no_pick_or_die_of_a_contest_that_waits(dungeon):
    await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild, Guard 1", mode="advantage")

    async def exported(seat):
        data = await (await seat.slash("campaign export")).messages[-1].attachments[0].read()
        return (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode()

    gms, players = await exported(dungeon.gm), await exported(dungeon.bo)
    for secret in ("declared by Ana", '"faces"', "your side", "the NPC"):
        assert secret in gms
        assert secret not in players


async def test_a_contest_and_a_call_go_on_after_the_campaign_is_imported(dungeon):
    gm, bo = dungeon.gm, dungeon.bo
    dungeon.rig("9")
    await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild")
    await gm.slash("ubs call", stat="heart", modifier=1)
    await gm.click("Replace", await gm.slash("campaign import", file=await download(gm, "campaign export")))
    dungeon.rig("8")
    assert "Jack Quickfoot wins" in (await bo.slash("ubs join", stat="brute")).public
    asked = await bo.click("Answer", await bo.slash("waiting"))
    assert "Heart 10 +1 modifier" in (await bo.click("Roll", asked)).public


async def test_the_log_shows_a_gm_no_waiting_pick_or_die(dungeon):
    gm = dungeon.gm
    dungeon.rig("17 19")
    await dungeon.ana.slash("ubs versus", stat="swift", skill="Archery", opponent="anyone")
    log = await gm.slash("log")
    file = (await (await gm.click("Download", log)).messages[-1].attachments[0].read()).decode()
    for text in (log.text, file):
        assert "Jack Quickfoot has rolled, unseen." in text
        assert "commits" not in text
        assert "d20:" not in text


async def test_a_gm_joins_all_comers_with_each_npc_in_turn_and_reveals_from_the_panel(dungeon):
    gm = dungeon.gm
    dungeon.rig("3")
    challenge = await dungeon.ana.slash("ubs versus", stat="swift", opponent="anyone")
    picker = await gm.click("Join", challenge)
    assert "As Jack Quickfoot" not in picker.message.selects["Who rolls"]
    dungeon.rig("14")
    assert "Ogre Jailer is ready" in (await gm.click("Brute 15 · 61.5%", picker)).private
    assert "Guard 1 · 0 of 1 wound" in (await gm.click("Join", challenge)).text
    revealed = await gm.click("Reveal", await gm.click("GM", await dungeon.card()))
    assert "Ogre Jailer wins" in challenge.public
    assert "Undo takes back: Ogre Jailer wins" in revealed.private
    assert "waiting for Reveal" not in revealed.private
