"""The setting, for looking up."""

from ..core.names import lookup, match
from ..core.refusal import Refusal
from ..core.table import Table
from .definitions import Faith, Lore, Skill, Species, Topic, on_offer


def lore_topics(table: Table) -> list[Topic]:
    magics = [skill for skill in on_offer(table, Skill) if skill.magic]
    return [*on_offer(table, Lore), *on_offer(table, Species), *magics, *on_offer(table, Faith)]


def lore_named(table: Table, typed: str) -> Topic:
    topics = lore_topics(table)
    if not topics:
        raise Refusal("This campaign has dolonwood off and no lore of its own. A GM can add some with /campaign pack.")
    by_alias = next((topic for topic in topics if lookup(typed, topic.aliases)), None)
    by_name = lookup(typed, topics, lambda topic: topic.name)
    return by_name or by_alias or match(typed, topics, "lore topic", lambda topic: topic.name)
