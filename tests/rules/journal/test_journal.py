import random

import pytest

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.contents import Heading
from scenekeeper_rules.journal.editing import Parts, remove_traits, write, write_trait
from scenekeeper_rules.journal.pages import Page, Trait
from scenekeeper_rules.journal.revealing import write_clue
from scenekeeper_rules.journal.words import holds, snippet, terms_of
from scenekeeper_rules.journal.writing import put_page
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from tests.support.lantern.rules import Lantern

GM, ANA = Actor(1, "GM"), Actor(2, "Ana")


@pytest.fixture
def campaign():
    return MemoryCampaign(Lantern(), gms=(GM.user,))


def writing(name, revealed=None, **parts):
    return lambda table: write(table, name, Parts(**parts), revealed)


def undo_prep(table):
    undo(table, prep=True)


def names(campaign, *places):
    return [page.name for page in campaign.view(Actor(2, "Ana", places=places)).find(Page)]


def test_a_clue_earned_twice_is_one_page_known_wherever_it_was_earned(campaign):
    campaign.play(ANA, lambda t: write_clue(t, "The miller lied"), channel=7)
    assert (names(campaign, 7), names(campaign, 8)) == (["The miller lied"], [])
    campaign.play(ANA, lambda t: [write_clue(t, "the Miller lied.") for _ in range(2)], channel=8)
    assert names(campaign, 7) == names(campaign, 8) == ["The miller lied"]
    campaign.play(ANA, undo, channel=8)
    assert names(campaign, 8) == []


def test_earning_a_prepared_clue_posts_its_page_once(campaign):
    campaign.play(GM, writing("Ledger", kind="clue", text="Two sets of books.", secret="Forged."))
    told = [campaign.play(ANA, lambda t: write_clue(t, "ledger")).events for _ in range(2)]
    assert [[event.text for event in events] for events in told] == [["Two sets of books."], []]


def test_a_full_journal_refuses_a_page_but_not_the_roll_that_earns_a_clue(campaign, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    campaign.play(GM, writing("One", text="1"))
    with pytest.raises(Refusal, match="limit of 1 pages"):
        campaign.play(GM, writing("Two", text="2"))
    assert not campaign.play(ANA, lambda t: write_clue(t, "Three")).changes


def test_one_player_cannot_fill_the_journal(campaign, monkeypatch):
    monkeypatch.setattr("scenekeeper_rules.journal.writing.PAGES_PER_PLAYER", 1)
    campaign.play(ANA, writing("One", text="1"))
    with pytest.raises(Refusal, match="up to 1 pages"):
        campaign.play(ANA, writing("Two", text="2"))
    campaign.play(ANA, writing("One", text="Still hers to change."))
    campaign.play(GM, writing("Two", text="2"))


def test_prep_and_play_each_say_when_the_other_must_be_undone_first(campaign):
    campaign.play(GM, writing("Vex", text="One."))
    campaign.play(GM, writing("Vex", revealed=True))
    with pytest.raises(Refusal, match="Play has changed Vex"):
        campaign.play(GM, undo_prep)
    campaign.play(GM, writing("Vex", text="Two."))
    with pytest.raises(Refusal, match="Prep has changed Vex"):
        campaign.play(GM, undo)
    for move in (undo_prep, undo, undo_prep):
        campaign.play(GM, move)
    assert not campaign.state


def test_a_players_page_is_theirs_to_undo_and_the_gms_undo_passes_over_it(campaign):
    campaign.play(ANA, writing("Diary", text="Dear."))
    for move in (undo, undo_prep):
        with pytest.raises(Refusal, match="nothing to undo"):
            campaign.play(GM, move)
    campaign.play(ANA, undo)
    assert not campaign.state


def test_a_player_counts_traits_without_the_gms_secret_ones(campaign):
    campaign.play(ANA, writing("Diary", text="Dear."))
    campaign.play(GM, lambda t: write_trait(t, 1, None, "", "Hidden", secret=True))
    for text in ("First", "Second"):
        campaign.play(ANA, lambda t, text=text: write_trait(t, 1, None, "", text, secret=False))
    campaign.play(ANA, lambda t: remove_traits(t, 1, [0]))
    campaign.play(ANA, lambda t: write_trait(t, 1, 0, "", "Third", secret=False))
    assert campaign.state[1].traits == (Trait(text="Hidden", secret=True), Trait(text="Third"))


def test_a_change_of_kind_loses_nothing(campaign):
    campaign.play(GM, lambda t: put_page(t, EnemyPage(name="Ogre", numbers={"nerve": "3"})))
    with pytest.raises(Refusal, match="would lose its numbers"):
        campaign.play(GM, writing("Ogre", kind="person"))
    campaign.play(GM, writing("Imp", kind="enemy", text="Small."))
    campaign.play(GM, writing("Imp", kind="person"))
    assert (type(campaign.state[2]), campaign.state[2].text) == (Page, "Small.")


def test_the_contents_list_a_page_for_just_those_who_can_open_it():
    rng = random.Random(1)
    for _ in range(300):
        kind, shown_in = rng.choice([Page, EnemyPage, PreparedScene]), tuple(rng.sample(range(1, 4), rng.randrange(3)))
        page = kind(name="P", revealed=rng.random() < 0.7, revealed_in=shown_in, channel=rng.choice([None, 1, 2]))
        viewer = Actor(2, "Ana", is_gm=rng.random() < 0.1, places=rng.sample(range(1, 4), rng.randrange(4)))
        assert Heading.of(page).is_readable_by(viewer) == (page.seen_by(viewer) is not None)


@pytest.mark.parametrize(
    ("text", "finding", "missing"),
    [
        ("Éowyn’s **STRAẞE**", ["eowyn", "Eowyn's", "strasse", "éow stra"], ["wyn", "eowyn road"]),
        ("Ka'thar, half-elf", ["kathar", "Ka’thar", "thar", "half elf", "halfelf", "elf"], ["hath"]),
        ("Mira _sleeps_ at 12", ["mira’s", "sleeps", "12", "“Mira”?"], ["2", "leeps"]),
        ("Ёлка и Søren", ["елка", "soren"], ["лка"]),
        ("古い竜の塔にMiraがいる", ["竜", "竜の塔", "mira"], ["塔の竜"]),
        ("पुरानी किताब", ["किताब"], ["ताब"]),
    ],
)
def test_words_are_found_however_they_are_typed(text, finding, missing):
    assert [typed for typed in finding + missing if holds([text], terms_of(typed))] == finding


def test_a_snippet_shows_the_word_and_keeps_a_spoiler():
    text = "Far away. " * 30 + "The **tower** hides ||a dragon||. " + "And on. " * 30
    shown = snippet([text], terms_of("tower"), 60)
    assert "The tower hides" in shown
    assert "dragon" not in shown
    assert len(shown) <= 62
