"""Every feature that has code of its own."""

from ....core.character import Entry
from ..power import Power
from . import companion, components, contacts, death, insight, medic, navigator, patron, switches, telepathy
from .tactics import SCENE_POWERS

POWERS: tuple[Power, ...] = (
    *SCENE_POWERS,
    companion.COMPANION,
    components.GATHERING,
    contacts.CONTACTS,
    death.PLAY_DEAD,
    death.REVENANT,
    insight.INTUITIVE,
    insight.KEEN_EAR,
    medic.MEDIC,
    navigator.NAVIGATOR,
    patron.FAVOR,
    switches.BOUND,
    switches.TRANSFORM,
    telepathy.MINDS,
)


def powers_of(entry: Entry) -> list[Power]:
    """The code behind a feature. A homebrew one has none, even under a built-in name."""
    return [power for power in POWERS if power.feature == entry.name and entry.homebrew is None]
