"""The GM's notebook, the ideas that fill it and the city worksheet, by /gm or by button."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.writing import gm_pages
from scenekeeper_rules.uune.gm import city_steps, ideas
from scenekeeper_rules.uune.gm import notebook as notebook_rules
from scenekeeper_rules.uune.gm.ideas import IdeaTopic

from ....respond.commands import About, Suggest, Typed, slash
from ....respond.context import Context, View
from ....respond.once import once
from ....respond.panels import by_form
from ....respond.router import on
from ....ui.blocks import Card, Form
from ...journal.cards.page import page_card
from ..cards import notebook
from ..cards.buttons import OpenNotebook
from ..cards.findings import KeepIdea
from ..cards.notebook import (
    FillCity,
    ForgetKept,
    FoundCity,
    OpenDistrict,
    OpenKept,
    ReviseKept,
    SearchNotebook,
    ShareKept,
    WriteTheme,
)
from ..cards.tables import RollIdea


def page(which: int | str) -> View:
    return lambda table: notebook.kept_card(table, which)


def _pages(topic: notebook_rules.KeptTopic | None) -> Suggest:
    def suggest(table: Table, _: Typed) -> Iterable[Option]:
        return (
            Option(page.name, hint=notebook_rules.NOUNS[page.topic]) for page in notebook_rules.notebook(table, topic)
        )

    return suggest


async def _showed_kept(ctx: Context, name: str | None, topic: notebook_rules.KeptTopic | None) -> bool:
    """Opens the page with this name, if there is one."""
    found = await ctx.look(lambda table: notebook_rules.page_named(table, name, topic)) if name else None
    if found:
        await ctx.show(lambda table: page_card(table, found.id))
    return found is not None


def _just_written(name: str) -> View:
    """For `then`: the page that was written last, of those with this name."""

    def view(table: Table) -> Card:
        latest = max(gm_pages(table, name), key=lambda page: page.revision, default=None)
        return page_card(table, latest.id if latest else 0)

    return view


async def _idea(ctx: Context, topic: IdeaTopic, name: str | None) -> None:
    if not await _showed_kept(ctx, name, topic):
        await ctx.play(lambda table: ideas.roll_idea(table, topic, name))


@slash("gm npc", "GM: roll an NPC, or open one that you kept", game="uune", job="npc", rolls=True)
async def npc(
    ctx: Context, name: Annotated[str | None, About("Their name, if not rolled", _pages("npc"))] = None
) -> None:
    await _idea(ctx, "npc", name)


@slash("gm quest", "GM: roll a quest, or open one that you kept", game="uune", rolls=True)
async def quest(ctx: Context, name: Annotated[str | None, About("What to call it", _pages("quest"))] = None) -> None:
    await _idea(ctx, "quest", name)


@slash("gm villain", "GM: roll a villain, or open one that you kept", game="uune", job="npc", rolls=True)
async def villain(
    ctx: Context, name: Annotated[str | None, About("Their name, if not rolled", _pages("villain"))] = None
) -> None:
    await _idea(ctx, "villain", name)


@slash("gm city", "GM: start or open a city worksheet", game="uune", job="lore")
async def city(ctx: Context, name: Annotated[str | None, About("The city's name", _pages("city"))] = None) -> None:
    if not name:
        await ctx.show(lambda table: notebook.notebook_card(table, OpenNotebook(topic="city")))
    elif not await _showed_kept(ctx, name, "city"):
        await ctx.play(lambda table: city_steps.found_city(table, name), then=_just_written(name))


@slash("gm theme", "GM: write or open a thematic rule", game="uune", job="lore")
async def theme(
    ctx: Context,
    title: Annotated[str | None, About("An evocative title", _pages("theme"))] = None,
    description: Annotated[str | None, About("What it means")] = None,
) -> None:
    if title and description:
        await ctx.play(lambda table: notebook_rules.write_theme(table, title, description), then=_just_written(title))
    elif not title and not description:
        await ctx.show(lambda table: notebook.notebook_card(table, OpenNotebook(topic="theme")))
    elif not await _showed_kept(ctx, title, "theme"):
        await ctx.show(lambda table: notebook.theme_form(table, 0, title or "", description or ""))


@slash("gm kept", "GM: find the NPCs, cities and thematic rules that you kept", game="uune", job="lore")
async def find_kept(
    ctx: Context, search: Annotated[str | None, About("A name, or any word on the page", _pages(None))] = None
) -> None:
    def found(table: Table) -> Card:
        return notebook.notebook_card(table, OpenNotebook(words=clean(search or "", "search", required=False)))

    if not await _showed_kept(ctx, search, None):
        await ctx.show(found)


@on(RollIdea)
async def roll_idea(ctx: Context, control: RollIdea) -> None:
    await ctx.play(lambda table: ideas.roll_idea(table, control.topic))


@on(OpenNotebook)
async def open_notebook(ctx: Context, control: OpenNotebook) -> None:
    await ctx.show(lambda table: notebook.notebook_card(table, control))


@on(SearchNotebook)
async def search(ctx: Context, control: SearchNotebook) -> None:
    if ctx.submitted:
        await open_notebook(ctx, OpenNotebook(words=clean(ctx.answers.text("words"), "search")))
    else:
        await ctx.send(Form("Search the notebook", control, [TextField("words", "A name, or any word on the page")]))


@on(OpenKept)
async def open_kept(ctx: Context, control: OpenKept) -> None:
    kept_id = int(ctx.values[0]) if ctx.values else control.kept
    await ctx.show(lambda table: notebook.kept_card(table, kept_id, control.page))


@on(KeepIdea)
async def keep(ctx: Context, control: KeepIdea) -> None:
    name, notes = ctx.answers.text("name"), ctx.answers.text("notes")
    await by_form(
        ctx,
        lambda table: notebook.keeping_form(table, control.finding),
        lambda table: notebook_rules.keep(table, control.finding, clean(name), notes),
        _just_written(name),
    )


@on(ShareKept)
async def share(ctx: Context, control: ShareKept) -> None:
    move = once(control, control.drawn, control.kept, lambda table: notebook_rules.share_kept(table, control.kept))
    await ctx.play(move, then=page(control.kept))


@on(ReviseKept)
async def revise(ctx: Context, control: ReviseKept) -> None:
    name, notes = ctx.answers.text("name"), ctx.answers.text("notes")
    await by_form(
        ctx,
        lambda table: notebook.revising_form(table, control),
        lambda table: notebook_rules.revise(table, control.kept, name, notes),
        page(control.kept),
    )


@on(ForgetKept)
async def forget(ctx: Context, control: ForgetKept) -> None:
    await ctx.play(
        lambda table: notebook_rules.forget(table, control.kept),
        then=lambda table: notebook.notebook_card(table, OpenNotebook()),
    )


@on(WriteTheme)
async def write_theme(ctx: Context, control: WriteTheme) -> None:
    title, description = ctx.answers.text("title"), ctx.answers.text("description")
    await by_form(
        ctx,
        lambda table: notebook.theme_form(table, control.kept),
        lambda table: notebook_rules.write_theme(table, title, description, control.kept),
        _just_written(title),
    )


@on(FoundCity)
async def found_city(ctx: Context, control: FoundCity) -> None:
    if name := ctx.answers.text("name"):
        await ctx.play(lambda table: city_steps.found_city(table, name), then=_just_written(name))
    else:
        await ctx.send(Form("New city", control, [TextField("name", "Name")]))


@on(OpenDistrict)
async def open_district(ctx: Context, control: OpenDistrict) -> None:
    await ctx.show(lambda table: notebook.district_card(table, control.city, int(ctx.values[0])))


@on(FillCity)
async def fill_city(ctx: Context, control: FillCity) -> None:
    def back(table: Table) -> Card:
        if control.district is None:
            return notebook.kept_card(table, control.city)
        return notebook.district_card(table, control.city, control.district)

    # Five people take twenty dice, so the bot rolls them even where the table throws its own.
    ctx.request = replace(ctx.request, may_ask=False)
    await by_form(
        ctx,
        lambda table: notebook.step_form(table, control),
        lambda table: city_steps.fill_in(table, control.city, control.step, ctx.answers, control.seen),
        back,
    )
