"""Nothing hidden reaches a player: not by suggestions, search, the log, a refusal, undo's message or an export."""

import pytest

from scenekeeper_rules.enemies.page import Ability, EnemyPage
from scenekeeper_rules.journal.pages import Page, Trait
from scenekeeper_rules.journal.revealing import reveal, write_clue
from scenekeeper_rules.journal.writing import put_page
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from tests.support.files import another_server, download
from tests.support.places import delete, private_channel, thread_in


async def all_told(seat, word):
    """Everything that a user can get out of the bot about a word, less the word as they typed it."""
    suggested = await seat.member.autocomplete(seat.channel, "page", "name", "")
    replies = [await seat.slash(command) for command in ("journal", "log", "recap", "undo")]
    replies += [await seat.slash("page", name=choice["value"]) for choice in suggested]
    found = (await seat.slash("journal", search=word)).text.partition("\n")[2]
    export = (await download(seat, "campaign export"))[1].decode()
    return repr([suggested, [(reply.text, reply.message.selects) for reply in replies], found, export]).lower()


async def test_no_hidden_page_or_hidden_part_of_a_revealed_one_reaches_a_player(table):
    ogre = EnemyPage(
        name="Ogre",
        secret="zebra",
        traits=(Trait(label="Zebra", text="zebra", secret=True),),
        numbers={"nerve": "zebra"},
        abilities=(Ability(name="Zebra", effect="zebra"),),
    )
    await table.gm.play(lambda t: reveal(t, put_page(t, ogre)))
    await table.gm.play(lambda t: put_page(t, PreparedScene(name="Zebra hunt", text="zebra", revealed=True)))
    await table.gm.slash("page", name="Zebra", text="zebra")
    await table.gm.click("Undo", await table.gm.slash("page", name="Zebra two", text="zebra"))
    await table.gm.slash("note", text="zebra", secret=True)
    told = await all_told(table.ana, "zebra")
    assert "ogre" in told
    assert "zebra" not in told + table.ana.screen.replace("“zebra”", "").lower()
    found, missed = [await table.ana.slash("journal", search=word) for word in ("zebra", "yakyak")]
    assert (found.text.replace("zebra", "yakyak"), found.buttons) == (missed.text, missed.buttons)
    assert "3 pages" in (await table.gm.slash("journal", search="zebra")).text


async def test_a_hidden_page_answers_a_player_as_no_page_does(table, vex):
    (key,) = await table.gm.suggest("page", "name")
    for name in ("Vex", key):
        assert (await table.ana.slash("page", name=name)).form["name"]["value"] == name
    assert "smuggler" not in (await table.ana.slash("page", name="Vex", kind="person", text="Who?")).text
    assert [page.text for page in await table.gm.look(lambda t: t.find(Page))] == ["A **tired** smuggler.", "Who?"]


async def test_undoing_a_page_that_was_written_as_it_was_revealed_tells_only_what_was_posted(table, vex):
    await table.gm.slash("page", name="Vex", secret="zebra", reveal=True)
    undone = await table.gm.slash("undo")
    assert "Vex" in undone.public
    assert "changed" not in undone.public
    told = await all_told(table.ana, "smuggler")
    assert not [word for word in ("zebra", "smuggler") if word in told]
    assert not await table.ana.suggest("page", "name")


async def test_a_page_hidden_again_leaves_the_journal_the_search_the_recap_and_the_export(table, vex):
    card = await table.gm.slash("page", name="Vex", reveal=True)
    own = await table.ana.slash("journal")
    assert "smuggler" in (await table.ana.slash("recap")).text
    assert "stays in the channel" in (await table.gm.click("Hide", card)).private
    assert (await table.ana.select("Open a page", "Vex", on=own)).refused("no longer in the journal")
    assert "No page or line" in (await table.ana.slash("journal", search="smuggler")).text
    assert "Vex" not in (await table.bo.slash("recap")).text
    assert "smuggler" not in await all_told(table.bo, "smuggler")


@pytest.mark.parametrize("private", ["channel", "thread"])
async def test_what_is_learned_in_private_stays_with_those_there_until_it_is_shown_to_all(table, private):
    room = await (
        private_channel(table, table.ana) if private == "channel" else thread_in(table, table.channel, table.ana)
    )
    await table.ana.at(room).slash("r", expression="d6")
    await table.gm.at(room).slash("page", name="Zebra", text="A zebra.", reveal=True)
    assert len(await table.ana.suggest("page", "name")) == 1
    assert "zebra" not in await all_told(table.bo, "zebra")
    await delete(table, room)
    assert "1 page" in (await table.ana.slash("journal", search="zebra")).text
    assert "zebra" not in await all_told(table.bo, "zebra")
    await table.gm.slash("page", name="Zebra", reveal=True)
    assert "A zebra." in (await table.bo.slash("page", name="Zebra")).text


async def test_the_party_keeps_its_journal_in_another_server_and_a_private_page_stays_private(table):
    await table.ana.slash("r", expression="d6")
    await table.ana.play(lambda t: write_clue(t, "The miller lied"))
    room = await private_channel(table, table.bo)
    await table.gm.at(room).slash("page", name="Zebra", text="A zebra.", reveal=True)
    file = await download(table.gm, "campaign export")
    gm, ana = await another_server(table)
    await gm.click("Import", await gm.slash("campaign import", file=file))
    assert (await ana.slash("journal")).message.selects["Open a page"] == ["The miller lied"]
    assert "1 page" in (await ana.slash("journal", search="miller")).text
    assert "In the log" in (await gm.slash("journal", search="zebra")).text


async def test_a_deleted_page_leaves_the_log_until_that_is_undone(table, vex):
    card = await table.gm.slash("page", name="Vex", reveal=True)
    deleted = await table.gm.click("Delete", await table.gm.click("Delete", card))
    assert "smuggler" not in await all_told(table.bo, "smuggler")
    assert "stays in the channel" in deleted.private
    await table.gm.click("Undo", await table.gm.slash("journal"))
    assert "smuggler" in (await table.ana.slash("recap")).text


async def test_hiding_one_of_two_clues_that_a_player_earned_takes_only_that_from_their_files(table):
    for name, text in (("Rope", "Zebra hair"), ("Boots", "Yak leather")):
        await table.gm.slash("page", name=name, kind="clue", text=text)
    await table.ana.play(lambda t: (write_clue(t, "Rope"), write_clue(t, "Boots")))
    await table.gm.slash("page", name="Rope", reveal=False)
    for command, copies in (("privacy export", 1), ("campaign export", 2)):
        _, data = await download(table.ana, command)
        assert (data.count(b"Zebra"), data.count(b"Yak leather")) == (0, copies)


async def test_a_scene_played_by_mistake_is_not_told_again_once_it_is_undone(table):
    scene = PreparedScene(name="Ambush", text="A zebra charges.", clues=("Zebra hair",))
    await table.gm.play(lambda t: put_page(t, scene))
    await table.gm.click("Give clue", await table.gm.slash("scene play", name="Ambush"))
    for _ in range(2):
        assert "zebra" not in (await table.gm.slash("undo")).public.lower()
    assert "zebra" not in await all_told(table.bo, "zebra")


async def test_a_players_page_does_not_pass_for_a_gms(table):
    await table.gm.slash("page", name="The miller lied", kind="clue", text="Twice.", reveal=True)
    forged = await table.ana.slash("page", name="Bo did it", kind="clue", text="He confessed.", reveal=True)
    assert "A player's clue" in forged.public
    assert "A player's clue “Bo did it”" in (await table.bo.slash("log")).text
    previously, _, clues = (await table.gm.slash("session start")).public.partition("Newest clues")
    assert "a player's clue" in previously.lower()
    assert ("The miller lied" in clues, "Bo did it" in clues) == (True, False)
