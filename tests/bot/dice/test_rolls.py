import pytest
from sqlalchemy import text

from scenekeeper.ui.fitting import CHARACTERS
from scenekeeper_rules.core.moves.characters import create
from tests.support.messages import Reply


@pytest.mark.parametrize("system", [None])
async def test_a_roll_needs_no_set_up_and_goes_by_two_names(table):
    for command in ("r", "roll dice"):
        table.rig("3 4")
        reply = await table.cy.slash(command, expression="2D6")
        assert reply.public.splitlines()[:4] == ["Total 7", "Cy", "2d6 (3, 4)", "Asked: 2D6"]


async def test_the_reply_shows_every_die_and_how_the_roll_was_read(table, mira):
    table.rig("1 3 5 6 4")
    reply = await mira.slash("r", expression="4d6k3+d8[fire]>=18 Sneak attack", say="For the king!")
    assert reply.text.splitlines()[:4] == ["> For the king!", "", "Total 18 · Success", "Mira · Sneak attack"]
    assert "4d6kh3 (~~1~~, 3, 5, **6**)" in reply.message.markdown
    assert "+ 1d8 (4)[fire] >= 18\nAsked: 4d6k3+d8[fire]>=18" in reply.text
    assert "For the king!" in reply.public


async def test_repeats_counts_and_changed_dice_are_told_in_words_and_signs(table):
    table.rig("14 15")
    repeated = await table.ana.slash("r", expression="2x d20>=15")
    assert "Totals 14, 15 · 1 Success, 1 Failure" in repeated.text
    assert "14 · Failure · 1d20 (14) >= 15" in repeated.text
    table.rig("10 1 5 8")
    counted = await table.ana.slash("r", expression="3d10e10mi2>=7f2")
    assert "Total 1 success\n" in counted.text
    assert "(10!✓, 8✓, 1→2✗, 5)" in counted.text


async def test_the_mode_option_says_who_declared_it(table, mira):
    table.rig("4 16")
    reply = await table.gm.slash("r", expression="d20+@nerve", mode="disadvantage", character="mira")
    assert "Total 7\nMira\n2d20kl1 (4, ~~16~~) + 3[nerve]" in reply.text
    assert "Disadvantage, declared by GM · Rolled by GM" in reply.text
    assert (await table.bo.slash("r", expression="d20", character="Mira")).refused("not your character")


async def test_roll_again_outlives_a_restart_and_rolls_for_whoever_presses_it(table, mira):
    first = await mira.slash("r", expression="1d6+1 # " + "a long comment " * 20)
    await table.restart()
    table.rig("5")
    assert (await mira.click("Roll again", first)).public.startswith("Total 6\nMira · a long comment")
    table.rig("2")
    assert (await table.bo.click("Roll again", first)).public.startswith("Total 3\nBo")


async def test_roll_again_works_when_the_bot_cannot_view_the_channel(table):
    first = await table.ana.slash("r", expression="d1")
    channel = table.env.bot.get_channel(table.channel.id)
    await channel.set_permissions(channel.guild.me, view_channel=False)
    assert "Total 1" in (await table.ana.click("Roll again", first)).public


async def test_dice_thrown_at_the_table_are_marked_and_asked_for_again(table):
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    reply = await table.ana.slash("r", expression="3d6kh2!", dice="6 5 1 4")
    assert "Total 15" in reply.public
    assert "Thrown at the table" in reply.public
    assert "Total 5" in (await table.ana.submit(await table.ana.click("Roll again"), faces="1 2 3")).public


async def test_a_refusal_is_private_and_the_next_roll_works(table):
    causes = {"2d1!": "never stop", "50000000d6": "1,000 dice", "20x 1000d6": "10,000 dice", "1d20 5": "1d20 ▶5"}
    for expression, cause in causes.items():
        assert (await table.ana.slash("r", expression=expression)).refused(cause)
    assert "Total 2" in (await table.ana.slash("r", expression="2d1")).public


@pytest.mark.parametrize(
    "roll",
    ["10x 1000d1000000", "20x 15d1000000kh1*100000000", "20x " + "+".join(["d6"] * 80), "20x 5d6[" + "*" * 480 + "]"],
)
async def test_the_longest_rolls_keep_their_totals_and_say_what_was_shortened(table, roll):
    reply = await table.ana.slash("r", expression=f"{roll} #".ljust(500, "_"), say="*" * 1000)
    (event, _) = await table.ana.look(lambda t: t.source.events(t.campaign.action))
    assert f"Totals {', '.join(str(line.total) for line in event.lines)}\n" in reply.public
    assert "Shortened" in reply.public
    assert all(len(message.markdown) <= CHARACTERS for message in reply.messages)


async def test_ten_thousand_dice_are_all_kept_in_little_room(table):
    reply = await table.ana.slash("r", expression="10x 1000d6")
    (event,) = await table.ana.look(lambda t: t.source.events(t.campaign.action))
    assert len(event.dice) == 10_000
    assert f"Sum {sum(die.face for die in event.dice)}" in reply.public
    stored = await table.services.database.read(lambda c: c.scalar(text("SELECT max(length(body)) FROM event")))
    assert stored < 25_000


async def test_typed_text_is_shown_as_typed_and_pings_nobody(table):
    for name in ("@here", "_Moth_", "**Ash", "Pip 🎲"):
        await table.ana.play(lambda t, name=name: create(t, name))
        table.rig("2")
        reply = await table.ana.slash("r", expression=f"1d6*2*3 # @everyone <@{table.bo.id}> ||x||")
        assert f"{name} · @everyone <@{table.bo.id}> ||x||\n1d6 (2) * 2 * 3\nAsked: 1d6*2*3" in reply.public
        assert r"1d6\*2\*3" in reply.message.markdown
        assert not reply.pings


async def test_a_direct_message_rolls_and_rolls_again_but_has_no_campaign(table):
    user = table.env.create_user("Dee")
    for expression in ("2d6", "2d6 # " + "far too long for a button to carry " * 5):
        table.rig("3 4")
        reply = Reply(await user.slash("r", expression=expression))
        assert "Total 7" in reply.text
        table.rig("6 6")
        assert "Total 12" in Reply(await user.click(reply.message.handle, label="Roll again")).text
    assert Reply(await user.slash("roll luck")).refused("needs a server")
    assert Reply(await user.slash("r", expression="d6", secret="gm")).refused("no GM")
    assert Reply(await user.slash("r", expression="d20+@str")).refused("In a server")


async def test_several_rolls_are_one_reply_that_is_revealed_and_rolled_again_whole(table, mira):
    table.rig("9 3 4")
    secret = await table.gm.slash("r", expression="1d20+5>=12 to hit; max(d8,d6) fire", secret="gm")
    assert not secret.public
    shown = await table.gm.click("Reveal", secret)
    assert "Totals 14, 4\n" in shown.public
    assert "14 · Success · to hit · 1d20 (9) + 5 >= 12\n4 · fire · max(1d8 (~~3~~), 1d6 (4))" in shown.public
    table.rig("9 3 4")
    first = await mira.slash("r", expression="1d20+5; 2d6")
    assert first.public.startswith("Totals 14, 7\nMira")
    table.rig("1 1 2")
    assert (await mira.click("Roll again", first)).public.startswith("Totals 6, 3\nMira")
    table.rig("7")
    assert "For disadvantage, write d20 dis" in (await mira.slash("r", expression="-d20")).public
