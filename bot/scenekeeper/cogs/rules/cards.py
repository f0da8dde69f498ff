"""/rules: a forgiving search over the campaign's catalogue."""

from collections.abc import Iterable

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.definitions import RollTable
from scenekeeper_rules.core.names import listed, lookup
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.reference import Topic, look_up, topics
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ...ui.blocks import Blocks, Button, Card, Colour, Row, Select
from ...ui.control import Control
from ...ui.markdown import dotted, heading, md, shorten, small
from ...ui.paging import OPTIONS, panel, picker


class OpenRule(Control):
    """Shows a topic. On a select, the chosen value is the topic."""

    CODE = "rule"
    ANYWHERE = True

    topic: str = ""
    page: int = 0


class BrowseRules(Control):
    """Lists the topics of one kind. On a select, the chosen value is the shelf."""

    CODE = "rules"
    ANYWHERE = True

    shelf: str = ""
    page: int = 0


class RollOnTable(Control):
    CODE = "rule.roll"
    ANYWHERE = True

    table: str


def rule_card(table: Table, typed: str, page: int = 0) -> Card:
    """The topic that fits best. A setting's name also gives that setting, whether or not any topic cites it."""
    found = look_up(table, typed)
    setting = lookup(typed.replace("_", "-"), table.settings.meanings())
    if setting and not found:
        return Card(
            Colour.SCENE,
            heading(setting),
            _house_rules(table, [setting]),
            Row(Button("All rules", BrowseRules())),
        )
    if not found:
        some = listed((topic.definition.name for topic in topics(table)), "or", most=8)
        raise Refusal(f"No rule of {table.game.title} mentions “{shorten(typed, 80)}”. Try {some}.")
    topic, definition = found[0], found[0].definition
    lines = (md("- {}", shorten(line, 600)) for line in definition.details())
    return Card(
        Colour.SCENE,
        heading(definition.name),
        small(dotted(table.game.title, topic.kind, definition.category, "house rule" if definition.house else None)),
        shorten(definition.summary, 1500) if page == 0 else None,
        panel(lines, page, lambda to: OpenRule(topic=topic.key, page=to), room=1400),
        _house_rules(table, dict.fromkeys(filter(None, (setting, *definition.settings)))),
        Select("Also matching", OpenRule(), [_option(other) for other in found[1 : OPTIONS + 1]]),
        Row(
            Button("Roll", RollOnTable(table=definition.name), "primary")
            if isinstance(definition, RollTable)
            else None,
            Button("All rules", BrowseRules()),
        ),
    )


def rules_index(table: Table, shelf: str = "", page: int = 0) -> Card:
    everything = topics(table)
    shelves = list(dict.fromkeys(topic.kind for topic in everything))
    shelf = shelf if shelf in shelves else next(iter(shelves), "")
    options = [_option(topic) for topic in everything if topic.kind == shelf]
    return Card(
        Colour.SCENE,
        heading(f"The rules of {table.game.title}"),
        small(table.game.credit),
        Select("Kind", BrowseRules(), [Option(name, name.capitalize(), chosen=name == shelf) for name in shelves]),
        picker("Choose a topic", OpenRule(), options, page, lambda to: BrowseRules(shelf=shelf, page=to)),
    )


def _option(topic: Topic) -> Option:
    return Option(topic.key, topic.definition.name, topic.definition.summary or topic.kind)


def _house_rules(table: Table, names: Iterable[str]) -> Blocks:
    settings = table.settings
    return [
        small(
            md(
                "In this campaign, **{}** is {}: {}.",
                name,
                shorten(fields.shown(settings, name), 80),
                settings.present_meaning(name),
            )
        )
        for name in names
        if name in settings.meanings()
    ]
