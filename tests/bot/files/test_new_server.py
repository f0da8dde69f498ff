"""A server where people play before anyone has created a campaign."""

import re

import pytest

from tests.support.files import download, share_workers


@pytest.fixture
def system():
    return None


async def test_the_first_action_publishes_the_seeds_hash(table):
    first = await table.ana.slash("r", expression="d20")
    (published,) = re.findall(r"[0-9a-f]{64}", first.public)
    assert published in (await table.ana.slash("campaign info")).text
    assert published not in (await table.ana.slash("r", expression="d20")).public


async def test_creating_a_campaign_drops_no_roll(table):
    await table.ana.slash("r", expression="d20")
    assert (await table.gm.slash("campaign create", system="lantern", scope="server")).refused("/campaign delete")
    assert "d20" in (await table.ana.slash("log")).text


async def test_a_wrong_choice_of_game_can_be_mended_until_a_note_is_made(table):
    await table.gm.slash("campaign create", system="redage")
    assert "playing Lantern" in (await table.gm.slash("campaign create", system="lantern")).public
    await table.gm.slash("note", text="Session zero")
    assert (await table.gm.slash("campaign create", system="redage")).refused("already played")


async def test_an_import_over_nothing_but_rolls_offers_a_last_export(table):
    share_workers(table)
    await table.ana.slash("r", expression="d20")
    preview = await table.gm.slash("campaign import", file=await download(table.gm, "campaign export"))
    assert "Save its last export first" in preview.private
