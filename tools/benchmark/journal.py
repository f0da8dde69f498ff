"""How quickly a large journal and a long log are searched."""

import random
import statistics
import time
from functools import partial
from itertools import accumulate

from sqlalchemy import insert, select, update

from scenekeeper.store.journal import entity_row, event_row
from scenekeeper.store.tables import actions, campaigns, entities, events
from scenekeeper_rules.core.audience import GMS_ONLY
from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.story.log import GmNote
from tools.benchmark.ageing import writing
from tools.benchmark.bench import Row, settle

PAGES = 2000
LOG_ROWS = 100_000
_TRIES = 5
_KINDS = ("person", "place", "thing", "clue", "handout", "note")
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"]
_VOCABULARY = random.Random(0).sample([a + b + c for a in _SYLLABLES for b in _SYLLABLES for c in "lnr"], 5000)
# As in any language, a word is used less the further down the list it is.
_USE = list(accumulate(1 / rank for rank in range(1, len(_VOCABULARY) + 1)))
# What is searched for, and what the GM's reply and a player's must then say.
_SEARCHES = {
    "a word in one page and the oldest line": ("zeppelin", "1 page", "1 page"),
    "a word in every page and most lines": ("marsh", f"{PAGES:,} pages", f"{PAGES // 2:,} pages"),
    "a word in every secret": ("traitor", f"{PAGES:,} pages", "No page or line"),
    "a word that is nowhere": ("xylophone", "No page or line", "No page or line"),
}


async def search(bench):
    """Times whole replies. Four lines in five are rolls, the rest notes, and half of the notes and pages are hidden."""
    async with bench.bot(tables=1) as (rig, (table,)):
        await table.roll("Marsh lore")
        await settle(rig)
        async with writing(rig.url) as database:
            await database.write(_fill)
        rows, users = [], (table.gm, table.players[0])
        for about, (word, *expected) in _SEARCHES.items():
            asks = [partial(user.slash, table.channel, "journal", search=word) for user in users]
            rows.append(await _row(f"A search for {about}", asks, expected))
        asks = [partial(user.slash, table.channel, "journal") for user in users]
        rows.append(await _row("/journal", asks, (f"{PAGES:,} pages", f"{PAGES // 2:,} pages")))
        asks = [partial(user.autocomplete, table.channel, "page", "name", "ka") for user in users]
        rows.append(await _row("/page's suggestions", asks, ("Ka", "Ka")))
    return rows


async def _row(measure, asks, expected):
    """The median wait of the GM and of a player, each of whose answers must say what is expected."""
    medians = []
    for ask, says in zip(asks, expected, strict=True):
        waits = []
        for _ in range(_TRIES):
            start = time.perf_counter()
            answer = await ask()
            waits.append(time.perf_counter() - start)
            assert says in str(answer if isinstance(answer, list) else answer.text), answer
        medians.append(statistics.median(waits) * 1000)
    result = "{:.0f} ms for a GM, {:.0f} ms for a player".format(*medians)
    return Row(f"{measure}, with {PAGES:,} pages and {LOG_ROWS:,} log rows", result, "under 200 ms", max(medians) < 200)


def _prose(rng, words):
    return " ".join(rng.choices(_VOCABULARY, cum_weights=_USE, k=words))


def _fill(connection):
    """Adds the pages and the log to the only campaign, as rows like those that the bot writes."""
    rng, campaign = random.Random(1), connection.execute(select(campaigns)).one()
    pages = (
        Page(
            id=campaign.next_id + number,
            name=f"{_prose(rng, 2).title()} {number}",
            kind=rng.choice(_KINDS),
            text=f"{_prose(rng, 200)} marsh{'' if number else ' zeppelin'}",
            secret=f"{_prose(rng, 50)} traitor",
            revealed=number % 2 == 0,
        )
        for number in range(PAGES)
    )
    connection.execute(insert(entities), [entity_row(campaign.id, page) for page in pages])
    stored = connection.execute(select(events).where(events.c.tag == "uune.rolled")).one()
    roll = Event.decode(stored.tag, stored.version, stored.body)
    action = connection.execute(select(actions).where(actions.c.number == stored.action)).one()._asdict()

    def told(line):
        if line % 5:
            return roll
        if line % 10:
            return GmNote(text=f"{_prose(rng, 25)} traitor", audience=GMS_ONLY)
        return GmNote(text=_prose(rng, 25) if line else "A zeppelin")

    for first in range(0, LOG_ROWS, 5000):
        numbers = {line: campaign.action + 1 + line for line in range(first, first + 5000)}
        lines = (told(line).model_copy(update={"ref": EventRef(number, 0)}) for line, number in numbers.items())
        connection.execute(insert(actions), [action | {"number": n, "interaction_id": n} for n in numbers.values()])
        connection.execute(insert(events), [event_row(campaign.id, event) for event in lines])
    connection.execute(update(campaigns).values(action=campaign.action + LOG_ROWS, next_id=campaign.next_id + PAGES))
