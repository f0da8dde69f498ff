"""/gm: the Uune GM's tables, notebook and calendar."""

from collections.abc import Iterable
from typing import Annotated, Literal

from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.party import named
from scenekeeper_rules.core.questions import Answers, Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune import risk
from scenekeeper_rules.uune.between import shop as store
from scenekeeper_rules.uune.between.time import pass_days
from scenekeeper_rules.uune.prep import city_steps, finds, ideas, kept, lookups
from scenekeeper_rules.uune.prep.ideas import IdeaTopic
from scenekeeper_rules.uune.sheet import Hero
from scenekeeper_rules.uune.tables import scales

from ..cards.blocks import Card, Form
from ..cards.uune import notebook, tables
from ..cards.uune.prep_buttons import AskStore, OpenNotebook
from ..cards.uune.shop import store_form
from ..controls.uune.notebook import page
from ..respond.commands import About, Suggest, Typed, group, slash
from ..respond.context import Context
from .options import CalledOption, ModeOption, ReasonOption, all_characters

group("gm", "Uune: the GM's tables, notebook and calendar")

_VALUE = About("1 Worthless, 2 Cheap, 3 Affordable, 4 Valuable, 5 Expensive, 6 Luxury")
_RARITY = About("1 Everyday, 2 Frequent, 3 Common, 4 Scarce, 5 Rare, 6 Exotic")


def _tiers(scale: str) -> Suggest:
    return lambda table, _: scales.options(table.catalogue, scale)


def _pages(topic: kept.KeptTopic | None) -> Suggest:
    def suggest(table: Table, _: Typed) -> Iterable[Option]:
        return (Option(page.name, hint=kept.NOUNS[page.topic]) for page in kept.notebook(table, topic))

    return suggest


async def _showed_kept(ctx: Context, name: str | None) -> bool:
    """Opens the notebook at the page with this name, if it has one."""
    found = await ctx.look(lambda table: table.first(kept.Kept, name=name)) if name else None
    if found:
        await ctx.show(page(found.id))
    return found is not None


async def _idea(ctx: Context, topic: IdeaTopic, name: str | None) -> None:
    if not await _showed_kept(ctx, name):
        await ctx.play(lambda table: ideas.roll_idea(table, topic, name))


@slash("gm tables", "GM: all the tables, as buttons", game="uune")
async def open_tables(ctx: Context) -> None:
    await ctx.show(tables.tables_card)


@slash("gm price", "GM: what an item costs", game="uune")
async def price(ctx: Context, value: Annotated[int, _VALUE], rarity: Annotated[int, _RARITY]) -> None:
    await ctx.play(lambda table: lookups.price(table, value, rarity))


@slash("gm shop", "GM: see whether a store has an item, and sell it", game="uune", rolls=True)
async def shop(
    ctx: Context,
    value: Annotated[int | None, _VALUE] = None,
    rarity: Annotated[int | None, _RARITY] = None,
    item: Annotated[str | None, About("What it is called")] = None,
    specialty: Annotated[bool, About("A specialty store, which rolls with advantage")] = False,
    illicit: Annotated[bool, About("Sold only to those with Black Market, in private")] = False,
    types: Annotated[str | None, About("Its types, such as sword, weapon or kit")] = None,
    character: Annotated[str | None, About("Whom your Buy button buys for", all_characters)] = None,
) -> None:
    def form(table: Table) -> Form:
        known = AskStore(value=value, rarity=rarity, specialty=specialty, illicit=illicit)
        shopper = named(table, Hero, character).id if character else None
        return store_form(table, known.but(shopper=shopper, item=item or "", types=types or ""))

    if value is None or rarity is None:
        await ctx.show(form)
    else:
        await ctx.play(
            lambda t: store.shop(t, value, rarity, item, types, specialty=specialty, illicit=illicit, who=character),
            private=True,
        )


@slash("gm difficulty", "GM: work out a difficulty from the book's tables", game="uune")
async def difficulty(
    ctx: Context,
    complexity: Annotated[str | None, About("How much is in the way", _tiers(scales.COMPLEXITY))] = None,
    area: Annotated[str | None, About("How much it affects", _tiers(scales.AREA))] = None,
    abnormality: Annotated[str | None, About("How far from ordinary it is", _tiers(scales.ABNORMALITY))] = None,
    kind: Annotated[
        Literal["fight", "persuasion", "trek", "crafting"] | None, About("Use that kind of scene's own table instead")
    ] = None,
) -> None:
    tiers = {"complexity": complexity, "area": area, "abnormality": abnormality}
    if kind or not any(tiers.values()):
        await ctx.show(lambda table: tables.worksheet(table, kind) if kind else tables.kinds_card(table))
    else:
        answers = Answers({key: [tier] for key, tier in tiers.items() if tier})
        await ctx.play(lambda table: lookups.difficulty(table, "standard", answers))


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


@slash("gm travel", "GM: the events of a journey", game="uune", rolls=True)
async def travel(
    ctx: Context,
    distance: Annotated[str | None, About("How far", _tiers(scales.TRAVEL_EVENTS))] = None,
    events: Annotated[int | None, About("How many events, if not by the distance")] = None,
) -> None:
    if distance or events is not None:
        await ctx.play(lambda table: lookups.travel(table, distance, events), private=True)
    else:
        await ctx.show(tables.travel_card)


@slash("gm component", "GM: roll a spell component", game="uune", job="magic", rolls=True)
async def component(
    ctx: Context,
    type_: Annotated[Literal["beast", "plant", "gem", "metal"] | None, About("Its type, if not rolled")] = None,
    source: Annotated[str | None, About("What it is from, such as wolf or silver")] = None,
    character: Annotated[str | None, About("Give it to this character at once", all_characters)] = None,
) -> None:
    await ctx.play(lambda table: finds.find_component(table, type_, source, character), private=True)


@slash("gm city", "GM: start or open a city worksheet", game="uune", job="lore")
async def city(ctx: Context, name: Annotated[str | None, About("The city's name", _pages("city"))] = None) -> None:
    if not name:
        await ctx.show(lambda table: notebook.notebook_card(table, OpenNotebook(topic="city")))
    elif not await _showed_kept(ctx, name):
        await ctx.play(lambda table: city_steps.found_city(table, name), then=page(name))


@slash("gm theme", "GM: write or open a thematic rule", game="uune", job="lore")
async def theme(
    ctx: Context,
    title: Annotated[str | None, About("An evocative title", _pages("theme"))] = None,
    description: Annotated[str | None, About("What it means")] = None,
) -> None:
    if title and description:
        await ctx.play(lambda table: kept.write_theme(table, title, description), then=page(title))
    elif not title and not description:
        await ctx.show(lambda table: notebook.notebook_card(table, OpenNotebook(topic="theme")))
    elif not await _showed_kept(ctx, title):
        await ctx.show(lambda table: notebook.theme_form(table, 0, title or "", description or ""))


@slash("gm kept", "GM: find the NPCs, cities and thematic rules that you kept", game="uune", job="lore")
async def find_kept(
    ctx: Context, search: Annotated[str | None, About("A name, or any word on the page", _pages(None))] = None
) -> None:
    def found(table: Table) -> Card:
        return notebook.notebook_card(table, OpenNotebook(words=clean(search or "", "search", required=False)))

    if not await _showed_kept(ctx, search):
        await ctx.show(found)


@slash("gm time", "GM: let game days pass", game="uune", job="rest")
async def time(ctx: Context, days: Annotated[int, About("How many days")]) -> None:
    await ctx.play(lambda table: pass_days(table, days))


@slash("gm call", "GM: call for a luck or risk check, which players roll by button", game="uune", job="roll")
async def call(
    ctx: Context,
    check: Annotated[Literal["luck", "risk"], About("Which check")],
    mode: ModeOption = None,
    reason: ReasonOption = None,
    character: CalledOption = None,
) -> None:
    await ctx.play(lambda table: risk.call_check(table, character, check, mode, reason or ""))
