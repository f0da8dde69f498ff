"""What the table is told when a sheet changes."""

import pytest

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, giving, sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.redage.game import GAME as REDAGE
from scenekeeper_rules.ubs.game import GAME as UBS
from scenekeeper_rules.uune.game import GAME as UUNE

add, remove, put = sheets.add_entry, sheets.remove_entry, sheets.set_field


def step(table, who, key, answers):
    sheets.take_step(table, who, key, Answers(answers))


STORIES = {
    UUNE: [
        (put, "stamina", "3", "Ana changes Mira's stamina from 5 to 3."),
        (put, "stamina", "3", "Ana leaves Mira's stamina unchanged."),
        (put, "xp", "1", "Ana changes Mira's XP from 0 to 1."),
        (put, "pronouns", "she/her", "Ana sets Mira's pronouns to she/her."),
        (put, "pronouns", "none", "Ana clears Mira's pronouns."),
        (put, "portrait", "https://example.org/mira.png", "Ana gives Mira a new portrait."),
        (add, "bond", "Owes $name a $5 debt", "Mira gains the bond “Owes $name a $5 debt”."),
        (add, "loot", "Axe", "Mira gains Axe as loot."),
        (add, "loot", "Axe", "Mira gains another Axe, and now has 2."),
        (remove, "loot", "Axe", "Mira loses one Axe, and has 1 left."),
        (remove, "loot", "Axe", "Mira no longer carries Axe."),
        (step, "item", {"item": ["Rope, Fan"]}, "Mira gains the named items Rope and Fan."),
        (giving.give, "Bram", "Rope", "Mira gives Rope to Bram."),
    ],
    CLASSIC: [
        (add, "stowed", "Rope", "Mira stows Rope."),
        (remove, "stowed", "Rope", "Mira no longer has Rope stowed."),
        (add, "skill", "Patter", "Mira gains the skill Patter."),
        (add, "skill", "Patter", "Mira raises the skill Patter to level 2."),
        (remove, "skill", "Patter", "Mira lowers the skill Patter to level 1."),
        (remove, "skill", "Patter", "Mira loses the skill Patter."),
        (add, "condition", "Battered", "Mira gains the condition Battered."),
        (add, "condition", "Battered", "Mira's condition Battered worsens to level 2."),
    ],
    UBS: [
        (add, "species", "Geist", "Mira's species is now Geist."),
        (put, "form", "incorporeal", "Mira takes incorporeal form (set by Ana)."),
        (put, "form", "incorporeal", "Ana leaves Mira's form unchanged."),
        (put, "form", "normal", "Mira leaves incorporeal form (set by Ana)."),
        (put, "extra-hits", "1", "Ana changes Mira's extra hits from 0 to 1."),
        (step, "origin", {"species": ["Geist"]}, "Mira is of the species Geist, and has no faith."),
        (
            step,
            "abilities",
            {"split": ["4 skills and 2 talents"], "skills": ["Archery", "Swimming"]},
            "Mira now has the skills Archery and Swimming, and the talent “Geist”.",
        ),
    ],
    REDAGE: [
        (put, "str", "2", "Ana changes Mira's Str from 0 to 2."),
        (put, "shield", "1", "Mira takes up a shield (set by Ana)."),
        (put, "shield", "0", "Mira has no shield now (set by Ana)."),
        (add, "impairment", "Limp", "Mira suffers the impairment Limp."),
        (remove, "impairment", "Limp", "Mira recovers from the impairment Limp."),
    ],
}


@pytest.mark.parametrize("game", STORIES, ids=lambda game: game.key)
def test_each_change_is_told_in_a_sentence(game):
    campaign, ana = MemoryCampaign(game, gms=(1,)), Actor(user=1, name="Ana")
    campaign.play(ana, lambda table: [characters.create(table, name) for name in ("Mira", "Bram")])
    for move, what, how, sentence in STORIES[game]:
        campaign.play(ana, lambda table, move=move, what=what, how=how: move(table, "Mira", what, how))
        assert campaign.log[-1].tell() == sentence
