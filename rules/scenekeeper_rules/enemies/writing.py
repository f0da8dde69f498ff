"""Writing an enemy's page, from its form or from an enemy in the scene."""

from collections.abc import Sequence

from ..core import limits
from ..core.digests import digest
from ..core.enemy_rules import Foe
from ..core.names import clean, lookup
from ..core.prose import clean_prose
from ..core.refusal import OutOfDate, Refusal
from ..core.table import Table
from ..journal.writing import put_page
from .abilities import parse_abilities
from .numbers import checked_numbers, read_numbers
from .origins import page_behind
from .page import EnemyPage
from .rules import enemy_rules

# It leaves room for the number that tells several apart.
LONGEST_NAME = limits.NAME - 4


def fingerprint(page: EnemyPage) -> str:
    """Stands for what an enemy's form was filled with."""
    return digest(page.name, page.numbers, page.abilities, page.text, page.secret)


def write_enemy(
    table: Table,
    page_id: int,
    name: str,
    numbers: str,
    abilities: Sequence[str],
    text: str = "",
    secret: str = "",
    *,
    seen: str = "",
) -> EnemyPage:
    """Writes a page from its form: the one with this id and the fingerprint `seen`, or with 0 a new one."""
    table.require_gm("write enemies")
    name = clean(name, most=LONGEST_NAME)
    page = table.get(EnemyPage, page_id) if page_id else EnemyPage(name=name)
    if seen and seen != fingerprint(page):
        raise Refusal("That page was changed while your form was open. If you try again, yours replaces that change.")
    written = page.but(
        name=name,
        numbers=read_numbers(table, numbers),
        abilities=parse_abilities(table, abilities),
        text=clean_prose(text, required=False),
        secret=clean_prose(secret, "secret", required=False),
    )
    return page if page_id and written == page else put_page(table, written)


def unwritten(table: Table) -> list[Foe]:
    """One of each kind of enemy here that has no page."""
    foes = (foe for foe in reversed(enemy_rules(table).here(table)) if page_behind(table, foe) is None)
    return list({foe.kind: foe for foe in foes}.values())[::-1]


def keep_enemy(table: Table, kind: str) -> EnemyPage:
    """Writes a page for a kind of enemy that is here, with its numbers."""
    table.require_gm("write enemies")
    foe = lookup(kind, unwritten(table), lambda foe: foe.kind)
    if foe is None:
        raise OutOfDate("That enemy has left the scene or already has a page, so nothing was changed.")
    page = EnemyPage(name=clean(foe.kind, most=LONGEST_NAME), numbers=checked_numbers(table, foe.numbers))
    return put_page(table, page)
