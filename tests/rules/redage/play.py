"""A Red Age campaign in memory, with a GM and two players."""

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import answers, campaigns, characters, scenes, sheets
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.redage.characters.derived import DerivedStats
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat import attacks, fights
from scenekeeper_rules.redage.game import GAME
from scenekeeper_rules.redage.rolls import calls

GM, ANA, BO = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo")


class Play(MemoryCampaign):
    def __init__(self):
        super().__init__(GAME, gms=(GM.user,))

    def do(self, move, *args, by=ANA, dice="", channel=1, **options):
        """Plays a move and returns its last event."""
        events = self.play(by, lambda table: move(table, *args, **options), dice, channel).events
        return events[-1] if events else None

    def gm(self, move, *args, **options):
        return self.do(move, *args, by=GM, **options)

    def hero(self, *entries, name="Kara", by=ANA, **fields):
        """Entries are written "edge Red-Handed" or "weapon Sword: balanced"."""
        self.do(characters.create, name, by=by)
        self.set(name, **fields)
        for entry in entries:
            self.add(entry, name, by=GM)
        return self.figures(name)

    def add(self, entry, name="Kara", by=ANA):
        kind, rest = entry.split(" ", 1)
        self.do(sheets.add_entry, name, kind, *rest.split(": ", 1), by=by)

    def set(self, name="Kara", by=GM, **fields):
        for field, value in fields.items():
            self.do(sheets.set_field, name, field, str(value), by=by)

    def house(self, **settings):
        for setting, value in settings.items():
            self.gm(campaigns.change_setting, setting, str(value))

    def sheet(self, name="Kara"):
        return self.view(GM).first(Sheet, name=name)

    def figures(self, name="Kara"):
        return DerivedStats.of(self.view(GM), self.sheet(name))

    def layers(self, name="Kara"):
        sheet = self.sheet(name)
        return sheet.armor_guard, sheet.guard, sheet.grit, sheet.life

    def fight(self, **npc):
        self.gm(scenes.start_scene, SceneRequest("Ambush"))
        self.gm(fights.add_npcs, "Bandit", **{"dc": 12, "health": 10} | npc)

    def call(self, *threat, targets=("Kara",), dice="", **more):
        self.play(GM, lambda t: calls.call_defense(t, targets, calls.threat_from(t, *threat, **more)), dice)

    @property
    def prompts(self):
        return self.view(GM).find(Prompt)

    def choices(self):
        return [choice.key for choice in self.prompts[-1].choices]

    def answer(self, choice, dice="", by=ANA):
        return self.do(answers.answer, self.prompts[0].id, choice, dice=dice, by=by)

    def attack(self, weapon, dice, **options):
        return self.do(attacks.attack, None, weapon, dice=dice, **options)
