"""Choosing a stretch of the log: by scene, by character, or since a user's last recap."""

from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.names import match
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span
from scenekeeper_rules.story.recap import Recap
from scenekeeper_rules.story.sessions import Session

from ..store import log, posts
from .log_reading import LogReading

SCENES_OFFERED = 500


def find_scene(table: Table, typed: str) -> Scene:
    """The scene with the number that autocomplete gives, or else the latest with that goal."""
    number = typed.strip().removeprefix("#")
    if number.isascii() and number.isdigit() and len(number) < 10 and (scene := table.maybe(Scene, int(number))):
        return scene
    return match(typed, reversed(table.find(Scene, open=None, last=SCENES_OFFERED)), "scene", lambda known: known.goal)


def find_character(table: Table, typed: str) -> Character:
    """The character of that name, retired or not."""
    found = table.first(Character, name=typed) or table.first(Character, name=typed, open=False)
    return found or match(typed, table.find(Character), "character", lambda character: character.name)


def span_of(connection: Connection, table: Table, first: Scene, last: Scene) -> Span:
    """The span from the start of one scene to the end of another. One scene's is only in its channels."""
    first, last = sorted((first, last), key=lambda scene: scene.id)
    start, _ = log.scene_actions(connection, table.campaign.id, first.id)
    _, end = log.scene_actions(connection, table.campaign.id, last.id)
    # A scene that moved with its campaign started in another channel.
    played_in = {first.channel, log.channel_of(connection, table.campaign.id, start)} if first.id == last.id else ()
    channels = tuple(sorted(filter(None, played_in)))
    return Span(start, Span.last if last.open else end, channels)


def unread(connection: Connection, table: Table) -> tuple[Span, bool]:
    """What has happened since the user's last recap, and True. If nothing has, that recap's span and False."""
    mark = log.last_bookmark(connection, table.campaign.id, table.actor.user)
    if mark is None:
        return Span(0, table.campaign.action), True
    fresh = Span(mark.ref.action, table.campaign.action)
    if next(LogReading.of(table, fresh).entries(connection), None):
        return fresh, True
    return replace(fresh, first=mark.since), False


def new_recap(table: Table) -> Recap:
    played = table.find(Character, open=None)
    owners = {c.id: (c.owner, c.name) for c in played if c.owner and c.role != "npc"}
    goals = {scene.id: scene.goal for scene in table.find(Scene, open=None, last=SCENES_OFFERED)}
    return Recap(owners, table.find(Session, open=None), goals)


def prompt_messages(connection: Connection, table: Table) -> dict[int, tuple[int, int]]:
    """The channel and message that show each open prompt, where one does."""
    shown = posts.showing(connection, table.campaign.id, (prompt.id for prompt in table.find(Prompt)))
    return {prompt: (post.channel, post.message_id) for prompt, post in shown.items()}
