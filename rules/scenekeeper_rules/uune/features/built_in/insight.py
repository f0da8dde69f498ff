"""Intuitive and Keen Ear: on heads, the GM owes a private answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....core import limits
from ....core.base_prompt import Choice
from ....core.character import Entry
from ....core.moves.answers import open_prompt
from ....core.names import clean
from ....core.party import named
from ....core.prompts import Prompt
from ....core.questions import Question, TextField
from ....core.refusal import OutOfDate
from ....core.table import Table
from ...characters.sheet import Hero
from ...resources.checks import make_check
from ..power import Ability, Power, Use
from .telling import announce
from .whispers import whisper

_SPOKEN = Choice(key="spoken", label="I told them myself")
_FEELINGS = {"assured": "You feel assured.", "uneasy": "You feel uneasy."}


class Insight(Prompt):
    """The private answer that the GM owes: one of its choices, or words by `answer_in_words`."""

    TAG = "uune.insight"

    seeker: int
    feature: str

    def resolve(self, table: Table, choice: str) -> None:
        hero = named(table, Hero, self.seeker)
        if choice in _FEELINGS:
            whisper(table, self.feature, "", hero, _FEELINGS[choice])
        else:
            announce(table, hero, self.feature, "has the GM's answer.")


def answer_in_words(table: Table, prompt_id: int, text: str) -> None:
    insight = open_prompt(table, prompt_id)
    if not isinstance(insight, Insight):
        raise OutOfDate
    table.put(insight.answered())
    whisper(table, insight.feature, "", named(table, Hero, insight.seeker), clean(text, "answer", limits.NOTE))


@dataclass(frozen=True)
class Sense:
    """A feature that, on a luck check, earns a private answer from the GM."""

    feature: str
    label: str
    asks_player: str
    # With the character's name in the braces.
    asks_gm: str
    on_tails: str
    ready_answers: tuple[str, ...] = ()

    def run(self, table: Table, use: Use) -> None:
        about = clean(use.choice, "question", limits.GOAL, required=False)
        if not make_check(table, use.hero, use.mode, about=self.feature, declared_by=table.actor.name):
            announce(table, use.hero, self.feature, self.on_tails)
            return
        insight = Insight(
            question=self.asks_gm.format(use.hero.name) + (f" It is about: {about}" if about else ""),
            choices=(*(Choice(key=key, label=key.capitalize()) for key in self.ready_answers), _SPOKEN),
            seeker=use.hero.id,
            feature=self.feature,
        )
        table.ask(insight)

    def asks(self, table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
        return [TextField("choice", self.asks_player, required=False)]

    @property
    def power(self) -> Power:
        return Power(
            self.feature, [Ability("sense", self.label, self.run, asks=self.asks, rolls=True, reads=("choice", "mode"))]
        )


INTUITIVE = Sense(
    "Intuitive",
    "Trust your gut",
    "What are you unsure about?",
    "What does {}'s gut say? The answer is private, and must be true.",
    "gets no strong feeling either way.",
    tuple(_FEELINGS),
).power
KEEN_EAR = Sense(
    "Keen Ear",
    "Eavesdrop",
    "Whom are you listening to?",
    "What unspoken detail does {} catch? The answer is private.",
    "hears only what is said.",
).power
