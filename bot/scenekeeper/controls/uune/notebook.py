"""The notebook and the city worksheet by button."""

from dataclasses import replace

from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.questions import Write
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.prep import city_steps, kept

from ...cards.blocks import Card, Form
from ...cards.uune import notebook
from ...cards.uune import prep_buttons as buttons
from ...respond.context import Context, View
from ...respond.router import on
from ..forms import by_form


def page(which: int | str) -> View:
    return lambda table: notebook.kept_card(table, which)


@on(buttons.OpenNotebook)
async def open_notebook(ctx: Context, control: buttons.OpenNotebook) -> None:
    await ctx.show(lambda table: notebook.notebook_card(table, control))


@on(buttons.SearchNotebook)
async def search(ctx: Context, control: buttons.SearchNotebook) -> None:
    if ctx.submitted:
        await open_notebook(ctx, buttons.OpenNotebook(words=clean(ctx.answers.text("words"), "search")))
    else:
        await ctx.send(Form("Search the notebook", control, [Write("words", "A name, or any word on the page")]))


@on(buttons.OpenKept)
async def open_kept(ctx: Context, control: buttons.OpenKept) -> None:
    kept_id = int(ctx.values[0]) if ctx.values else control.kept
    await ctx.show(lambda table: notebook.kept_card(table, kept_id, control.page))


@on(buttons.KeepIdea)
async def keep(ctx: Context, control: buttons.KeepIdea) -> None:
    name, notes = ctx.answers.text("name"), ctx.answers.text("notes")
    await by_form(
        ctx,
        lambda table: notebook.keeping_form(table, control.finding),
        lambda table: kept.keep(table, control.finding, clean(name), notes),
        page(name),
    )


@on(buttons.ShareKept)
async def share(ctx: Context, control: buttons.ShareKept) -> None:
    await ctx.play(lambda table: kept.share_kept(table, control.kept))


@on(buttons.ReviseKept)
async def revise(ctx: Context, control: buttons.ReviseKept) -> None:
    name, notes = ctx.answers.text("name"), ctx.answers.text("notes")
    await by_form(
        ctx,
        lambda table: notebook.revising_form(table, control),
        lambda table: kept.revise(table, control.kept, name, notes),
        page(control.kept),
    )


@on(buttons.ForgetKept)
async def forget(ctx: Context, control: buttons.ForgetKept) -> None:
    await ctx.play(
        lambda table: kept.forget(table, control.kept),
        then=lambda table: notebook.notebook_card(table, buttons.OpenNotebook()),
    )


@on(buttons.WriteTheme)
async def write_theme(ctx: Context, control: buttons.WriteTheme) -> None:
    title, description = ctx.answers.text("title"), ctx.answers.text("description")
    await by_form(
        ctx,
        lambda table: notebook.theme_form(table, control.kept),
        lambda table: kept.write_theme(table, title, description, control.kept),
        page(title),
    )


@on(buttons.FoundCity)
async def found_city(ctx: Context, control: buttons.FoundCity) -> None:
    if name := ctx.answers.text("name"):
        await ctx.play(lambda table: city_steps.found_city(table, name), then=page(name))
    else:
        await ctx.send(Form("New city", control, [Write("name", "Name")]))


@on(buttons.OpenDistrict)
async def open_district(ctx: Context, control: buttons.OpenDistrict) -> None:
    await ctx.show(lambda table: notebook.district_card(table, control.city, int(ctx.values[0])))


@on(buttons.FillCity)
async def fill_city(ctx: Context, control: buttons.FillCity) -> None:
    def back(table: Table) -> Card:
        if control.district is None:
            return notebook.kept_card(table, control.city)
        return notebook.district_card(table, control.city, control.district)

    # Five people take twenty dice, so the bot rolls them even where the table throws its own.
    ctx.request = replace(ctx.request, may_ask=False)
    await by_form(
        ctx,
        lambda table: notebook.step_form(table, control),
        lambda table: city_steps.fill_in(table, control.city, control.step, ctx.answers),
        back,
    )
