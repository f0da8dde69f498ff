from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from scenekeeper.cli import app
from scenekeeper.cogs.dice.cards.odds import odds_card, work_out
from scenekeeper.ui.blocks import Card
from scenekeeper.ui.fitting import fit
from scenekeeper_rules.notation.odds.summary import question
from tests.support.messages import Reply


async def test_odds_come_from_a_worker_with_a_chart(table, mira):
    reply = await mira.slash("odds", expression="2d6+@nerve", at_least=11)
    assert "At least 11: 41.67%\nMean: 10.00\nRange: 5 to 15" in reply.private
    (gallery,) = reply.message.parts(12)
    assert "peaks at 10, with 16.7%" in gallery["items"][0]["description"]
    assert [file.filename for file in reply.message.attachments] == ["odds.png"]

    assert "2d6 is higher: 50.00%" in (await mira.slash("odds", expression="2d6 vs 1d12", public=True)).public
    assert (await mira.slash("odds", expression="6/(1d2-1)")).refused("divide by zero")
    assert "cut off after 9" in Reply(await table.env.create_user("Dee").slash("odds", expression="d6!")).text


async def test_what_is_too_large_never_reaches_a_worker(table, monkeypatch):
    monkeypatch.setattr(table.services.workers, "run", None)
    assert (await table.ana.slash("odds", expression="1000d1000")).refused("too large")


async def test_without_an_expression_the_game_gives_its_own_odds(table, monkeypatch):
    monkeypatch.setattr(table.services.cards["lantern"], "odds", lambda t, *_: Card(f"Even odds for {t.actor.name}"))
    assert (await table.ana.slash("odds")).private == "Even odds for Ana"
    assert (await table.ana.slash("odds", at_least=3)).refused("Give /odds an expression")


@pytest.mark.parametrize("typed", ["5", "d2", "d9*0", "d6*1000000000*100000", "-d%", "d6[" + "火*" * 240 + "] vs d8"])
def test_any_odds_make_a_chart_and_one_message(typed):
    summary, png = work_out(question(typed), 2)
    assert Image.open(BytesIO(png)).size == (960, 600)
    assert len(fit(odds_card(summary, png))) == 1


def run(*words):
    return CliRunner().invoke(app, words)


def test_the_terminal_rolls():
    assert run("roll", "-3d1kh2", "-1", ">=", "0", "bad luck").output == (
        "bad luck\nTotal -3  Failure  -3d1kh2 (~1~, 1, 1) - 1 >= 0\n"
    )
    assert run("roll", "3x d1").output == "Total 1  1d1 (1)\n" * 3


def test_the_terminal_gives_odds():
    assert run("odds", "2d6", "--at-least", "8").output == "2d6\n  At least 8: 41.67%\n  Mean: 7.00\n  Range: 2 to 12\n"
    assert "Tie: 8.33%" in run("odds", "2d6", "vs", "d12").output


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_the_terminal_refuses_with_a_sentence(command):
    result = run(command, "1d1!")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "never stop" in result.stderr
