"""A player reads only what happened where they can look."""

from itertools import count

import discord
import pytest
from sqlalchemy import update

from scenekeeper.play.actions import perform
from scenekeeper.play.request import Request
from scenekeeper.store.campaigns import Place
from scenekeeper.store.tables import visits
from scenekeeper.survey import survey
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.moves.npcs import enrol_npcs, remove_npcs
from tests.support.files import SYSTEMS, attachment
from tests.support.lantern.rules import Bearer
from tests.support.places import LET_IN, SHUT, delete, private_channel, thread_in

IDS = count(1000)
SECRETS = {"Plot the murder", "The butler", "Assassin"}


async def play_in(table, place, move):
    request = Request(table.services.house, Place(table.guild.id, place.id), Actor(table.gm.id, "GM"), next(IDS))
    await table.services.database.write(lambda connection: perform(connection, request, move))


async def plot(table, place, *players):
    """The GM starts a scene, writes a note and brings on an NPC, and these players roll."""
    gm = table.gm.at(place)
    await gm.slash("scene start", goal="Plot the murder")
    await gm.slash("note", text="The butler")
    await play_in(table, place, lambda t: enrol_npcs(t, t.game.new_character(t, "Assassin"), "Assassin", 1))
    for player in players:
        assert "dares" in (await player.at(place).slash("lantern dare")).public


async def with_file(reply):
    return reply.text + (await attachment(reply))[1].decode()


async def known_to(seat):
    """The secrets that reach this user by any way of reading."""
    read = [
        (await seat.slash("log")).text,
        await with_file(await seat.slash("log", csv=True)),
        await with_file(await seat.slash("recap", everything=True)),
        (await seat.slash("sheet", character="Assassi")).text,
        *await seat.suggest("sheet", "character"),
        *(choice["name"] for choice in await seat.member.autocomplete(seat.channel, "log", "scene", "")),
    ]
    return {secret for secret in SECRETS if secret in " ".join(read)}


async def shared_in(table, place):
    reply = await table.gm.at(place).slash("recap", everything=True, public=True)
    assert not reply.ephemeral
    return "The butler" in await with_file(reply)


async def test_a_private_channel_is_read_by_its_members_and_the_gms(party):
    await plot(party, await private_channel(party, party.ana))
    assert [await known_to(seat) for seat in (party.gm, party.ana, party.bo)] == [SECRETS, SECRETS, set()]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_an_export_holds_only_what_its_reader_may_look_in(party):
    await plot(party, await private_channel(party, party.ana))
    for seat, expected in ((party.gm, SECRETS), (party.ana, SECRETS), (party.bo, set())):
        exported = await with_file(await seat.slash("campaign export"))
        assert {secret for secret in SECRETS if secret in exported} == expected
        assert "Mira" in exported


async def test_it_follows_the_channel_as_it_is_now(party):
    place = await private_channel(party, party.ana)
    await plot(party, place, party.ana)
    guild = party.env.bot.get_guild(party.guild.id)
    swapped = {guild.default_role: SHUT, guild.me: LET_IN, discord.Object(party.bo.id, type=discord.Member): LET_IN}
    await guild.get_channel(place.id).edit(overwrites=swapped)
    await party.env.settle()
    assert [await known_to(seat) for seat in (party.ana, party.bo)] == [set(), SECRETS]


async def test_a_private_thread_is_read_by_those_who_took_part(party):
    await plot(party, await thread_in(party, party.channel, party.gm, party.ana), party.ana)
    assert [await known_to(seat) for seat in (party.ana, party.bo)] == [SECRETS, set()]


@pytest.mark.parametrize("deleted", [False, True])
async def test_a_public_thread_goes_by_its_channel(party, deleted):
    thread = await thread_in(party, await private_channel(party, party.ana))
    await plot(party, thread)
    if deleted:
        await delete(party, thread)
    assert [await known_to(seat) for seat in (party.ana, party.bo)] == [SECRETS, set()]


async def test_a_deleted_private_channel_is_read_by_those_who_took_part(party):
    place = await private_channel(party, party.ana, party.cy)
    await plot(party, place, party.ana)
    await delete(party, place)
    assert [await known_to(seat) for seat in (party.ana, party.bo, party.cy)] == [SECRETS, set(), set()]


async def test_a_deleted_open_channel_is_read_by_everyone(party):
    await plot(party, place := party.guild.create_text_channel("open"))
    await delete(party, place)
    assert await known_to(party.bo) == SECRETS
    assert await shared_in(party, party.channel)


async def test_a_shared_recap_holds_what_everyone_in_its_channel_may_read(party):
    place = await private_channel(party, party.ana, party.bo)
    await plot(party, place)
    fewer, others = await private_channel(party, party.ana), await private_channel(party, party.ana, party.cy)
    inside = await thread_in(party, place, party.gm)
    assert [await shared_in(party, here) for here in (place, inside, fewer)] == [True, True, True]
    assert [await shared_in(party, here) for here in (party.channel, others)] == [False, False]


async def test_a_channel_that_shuts_out_one_player_is_not_open(party):
    await plot(party, party.guild.create_text_channel("surprise", overwrites={party.bo.member: SHUT}))
    assert [await known_to(seat) for seat in (party.ana, party.bo)] == [SECRETS, set()]
    assert not await shared_in(party, party.channel)


async def test_an_npc_who_has_left_a_private_scene_stays_unknown(party, monkeypatch):
    monkeypatch.setattr(Bearer, "RETURNS", True)
    await plot(party, place := await private_channel(party, party.ana))
    await play_in(party, place, lambda t: remove_npcs(t, ["Assassin"]))
    assert "Assassin" in await party.ana.suggest("sheet", "character")
    assert "Assassin" not in await party.bo.suggest("sheet", "character")


async def test_an_archived_thread_from_before_places_were_kept_is_asked_about(party):
    thread = await thread_in(party, party.channel)
    await plot(party, thread)
    await party.services.database.write(lambda c: c.execute(update(visits).values(open=None, parent=None)))
    await party.env.bot.get_channel(thread.id).edit(archived=True)
    await party.env.settle()
    assert await known_to(party.bo) == set()
    await survey(party.env.bot, party.services.database)
    assert await known_to(party.bo) == SECRETS


@pytest.mark.parametrize("scene_is_private", [False, True])
async def test_a_scene_ended_from_elsewhere_ends_for_those_who_can_look_at_it(party, scene_is_private):
    private = await private_channel(party, *([party.ana] if scene_is_private else []))
    played_in, ended_from = (private, party.channel) if scene_is_private else (party.channel, private)
    await plot(party, played_in)
    ended = await party.gm.at(ended_from).slash("scene end", outcome="failure", scene="Plot the murder")
    assert ("murder" in ended.public) != scene_is_private
    recaps = [(await seat.slash("recap", everything=True)).text for seat in (party.ana, party.bo)]
    assert ["Failure: Plot the murder" in recap for recap in recaps] == [True, not scene_is_private]
    undone = await party.gm.at(ended_from).slash("undo")
    assert ("murder" in undone.public) != scene_is_private
