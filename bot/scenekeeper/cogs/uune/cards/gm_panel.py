"""The GM's private controls, and the panels that they open."""

from collections.abc import Callable
from typing import Literal

from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.party import party, roster
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.describe import occupations
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.characters.wounds import minds_projectiles
from scenekeeper_rules.uune.resting.calendar import Calendar
from scenekeeper_rules.uune.scenes.editing import gm_scene
from scenekeeper_rules.uune.scenes.foes import fight_around
from scenekeeper_rules.uune.scenes.opening import has_difficulty
from scenekeeper_rules.uune.scenes.state import UuneScene

from ....ui.blocks import Blocks, Button, Card, Divider, Lines, Row, Select
from ....ui.control import Control
from ....ui.markdown import Md, dotted, md, shorten, small
from ....ui.paging import OPTIONS, pager, panel
from ...enemies.cards.abilities import enemies_button, with_abilities
from ...scenes.cards.gm import back_to_gm, gm_heading, gm_row
from ..guide.cards import for_the_gm
from .buttons import SceneControl
from .gm_forms import (
    AddGoal,
    AddToScene,
    CallCheck,
    CutAway,
    EditScene,
    Impose,
    SetDifficulty,
    WorkOutDifficulty,
    WriteClues,
)
from .rest import PassTime, Sleep
from .scene import enemies_line, facts, page_of_rolls, pools
from .shop import HandOut
from .tables import OpenTables

_WORK_OUT = "Work out difficulty"
_SLEEP, _TIME = Button("Sleep", Sleep()), Button("Time", PassTime())


class OpenKarma(Control):
    CODE = "uune.karma"

    page: int = 0


class MoveKarma(Control):
    """Grants a character karma, or takes it."""

    CODE = "uune.karma.move"

    character: int
    grant: bool
    page: int = 0


class OpenWounds(Control):
    CODE = "uune.wounds"

    page: int = 0


class ChangeWounds(Control):
    CODE = "uune.wounds.change"

    character: int
    how: Literal["wound", "projectile", "heal"]
    page: int = 0
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class MoreControls(SceneControl):
    """Opens the second page of the GM's panel."""

    CODE = "uune.more"


class StartDowntime(SceneControl):
    """Starts downtime inside `scene`, or with 0 between scenes."""

    CODE = "uune.downtime"


class ToggleStop(SceneControl):
    """Halts a trek for rest, or sets it going again."""

    CODE = "uune.stop"

    stopped: bool


class Strike(SceneControl):
    """Strikes a roll. As a button it lists the rolls, and as a select it strikes the chosen one."""

    CODE = "uune.strike"

    page: int = 0


class RunScene(Control):
    """Turns the GM's panel to the open scene that is chosen in a select."""

    CODE = "uune.run"


class MarkEnemy(SceneControl):
    """Marks the enemy that is chosen in a select as down, or as up again."""

    CODE = "uune.enemy.mark"


def gm_panel(table: Table, scene_id: int = 0) -> Card:
    """What a GM needs in every scene, by default the innermost. The rest is behind More."""
    scenes = open_scenes(table, UuneScene)
    scene = next((each for each in scenes if each.id == scene_id), scenes[-1] if scenes else None)
    above = [for_the_gm(table), _scene_controls(table, scenes, scene) if scene else _between_scenes(table)]
    return with_abilities(
        table,
        above,
        Divider(),
        Lines(_party_lines(party(table, Hero))),
        Row(Button("Karma", OpenKarma()), Button("Wounds", OpenWounds()), Button("Call a check", CallCheck())),
        Row(
            enemies_button(),
            Button("Loot", HandOut()),
            Button("Tables", OpenTables()),
            Button("More", MoreControls(scene=scene.id)) if scene else None,
        ),
        gm_row(table),
    )


def more_panel(table: Table, scene_id: int) -> Card:
    scene = gm_scene(table, scene_id)
    at = scene.id
    return Card(
        gm_heading(scene.goal),
        Row(_cut_away(scene), Button("Add goal", AddGoal(scene=at)) if scene.kind != "downtime" else None),
        Row(Button("Edit scene", EditScene(scene=at)), Button("Strike a roll", Strike(scene=at))),
        Row(Button(_WORK_OUT, WorkOutDifficulty(scene=at))) if has_difficulty(scene.kind) else None,
        _date(table),
        Row(_SLEEP, _TIME, back_to_gm()),
    )


def karma_panel(table: Table, page: int = 0) -> Card:
    table.require_gm("use the karma panel")

    def item(hero: Hero) -> Blocks:
        move = MoveKarma(character=hero.id, grant=True, page=page)
        return [
            md("**{}** · Karma {}", hero.name, hero.karma),
            Row(
                Button("Grant", move, "plain" if hero.karma else "primary"),
                Button("Take", move.but(grant=False), "danger" if hero.karma else "plain"),
            ),
        ]

    heroes = [hero for hero in roster(table, Hero) if not hero.is_companion]
    return _character_panel("Karma", heroes, item, page, lambda to: OpenKarma(page=to))


def wounds_panel(table: Table, page: int = 0) -> Card:
    table.require_gm("use the GM's controls")

    def item(hero: Hero) -> Blocks:
        change = ChangeWounds(character=hero.id, how="wound", page=page, drawn=table.campaign.action)
        return [
            md("**{}** · {} · Stamina {}", hero.name, counted(hero.wounds, "wound"), hero.stamina),
            Row(
                Button("Wound", change, "danger"),
                Button("By projectile", change.but(how="projectile")) if minds_projectiles(table, hero) else None,
                Button("Heal", change.but(how="heal"), disabled=not hero.wounds),
            ),
        ]

    return _character_panel("Wounds", roster(table, Hero), item, page, lambda to: OpenWounds(page=to))


def strike_panel(table: Table, control: Strike) -> Card:
    shown = page_of_rolls(table, gm_scene(table, control.scene), control.page, OPTIONS)
    options = [Option(str(roll.id), roll.label, roll.result.working) for roll in shown.things]
    return Card(
        gm_heading("Strike a roll"),
        small("Its points and XP go, and its resource can be rolled again." if options else "No roll stands."),
        Select("Pick the roll to strike", control, options),
        pager(shown.number, shown.pages, lambda to: control.but(page=to)),
        Row(back_to_gm()),
    )


def _character_panel(
    title: str, heroes: list[Hero], item: Callable[[Hero], Blocks], page: int, turn: Callable[[int], Control]
) -> Card:
    if not heroes:
        raise Refusal("Nobody has a character here yet. Players make one with /character create.")
    return Card(gm_heading(title), panel(map(item, heroes), page, turn, slots=30), Row(back_to_gm()))


def _party_lines(heroes: list[Hero]) -> list[Md]:
    """The party's stamina, wounds and the like: a line for each thing, since most characters have few."""

    def each(hero: Hero, amount: object = "") -> str:
        # A phone must not break the line between a name and its number.
        return f"{shorten(hero.name, 20)} {amount}".strip().replace(" ", "\N{NO-BREAK SPACE}")

    lines = {
        "Stamina": [each(hero, hero.stamina) for hero in heroes],
        "Wounds": [each(hero, hero.wounds) for hero in heroes if hero.wounds],
        "Karma": [each(hero) for hero in heroes if hero.karma],
        "Momentum": [each(hero, hero.momentum) for hero in heroes if hero.momentum],
        "Now": [f"{shorten(hero.name, 20)} is {state}" for hero in heroes for state in occupations(hero)],
    }
    return [small(md("**{}** {}", title, shorten(", ".join(who), 400))) for title, who in lines.items() if who]


def _cut_away(scene: UuneScene) -> Button:
    return Button("Travel event" if scene.kind == "trek" else "Cut-away", CutAway(scene=scene.id))


def _date(table: Table) -> Md:
    return small(f"It is {table.single(Calendar).date}.")


def _between_scenes(table: Table) -> Blocks:
    rest = Row(Button("Downtime", StartDowntime(scene=0)), _SLEEP, _TIME)
    return [gm_heading(), small("No scene is open here."), _date(table), rest]


def _trek_controls(trek: UuneScene, scene: UuneScene) -> Row:
    """The buttons for a trek. `scene` is the innermost, which may be the trek."""
    toggle = ToggleStop(scene=trek.id, stopped=not trek.stopped)
    if not trek.stopped:
        return Row(_cut_away(scene) if scene is trek else None, Button("Stop to rest", toggle))
    downtime = Button("Downtime", StartDowntime(scene=scene.id)) if scene is trek else None
    return Row(downtime, _SLEEP, Button("Go on", toggle))


def _other_scenes(scenes: list[UuneScene], scene: UuneScene) -> Select:
    options = [Option(str(other.id), other.goal, str(other.tally(0))) for other in scenes if other.id != scene.id]
    return Select("Run another open scene", RunScene(), options)


def _marking(scene: UuneScene, fight: UuneScene) -> Select:
    """The choice of an enemy to mark. Each value holds what the GM saw, so that a pick sent twice acts once."""
    downs, ups = [], []
    for place, enemy in enumerate(fight.enemies):
        seen, standing = f"{place} {enemy.down} {enemy.name[:20]}", f"{enemy.count - enemy.down} standing"
        if enemy.down < enemy.count:
            downs.append(Option(f"down {seen}", f"Down: {enemy.name}", standing))
        if enemy.down:
            ups.append(Option(f"up {seen}", f"Up again: {enemy.name}", standing))
    return Select("Mark an enemy down", MarkEnemy(scene=scene.id), [*downs, *ups][:OPTIONS])


def _scene_controls(table: Table, scenes: list[UuneScene], scene: UuneScene) -> Blocks:
    at, scored = scene.id, has_difficulty(scene.kind)
    unset = scored and scene.goals[0].difficulty is None
    trek = next((each for each in reversed(scenes) if each.kind == "trek"), None)
    ahead = scene.clues[scene.clues_earned :]
    return [
        gm_heading(scene.goal),
        small(shorten(dotted(facts(table, scene), "hidden from the players" if scene.hidden else None), 300)),
        Lines([*pools(table, scene), *enemies_line(table, scene)]),
        small(f"{counted(len(ahead), 'clue')} to come. Next: {ahead[0]}") if ahead else None,
        Row(Button(_WORK_OUT, WorkOutDifficulty(scene=at), "primary")) if unset else None,
        Row(
            Button("Difficulty", SetDifficulty(scene=at)) if scored else None,
            Button("Clues", WriteClues(scene=at)) if scene.kind == "investigation" else None,
            Button("Add", AddToScene(scene=at)),
            Button("Impose", Impose(scene=at)),
        ),
        _trek_controls(trek, scene) if trek else None,
        _other_scenes(scenes, scene),
        _marking(scene, fight_around(table, scene)),
    ]
