"""Travel events: a few scenes that stand for a whole journey."""

from ....core.catalogue import Catalogue
from ....core.dice import Dice
from ....core.names import lookup
from ....core.numbers import within
from .rolling import roll_on
from .scales import TRAVEL_EVENTS, TREK, Scale, tier

MOST_EVENTS = 5


def planned_events(catalogue: Catalogue, difficulty: int) -> int | None:
    """How many travel events go with a trek's difficulty. None if a pack's two scales do not pair up."""
    distances = sorted(catalogue.get(Scale, TREK).tiers, key=lambda distance: distance.value)
    reached = next((distance for distance in reversed(distances) if distance.value <= difficulty), distances[0])
    events = lookup(reached.name, catalogue.get(Scale, TRAVEL_EVENTS).tiers, lambda count: count.name)
    return events.value if events else None


def roll_events(catalogue: Catalogue, dice: Dice, distance: str | None, count: int | None = None) -> list[str]:
    """Rolls a type for each event. The distance says how many there are, unless the GM does."""
    by_distance = tier(catalogue, TRAVEL_EVENTS, distance).value
    count = within(by_distance if count is None else count, "number of events", 1, MOST_EVENTS)
    return [roll_on(catalogue, dice, "Travel Event Type") for _ in range(count)]
