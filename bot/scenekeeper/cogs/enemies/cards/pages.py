"""The list of enemies, and what an enemy's page shows a GM."""

from collections import Counter

from scenekeeper_rules.core.names import counted, fold
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.moves import enemies_here, troops_here
from scenekeeper_rules.enemies.numbers import numbers_line
from scenekeeper_rules.enemies.origins import page_behind
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.enemies.writing import unwritten
from scenekeeper_rules.journal.contents import contents

from ....ui.blocks import Blocks, Button, Card, Lines, Row, Section, Select
from ....ui.markdown import bold, dotted, join, shorten, small
from ....ui.paging import OPTIONS, page_of, pager
from ...campaigns.cards import OpenGm
from ...journal.cards.controls import OpenPage
from ...journal.cards.page import own_blocks, undo_prep
from ...scenes.cards.gm import gm_heading
from ...scenes.cards.prepared import OpenPrep
from .abilities import enemies_button, reading_line
from .controls import AddNpcs, BringEnemy, KeepEnemy, OpenAbilities, OpenEnemies, WriteEnemy

_LISTED = 6


def enemies_card(table: Table, number: int = 0) -> Card:
    table.require_gm("see the enemies")
    headings = sorted((each for each in contents(table) if each.kind == "enemy"), key=lambda each: fold(each.name))
    shown, here = page_of(headings, number, _LISTED), _counts_here(table)
    pages = [table.get(EnemyPage, heading.id) for heading in shown.things]

    def listing(page: EnemyPage) -> Section:
        abilities = counted(len(page.abilities), "ability", "abilities") if page.abilities else None
        name = dotted(bold(page.name), f"{here[page.id]} here" if here[page.id] else None)
        bring = BringEnemy(page=page.id, drawn=table.campaign.action, listed=shown.number)
        about = small(shorten(dotted(numbers_line(table, page.numbers), abilities), 200))
        return Section(join("\n", [name, about]), Button("Bring in", bring))

    loose = [Option(foe.kind, hint=numbers_line(table, foe.numbers)) for foe in unwritten(table)]
    return Card(
        gm_heading("Enemies"),
        map(listing, pages) if pages else "No enemy has a page yet. Write one, and a press brings it in.",
        pager(shown.number, shown.pages, lambda to: OpenEnemies(page=to)),
        Select("Open a page", OpenPage(), [Option(str(page.id), page.name) for page in pages]),
        Select("Keep as a page", KeepEnemy(), loose[:OPTIONS]),
        Row(
            Button("New enemy", WriteEnemy(), "primary"),
            Button("Abilities", OpenAbilities()) if troops_here(table) else None,
            Button("Prep", OpenPrep()),
            Button("GM", OpenGm()),
        ),
        undo_prep(table),
    )


@own_blocks.register
def _numbers_and_abilities(page: EnemyPage, table: Table) -> Blocks:
    if not table.actor.is_gm:
        return None
    bring = BringEnemy(page=page.id, drawn=table.campaign.action)
    here = _counts_here(table)[page.id]
    return [
        small(dotted("🔒 For GMs only", f"{here} in the scene" if here else None)),
        numbers_line(table, page.numbers),
        Lines([reading_line(table, ability) for ability in page.abilities], cut="{} more are in its form."),
        Row(
            Button("Bring in", bring, "good"),
            *(Button(f"× {count}", bring.but(count=count)) for count in (2, 3)),
            Button("More…", AddNpcs(page=page.id)),
        ),
        Row(Button("Numbers and abilities", WriteEnemy(page=page.id)), enemies_button()),
    ]


def _counts_here(table: Table) -> Counter[int]:
    """How many of each page's enemy stand in the scene."""
    counts: Counter[int] = Counter()
    for foe in enemies_here(table):
        if foe.standing and (page := page_behind(table, foe)):
            counts[page.id] += foe.count
    return counts
