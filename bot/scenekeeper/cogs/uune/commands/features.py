"""/use, a feature's buttons, and the private answers that some features ask for."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Answers, Option, Question, SelectField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features import using
from scenekeeper_rules.uune.features.built_in import insight, telepathy
from scenekeeper_rules.uune.features.using import coded, use_coded

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.once import once
from ....respond.options import CharacterOption, ModeOption, all_characters
from ....respond.panels import by_form
from ....respond.router import on
from ....ui.blocks import Form
from ...characters.commands.sheet import sheet_of
from ..cards import minds
from ..cards.buttons import OpenPicker
from ..cards.features import UseFeature
from ..cards.minds import AnswerInsight, ReplyInMind
from .picker import back_to


def _features(table: Table, typed: Typed) -> Iterable[str]:
    features = acting(table, Hero, typed.get("character")).all("feature")
    return dict.fromkeys(entry.name for entry in features if using.abilities_of(table, entry))


def _abilities(table: Table, typed: Typed) -> Iterable[Option]:
    chosen, _ = using.meant(table, acting(table, Hero, typed.get("character")), typed.get("feature") or "")
    abilities = using.abilities_of(table, chosen.entry)
    return (Option(ability.key, ability.label) for ability in abilities if len(abilities) > 1)


@slash("use", "Use one of your features", game="uune", job="ability", rolls=True)
async def use(
    ctx: Context,
    feature: Annotated[str, About("Which feature", _features)],
    target: Annotated[str | None, About("Whom or what it is used on", all_characters)] = None,
    choice: Annotated[str, About("What to do with it, or its plan, spell, place or message", _abilities)] = "",
    mode: ModeOption = None,
    character: CharacterOption = None,
) -> None:
    def is_secret(table: Table) -> bool:
        return using.meant(table, acting(table, Hero, character), feature, choice)[0].ability.private

    await ctx.play(
        lambda table: using.use(table, character, feature, target, choice, mode), private=await ctx.look(is_secret)
    )


@on(UseFeature)
async def use_feature(ctx: Context, control: UseFeature) -> None:
    control = control.but(code=control.code or ctx.values[0])

    def form(table: Table) -> Form:
        hero = acting(table, Hero, control.character)
        chosen = coded(table, hero, control.code)
        return Form(chosen.entry.name, control, chosen.ability.asks(table, hero, chosen.entry))

    asked = await ctx.look(form)
    if asked.questions and not ctx.submitted:
        await ctx.send(asked)
        return
    target, choice = _target(ctx.answers, *asked.questions), ctx.answers.text("choice")
    then = sheet_of(ctx, control.character) if control.on_sheet else back_to(OpenPicker(character=control.character))
    move = partial(use_coded, who=control.character, code=control.code, target=target, choice=choice)
    await ctx.play(once(control, control.drawn, f"{control.character} {control.code}", move), then=then)


def _target(answers: Answers, *questions: Question) -> str | int | None:
    """A form's target: an id for a character picked from a list, and otherwise a name."""
    target = answers.text("target")
    options = (option for q in questions if isinstance(q, SelectField) and q.key == "target" for option in q.options)
    is_id = target.isdecimal() and any(option.value == target != option.label for option in options)
    return int(target) if is_id else target or None


@on(AnswerInsight)
async def answer_insight(ctx: Context, control: AnswerInsight) -> None:
    await by_form(
        ctx,
        lambda table: minds.insight_form(table, control),
        lambda table: insight.answer_in_words(table, control.prompt, ctx.answers.text("text")),
    )


@on(ReplyInMind)
async def reply_in_mind(ctx: Context, control: ReplyInMind) -> None:
    await by_form(
        ctx,
        lambda table: minds.reply_form(table, control),
        lambda table: telepathy.reply(table, control.whisper, ctx.answers.text("text")),
    )
