"""A stretch of the log that would hold up other tables is read in a worker."""

import csv
import io

import pytest

from scenekeeper_rules.core.events import Event
from tests.support.files import attachment

ROLLS = 4


@pytest.fixture
async def heavy(party, monkeypatch):
    """The table after some rolls of 10,000 dice, and how many dice the bot's own process decodes from then on."""
    for _ in range(ROLLS):
        await party.ana.slash("r", expression="10x 1000d6")
    decoded, decode = [], Event.decode

    def counting(*stored):
        decoded.append(len((event := decode(*stored)).dice))
        return event

    monkeypatch.setattr(Event, "decode", counting)
    return party, decoded


async def test_a_recap_its_luck_the_log_and_its_spreadsheet_each_decode_one_large_roll_at_most(heavy):
    table, decoded = heavy
    recap = await table.bo.slash("recap", everything=True)
    assert f"Ana: {ROLLS * 10_000:,}d6 made" in (await table.bo.click("Luck", recap)).text
    assert (await table.bo.slash("log")).text.count("1000d6") == ROLLS
    _, data = await attachment(await table.bo.slash("log", csv=True))
    assert [row["kind"] for row in csv.DictReader(io.StringIO(data.decode()))].count("notation.rolled") == ROLLS
    assert sum(decoded) == 4 * 10_000
