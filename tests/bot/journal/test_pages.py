import pytest

from scenekeeper_rules.core import limits
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.editing import Parts, create
from scenekeeper_rules.journal.pages import Page, Trait
from scenekeeper_rules.journal.writing import put_page
from tests.support.files import SYSTEMS
from tests.support.messages import assert_fits
from tests.support.pictures import BLUE, GREEN, colour_of, picture, shown_pictures


async def pages(table):
    return await table.gm.look(lambda t: t.find(Page))


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_page_is_written_in_private_previewed_and_revealed_without_its_secret(table, vex):
    assert vex.ephemeral
    assert "A **tired** smuggler." in vex.message.markdown
    assert "The heir." in vex.text
    assert "Vex" not in (await table.ana.slash("journal")).text
    preview = await table.gm.click("Reveal", vex)
    previewed = preview.message.markdown
    assert not table.bo.screen
    (posted,) = [message for message in (await table.gm.click("Post it", preview)).messages if not message.ephemeral]
    assert "smuggler" in posted.text
    assert previewed.startswith(posted.markdown)
    assert "The heir" not in previewed
    read = await table.ana.select("Open a page", "Vex", on=await table.ana.click("Journal", posted))
    assert "smuggler" in read.private
    assert "The heir" not in read.text
    assert read.buttons == ["Journal"]


async def test_a_preview_posts_nothing_once_its_page_has_changed_or_been_posted(table, vex):
    preview = await table.gm.click("Reveal", vex)
    await table.gm.slash("page", name="vex", text="She is the heir.")
    assert (await table.gm.click("Post it", preview)).refused("out of date")
    previews = [await table.gm.click("Reveal", await table.gm.slash("page", name="Vex")) for _ in range(2)]
    assert [bool((await table.gm.click("Post it", each)).public) for each in previews] == [True, False]


async def test_reveal_writes_and_posts_at_once_and_false_hides_again(table):
    reply = await table.gm.slash("page", name="Map", text="X marks it, @everyone.", secret="It lies.", reveal=True)
    assert "X marks it" in reply.public
    assert "It lies" not in reply.public
    assert not reply.pings
    assert await table.ana.suggest("page", "name")
    assert (await table.gm.slash("page", name="Map", reveal=False)).ephemeral
    assert not await table.ana.suggest("page", "name")


async def test_one_form_makes_a_page_with_its_picture(table):
    form = await table.gm.slash("page", name="The Mill", kind="place")
    card = await table.gm.submit(form, text="Wet.\n\n- rats", secret="A tunnel.", picture=picture(GREEN))
    (page,) = await pages(table)
    assert (page.name, page.kind, page.text, page.secret) == ("The Mill", "place", "Wet.\n\n- rats", "A tunnel.")
    assert [colour_of(data) for data in await shown_pictures(card.message)] == [GREEN]
    posted = await table.gm.slash("page", name="the mill", picture=picture(BLUE), reveal=True)
    assert [colour_of(data) for data in await shown_pictures(posted.messages[-1])] == [BLUE]
    await table.gm.submit(await table.gm.click("Edit", posted), text="Dry.")
    assert (await pages(table))[0].picture
    await table.gm.click("Remove picture", posted)
    assert not (await pages(table))[0].picture


async def test_a_new_name_with_reveal_gives_the_form_and_then_the_preview(table):
    preview = await table.gm.submit(await table.gm.slash("page", name="Letter", reveal=True), text="Come alone.")
    assert preview.ephemeral
    assert "Come alone." in (await table.gm.click("Post it", preview)).public


async def test_the_form_renames_changes_kind_and_clears(table, vex):
    await table.gm.submit(await table.gm.click("Edit", vex), name="Vexa", kind="Enemy", secret="")
    (page,) = await pages(table)
    assert (type(page), page.name, page.text, page.secret) == (EnemyPage, "Vexa", "A **tired** smuggler.", "")


async def test_a_form_that_was_overtaken_keeps_what_was_typed(table, vex):
    form = await table.gm.click("Edit", vex)
    await table.gm.slash("page", name="Vex", text="Theirs.")
    refusal = await table.gm.submit(form, text="Mine.")
    assert (await pages(table))[0].text == "Theirs."
    await table.gm.submit(await table.gm.click("Try again", refusal))
    assert (await pages(table))[0].text == "Mine."


async def test_namesakes_are_told_apart_by_kind_or_by_suggestion(table, vex):
    await table.gm.slash("page", name="Vex", kind="place", text="An inn.")
    assert (await table.gm.slash("page", name="Vex", text="Which?")).refused("Several pages")
    place, person = await table.gm.suggest("page", "name", "ve")
    assert "An inn." in (await table.gm.select("Open one", place[1:], on=await table.gm.slash("page", name="Vex"))).text
    assert (await table.gm.slash("page", name=person, kind="place")).refused("already written")
    await table.gm.slash("page", name=person, kind="thing")
    assert [(page.kind, page.secret) for page in await pages(table)] == [("thing", "The heir."), ("place", "")]


async def test_a_deleted_page_comes_back_by_preps_undo_which_the_tables_passes_over(scene, vex):
    before = await pages(scene)
    await scene.gm.click("Keep it", await scene.gm.click("Delete", vex))
    journal = await scene.gm.click("Delete", await scene.gm.click("Delete", vex))
    assert not await pages(scene)
    assert "Down the well" in (await scene.gm.slash("undo")).public
    assert (await scene.gm.click("Undo", journal)).ephemeral
    assert await pages(scene) == before


async def test_traits_are_added_changed_made_secret_and_removed(table, vex):
    panel = await table.gm.click("Traits", vex)
    for label in ("Look", "Want", "Fear"):
        await table.gm.submit(await table.gm.click("Add a trait", panel), label=label, text=label.lower())
    await table.gm.submit(await table.gm.click("Edit", panel, nth=1), text="The crown", readers="GMs only")
    await table.gm.select("Remove", "Look", on=panel)
    traits = Trait(label="Want", text="The crown", secret=True), Trait(label="Fear", text="fear")
    assert (await pages(table))[0].traits == traits
    posted = (await table.gm.slash("page", name="Vex", reveal=True)).public
    assert "Fear: fear" in posted
    assert "crown" not in posted


async def test_a_players_page_is_the_partys_and_only_they_or_a_gm_change_it(table):
    form = await table.ana.click("New page", await table.ana.slash("journal"))
    assert "secret" not in form.form
    card = await table.ana.submit(form, name="Suspects", text="The miller.")
    assert not table.bo.screen
    assert (await table.bo.slash("page", name="suspects")).buttons == ["Journal"]
    for change in ({"text": "Ana."}, {"reveal": True}):
        assert (await table.bo.slash("page", name="Suspects", **change)).refused("Only its writer")
    for change in ({"secret": "Mine."}, {"kind": "enemy"}, {"reveal": False}):
        assert (await table.ana.slash("page", name="Suspects", **change)).refused("Only a GM")
    form = await table.ana.click("Edit", card)
    await table.gm.slash("page", name="Suspects", secret="She is right.")
    assert "right" not in (await table.ana.submit(form, text="The priest.")).text
    assert [(page.text, page.secret) for page in await pages(table)] == [("The priest.", "She is right.")]
    assert "The priest." in (await table.ana.click("Post it", await table.ana.click("Show here", card))).public


async def test_the_longest_page_is_read_whole_a_message_at_a_time(table):
    text, secret = ("龍" * 99 + "\n") * 39 + "end", "*_" * (limits.PROSE // 2)
    traits = tuple(Trait(label=f"T{n}", text="*" * limits.NOTE, secret=n > 2) for n in range(6))
    await table.gm.play(lambda t: put_page(t, Page(name="N" * 80, text=text, secret=secret, traits=traits)))
    reply, read = await table.gm.slash("page", name="N" * 80), ""
    while True:
        (message,) = reply.messages
        assert_fits(message)
        read += message.text
        if "Next" not in reply.buttons:
            break
        reply = await table.gm.click("Next", reply)
    assert read.count("龍") == 99 * 39
    assert all(f"T{n}:" in read for n in range(6))


async def test_the_journal_is_paged_and_narrowed_by_kind(party):
    await party.gm.play(lambda t: [create(t, f"Guard {n:02}", Parts("person")) for n in range(30)])
    await party.gm.slash("page", name="Mill", kind="place", text="Wet.")
    journal = await party.gm.click("Journal", await party.gm.slash("party"))
    first = journal.message.selects["Open a page"]
    rest = (await party.gm.click("Next", journal)).message.selects["Open a page"]
    assert first + rest == [*(f"Guard {n:02}" for n in range(30)), "Mill"]
    places = await party.gm.select("kind", "Places", on=journal)
    assert places.message.selects["Open a page"] == ["Mill"]
    await party.gm.submit(await party.gm.click("New page", places), name="Ford")
    assert (await pages(party))[-1].kind == "place"
    await party.gm.select("kind", "Places", on=await party.gm.click("Journal", places))
    assert "32 pages" in (await party.gm.select("kind", "Everything", on=places)).text
