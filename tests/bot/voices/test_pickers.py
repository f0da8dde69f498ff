import pytest

WORDS = "*She leaps.*\n\n" + "And then ||falls||. " * 20


async def say_on(seat, panel):
    redrawn = await seat.submit(await seat.click("Say", panel), text=WORDS)
    assert redrawn.message.id == panel.message.id
    assert "“She leaps. And then…”" in redrawn.buttons


def starting(panel, word):
    return next(label for label in panel.buttons if label.startswith(word))


@pytest.mark.parametrize("system", ["ubs"])
async def test_words_outlast_a_pickers_redrawing_and_go_with_its_roll(demo):
    ana = demo.ana
    panel = await ana.click("Check", await demo.card())
    await say_on(ana, panel)
    await ana.select("Skill or fault", "Advantage", on=panel)
    assert (await ana.click(starting(panel, "“"), panel)).form["text"]["value"] == WORDS.strip()
    assert "She leaps" in (await ana.click(starting(panel, "Brute"), panel)).public


@pytest.mark.parametrize(
    ("system", "opens", "rolls"),
    [("redage", "Check", "Str"), ("redage", "Attack", "Raider"), ("classic", "Use", "Stam")],
)
async def test_each_picker_takes_words_for_one_roll(demo, opens, rolls):
    ana = demo.ana
    card = await demo.card()
    panel = await ana.click(opens, card if opens in card.buttons else await ana.click("More", card))
    await say_on(ana, panel)
    rolled = await ana.click(starting(panel, rolls), panel)
    assert rolled.public.count("She leaps") == 1
    assert "“" not in "".join(rolled.buttons)
