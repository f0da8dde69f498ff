"""Changing a page as a user does: by name with /page, by its form, and one trait at a time."""

from dataclasses import dataclass

from ..core import limits
from ..core.digests import digest
from ..core.names import clean, listed
from ..core.prose import clean_prose
from ..core.refusal import OutOfDate, Refusal
from ..core.table import Table
from .pages import MOST_TRAITS, Page, PageKind, Trait
from .revealing import hide, reveal
from .writing import as_kind, clean_name, new_page, own_page, put_page


@dataclass(frozen=True)
class Parts:
    """What was given for a page. A part that is None stays as it is."""

    kind: PageKind | None = None
    text: str | None = None
    secret: str | None = None
    picture: str | None = None

    @property
    def has_content(self) -> bool:
        return (self.text, self.secret, self.picture) != (None, None, None)


def page_key(page_id: int) -> str:
    """What a suggestion gives for a page, since several may share a name."""
    return f"#{page_id}"


def pages_meant(table: Table, typed: str, parts: Parts) -> list[Page]:
    """The readable pages that a suggestion or a name can mean. With none, a new page is meant.

    A kind picks among namesakes. One that none of them has is a change of kind if it comes alone, and else a new page.
    """
    number = typed.strip().removeprefix("#")
    is_key = number != typed.strip() and number.isascii() and number.isdigit() and len(number) < 10
    if is_key and (page := table.maybe(Page, int(number))) and page.seen_by(table.actor):
        return [page]
    named = [page for page in table.find(Page, name=clean(typed, "name", limits.GOAL)) if page.seen_by(table.actor)]
    if parts.kind is None:
        return named
    of_kind = [page for page in named if page.kind == parts.kind]
    return of_kind or [
        page for page in named if not parts.has_content and page.kind != "scene" and _is_own(table, page)
    ]


def write(table: Table, typed: str, parts: Parts, revealed: bool | None = None) -> Page:
    """Writes the parts on the page of this name, or on a new one, and then reveals or hides it."""
    if revealed is False:
        table.require_gm("hide a page")
    found = pages_meant(table, typed, parts)
    found = [page for page in found if _is_own(table, page)] or found
    if len(found) > 1 and (table.actor.is_gm or _is_own(table, found[0])):
        kinds = listed(dict.fromkeys(page.kind for page in found))
        raise Refusal(f"Several pages are called “{found[0].name}” ({kinds}). Pick one from the suggestions.")
    old = own_page(table, found[0].id) if found else None
    page = _with(table, old or new_page(table, parts.kind or "note", typed), parts)
    if page != old:
        page = put_page(table, page)
    if revealed:
        reveal(table, page)
    elif revealed is False and page.revealed:
        hide(table, page.id)
    return page


def create(table: Table, name: str, parts: Parts) -> Page:
    return put_page(table, _with(table, new_page(table, parts.kind or "note", name), parts))


def fingerprint(page: Page) -> str:
    """Stands for what a page's form was filled with."""
    return digest(page.name, page.kind, page.text, page.secret)


def edit(table: Table, page_id: int, name: str, parts: Parts, seen: str) -> None:
    """Saves a page's form, unless what it was filled with has changed since."""
    old = own_page(table, page_id)
    if seen != fingerprint(old.seen_by(table.actor) or old):
        raise Refusal("That page was changed while your form was open. If you try again, yours replaces that change.")
    page = _with(table, old, parts)
    page = page.but(name=clean_name(name, page.kind))
    if page != old:
        put_page(table, page)


def remove_picture(table: Table, page_id: int) -> None:
    put_page(table, own_page(table, page_id).but(picture=""))


def write_trait(table: Table, page_id: int, position: int | None, label: str, text: str, *, secret: bool) -> None:
    """Adds a trait, or replaces the one at this position among those that the user can see."""
    page = own_page(table, page_id)
    if secret:
        table.require_gm("write a secret")
    label = clean(label, "label", required=False)
    trait = Trait(label=label, text=clean(text, "trait", limits.NOTE), secret=secret)
    traits = list(page.traits)
    if position is not None:
        traits[_place_of(table, page, position)] = trait
    elif len(traits) < MOST_TRAITS:
        traits.append(trait)
    else:
        raise Refusal(f"A page holds up to {MOST_TRAITS} traits. Remove one first.")
    put_page(table, page.but(traits=tuple(traits)))


def remove_traits(table: Table, page_id: int, positions: list[int]) -> None:
    page = own_page(table, page_id)
    gone = {_place_of(table, page, position) for position in positions}
    put_page(table, page.but(traits=tuple(trait for place, trait in enumerate(page.traits) if place not in gone)))


def _place_of(table: Table, page: Page, position: int) -> int:
    visible = [place for place, trait in enumerate(page.traits) if table.actor.is_gm or not trait.secret]
    if not 0 <= position < len(visible):
        raise OutOfDate
    return visible[position]


def _is_own(table: Table, page: Page) -> bool:
    return page.owner == (None if table.actor.is_gm else table.actor.user)


def _with(table: Table, page: Page, parts: Parts) -> Page:
    page = as_kind(table, page, parts.kind or page.kind)
    if parts.text is not None:
        page = page.but(text=clean_prose(parts.text, required=False))
    if parts.secret is not None:
        table.require_gm("write a secret")
        page = page.but(secret=clean_prose(parts.secret, "secret", required=False))
    return page.but(picture=parts.picture) if parts.picture else page
