"""/ubs lore."""

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.lore import lore_named, lore_topics

from ....ui.blocks import Card, Colour, Lines
from ....ui.control import Control
from ....ui.markdown import heading, md, small
from ....ui.paging import picker


class OpenLore(Control):
    CODE = "ubs.lore"

    page: int = 0


def lore_card(table: Table, typed: str | None, page: int = 0) -> Card:
    """One topic of lore. Without a topic it is the first, which is the world itself."""
    topics = lore_topics(table)
    topic = lore_named(table, typed or next((first.name for first in topics), ""))
    options = [Option(other.name, hint=other.category) for other in {t.name: t for t in topics}.values()]
    return Card(
        Colour.SCENE,
        heading(topic.name),
        small(topic.category),
        Lines([topic.summary, *(md("- {}", line) for line in topic.details())]),
        picker("More lore", OpenLore(), options, page, lambda to: OpenLore(page=to)),
        small(table.game.credit) if topic.dolonwood else None,
    )
