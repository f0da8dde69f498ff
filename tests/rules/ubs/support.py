"""A UBS campaign in memory, with the book's own example at the table."""

from pathlib import Path

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import answers, campaigns, characters, sheets
from scenekeeper_rules.core.party import named
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.contests import committing
from scenekeeper_rules.ubs.contests.blackjack import Contest
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.game import GAME
from scenekeeper_rules.ubs.rolls import checks
from scenekeeper_rules.ubs.rolls.approach import Approach

EXAMPLE = Path(__file__).parents[3] / "examples/packs/ubs.toml"
GM, ANA, BO, CY = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo"), Actor(4, "Cy")


class Ubs(MemoryCampaign):
    """Ana plays Jack Quickfoot. Bo's Mira and Cy's Tam have the default 6, 8, 10, 11, 12 and nothing else."""

    def __init__(self):
        super().__init__(GAME, gms=(GM.user,))
        for actor, name in ((ANA, "Jack"), (BO, "Mira"), (CY, "Tam")):
            self.do(actor, characters.create, name)
        self.step(ANA, "stats", brute="6", swift="12", wits="10", heart="11", wyrd="8")
        self.step(
            ANA,
            "abilities",
            split="4 skills and 2 talents",
            skills=["Archery", "Herbalism", "Sleight of Hand", "Acrobatics"],
            own_talents="I have a pet squirrel\nI am a member of the Green Cloaks",
        )
        for slot, fault in enumerate(("Shy", "Arachnophobia", "Wanted"), start=1):
            self.step(ANA, f"fault{slot}", listed=fault)

    def do(self, actor, move, *args, dice="", **options):
        """Plays a move, and returns what it told."""
        return self.told(self.play(actor, lambda table: move(table, *args, **options), dice))

    @staticmethod
    def told(outcome):
        return " ".join(event.tell() for event in outcome.events)

    def sheet(self, name):
        return named(self.view(GM), Sheet, name)

    def step(self, actor, key, who=None, **given):
        answers = Answers({key: [value] if isinstance(value, str) else value for key, value in given.items()})
        return self.do(actor, sheets.take_step, who, key, answers)

    def add(self, actor, kind, name, detail=None, who=None):
        return self.do(actor, sheets.add_entry, who, kind, name, detail)

    def set(self, actor, field, value, who=None):
        return self.do(actor, sheets.set_field, who, field, value)

    def setting(self, name, value):
        self.do(GM, campaigns.change_setting, name, value)

    def check(self, actor, stat, dice, who=None, **approach):
        return self.do(actor, checks.check, who, Approach(stat, **approach), dice=dice)

    def versus(self, actor, stat, opponent, dice, score=None, attack=None, **approach):
        opponents = Opponents(opponent, score)
        return self.do(actor, committing.versus, None, Approach(stat, **approach), opponents, attack=attack, dice=dice)

    def join(self, actor, stat, dice, who=None, **approach):
        return self.do(actor, committing.join, self.contest.id, who, Approach(stat, **approach), dice=dice)

    @property
    def contest(self):
        return self.view(GM).find(Contest, open=None)[-1]

    @property
    def prompts(self):
        return self.view(GM).find(Prompt)

    def answer(self, actor, label, dice="", place=0):
        prompt = self.prompts[place]
        key = next(choice.key for choice in prompt.choices if choice.label == label)
        return self.do(actor, answers.answer, prompt.id, key, dice=dice)

    def order(self, name, *orders):
        self.play(GM, lambda table: table.put(self.sheet(name).but(orders=orders)))
