"""What a GM would have done after a move, in a scene that has a guide."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ...core.definitions import RollTable
from ...core.digests import digest
from ...core.enemy_rules import AbilityUse, Foe
from ...core.events import Event
from ...core.moves.answers import answer, answer_by_orders
from ...core.names import fold, lookup
from ...core.scene import open_scenes
from ...core.table import Table
from ...enemies.abilities import read_ability
from ...enemies.moves import troops_here, use_ability
from ...enemies.page import Ability, Cue
from ...enemies.rules import enemy_rules
from ...prep.adventure_pages import TitlePage
from ...prep.played_scene import PlayedScene, give_clue
from ...prep.prepared_scene import PreparedScene
from ...prep.steps import or_left_out
from ...tables.rolling import Draw
from ..characters.sheet import Hero
from ..prepared import resource_name
from ..resources.checks import Checked
from ..resources.rolling import Rolled
from ..scenes.editing import DifficultyWanted
from ..scenes.pool import Pooled
from ..scenes.state import UuneScene
from .events import Complication, Settled, StockTold, Unanswered
from .guide import Guide, prepared_behind
from .progress import has_karma_left, progress
from .scaling import rescale


def stand_in(table: Table) -> None:
    """Acts for the GM in each guided scene that the move concerned. Other scenes cost it next to nothing."""
    for channel in _guided_channels(table):
        with table.at(channel):
            scenes = open_scenes(table, UuneScene)
            if guide := table.first(Guide, parent=scenes[0].id):
                told = [event for event in table.events if event.scene in {scene.id for scene in scenes}]
                with table.acting_as_gm():
                    _respond(table, guide.id, scenes[0].id, told)
                answer_by_orders(table, set())
                _say_how_it_stands(table, table.get(Guide, guide.id), told)


def _guided_channels(table: Table) -> set[int | None]:
    scenes = [scene for _, scene in table.changed(UuneScene)]
    scenes += filter(None, (table.maybe(UuneScene, event.scene) for event in table.events if not event.ASIDE))
    party_changed = any(not was or (was.open, was.away) != (now.open, now.away) for was, now in table.changed(Hero))
    if party_changed or any(prompt.character is None for prompt in table.new_prompts()):
        scenes += table.find(UuneScene)
    channels = {scene.channel for scene in scenes if scene.guided}
    return {channel for channel in channels if table.find(UuneScene, channel=channel)}


def _respond(table: Table, guide_id: int, scene_id: int, told: Sequence[Event]) -> None:
    if prepared := prepared_behind(table, table.get(UuneScene, scene_id)):
        rescale(table, table.get(Guide, guide_id), table.get(UuneScene, scene_id), prepared)
        _tell_stock(table, table.get(Guide, guide_id), prepared, told)
        _give_clues(table, table.get(UuneScene, scene_id), prepared)
    for event in told:
        if _is_failed_risk(event):
            _complicate(table, table.get(Guide, guide_id), event)
    _use_abilities(table, table.get(Guide, guide_id), table.get(UuneScene, scene_id), told)
    _answer_for_the_gm(table, scene_id)


def _tell_stock(table: Table, guide: Guide, prepared: PreparedScene, told: Sequence[Event]) -> None:
    """Tells the line of each piece of stock that has been rolled, the first time."""
    for rolled in (event for event in told if isinstance(event, Rolled)):
        for place, piece in enumerate(prepared.stock):
            if piece.told and place not in guide.told and fold(resource_name(table, piece)) == fold(rolled.resource):
                guide = table.put(guide.but(told=(*guide.told, place)))
                table.emit(StockTold(scene=rolled.scene, character=rolled.character, text=piece.told))


def _share_done(scene: UuneScene) -> Fraction:
    goal = scene.goals[0]
    return Fraction(goal.pool, goal.difficulty) if goal.difficulty else Fraction(1)


def _give_clues(table: Table, scene: UuneScene, prepared: PreparedScene) -> None:
    """Gives the clues that no investigation earns, spread evenly on the way to the goal."""
    due = min(len(prepared.clues), int(_share_done(scene) * len(prepared.clues)))
    while (played := table.first(PlayedScene, parent=scene.id)) and len(played.clues_given) < due:
        if not (left := played.clues_left(prepared)):
            return
        give_clue(table, played.id, digest(left[0]))


def _is_failed_risk(event: Event) -> bool:
    return isinstance(event, Checked) and event.check == "risk" and not event.heads


def _complicate(table: Table, guide: Guide, risk: Event) -> None:
    """Rolls the adventure's table. A row is read as an ability is, so it can wound or hinder whoever took the risk."""
    title, tables = table.maybe(TitlePage, guide.title_page), table.catalogue.all(RollTable)
    rows = lookup(title.complications, tables, lambda each: each.name) if title and title.complications else None
    if rows is None:
        return
    with or_left_out(table, rows.name):
        text = Draw(rows, table.dice, tables).text
        reading = read_ability(table, Ability.model_construct(name=rows.name, effect=text))
        table.emit(Complication(scene=risk.scene, character=risk.character, text=reading.said or text))
        for effect in reading.effects:
            everyone = effect.aim == "everyone" or not risk.character
            targets = [hero.id for hero in enemy_rules(table).targets(table) if everyone or hero.id == risk.character]
            with or_left_out(table, rows.name):
                effect.play(table, AbilityUse(Foe(rows.name, rows.name, {}), rows.name, targets, everyone))


def _cues(scene: UuneScene, told: Sequence[Event]) -> Iterator[tuple[Cue, int | None]]:
    """The moments that have come, each with the character who brought it about."""
    yield "at the start", None
    for event in told:
        if isinstance(event, Rolled) and event.result.critical:
            yield "on a critical", event.character
        if isinstance(event, Rolled) and any(throw.kept == 1 for throw in event.result.throws):
            yield "on a 1", event.character
        if _is_failed_risk(event):
            yield "on a failed risk", event.character
    if scene.rolls and _share_done(scene) >= Fraction(1, 2):
        yield "at half", _last_to_act(told)


def _last_to_act(told: Sequence[Event]) -> int | None:
    return next((event.character for event in reversed(told) if event.character), None)


def _use_abilities(table: Table, guide: Guide, scene: UuneScene, told: Sequence[Event]) -> None:
    """Uses each ability whose moment has come, once a scene. Those that name none are spread on the way to the goal."""
    if not scene.enemies or scene.met(scene.goals[0]) or not enemy_rules(table).targets(table):
        return
    cues = dict(_cues(scene, told))
    for troop in troops_here(table):
        uncued = [ability for ability in troop.page.abilities if ability.cue is None]
        for place, ability in enumerate(troop.page.abilities):
            if ability.cue:
                is_due, target = ability.cue in cues, cues.get(ability.cue)
            else:
                share = Fraction(uncued.index(ability) + 1, len(uncued) + 1)
                is_due, target = bool(scene.rolls) and _share_done(scene) >= share, _last_to_act(told)
            if is_due and (troop.page.id, place) not in guide.used:
                guide = table.put(guide.but(used=(*guide.used, (troop.page.id, place))))
                targets = [target] if target and read_ability(table, ability).has_target else []
                with or_left_out(table, ability.name):
                    use_ability(table, troop.page.id, ability.name, targets)


def _answer_for_the_gm(table: Table, scene_id: int) -> None:
    """Gives each new question to the GM its usual answer, or drops it."""
    for prompt in table.new_prompts():
        if prompt.character is None and prompt.channel == table.channel:
            usual = prompt.choices[0].key if isinstance(prompt, DifficultyWanted) else prompt.default
            if usual:
                answer(table, prompt.id, usual)
            else:
                table.put(prompt.lapsed())
                table.emit(Unanswered(scene=scene_id))


def _say_how_it_stands(table: Table, guide: Guide, told: Sequence[Event]) -> None:
    """Tells the table that it can go on, and again whenever the pool moves: the card has scrolled away by then."""
    scene = open_scenes(table, UuneScene)[-1]
    now = progress(table, guide, scene)
    settled = now if now in ("won", "spent") else None
    if settled != guide.settled:
        table.put(guide.but(settled=settled))
    if settled and (settled != guide.settled or any(isinstance(event, Pooled) for event in told)):
        karma_left = settled == "spent" and has_karma_left(table, guide, scene)
        table.emit(Settled(scene=scene.id, won=settled == "won", karma_left=karma_left))
