"""Starting an adventure that runs itself, moving it on, and ending it."""

from collections.abc import Sequence
from typing import get_args

from ...core import limits
from ...core.dice import Mode
from ...core.moves.scenes import SceneInTheWay, end_scene
from ...core.names import clean, fold, listed, match
from ...core.party import NoCharacter, active
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import current_scene, open_scenes
from ...core.table import Table
from ...prep.adventure_pages import TitlePage
from ...prep.clock import Clock
from ...prep.playing import heads
from ...prep.prepared_scene import PreparedScene
from ..characters.sheet import STAMINA, Hero
from ..resources.checks import flip, is_heads
from ..scenes.state import UuneScene
from .events import AdventureBegun, Likelihood, LuckAsked, Refreshed, WayChosen
from .guide import Guide, guide_here
from .joining import offers_of
from .progress import progress, yet_to_roll
from .starter import install_starter, starter

_MODES: dict[Likelihood, Mode | None] = {"likely": "advantage", "even": None, "unlikely": "disadvantage"}


class NotYetOver(Refusal):
    """The refusal to go on while the goal can still be met. The way forward is to give it up."""

    def __init__(self, scene: UuneScene, others: Sequence[str]) -> None:
        waiting = f" {listed(others, most=8)} can still roll." if others else ""
        whom = " for everyone," if others else ""
        super().__init__(
            f"“{scene.goal}” can still be won.{waiting} If you give up, it fails{whom} and the story goes on."
        )
        self.scene = scene.stamp


def may_start(table: Table) -> bool:
    return table.actor.is_gm or not table.campaign.gms


def titles(table: Table) -> list[str]:
    """The adventures that the user could start, the starter first."""
    if not may_start(table):
        return []
    names = (starter(table.game).title, *(page.name for page in table.find_even_unseen(TitlePage)))
    return list({fold(name): name for name in names}.values())


def start_adventure(table: Table, name: str = "") -> None:
    """Starts an adventure here, by default the starter. Nobody becomes a GM by it."""
    if not may_start(table):
        table.require_gm("start an adventure in a campaign that has one")
    name = match(name, titles(table), "adventure") if name.strip() else starter(table.game).title
    if guide := guide_here(table):
        raise Refusal(f"“{guide.name}” is being played here. Finish it, stop it under Give up, or use another channel.")
    if scenes := open_scenes(table, UuneScene):
        text = f"“{scenes[0].goal}” is still open here. End it first, or use another channel or thread."
        raise SceneInTheWay(text, scenes[-1])
    is_starter = fold(name) == fold(starter(table.game).title)
    title = install_starter(table) if is_starter else table.first(TitlePage, name=name)
    first = table.first(PreparedScene, name=title.first_scene) if title else None
    if title is None or first is None:
        raise Refusal(f"“{name}” has lost its first scene. A GM can import it again with /prep.")
    for passed_over in table.find(Guide, channel=table.channel):
        table.put(passed_over.but(open=False))
    table.emit(AdventureBegun(title=title.name, by=table.actor.name))
    guide = Guide(name=title.name, title_page=title.id, offers=offers_of(table, title))
    _start_afresh(table, guide, first)
    guide.lead_to(table, first)


def _start_afresh(table: Table, guide: Guide, first: PreparedScene) -> None:
    """Takes back what an earlier playing did to the adventure's clocks and to its own heroes."""
    scenes, clocks = [first], set[str]()
    for scene in scenes:
        for sequel in (scene.success, scene.failure):
            clocks.update(fold(tick.clock) for tick in sequel.ticks)
            ahead = (table.first(PreparedScene, name=name) for name in sequel.next)
            scenes += [each for each in ahead if each and all(each.id != known.id for known in scenes)]
    for clock in table.find(Clock):
        if clock.started and fold(clock.name) in clocks:
            table.put(clock.but(filled=0, started=False, left_in=None))
    ready_made = {fold(offer.name) for offer in guide.offers}
    heroes = (table.get(Hero, each.id) for each in heads(table) if fold(each.name) in ready_made)
    if worn := [hero for hero in heroes if hero.wounds or hero.stamina < STAMINA]:
        names = tuple(table.put(hero.but(wounds=0, stamina=STAMINA)).name for hero in worn)
        table.emit(Refreshed(names=names))


def go_on(table: Table, scene_id: int, *, give_up: bool = False) -> None:
    """Ends a guided scene by its pool. Its sequel and the next scene follow by themselves."""
    scene, guide = current_scene(table, UuneScene, scene_id), _running(table)
    if scene.channel != table.channel:
        raise OutOfDate
    _require_a_part(table, guide)
    state = progress(table, guide, scene)
    if state == "under way" and not give_up:
        own = active(table, Hero)
        raise NotYetOver(scene, [hand.hero.name for hand in yet_to_roll(table, guide, scene) if hand.hero != own])
    if scene.id == guide.parent:
        table.put(guide.but(continuing=True))
    with table.acting_as_gm():
        end_scene(table, "success" if state in ("won", "free") else "failure", scene.id)


def choose(table: Table, guide_id: int, prepared_id: int) -> None:
    """Takes one of the ways that were offered. Whoever is first chooses for the party."""
    guide = guide_here(table)
    way = next((way for way in guide.ways if way.prepared == prepared_id), None) if guide else None
    if guide is None or guide.id != guide_id or way is None:
        raise OutOfDate("That choice has already been made, so nothing was changed.")
    _require_a_part(table, guide)
    prepared = table.maybe(PreparedScene, way.prepared)
    if prepared is None:
        raise Refusal("That scene has been deleted. Take another way, or use /adventure to stop.")
    hero = active(table, Hero)
    table.emit(WayChosen(by=hero.name if hero else table.actor.name, name=way.name))
    guide.lead_to(table, prepared)


def stop(table: Table, guide_id: int) -> None:
    """Ends the adventure where it stands, with no sequel."""
    guide = _running(table, guide_id)
    _require_a_part(table, guide)
    with table.acting_as_gm():
        for scene in reversed(open_scenes(table, UuneScene)):
            end_scene(table, "abandon", scene.id)
    guide.close(table, "stopped")


def take_over(table: Table, guide_id: int) -> None:
    """Leaves the scene as it stands to the GM, who has its notes and what is prepared next."""
    table.require_gm("take over an adventure")
    guide = _running(table, guide_id)
    for scene in open_scenes(table, UuneScene):
        # Only the guide gives an investigation a difficulty.
        goal = scene.goals[0].but(difficulty=None) if scene.kind == "investigation" else scene.goals[0]
        table.put(scene.with_goal(0, goal).but(guided=False))
    guide.close(table, "taken over")


def ask_luck(table: Table, question: str, likelihood: str) -> None:
    """Answers a yes-or-no question by a luck check, with advantage if yes is likely and disadvantage if not."""
    chance: Likelihood = match(likelihood, get_args(Likelihood), "likelihood")
    asked, scene = clean(question, "question", limits.GOAL), current_scene(table, UuneScene)
    hero, faces = active(table, Hero), flip(table.dice, "luck", _MODES[chance])
    by, yes = hero.name if hero else table.actor.name, is_heads(faces, _MODES[chance])
    told = LuckAsked(by=by, question=asked, likelihood=chance, faces=faces, yes=yes)
    table.emit(told.but(scene=scene.id, character=hero.id if hero else None))


def _running(table: Table, guide_id: int = 0) -> Guide:
    guide = guide_here(table)
    if guide is None or guide_id not in (0, guide.id):
        raise OutOfDate("The adventure has moved on or is over, so nothing was changed.")
    return guide


def _require_a_part(table: Table, guide: Guide) -> None:
    """Refuses an onlooker, unless there is nobody else to ask."""
    if not (table.actor.is_gm or active(table, Hero)) and heads(table):
        raise NoCharacter(f"Only those who play “{guide.name}” can do that. Pick a character on the scene card first.")
