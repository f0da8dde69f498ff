"""/use."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune import use as using
from scenekeeper_rules.uune.sheet import Hero

from ..respond.commands import About, Typed, slash
from ..respond.context import Context
from .options import CharacterOption, ModeOption, all_characters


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
