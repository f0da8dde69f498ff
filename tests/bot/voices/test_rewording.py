import pytest

from tests.support.files import download, dump
from tests.support.places import private_channel
from tests.support.speech import in_public, speeches, without_webhooks


def channel(seat):
    return "\n".join(message.text for message in in_public(seat))


async def everywhere(seat):
    """All that this user can read of the story."""
    cards = [await seat.slash("log"), await seat.slash("recap"), await seat.slash("journal", search="well")]
    files = [await download(seat, "campaign export"), await download(seat, "log", csv=True)]
    return [channel(seat), *(card.text for card in cards), *(data.decode() for _, data in files)]


@pytest.mark.parametrize("has_webhooks", [True, False])
async def test_edited_words_keep_their_place_and_removed_ones_leave_no_trace(party, has_webhooks):
    place = party.channel if has_webhooks else await without_webhooks(party)
    ana, bo = party.ana.at(place), party.bo.at(place)
    said = await ana.slash("say", text="The well is dry.")
    await bo.slash("say", text="Is the well deep?")
    await party.restart()
    form = await ana.click("Edit", said)
    assert form.form["text"]["value"] == "The well is dry."
    edited = await ana.submit(form, text="The well is brimming.")
    assert edited.ephemeral
    for text in await everywhere(bo):
        assert "is dry" not in text
        assert "brimming" in text
    for text in (channel(bo), (await bo.slash("log")).text, (await party.cy.slash("recap")).text):
        assert text.index("brimming") < text.index("deep")
    await ana.click("Remove", edited)
    for text in await everywhere(bo):
        assert "is dry" not in text
        assert "brimming" not in text
    assert len(in_public(bo)) == 1


@pytest.mark.parametrize("has_webhooks", [True, False])
async def test_an_edit_takes_as_many_messages_as_it_needs(party, has_webhooks):
    ana = party.ana if has_webhooks else party.ana.at(await without_webhooks(party))
    panel = await ana.slash("say", text="Hush.")
    for text, count in (("語" * 4000, 3 if has_webhooks else 2), ("Hush.", 1)):
        panel = await ana.submit(await ana.click("Edit", panel), text=text)
        assert len(in_public(ana)) == count
        assert channel(ana).count("語") == text.count("語")


async def test_undo_takes_back_a_removal_an_edit_and_the_speech_in_turn(party):
    ana = party.ana
    edited = await ana.submit(await ana.click("Edit", await ana.slash("say", text="One")), text="Two")
    await ana.click("Remove", edited)
    for expected in ([("Mira", "Two")], [("Mira", "One")], []):
        await ana.slash("undo")
        assert speeches(ana) == expected
    assert "One" not in channel(ana) + (await ana.slash("log")).text


async def test_talk_does_not_stand_between_someone_else_and_their_undo(party):
    await party.bo.slash("character set", field="pronouns", value="they")
    await party.ana.slash("say", text="Hush")
    assert "pronouns" in (await party.bo.slash("undo")).public
    assert speeches(party.bo) == [("Mira", "Hush")]


async def test_only_its_writer_edits_prose_and_a_gm_can_remove_it_for_good(party):
    ana, gm = party.ana, party.gm
    said = await ana.slash("say", text="Rude")
    assert not (await party.bo.slash("log")).message.selects
    assert (await party.bo.menu("Add to the story", in_public(ana)[0])).buttons == []
    opened = await gm.select("Edit or remove", "Rude", on=await gm.slash("log"))
    assert opened.buttons == ["Remove"]
    form = await ana.click("Edit", said)
    await gm.click("Remove", opened)
    assert (await ana.submit(form, text="Ruder")).refused("no longer in the story")
    await ana.slash("undo")
    assert speeches(ana) == []


async def test_words_edited_from_another_channel_stay_their_own_channels(party):
    ana = party.ana
    room = ana.at(await private_channel(party, ana))
    await room.slash("say", text="Psst")
    opened = await ana.select("Edit or remove", "Psst", on=await ana.slash("log"))
    await ana.submit(await ana.click("Edit", opened), text="Hsst")
    assert speeches(room) == [("Mira", "Hsst")]
    assert in_public(party.bo) == []
    assert "words" not in (await party.bo.slash("log")).text


@pytest.mark.parametrize("secret", [False, True])
async def test_a_note_is_prose_too(party, secret):
    gm = party.gm
    noted = await gm.slash("note", text="The *well* is dry", secret=secret)
    assert "> The *well* is dry" in noted.message.markdown
    await gm.submit(await gm.click("Edit", noted), text="The well is full")
    assert channel(party.ana).strip() == ("" if secret else "Note\n> The well is full")
    assert "Note: The well is full" in (await gm.slash("log")).text
    assert ("full" in (await party.ana.slash("log")).text) != secret


@pytest.mark.parametrize("system", ["ubs"])
@pytest.mark.parametrize("chatter", ["full", "quiet"])
async def test_the_words_above_a_roll_are_edited_and_removed_from_its_menu(demo, chatter):
    ana = demo.ana
    await demo.gm.slash("campaign set", setting="chatter", value=chatter)
    await ana.slash("ubs check", stat="brute", say="I *heave*.")
    rolled = in_public(ana)[-1]
    assert "> I *heave*." in rolled.markdown.splitlines()[:2]
    edited = await ana.submit(await ana.click("Edit", await ana.menu("Add to the story", rolled)), text="I shove.")
    assert "> I shove." in rolled.markdown
    await ana.click("Remove", edited)
    await demo.gm.slash("undo")
    for text in (channel(ana), (await ana.slash("log")).text):
        assert "heave" not in text
        assert "shove" not in text


async def test_a_writers_words_go_with_their_data(party):
    ana = party.ana
    await ana.submit(await ana.click("Edit", await ana.slash("say", text="Zqfirst")), text="Zqsecond")
    await party.gm.menu("Add to the story", await ana.member.send(party.channel, "Zqthird"))
    assert "Zqthird" in await dump(party)
    await ana.click("Delete my data", await ana.slash("privacy delete"))
    left = await dump(party)
    assert "Zq" not in left
    assert str(ana.id) not in left


async def test_the_longest_words_above_a_roll_arrive_whole_and_their_removal_says_what_is_left(demo):
    ana = demo.ana
    rolled = await ana.slash("ubs check", stat="brute", say="zz z" * 1000)
    assert rolled.public.count("z") == 3000
    assert "Brute" in rolled.messages[-1].text
    removed = await ana.click("Remove", await ana.menu("Add to the story", rolled.messages[-1]))
    assert "could not change the message" in removed.private


@pytest.mark.parametrize("text", ["I wait.", ""])
async def test_a_secret_roll_is_revealed_with_its_words_as_they_now_stand(party, text):
    gm = party.gm
    rolled = await gm.slash("r", expression="d6", secret="gm", say="The heir listens.")
    words = await gm.select("Edit or remove words", "The heir listens.", on=await gm.slash("log"))
    await (gm.submit(await gm.click("Edit", words), text=text) if text else gm.click("Remove", words))
    revealed = (await gm.click("Reveal", rolled)).public
    assert ("heir" in revealed, "I wait." in revealed) == (False, bool(text))


@pytest.mark.parametrize("text", ["I wait.", ""])
async def test_a_secret_is_read_with_its_words_as_they_now_stand(party, text):
    ana = party.ana
    await ana.slash("r", expression="d6", secret="gm", say="The heir listens.")
    words = await ana.select("Edit or remove words", "The heir listens.", on=await ana.slash("log"))
    await (ana.submit(await ana.click("Edit", words), text=text) if text else ana.click("Remove", words))
    read = (await party.gm.click("Read")).private
    assert ("d6" in read, "heir" in read, "I wait." in read) == (True, False, bool(text))


async def test_words_cannot_be_opened_by_someone_who_can_no_longer_read_their_channel(party):
    room = await private_channel(party, party.ana)
    await party.ana.at(room).slash("say", text="The well is dry.")
    log = await party.ana.slash("log")
    channel = party.env.bot.get_channel(room.id)
    await channel.set_permissions(await channel.guild.fetch_member(party.ana.id), view_channel=False)
    await party.env.settle()
    opened = await party.ana.select("Edit or remove words", "The well is dry.", on=log)
    assert opened.refused("no longer in the story")
