"""The live scene card. It reads the scene's totals and its last few rolls, so a long scene draws as fast as a short."""

from collections.abc import Iterator

from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.source import Query
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.gm.tables.difficulty import Enemy
from scenekeeper_rules.uune.gm.tables.travel import planned_events
from scenekeeper_rules.uune.resources.odds import outlook
from scenekeeper_rules.uune.resting.downtime import RECOVERY
from scenekeeper_rules.uune.scenes.foes import fight_around
from scenekeeper_rules.uune.scenes.pool import tally_for, to_next_clue
from scenekeeper_rules.uune.scenes.state import Goal, Participant, Roll, Shared, Tally, UuneScene
from scenekeeper_rules.uune.settings import UuneSettings

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Lines, Section
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, heading, join, md, shorten, small
from ....ui.paging import Page, page_of, pager
from ...scenes.cards.scene import scene_heading, table_row
from ...story.cards.waiting import waiting_section
from ..guide.cards import card_controls
from .replies import pool_line, roll_button

RECENT_ROLLS = 10
_ROLLS_A_PAGE = 25
_MOST_PARTS = 12
_LINE = 280
_DOWNTIME = "Each has their own pool: {} points restore {} stamina. Named items can be swapped.".format(
    *(listed(map(str, column)) for column in zip(*RECOVERY, strict=True))
)


class ShowRolls(Control):
    CODE = "uune.rolls"

    scene: int
    page: int = 0


def scene_card(table: Table, scene: UuneScene) -> Card:
    parts = table.find(Participant, parent=scene.id, last=_MOST_PARTS)
    guided = scene.guided and scene.open
    return Card(
        _outer(table, scene),
        scene_heading(scene),
        Colour.SUCCESS if scene.open and all(map(scene.met, scene.goals)) else None,
        small(shorten(facts(table, scene), _LINE)),
        Lines(pools(table, scene, odds=table.settings.odds)),
        small(_DOWNTIME) if scene.open and scene.kind == "downtime" else None,
        _state(scene),
        Lines(beside(table, scene)),
        Lines(_clues(scene), "last", "{} earlier clues: /log"),
        Divider(),
        _rolls(table, scene),
        Lines([*_extras(table, parts), *(_in_play(table, scene) if scene.open else ())]),
        waiting_section(table.find(Prompt, channel=scene.channel)) if scene.open else None,
        [card_controls(table, scene, roll_button()), table_row()] if guided else table_row(roll_button()),
    )


def pools(table: Table, scene: UuneScene, *, odds: bool = True) -> list[Md]:
    return list(_downtime(table, scene) if scene.kind == "downtime" else _goals(table, scene, odds))


def beside(table: Table, scene: UuneScene) -> list[Md]:
    """The pools of the cut-aways that are open beside this one, since a channel has one card."""
    others = table.find(UuneScene, parent=scene.parent) if scene.parent and scene.open else []
    return [dotted(shorten(other.goal, 60), bold(other.tally(0))) for other in others if other.id != scene.id]


def page_of_rolls(table: Table, scene: UuneScene, page: int, size: int) -> Page[Roll]:
    """One page of a scene's standing rolls, latest first. It reads no roll that is older than those."""
    places = page_of(range(table.source.count(Query(Roll.KIND, parent=scene.id))), page, size)
    latest = table.find(Roll, parent=scene.id, last=(places.number + 1) * size)[::-1]
    return Page(latest[places.number * size :], places.number, places.pages)


def rolls_card(table: Table, control: ShowRolls) -> Card:
    scene = table.get(UuneScene, control.scene)
    shown = page_of_rolls(table, scene, control.page, _ROLLS_A_PAGE)
    return Card(
        Colour.SCENE,
        heading(scene.goal),
        small("The latest roll is first."),
        Lines([roll_line(roll, scene) for roll in shown.things], cut="And {} more: see /log."),
        pager(shown.number, shown.pages, lambda to: control.but(page=to)),
    )


def roll_line(roll: Roll, scene: UuneScene) -> Md:
    result = roll.result
    dice = shorten(result.working.removesuffix(f" = {result.value}"), 60)
    return dotted(
        md("`#{}` {}: {} **{}**", roll.number, shorten(roll.who, 30), shorten(roll.name, 40), result.value),
        dice if dice != str(result.value) else None,
        f"goal {roll.goal + 1}" if len(scene.goals) > 1 else None,
    )


def facts(table: Table, scene: UuneScene) -> Md:
    if outer := table.maybe(UuneScene, scene.parent if scene.ambusher else None):
        # Its title says whose it is, and its card lists the enemies whose names it has as tags.
        tags = tuple(tag for tag in scene.tags if all(tag != enemy.name for enemy in outer.enemies))
        scene = scene.but(tags=tags, characters=() if scene.characters == (scene.ambusher,) else scene.characters)
    return dotted(
        scene.kind.capitalize() if scene.kind != "standard" else None,
        ", ".join(scene.tags),
        f"at most {counted(scene.most_resources, 'resource')} each"
        if scene.most_resources and not scene.guided
        else None,
        f"for {_names(table, scene.characters)}" if scene.characters else None,
        _travel_events(table, scene) if scene.kind == "trek" else None,
    )


def _travel_events(table: Table, trek: UuneScene) -> str | None:
    """How many travel events a trek has had. A hidden difficulty hides the plan, which would give it away."""
    whole, played = trek.goals[0].whole, trek.travel_events
    planned = planned_events(table.catalogue, whole) if whole else None
    if not planned:
        return f"{counted(played, 'travel event')} so far" if played else None
    if played > planned:
        return f"{counted(played, 'travel event')} ({planned} planned)"
    return f"{played} of {counted(planned, 'travel event')}"


def odds_line(table: Table, needed: int) -> str:
    ahead = outlook(needed, chain=table.single(UuneSettings).crit_chain)
    about = "" if ahead.exact else "about "
    even = counted(ahead.even, "more resource")
    return f"{needed:,} to go · even odds with {about}{even}, 90% with {about}{ahead.likely:,}"


def _names(table: Table, characters: tuple[int, ...]) -> str:
    heroes = (table.maybe(Hero, character) for character in characters[:_MOST_PARTS])
    return listed(shorten(hero.name, 30) for hero in heroes if hero)


def _outer(table: Table, scene: UuneScene) -> Md | None:
    outer = table.maybe(UuneScene, scene.parent)
    if outer is None:
        return None
    on_the_road = outer.kind == "trek" and scene.kind != "downtime"
    what = "Ambush" if scene.ambusher else "Travel event" if on_the_road else "Cut-away"
    return small(f"{what} from “{shorten(outer.goal, 60)}”, which stands at {str(outer.tally(0)).lower()}")


def _goals(table: Table, scene: UuneScene, odds: bool) -> Iterator[Md]:
    for index, goal in enumerate(scene.goals):
        title = None
        if len(scene.goals) > 1:
            whose = shorten(_names(table, goal.characters), 60)
            title = dotted(md("**Goal {}:** {}", index + 1, shorten(goal.text, 80)), whose)
        advice = small(_advice(table, scene, goal, odds)) if scene.open else None
        yield join("\n", [title, pool_line(scene.tally(index).but(of="")), advice])


def _advice(table: Table, scene: UuneScene, goal: Goal, odds: bool) -> Md | str:
    def to_go(needed: int) -> str:
        # The odds take for granted that any number of resources can be rolled.
        is_limited = scene.last_stand or scene.most_resources
        return odds_line(table, needed) if odds and not is_limited else f"{needed:,} to go"

    if scene.guided and (scene.met(goal) or (goal.difficulty is None and not scene.hidden)):
        return "Continue when you are ready."
    if scene.kind == "investigation":
        return f"Clue {scene.clues_earned + 1}: {to_go(to_next_clue(scene))}"
    if scene.met(goal):
        return "The GM ends the scene when it is time."
    if (needed := scene.needed(goal)) is not None:
        return to_go(needed)
    return "The difficulty is hidden." if scene.hidden else "No difficulty is set."


def _downtime(table: Table, scene: UuneScene) -> Iterator[Md]:
    parts = table.find(Participant, parent=scene.id, last=_MOST_PARTS)
    if not parts:
        yield bold(Tally(pool=0))
    for part in parts:
        if table.maybe(Hero, part.character):
            tally = tally_for(table, scene, part, 0)
            yield join("\n", [dotted(shorten(tally.of, 30), bold(tally)), small(tally.worth) if scene.open else None])


def _clues(scene: UuneScene) -> list[Md]:
    written = scene.clues[: scene.clues_earned]
    spoken = scene.clues_earned - len(written)
    lines = [md("🔎 **Clue {}:** {}", number, clue) for number, clue in enumerate(written, start=1)]
    return [*lines, md("🔎 {} for the GM to tell", counted(spoken, "clue"))] if spoken else lines


def _state(scene: UuneScene) -> Md | None:
    if scene.open and scene.last_stand:
        return bold(
            "One last resource is allowed." if scene.last_stand == "offered" else "The last resource is rolled."
        )
    if scene.open and scene.kind == "trek":
        return small("Stopped to rest." if scene.stopped else "No sleep or downtime until it ends or stops.")
    return None


def _rolls(table: Table, scene: UuneScene) -> Blocks:
    rolls = table.find(Roll, parent=scene.id, last=RECENT_ROLLS) if scene.rolls else []
    if not rolls and scene.guided and scene.open:
        return None
    if not rolls:
        return small("No rolls yet. Press Roll, and pick what you use." if scene.open else "No rolls.")
    every = Section(small(f"The last {len(rolls)} rolls"), Button("All rolls", ShowRolls(scene=scene.id)))
    return [
        every if len(rolls) == RECENT_ROLLS and rolls[0].number > 1 else None,
        Lines([roll_line(roll, scene) for roll in rolls], "last", "{} earlier rolls: /log"),
    ]


def _listing(title: str, things: list[str]) -> list[Md]:
    return [md("**{}** {}", title, shorten(" · ".join(things), _LINE * 2))] if things else []


def _extras(table: Table, parts: list[Participant]) -> list[Md]:
    bonuses = [f"{b.feature} +{b.points} ({_names(table, (part.character,))})" for part in parts for b in part.bonuses]
    casters = ((_names(table, (part.character,)), part.spell) for part in parts if part.casting)
    casting = [f"{name} ({shorten(spell, 60)})" if spell else name for name, spell in casters]
    return [*_listing("Bonuses", bonuses), *_listing("Casting", casting)]


def _enemy(enemy: Enemy) -> str:
    if enemy.difficulty is None:
        return enemy.label
    points = f" ({enemy.difficulty}{' each' if enemy.count > 1 else ''})"
    return enemy.label + points.replace(" ", "\N{NO-BREAK SPACE}")


def enemies_line(table: Table, scene: UuneScene) -> list[Md]:
    """A scene's enemies, standing and down. An ambush's are those of the scene that it breaks into."""
    enemies = (fight_around(table, scene) if scene.ambusher and not scene.enemies else scene).enemies
    standing = [_enemy(enemy) for enemy in enemies if enemy.down < enemy.count]
    down = [e.label if e.down == e.count else f"{e.down} of {e.count} {e.name}" for e in enemies if e.down]
    return [*_listing("Enemies", standing), *_listing("Down", down)]


def _in_play(table: Table, scene: UuneScene) -> list[Md]:
    unused = table.find(Shared, parent=scene.id)
    left = [(shared.name, shared.uses - shared.spent) for shared in unused if shared.kind != "lie"]
    return [
        *enemies_line(table, scene),
        *_listing("Shared", [f"{name} × {uses}" if uses > 1 else name for name, uses in left]),
        *_listing("Lies to tell", [f"“{shared.name}”" for shared in unused if shared.kind == "lie"]),
        *_listing("Imposed", [f"{imposed.label} ({imposed.mode})" for imposed in scene.imposed]),
    ]
