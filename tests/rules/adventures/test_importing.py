"""Importing an adventure, importing it again, and exporting it."""

import random

import pytest

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.prose import clean_prose
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.enemies.abilities import parse_ability
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.pages import Page, Trait
from scenekeeper_rules.journal.revealing import reveal
from scenekeeper_rules.prep.clock import Clock, set_clock
from scenekeeper_rules.prep.prepared_scene import Appearance, PreparedScene, Sequel, Stock, Tick
from tests.support.adventures import GAMES, GM, SAMPLE, Prep

TEXT = SAMPLE.read_text(encoding="utf-8")
ANA = Actor(2, "Ana")


def test_an_import_is_one_action_of_prep_that_no_player_sees():
    campaign = Prep()
    campaign.take(TEXT)
    assert len(campaign.state) == 19
    assert not [thing for thing in (*campaign.state.values(), *campaign.log) if thing.seen_by(ANA)]
    with pytest.raises(Refusal, match="nothing to undo"):
        campaign.play(GM, undo)
    campaign.play(GM, lambda table: undo(table, prep=True))
    assert not campaign.state


def test_importing_again_updates_by_name_and_keeps_what_happened_at_the_table():
    campaign = Prep()
    campaign.take(TEXT)
    picture, own = "a" * 32, Page(name="Pip", kind="person", owner=ANA.user, revealed=True, text="Mine")
    campaign.play(GM, lambda table: reveal(table, campaign.parts["person", "Pip"].but(picture=picture)))
    campaign.play(GM, lambda table: set_clock(table, "The river rises", by=3, hidden=True))
    campaign.play(ANA, lambda table: table.put(own))
    before = campaign.parts
    with pytest.raises(Refusal, match="already holds all"):
        campaign.take(TEXT)

    edited = TEXT.replace("Nine years", "Ten years").replace("Size: 6", "Size: 8") + "\n## Thing: The bell\n"
    effects = {change.part.name: change.effect for change in campaign.preview(edited).changes}
    changed = {name: effect for name, effect in effects.items() if effect != "unchanged"}
    assert changed == {"Pip": "updated", "The river rises": "updated", "The bell": "new"}
    campaign.take(edited)
    pip, clock = campaign.parts["person", "Pip"], campaign.parts["clock", "The river rises"]
    assert (pip.id, pip.revealed, pip.picture) == (before["person", "Pip"].id, True, picture)
    assert pip.text.startswith("Ten years")
    assert (clock.filled, clock.size, clock.started, clock.hidden) == (3, 8, True, True)
    assert campaign.view(ANA).first(Page, owner=ANA.user).text == "Mine"
    assert b"Mine" not in campaign.export()
    campaign.play(GM, lambda table: undo(table, prep=True))
    assert campaign.parts == before


def test_an_import_that_would_pass_a_limit_is_refused():
    campaign = Prep()
    campaign.take("".join(f"## Clock: C{number}\n" for number in range(200)))
    with pytest.raises(Refusal, match="201 clocks"):
        campaign.preview("## Clock: One more")


@pytest.mark.parametrize("system", GAMES)
def test_the_sample_reads_back_from_its_export(system):
    campaign, other = Prep(system), Prep(system)
    campaign.take(TEXT)
    assert not other.take(campaign.export()).notices
    assert other.written == campaign.written


WORDS = [
    *("Oda", "lamp", "é", "7", "x2", "Secret", "secret:", "Secret:", "GM:", "Clue:", "Kind:", "DC:", "Success", ". "),
    *(
        "**",
        "*",
        "_",
        "`",
        "\\",
        "\\ ",
        "#",
        "[[",
        "]]",
        "[[a|b]]",
        "![a](b)",
        "%%",
        "%",
        "<!--",
        "-->",
        "&amp;",
        "&#10;",
    ),
    *(":", "：", "|", "(", ")", "(uune)", " - ", "—", "> ", "[!gm]", " ", " ", " "),
]
LINES = [
    *("", "", "## Person: Oda", "# Title", "### Success", "### Clues", "Secret: hush", "- Clue: A", "Trait: B", "---"),
    *("===", "```", "~~~", "- ```", "  - nested", "    deep", "Clues:", "- Dificulty: 3", "Failure: C", "Person: Oda"),
    *("Game: ubs", "system = 1", "> quoted", "1. one", "| a | b |", "**Secret**", "- Size: 3", "-"),
]


class Scribbler:
    """Makes prep out of whatever could be mistaken for the format."""

    def __init__(self, seed, table):
        self.chance, self.table = random.Random(seed), table

    def some(self, make, most=3):
        return [make() for _ in range(self.chance.randint(0, most))]

    def words(self):
        return clean("".join(self.chance.choices(WORDS, k=self.chance.randint(1, 5))), required=False) or "Oda"

    def prose(self):
        lines = self.some(lambda: self.chance.choice([self.chance.choice(LINES), self.words()]), 7)
        return clean_prose("\n".join(lines), required=False)

    def texts(self):
        return {"text": self.prose(), "secret": self.prose()}

    def trait(self):
        text = "\n".join([self.words(), *self.some(self.words, 1)])
        return Trait(label=self.chance.choice(["", self.words()]), text=text, secret=self.chance.random() < 0.5)

    def page(self):
        return {"name": self.words(), "traits": self.some(self.trait), **self.texts()}

    def sequel(self):
        ticks = self.some(lambda: Tick(clock=f"{self.words()} tide", by=self.chance.randint(-3, 3)))
        lists = {"reveals": self.some(self.words), "next": self.some(self.words), "ticks": ticks}
        return Sequel(wounds=self.chance.randint(0, 2), **lists, **self.texts())

    def parts(self):
        chance = self.chance
        for kind in chance.sample(["person", "place", "thing", "clue", "handout", "note"], 2):
            yield Page(kind=kind, **self.page())
        yield EnemyPage(abilities=[parse_ability(self.table, f"Hook: {self.words()}")], **self.page())
        yield PreparedScene(
            enemies=self.some(lambda: Appearance(name=f"A {self.words()} man", count=chance.randint(1, 3))),
            stock=self.some(lambda: Stock(kind="item", text=f"{self.words()} rope")),
            clues=self.some(self.words),
            reveals=self.some(self.words),
            success=self.sequel(),
            failure=chance.choice([Sequel(), self.sequel()]),
            **self.page(),
        )
        yield Clock(name=self.words(), size=chance.randint(1, 9), hidden=chance.random() < 0.5)
        summary = chance.choice(["", f"Of {self.words()}"])
        yield SavedTable(
            name=self.words(), summary=summary, die="d3", rows={"1": self.words(), "2–3": self.words()}, hidden=True
        )


@pytest.mark.parametrize("system", GAMES)
def test_any_prep_reads_back_from_its_export(system):
    for seed in range(80):
        campaign, other = Prep(system), Prep(system)
        campaign.play(GM, lambda table, seed=seed: list(map(table.put, Scribbler(f"{system}{seed}", table).parts())))
        other.take(campaign.export())
        assert other.written == campaign.written, campaign.export().decode()
