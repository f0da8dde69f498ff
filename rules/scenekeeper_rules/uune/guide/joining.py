"""Taking a ready-made character."""

from ...core.character import Character
from ...core.model import BLANKED
from ...core.moves.characters import create
from ...core.names import fold, lookup
from ...core.party import active
from ...core.prose import gist
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ...prep.adventure_pages import ReadyMade, TitlePage
from ..characters.entries import take
from ..characters.sheet import Hero
from .events import Offer
from .guide import Guide, guide_here
from .starter import starter

_PITCH = 200


def ready_made(table: Table, title: TitlePage | None) -> list[ReadyMade]:
    """An adventure's heroes or, if it has none, the starter's."""
    own = (table.first(ReadyMade, name=name) for name in (title.heroes if title else ()))
    return list(filter(None, own)) or [part for part in starter(table.game).parts if isinstance(part, ReadyMade)]


def offers_of(table: Table, title: TitlePage) -> tuple[Offer, ...]:
    return tuple(Offer(name=hero.name, pitch=gist(hero.text, _PITCH)) for hero in ready_made(table, title))


def free_offers(table: Table, guide: Guide) -> list[Offer]:
    # A hero's name is erased with the data of whoever played them.
    taken = {fold(BLANKED), *(fold(character.name) for character in table.find(Character))}
    return [offer for offer in guide.offers if fold(offer.name) not in taken]


def join(table: Table, name: str) -> Hero:
    """Makes one of the adventure's heroes the user's character, without whatever the campaign does not allow."""
    guide = guide_here(table)
    if guide is None:
        raise OutOfDate("No adventure is running here any more. /adventure starts one.")
    if own := active(table, Hero):
        raise Refusal(f"You already play {own.name}, so press Roll. To swap, use /character retire first.")
    offer = lookup(name, free_offers(table, guide), lambda each: each.name)
    heroes = ready_made(table, table.maybe(TitlePage, guide.title_page))
    page = lookup(offer.name, heroes, lambda each: each.name) if offer else None
    if page is None:
        raise Refusal(f"{name} has been taken. Pick another, or make your own with /character create.")
    hero = table.get(Hero, create(table, page.name).id)
    # A feature can name an item, and can also make room for another, which is then tried again.
    entries = sorted(page.entries, key=lambda entry: entry.kind == "feature")
    for entry in (*entries, *(entry for entry in entries if entry.kind == "item")):
        with table.attempt():
            hero = table.put(take(table, hero, entry))
    return table.put(hero.but(picture=page.picture))
