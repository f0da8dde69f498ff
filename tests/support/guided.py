"""A sensible player of an adventure that runs itself, on a campaign in memory."""

from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.uune.characters.karma import act_on_bond
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.guide.guide import guide_here
from scenekeeper_rules.uune.guide.joining import join
from scenekeeper_rules.uune.guide.moves import start_adventure
from scenekeeper_rules.uune.resources.moves import hand_of, roll_picked
from scenekeeper_rules.uune.resources.recipes import set_up
from scenekeeper_rules.uune.scenes.state import UuneScene
from tests.support.user import User

HEROES = ("Wren", "Big Osk", "Doctor Quill", "Marl")


class Player(User):
    @property
    def hero(self):
        return active(self.view, Hero)

    @property
    def hand(self):
        return hand_of(self.view, None)

    @property
    def scene(self):
        return current_scene(self.view, UuneScene)

    @property
    def guide(self):
        return guide_here(self.view)

    def roll(self, *resources, dice):
        hand = self.hand
        codes = [resource.code for resource in resources]
        return self(roll_picked, None, codes, None, None, hand.scene.id, len(hand.part.rolls), dice=dice)

    def roll_the_best(self, seed, *, karma):
        """Rolls all that the scene allows, best first, and then a lie if there is one and it is needed."""
        if karma and not self.hero.karma:
            self(act_on_bond, None, self.hero.all("bond")[0].name)
        hand = self.hand
        modes = {"advantage": 0, None: 1, "disadvantage": 2}
        usual = sorted(
            (r for r in hand.unused() if not hand.is_extra(r)), key=lambda r: modes[set_up(hand, r).recipe.mode]
        )
        extras = {r.source: r for r in hand.unused() if hand.is_extra(r)}
        dice = SeededDice(str(seed).encode(), self.campaign.campaign.action)
        lie = extras.pop("lie", None)
        self.roll(*usual[: hand.allowance], *extras.values(), dice=dice)
        if lie and self.scene.needed(self.scene.goals[0]):
            self.roll(lie, dice=SeededDice(str(seed).encode(), self.campaign.campaign.action))


def party_of(size, gms=()):
    """So many players at the starter's first scene."""
    campaign = MemoryCampaign(GAME, gms=gms)
    players = [Player(campaign, user, f"Player {user}") for user in range(1, size + 1)]
    players[0](start_adventure)
    for player, name in zip(players, HEROES, strict=False):
        player(join, name)
    return players


def play_sensibly(players, number, seed):
    """Plays the open scene, which is the starter's `number`th, as docs/solo.md describes."""
    for player in players:
        if not player.scene.met(player.scene.goals[0]):
            player.roll_the_best(seed, karma=number >= 4)
    scene = players[0].scene
    gap = scene.needed(scene.goals[0]) or 0
    if number >= 3 and gap <= sum(player.hero.stamina for player in players):
        for _ in range(gap):
            max(players, key=lambda player: player.hero.stamina)(spend, None, "plus-one")
