"""With the approval setting on, what a player makes up waits for the GM."""

from abc import abstractmethod

from ...core.base_prompt import Choice
from ...core.dice import Mode, ThrownDice
from ...core.events import Noted
from ...core.model import FreeText
from ...core.names import fold
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.scene import current_scene
from ...core.table import Table
from ..characters.sheet import Hero
from ..scenes.state import ResourceKind, UuneScene
from ..settings import UuneSettings
from .checks import flip
from .hand import Hand, Resource
from .naming import named_resource
from .recipes import set_up
from .rolling import RollOptions, is_risky, roll
from .throws import throw_all

CHOICES = (Choice(key="approve", label="Approve"), Choice(key="deny", label="Deny"))


class Approval(Prompt):
    """A player's request that waits for the GM. Its name is what was asked for, and its parent the scene."""

    asker: int

    def resolve(self, table: Table, choice: str) -> None:
        hero = table.get(Hero, self.asker)
        if choice == "approve":
            self.grant(Hand.of(table, hero, current_scene(table, UuneScene, self.parent)))
        else:
            table.emit(Noted(character=hero.id, scene=self.parent, text=f"The GM denies {hero.name}: {self.name}."))

    @abstractmethod
    def grant(self, hand: Hand) -> None: ...


class RollApproval(Approval):
    """Asks the GM whether new information, environment or a lie may be rolled."""

    TAG = "uune.approval.roll"

    source: ResourceKind
    mode: Mode | None
    risk: Mode | None
    goal: int | None
    declared_by: FreeText
    # Dice thrown at the table when it was asked.
    faces: tuple[int, ...]

    def grant(self, hand: Hand) -> None:
        resource = named_resource(hand, self.source, self.name, new=True)
        options = RollOptions(self.mode, self.goal, self.declared_by, self.risk)
        roll(hand, resource, options, ThrownDice(self.faces) if self.faces else None)


def needs_approval(table: Table) -> bool:
    return table.single(UuneSettings).approval and not table.actor.is_gm


def ask_gm(hand: Hand, approval: Approval) -> None:
    table = hand.table
    for other in table.find(Approval, parent=hand.scene.id):
        if (other.asker, fold(other.name)) == (approval.asker, fold(approval.name)):
            raise Refusal(f"“{other.name}” is already waiting for the GM.")
    table.ask(approval.but(parent=hand.scene.id))
    table.emit(Noted(character=hand.hero.id, scene=hand.scene.id, text=f"{hand.hero.name} asks the GM first."))


def ask_to_roll(hand: Hand, resource: Resource, manner: RollOptions) -> None:
    table, dice = hand.table, hand.table.dice
    hand.require(resource)
    before = len(dice.rolled)
    if isinstance(dice, ThrownDice) and dice.has_more:
        throw_all(dice, set_up(hand, resource, manner.mode).recipe)
        if is_risky(resource):
            flip(dice, "risk", manner.risk)
    approval = RollApproval(
        question=f"{hand.hero.name} wants to roll the {resource.source} “{resource.name}”.",
        choices=CHOICES,
        default="approve",
        name=resource.name,
        asker=hand.hero.id,
        source=resource.source,
        mode=manner.mode,
        risk=manner.risk,
        goal=manner.goal,
        declared_by=table.actor.name,
        faces=tuple(die.face for die in dice.rolled[before:]),
    )
    ask_gm(hand, approval)
