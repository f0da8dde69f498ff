"""Spending a resource on a task, by /task or from the picker."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.tasks import effort, progress
from scenekeeper_rules.classic.tasks.progress import still_open
from scenekeeper_rules.classic.tasks.resources import available, known
from scenekeeper_rules.core.moves.sheets import held_entry
from scenekeeper_rules.core.party import acting, named
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.once import once
from ....respond.options import CharacterOption, entries_of
from ....respond.router import on
from ....ui.blocks import Card
from ....ui.replies import near_miss
from ..cards.buttons import OpenPicker
from ..cards.picker import NameNearby, PickSkill, Spend, back_to_picker, nearby_form, picker_card
from .choosing import show_or_ask_who, with_choice
from .tasks import busy_characters

SkillOption = Annotated[str | None, About("A skill that applies, to add its level", entries_of("skill"))]
TargetOption = Annotated[str, About("Whose task", busy_characters)]
NewOption = Annotated[bool, About("It is something new, however like a known name it looks")]


def _resources(table: Table, typed: Typed) -> Iterable[str]:
    character = acting(table, Sheet, typed.get("character"))
    task = progress.current_task(table, named(table, Sheet, typed.get("target") or character.id))
    return (
        resource.name for resource in (available(table, character, task) if task else known(table, character, None))
    )


ResourceOption = Annotated[str, About("Stamina, risk, or the name of an item or a thing nearby", _resources)]


@slash("task use", "Use a resource on your task, for a d6 off its Time", game="classic", job="roll", rolls=True)
async def use(
    ctx: Context,
    resource: ResourceOption,
    skill: SkillOption = None,
    new: NewOption = False,
    character: CharacterOption = None,
) -> None:
    await _spend(ctx, "use", character, None, resource, skill, new=new)


@slash("task aid", "Use a resource for a d6 off someone else's Time", game="classic", job="roll", rolls=True)
async def aid(
    ctx: Context,
    target: TargetOption,
    resource: ResourceOption,
    skill: SkillOption = None,
    new: NewOption = False,
    character: CharacterOption = None,
) -> None:
    await _spend(ctx, "aid", character, target, resource, skill, new=new)


@slash("task encumber", "Use a resource for a d6 off someone else's Buffer", game="classic", job="roll", rolls=True)
async def encumber(
    ctx: Context,
    target: TargetOption,
    resource: ResourceOption,
    skill: SkillOption = None,
    new: NewOption = False,
    character: CharacterOption = None,
) -> None:
    await _spend(ctx, "encumber", character, target, resource, skill, new=new)


async def _spend(
    ctx: Context, aim: effort.Aim, who: str | None, target: str | None, resource: str, skill: str | None, *, new: bool
) -> None:
    def as_button(table: Table) -> Spend:
        character = acting(table, Sheet, who)
        task = progress.task_of(table, named(table, Sheet, target or character.id))
        label = held_entry(character, ["skill"], skill).label if skill else ""
        return Spend(character=character.id, aim=aim, task=task.id, skill=label, drawn=table.campaign.action)

    try:
        await ctx.play(lambda table: effort.spend(table, who, aim, target, resource, skill, new=new))
    except NearMiss as miss:
        await offer_both(ctx, miss, await ctx.look(as_button))


async def offer_both(ctx: Context, miss: NearMiss, spend: Spend) -> None:
    spend = ctx.resuming(spend)
    await ctx.send(near_miss(miss, spend.but(resource=miss.known), spend.but(resource=miss.typed, new=True)))


@on(OpenPicker)
async def open_picker(ctx: Context, control: OpenPicker) -> None:
    await show_or_ask_who(ctx, lambda table: picker_card(table, with_choice(ctx, control)))


@on(PickSkill)
async def pick_skill(ctx: Context, control: PickSkill) -> None:
    def view(table: Table) -> Card:
        skills = enumerate(acting(table, Sheet, control.character).all("skill"))
        skill = next((skill.label for place, skill in skills if str(place) in ctx.values), "")
        return picker_card(table, back_to_picker(control).but(skill=skill))

    await ctx.show(view)


@on(Spend)
async def spend(ctx: Context, control: Spend) -> None:
    def move(table: Table) -> None:
        target, resource = still_open(table, control.task).parent, control.resource or next(iter(ctx.values), "")
        effort.spend(table, control.character, control.aim, target, resource, control.skill, new=control.new)

    try:
        await ctx.play(
            once(control, control.drawn, control.character, move),
            then=lambda table: picker_card(table, back_to_picker(control)),
        )
    except NearMiss as miss:
        await offer_both(ctx, miss, control)


@on(NameNearby)
async def name_nearby(ctx: Context, control: NameNearby) -> None:
    if ctx.submitted:
        await spend(ctx, Spend(**control.model_dump(), resource=ctx.answers.text("resource")))
    else:
        await ctx.send(nearby_form(control))
