"""A campaign of any game in memory, with a scene, Mira and Osk."""

from importlib import import_module

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.enemies import moves
from scenekeeper_rules.enemies.origins import enemy_page
from scenekeeper_rules.enemies.writing import write_enemy
from tests.support.lantern.rules import Lantern

GM, ANA, BO = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo")
GAMES = ("uune", "classic", "ubs", "redage")


class Shore(MemoryCampaign):
    def __init__(self, game, **scene):
        rules = Lantern() if game == "lantern" else import_module(f"scenekeeper_rules.{game}.game").GAME
        super().__init__(rules, gms=(GM.user,))
        self.play(ANA, lambda table: characters.create(table, "Mira"))
        self.play(BO, lambda table: characters.create(table, "Osk"))
        self.do(scenes.start_scene, SceneRequest("Hold the shore", **scene))

    @property
    def seen(self):
        return self.view(GM)

    def do(self, move, *args, dice="", channel=1, **options):
        return self.play(GM, lambda table: move(table, *args, **options), dice, channel)

    def write(self, *abilities, numbers="", name="Brack"):
        self.do(write_enemy, 0, name, numbers, abilities)
        return enemy_page(self.seen, name)

    def facing(self, effect, numbers="", count=1):
        """Brings in Brack, whose one ability is this."""
        self.page = self.write(f"Trick: {effect}", numbers=numbers)
        self.do(moves.bring_enemy, self.page, count)
        return self

    def use(self, *targets, dice="", by=""):
        return self.do(moves.use_ability, self.page.id, "Trick", [self[name].id for name in targets], by, dice=dice)

    def __getitem__(self, name):
        return self.seen.first(Character, name=name)

    @property
    def foes(self):
        return moves.enemies_here(self.seen)

    @property
    def prompts(self):
        return self.seen.find(Prompt)
