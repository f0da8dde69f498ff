"""Add to the story, on a message's menu, and Sheet, on a member's."""

import re

import discord

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import NoCharacter, seat_of
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.speech import Post, Spoken, take_in

from ....play.prose import prose_in
from ....play.request import PlayedAction
from ....respond.context import Context
from ....respond.incoming import storable
from ....respond.menus import menu
from ....respond.options import person
from ....respond.speech import play_aloud
from ....ui.blocks import Card, Row
from ....ui.markdown import small
from ...characters.cards.sheet import sheet_card
from ...story.cards.words import words_buttons
from ...story.commands.words import show_words

_MENTION = re.compile(r"<@!?(\d+)>")


@menu("Add to the story", "Put a message in the log, or edit or remove words that are in it")
async def add_to_the_story(ctx: Context, target: discord.Message) -> None:
    await ctx.services.scene_cards.results.write()
    if action := await ctx.read(lambda connection, table: prose_in(connection, table, target.id)):
        return await show_words(ctx, action)
    if target.author.bot or target.is_system():
        raise Refusal(
            "Only a person's own message can be added to the story. What the bot posts is in the log already."
        )
    names = {str(user.id): user.display_name for user in target.mentions}
    text = _MENTION.sub(lambda found: f"@{names.get(found[1], 'someone')}", target.content)
    post = Post(target.id, target.author.id, storable(target.author.display_name), storable(text))
    await play_aloud(ctx, lambda table: take_in(table, post), _added)
    return None


def _added(table: Table, played: PlayedAction) -> Card:
    spoken = next(event for event in played.events if isinstance(event, Spoken))
    edit, remove = words_buttons(spoken.ref.action)
    added = small(f"Added to the story, as {spoken.speaker or 'the narrator'}.")
    return Card(added, Row(edit if spoken.writer == table.actor.user else None, remove))


@menu("Sheet", "A member's active character")
async def sheet_of_member(ctx: Context, target: discord.User) -> None:
    user, name = person(target)

    def view(table: Table) -> Card:
        character = table.maybe(Character, seat_of(table, user).active)
        if character and character.open:
            return sheet_card(table, ctx.cards(table), character.id)
        if user == table.actor.user:
            raise NoCharacter("You have no character here yet. Make one with /character create.")
        raise Refusal(f"{storable(name)} has no active character here. /party lists everyone who does.")

    await ctx.show(view)
