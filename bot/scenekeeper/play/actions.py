"""The one write path. Everything that changes a campaign goes through `perform`, inside one transaction."""

import secrets
from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.events import Narrated
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.answers import run
from scenekeeper_rules.core.prose import clean_prose
from scenekeeper_rules.core.scene import scene_id_here
from scenekeeper_rules.core.table import Move, Table

from ..store import campaigns, journal, visits
from ..store.campaigns import CampaignRecord, Place
from ..store.prebuilt import in_one_trip
from ..store.source import cached_source
from .request import GameRegistry, PlayedAction, Request
from .throws import choose_dice
from .views import open_table


def perform(connection: Connection, request: Request, move: Move) -> PlayedAction:
    """Plays a move as one action, and writes down all that it did."""
    record, number = _begin(connection, request)
    campaign, channel = record.campaign, request.place.channel
    source = cached_source(connection, record, locked=True)
    table = open_table(connection, request, record, source, request.house.dice(record.seed, request.interaction))
    if number != campaign.action:
        before = PlayedAction(
            campaign, table.actor, source.events(number), channels=frozenset({channel}), repeated=True
        )
        return _with_settings(_with_readers(before, table), table)
    outcome = run(table, lambda _: _as_requested(table, request, move))
    events, changes = outcome.events, outcome.changes
    played = PlayedAction(outcome.campaign, table.actor, events, outcome.prompts, outcome.channels, changes=changes)
    # The table's last reads come before the writes, since what it reads is cached as the state before this action.
    played = _with_settings(_with_readers(replace(played, first_new_id=campaign.next_id), table), table)
    access, mark = request.channels.access_here() if request.channels else None, secrets.randbits(63)
    with in_one_trip(connection):
        visits.note(connection, campaign.id, channel, request.actor.user, access)
        written = journal.record(connection, outcome, channel, source.as_read)
        campaigns.save(connection, outcome.campaign, mark)
    source.move_on(outcome, written, mark)
    return played


def perform_without_server(request: Request, move: Move) -> PlayedAction:
    """Plays in a direct message, where there is no campaign and nothing is kept."""
    dice = request.house.dice(secrets.token_bytes(32), request.interaction)
    nowhere = MemoryCampaign(request.house.default)
    outcome = nowhere.play(request.actor, lambda table: _as_requested(table, request, move), dice)
    return PlayedAction(outcome.campaign, request.actor, outcome.events)


def _with_readers(played: PlayedAction, table: Table) -> PlayedAction:
    """The action, with who may look in each place that it tells of settled while its connection lasts."""
    prompts = (entity for entity in played.changes.values() if isinstance(entity, BasePrompt))
    told_of = {*(event.played_in for event in played.events), *(prompt.channel for prompt in prompts)}
    actor, onlooker = (
        replace(viewer, places=frozenset(filter(viewer.may_look_in, filter(None, {table.channel, *told_of}))))
        for viewer in (table.actor, table.onlooker)
    )
    return replace(played, actor=actor, onlooker=onlooker)


def _with_settings(played: PlayedAction, table: Table) -> PlayedAction:
    """The action, with how much is to be said of it. A free roll is always told alike, so it reads nothing."""
    if not played.changes and all(event.ASIDE and not event.supersedes for event in played.events):
        return played
    quiet = table.settings.chatter == "quiet"
    return replace(played, quiet=quiet, in_scene=quiet and bool(scene_id_here(table)), odds=table.settings.odds)


def ensure_campaign(connection: Connection, games: GameRegistry, place: Place) -> CampaignRecord:
    """The campaign played here. If there is none, it makes the server's default one."""
    campaigns.lock_guild(connection, place.guild)
    while not (record := campaigns.find(connection, place)):
        made = campaigns.create(connection, place.guild, games.default.key, games.default.title)
        campaigns.bind(connection, place.guild, place.guild, made)
    return record


def _begin(connection: Connection, request: Request) -> tuple[CampaignRecord, int]:
    """The campaign, locked, and the number of this interaction's action."""
    while not (begun := journal.lock_and_begin(connection, request.place, request.interaction, request.actor)):
        ensure_campaign(connection, request.house, request.place)
    return begun


def _as_requested(table: Table, request: Request, move: Move) -> None:
    table.dice = choose_dice(table, request)
    if request.guard:
        table.expect(request.guard)
    move(table)
    if line := clean_prose(request.say or "", "narration", required=False):
        _narrate(table, line)


def _narrate(table: Table, line: str) -> None:
    """Emits a line of narration, which belongs to the roll's character and is as secret as the roll."""
    roll = next((event for event in table.events if event.dice), next(iter(table.events), None))
    whose = roll.character if roll else None
    # A roll that several share, such as a contest, may go by its winner.
    if roll and table.acted_for in (roll.shares() or ()):
        whose = table.acted_for
    about = {"character": whose, "scene": roll.scene, "audience": roll.audience} if roll else {}
    character = table.maybe(Character, whose) if roll else None
    table.emit(Narrated(speaker=character.name if character else table.actor.name, text=line).but(**about))
