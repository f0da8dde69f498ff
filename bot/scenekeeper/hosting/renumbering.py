"""Moving a restored database's counters past every number that was dealt since its backup.

Posted buttons name campaigns, entities and actions by number. If one were dealt again, an old button would reach
something else. What was dealt may be lost with the disk, so each counter skips further than play can have gone.
"""

import time
from datetime import UTC, datetime

from sqlalchemy import Connection, case, update

from ..store.copying import last_campaign_id, set_last_campaign_id
from ..store.tables import campaigns

_LEAST_SKIP = 100_000
_CLOCK_STARTS = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


def skip_dealt_numbers(connection: Connection) -> None:
    """Skips each counter to the seconds since 2026, or further if it is near that already.

    No counter keeps up with the clock, so the same backup can be restored twice.
    """
    clock = int(time.time() - _CLOCK_STARTS)
    skipped = {
        counter: case((counter + _LEAST_SKIP > clock, counter + _LEAST_SKIP), else_=clock)
        for counter in (campaigns.c.action, campaigns.c.next_id)
    }
    connection.execute(update(campaigns).values(skipped))
    set_last_campaign_id(connection, max(last_campaign_id(connection) + _LEAST_SKIP, clock))
