import logging
from types import SimpleNamespace

import pytest

from scenekeeper.hosting.logs import DiscreetFormatter
from scenekeeper.respond import pace
from scenekeeper.respond.traffic import RateLimit


def test_a_user_gets_300_at_once_and_then_5_a_second():
    now = 1000.0
    limit = RateLimit(lambda: now)
    assert sum(limit.allows(1) for _ in range(1000)) == 300
    assert limit.allows(2)
    now += 2
    assert sum(limit.allows(1) for _ in range(1000)) == 10
    now += 3600
    assert sum(limit.allows(1) for _ in range(1000)) == 300


async def test_card_edits_take_turns_after_a_burst_of_ten(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: 1000.0))
    monkeypatch.setattr(pace, "asyncio", SimpleNamespace(sleep=sleep))
    cards = pace.RequestPacer(32)
    for _ in range(74):
        await cards.wait()
    assert waits == pytest.approx([turn / 32 for turn in range(1, 65)])


def test_a_log_line_keeps_the_place_of_an_error_but_no_token_or_value():
    typed = "the duke's secret"
    try:
        try:
            {}[typed]
        except KeyError as error:
            raise OSError("disk on fire") from error
    except OSError as error:
        message = f"POST /interactions/1456074443980800007/{'aW50' * 20}/callback as my.bot.token"
        record = logging.makeLogRecord({"msg": message, "exc_info": (OSError, error, error.__traceback__)})
    line = DiscreetFormatter("my.bot.token").format(record)
    assert "POST /interactions/1456074443980800007/[token]/callback as [token]" in line
    assert "{}[typed]" in line
    assert "KeyError" in line
    assert "OSError: disk on fire" in line
    assert typed not in line
