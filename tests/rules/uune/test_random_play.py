"""Random play keeps every number in range and every pool honest, and undo takes each step back exactly."""

from collections import Counter
from random import Random

import pytest

from scenekeeper_rules.core.moves import answers, scenes, sheets
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters import karma, wounds
from scenekeeper_rules.uune.characters.sheet import BASE_FACULTIES, Hero
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.features.definitions import Feature
from scenekeeper_rules.uune.features.using import use
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.resources import risk
from scenekeeper_rules.uune.resources.moves import roll_many, roll_named
from scenekeeper_rules.uune.scenes import editing, imposing, opening, stocking, striking
from scenekeeper_rules.uune.scenes.state import Participant, Roll, UuneScene

STEPS = 220
CHOICES = {"Chaos Magic": "fire 2", "Hunter": "undead", "Crafty": "undead", "Companion": None}
ACTIVE = ["Ambush", "Director", "Chaos Magic", "Patron Magic", "Component Magic", "Momentum", "Transform", "Medic"]


def random_move(random, view):
    pick = random.choice
    who, other = pick(["Mira", "Bram"]), pick(["Mira", "Bram"])
    mode, name = pick([None, None, "advantage", "disadvantage"]), pick(["Rope", "Rota", "Stairs"])
    kind = pick([*GAME.scene_kinds, "fight"])
    request = SceneRequest(
        "Go", pick([5, 25, 60]) if opening.has_difficulty(kind) else None, kind, pick(["undead", ""])
    )
    prompts = view.find(Prompt)
    if not view.find(UuneScene):
        return scenes.start_scene, request
    if prompts and random.random() < 0.6:
        prompt = pick(prompts)
        return answers.answer, prompt.id, pick(prompt.choices).key
    return pick(
        [
            (roll_named, who, "faculty", pick(BASE_FACULTIES), mode, pick([None, "2"])),
            (roll_named, who, "item", pick(["Sabre", name]), mode),
            (roll_named, who, pick(["information", "lie", "karma"]), name, mode),
            (roll_named, who, "feature", pick(["Director", "Chaos Magic", "Component Magic"]), mode),
            (roll_many, who, ", ".join(random.sample(BASE_FACULTIES, 2)), mode),
            (spend, who, pick(["advantage", "plus-one", "buy-karma"]), None, 1, pick(["stamina", "momentum"]), other),
            (spend, who, pick(["advantage", "plus-one"])),
            (use, who, pick(ACTIVE), other),
            (risk.risk, who, mode),
            pick([(karma.act_on_bond, who, "Wren"), (karma.take_karma, who), (risk.call_check, who, "risk")]),
            pick([(wounds.heal, who), (lambda table: wounds.wound(table, who, projectile=True),)]),
            pick([(striking.strike, str(random.randint(1, 4))), (editing.add_goal, name, None, who)]),
            pick([(stocking.add, pick(stocking.ADDITIONS), name), (imposing.impose, who, mode or "normal")]),
            pick([(scenes.end_scene, None), (scenes.end_scene, None), (opening.cutaway, request, who)]),
        ]
    )


def check(view):
    rolls, heroes = view.find(Roll), view.find(Hero)
    for hero in heroes:
        assert (0 <= hero.stamina <= 5, hero.karma in (0, 1), 0 <= hero.momentum <= 10) == (True, True, True)
        assert hero.xp == (0 if hero.is_companion else sum(roll.character == hero.id for roll in rolls))
    for scene in view.find(UuneScene):
        pools, parts = Counter(), view.find(Participant, parent=scene.id)
        for roll in (roll for roll in rolls if roll.parent == scene.id):
            pools[roll.goal] += roll.result.value
        for bonus in (bonus for part in parts for bonus in part.bonuses):
            pools[bonus.goal] += bonus.points
        assert [goal.pool for goal in scene.goals] == [pools[index] for index in range(len(scene.goals))]
        assert sum(part.pool for part in parts) == pools.total()


@pytest.mark.parametrize("seed", range(4))
def test_random_play(campaign, gm, mira, bram, seed):
    random = Random(seed)
    for player in (mira, bram):
        player.carry("Sabre", "sword, weapon")
        player.carry("Wren", kind="bond")
        player.set(favor=3)
        for feature in random.sample(gm.view.catalogue.all(Feature), 22):
            detail = CHOICES.get(feature.name, "sword" if feature.asks else None)
            for _ in range(random.randint(1, min(2, feature.levels))):
                gm(sheets.add_entry, player.actor.name, "feature", feature.name, detail, dice=None)
    played = 0
    for _ in range(STEPS):
        before = dict(campaign.state)
        try:
            gm(*random_move(random, gm.view), dice=None)
        except Refusal:
            continue
        played += 1
        check(gm.view)
        if campaign.state != before and random.random() < 0.3:
            gm(undo)
            assert campaign.state == before
    assert played > STEPS / 3
