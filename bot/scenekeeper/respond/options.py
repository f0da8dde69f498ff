"""The options that many commands share, and their autocomplete."""

from collections.abc import Iterable
from typing import Annotated

import discord

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.names import fold, split
from scenekeeper_rules.core.party import acting, playable, roster
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from .commands import About, Suggest, Typed


def own_characters(table: Table, _: Typed) -> Iterable[str]:
    return (character.name for character in playable(table, Character))


def all_characters(table: Table, _: Typed) -> Iterable[str]:
    return (character.name for character in table.find(Character))


def casts(table: Table, typed: Typed) -> Iterable[str]:
    """Suggests the `characters` typed so far with one more, since picking a suggestion replaces all that is typed."""
    names = {fold(character.name): character.name for character in roster(table, Character)}
    chosen = [names[fold(part)] for part in split(typed.get("characters") or "") if fold(part) in names]
    longer = (", ".join([*chosen, name]) for name in names.values() if name not in chosen)
    return [", ".join(chosen), *longer]


def entries_of(*kinds: str) -> Suggest:
    """Suggests these entries from the sheet of whoever the command is for."""
    return lambda table, typed: (entry.name for entry in acting(table, Character, typed.get("character")).all(*kinds))


CharacterOption = Annotated[str | None, About("Who this is for, if not your active character", own_characters)]
ModeOption = Annotated[Mode | None, About("Roll with advantage or disadvantage")]
CalledOption = Annotated[str | None, About("Who rolls, if not the whole party; several with commas", all_characters)]
ReasonOption = Annotated[str | None, About("What it is for")]
PublicOption = Annotated[bool, About("Show it to the whole table")]


def person(member: discord.User) -> tuple[int, str]:
    if member.bot:
        raise Refusal(f"{member.display_name} is a bot, and cannot play. Name a person.")
    return member.id, member.display_name
