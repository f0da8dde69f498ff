"""/page, and the controls that open, write and delete one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

import discord

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal import editing
from scenekeeper_rules.journal.contents import contents
from scenekeeper_rules.journal.editing import Parts, page_key, pages_meant
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.writing import delete_page

from ....respond.commands import About, Typed, slash
from ....respond.context import Context, View
from ....respond.panels import by_form
from ....respond.pictures import keep_picture, uploaded
from ....respond.router import on
from ....ui.blocks import Card, Form
from ..cards.controls import DeletePage, EditPage, NewPage, OpenPage, RemovePicture
from ..cards.forms import edit_form, new_form, parts_from
from ..cards.journal import hint, journal_card, namesakes_card
from ..cards.page import deleting_card, page_card
from ..cards.revealing import preview_card

Kind = Literal["person", "place", "thing", "clue", "handout", "enemy", "note"]


def view_of(page_id: int) -> View:
    return lambda table: page_card(table, page_id)


def readable_pages(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(page_key(page.id), page.name, hint(page)) for page in reversed(contents(table)))


@slash("page", "Open a page of the journal, or write one")
async def page(
    ctx: Context,
    name: Annotated[str, About("A page's name, or a new one", readable_pages)],
    kind: Annotated[Kind | None, About("What it is about; a new page is a note unless you say")] = None,
    text: Annotated[str | None, About("What the page says")] = None,
    secret: Annotated[str | None, About("GM: what only GMs ever read")] = None,
    picture: Annotated[discord.Attachment | None, About("A picture for it")] = None,
    reveal: Annotated[bool | None, About("Post it here and put it in the party's journal; False hides it")] = None,
) -> None:
    parts = Parts(kind, text, secret, await keep_picture(ctx, picture) or None)

    def without_writing(table: Table) -> Card | Form | None:
        found = pages_meant(table, name, parts)
        if not found:
            return new_form(table, NewPage(kind=kind or "note", name=name.strip(), reveal=bool(reveal)))
        if reveal is not None or kind not in (None, found[0].kind):
            return None
        return namesakes_card(found) if found[1:] else page_card(table, found[0].id)

    if not parts.has_content and (answer := await ctx.look(without_writing)):
        await ctx.send(answer)
        return
    written: list[Page] = []
    await ctx.play(
        lambda table: written.append(editing.write(table, name, parts, reveal)),
        then=lambda table: page_card(table, written[-1].id) if written else journal_card(table),
        private=True,
    )


@on(OpenPage)
async def open_page(ctx: Context, control: OpenPage) -> None:
    page_id = int(ctx.values[0]) if ctx.values else control.page
    await ctx.show(lambda table: page_card(table, page_id, control.part))


@on(NewPage)
async def new_page(ctx: Context, control: NewPage) -> None:
    parts, made = await _answered(ctx), list[Page]()
    show = preview_card if control.reveal else page_card
    await by_form(
        ctx,
        lambda table: new_form(table, control),
        lambda t: made.append(
            editing.create(t, ctx.answers.text("name"), replace(parts, kind=parts.kind or control.kind))
        ),
        lambda table: show(table, made[-1].id) if made else journal_card(table),
    )


@on(EditPage)
async def edit_page(ctx: Context, control: EditPage) -> None:
    parts = await _answered(ctx)
    await by_form(
        ctx,
        lambda table: edit_form(table, control.page),
        lambda table: editing.edit(table, control.page, ctx.answers.text("name"), parts, control.seen),
        view_of(control.page),
    )


@on(RemovePicture)
async def remove_picture(ctx: Context, control: RemovePicture) -> None:
    await ctx.play(lambda table: editing.remove_picture(table, control.page), then=view_of(control.page))


@on(DeletePage)
async def delete(ctx: Context, control: DeletePage) -> None:
    if control.sure:
        await ctx.play(lambda table: delete_page(table, control.page), then=journal_card)
    else:
        await ctx.show(lambda table: deleting_card(table, control.page))


async def _answered(ctx: Context) -> Parts:
    return parts_from(ctx.answers, await keep_picture(ctx, uploaded(ctx, "picture")))
