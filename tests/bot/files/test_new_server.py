"""A server where people play before anyone has created a campaign."""

import re

import pytest

from tests.support.files import download


@pytest.fixture
def system():
    return None


async def test_the_seeds_hash_is_in_the_info_and_not_on_the_first_roll(table):
    assert not re.findall(r"[0-9a-f]{64}", (await table.ana.slash("r", expression="d20")).text)
    assert len(re.findall(r"[0-9a-f]{64}", (await table.ana.slash("campaign info")).text)) == 1


async def test_creating_a_campaign_drops_no_roll(table):
    await table.ana.slash("r", expression="d20")
    assert (await table.gm.slash("campaign create", system="lantern", scope="server")).refused("already played")
    assert "d20" in (await table.ana.slash("log")).text


async def test_a_wrong_choice_of_game_can_be_mended_until_a_note_is_made(table):
    await table.gm.slash("campaign create", system="redage")
    assert "playing Lantern" in (await table.gm.slash("campaign create", system="lantern")).public
    await table.gm.slash("note", text="Session zero")
    assert (await table.gm.slash("campaign create", system="redage")).refused("already played")


async def test_an_import_over_nothing_but_rolls_offers_a_last_export(table):
    await table.ana.slash("r", expression="d20")
    preview = await table.gm.slash("campaign import", file=await download(table.gm, "campaign export"))
    assert "Save its last export first" in preview.private
