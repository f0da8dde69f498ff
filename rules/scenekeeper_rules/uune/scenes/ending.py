"""Ending a scene, and the last stand that can put that off."""

from typing import Self

from ...core.audience import Actor
from ...core.base_prompt import Choice
from ...core.events import Noted
from ...core.model import Model
from ...core.moves.answers import withdraw
from ...core.moves.scenes import VerdictWanted
from ...core.prompts import Prompt
from ...core.scene import Ending, SceneEnded, current_scene
from ...core.table import Table
from ..characters.sheet import Hero
from ..characters.wounds import take_waiting_wounds
from ..features.counters import fire
from ..features.definitions import held
from ..features.effects import LastResource
from ..orders import ROLL
from ..resources.rolling import roll_last_resource
from ..resting.downtime import recover
from .places import moment_in, participant_of, present
from .pool import boost, reveal_clues
from .state import Bonus, Tally, UuneScene

# The kinds of scene that are won or lost. A standard one with no difficulty may be only talk.
_CONTESTS = ("fight", "persuasion", "trek", "crafting")


class Verdict(Model):
    """How one goal ended, with its pool. It has no ending if nothing decided it."""

    tally: Tally
    ending: Ending | None


class Concluded(SceneEnded):
    """A Uune scene ended, with a verdict for each goal."""

    TAG = "uune.scene.ended"

    verdicts: tuple[Verdict, ...]
    inner: bool
    # True if it was a crafting scene, and made something.
    crafted: bool = False

    def redacted(self, viewer: Actor) -> Self:
        return self.but(verdicts=tuple(verdict.but(tally=verdict.tally.veiled()) for verdict in self.verdicts))

    def lines(self, *, pools: bool = True) -> list[str]:
        if self.ending == "abandon":
            return [super().tell()]
        if not self.verdicts:
            return [f"Downtime is over: {self.goal}"]
        return [
            f"{(v.ending or 'ended').capitalize()}: {v.tally.of or self.goal}" + (f" ({v.tally})" if pools else "")
            for v in self.verdicts
        ]

    def tell(self) -> str:
        return "; ".join(self.lines())

    def recount(self) -> str:
        return "; ".join(self.lines(pools=False))


class LastStand(Prompt):
    """An offer of one last resource, before a scene is lost."""

    TAG = "uune.last-stand"

    # How the GM meant to end the scene.
    ending: Ending | None

    def resolve(self, table: Table, choice: str) -> None:
        hero, scene = table.get(Hero, self.character), current_scene(table, UuneScene, self.parent)
        if choice == "roll":
            roll_last_resource(table, hero, scene)
            return
        table.emit(Noted(character=hero.id, scene=scene.id, text=f"{hero.name} gives in."))
        if not table.find(LastStand, parent=scene.id) and not table.find(UuneScene, parent=scene.id):
            end(table, scene, self.ending)
            withdraw(table, scene.id)


def end(table: Table, scene: UuneScene, ending: Ending | None) -> None:
    """Ends the scene, or offers a last stand first. Without an ending, each goal that has a difficulty goes by it."""
    endings = [ending or _by_pool(scene, index) for index in range(len(scene.goals))]
    if not ending and needs_verdict(scene):
        text = f"“{scene.goal}” has a pool of {scene.pool} and no difficulty yet. Did it succeed?"
        raise VerdictWanted(text, scene)
    heroes = present(table, scene)
    losers = [hero for hero in heroes if endings[scene.goal_of(hero.id)] == "failure"]
    if scene.last_stand is None and _offer_last_stand(table, scene, losers, ending):
        return
    take_waiting_wounds(
        table, lambda wound: wound.scene == scene.id if scene.parent else wound.channel == scene.channel
    )
    overall = "failure" if "failure" in endings else endings[0]
    scene = table.put(scene.but(open=False, ending=overall))
    verdicts = [Verdict(tally=scene.tally(index), ending=result) for index, result in enumerate(endings)]
    told = () if scene.kind == "downtime" else tuple(verdicts)
    concluded = Concluded(scene=scene.id, goal=scene.goal, ending=overall, verdicts=told, inner=bool(scene.parent))
    table.emit(concluded.but(crafted=scene.kind == "crafting" and overall == "success"))
    if overall == "abandon":
        return
    if scene.kind == "downtime":
        recover(table, scene)
    if scene.parent is None:
        for hero in heroes:
            moment = moment_in(scene, participant_of(table, scene, hero.id))
            fire(table, hero.id, "goal-failed" if hero in losers else "scene-finished", moment)
    elif overall == "success" and (ambusher := table.maybe(Hero, scene.ambusher)):
        _spring_ambush(table, scene, ambusher)


def needs_verdict(scene: UuneScene) -> bool:
    """Whether it must be won or lost, and has no difficulty to say which."""
    return bool(scene.ambusher or scene.kind in _CONTESTS) and all(goal.difficulty is None for goal in scene.goals)


def _by_pool(scene: UuneScene, index: int) -> Ending | None:
    goal = scene.goals[index]
    if goal.difficulty is None:
        return None
    return "success" if scene.met(goal) else "failure"


def _offer_last_stand(table: Table, scene: UuneScene, losers: list[Hero], ending: Ending | None) -> bool:
    offered = False
    for hero in losers:
        if last := held(table, hero, LastResource, moment_in(scene, participant_of(table, scene, hero.id))):
            offered = True
            table.ask(
                LastStand(
                    question=f"{last[0].name}: {hero.name} can roll one last resource before the scene is lost.",
                    choices=(
                        Choice(key="roll", label=f"Roll {last[0].name}"[:80], orders=(ROLL,)),
                        Choice(key="yield", label="Give in"),
                    ),
                    default="roll",
                    character=hero.id,
                    parent=scene.id,
                    ending=ending,
                )
            )
    if offered:
        table.put(scene.but(last_stand="offered"))
        table.emit(Noted(scene=scene.id, text=f"“{scene.goal}” would be lost, but it is not over yet."))
    return offered


def _spring_ambush(table: Table, scene: UuneScene, hero: Hero) -> None:
    outer = table.get(UuneScene, scene.parent)
    boost(table, outer, hero, Bonus(feature="Ambush", points=scene.pool, goal=outer.goal_of(hero.id)))
    reveal_clues(table, outer.id)
