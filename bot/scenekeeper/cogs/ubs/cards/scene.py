"""The live scene card."""

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.party import party_here
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.describe import condition, stat_line
from scenekeeper_rules.ubs.characters.npcs import only_score
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.contests.blackjack import Contest
from scenekeeper_rules.ubs.contests.committing import PickDue, awaited, waiting_here
from scenekeeper_rules.ubs.rolls.recent import recent_rolls
from scenekeeper_rules.ubs.wounds.healing import is_hurt

from ....ui.blocks import Blocks, Button, Card, Divider, Lines, Section
from ....ui.markdown import Md, bold, dotted, join, md, shorten, small, struck
from ...scenes.cards.buttons import SceneButtons
from ...scenes.cards.scene import scene_heading
from ...story.cards.waiting import waiting_section
from .buttons import OpenMore
from .healing import OpenHealing
from .parts import Defend, JoinContest, roll_buttons

_MOST_WAITING = 3


def scene_card(table: Table, scene: Scene) -> Card:
    heroes, npcs, rolls = party_here(table, Sheet), npcs_here(table, Sheet), recent_rolls(table).lines
    waiting = Card(_waiting(table) if scene.open else None)
    return Card(
        scene_heading(scene),
        Lines([_hero(table, hero) for hero in heroes], cut="And {} more: see /party.")
        if heroes
        else small("Nobody is here yet. /character create makes a character."),
        [Divider(), Lines([_npc(table, npc) for npc in npcs], cut="And {} more NPCs.")] if npcs else None,
        [Divider(), Lines([small(line) for line in rolls], keep="last")] if rolls else None,
        waiting.blocks,
        _buttons(heroes, sum(isinstance(block, Section) for block in waiting.blocks)).on_card(),
    )


def more_card(table: Table) -> Card:
    """All that a card may have had no room for, since the one that was pressed may be older than the scene."""
    return Card(_buttons(party_here(table, Sheet), _MOST_WAITING).behind_more())


def _buttons(heroes: list[Sheet], waiting: int) -> SceneButtons:
    check, attack, contest = roll_buttons()
    heal = Button("Heal", OpenHealing()) if any(map(is_hurt, heroes)) else None
    return SceneButtons([check, attack, contest, heal], OpenMore(), beside=waiting)


def contest_line(table: Table, contest: Contest) -> Md:
    missing = listed((side.name for side in awaited(table, contest)), most=3)
    ready = sum(side.ready for side in contest.sides)
    state = dotted(f"{ready} ready", f"waiting on {missing}" if missing else "waiting for Reveal")
    return join("\n", [bold(shorten(contest.title, 100)), small(shorten(state, 100))])


def _hero(table: Table, hero: Sheet) -> Md:
    species = next((entry.name for entry in hero.all("species")), None)
    return dotted(bold(hero.name), species, condition(table, hero))


def _npc(table: Table, npc: Sheet) -> Md:
    if npc.out:
        return md("{} · OUT", struck(npc.name))
    if score := only_score(npc):
        return dotted(bold(npc.name), condition(table, npc), f"stat {score}")
    return join("\n", [dotted(bold(npc.name), condition(table, npc)), small(stat_line(npc))])


def _waiting(table: Table) -> Blocks:
    waiting: dict[tuple[int, int], list[Contest]] = {}
    for contest in waiting_here(table):
        waiting.setdefault((contest.volley, 0 if contest.volley else contest.id), []).append(contest)
    contests = list(waiting.values())[-_MOST_WAITING:]
    asked = waiting_section([p for p in table.find(Prompt, channel=table.channel) if not isinstance(p, PickDue)])
    return [
        Divider() if contests or asked else None,
        [_waiting_together(table, together) for together in contests],
        asked,
    ]


def _waiting_together(table: Table, contests: list[Contest]) -> Section:
    """One contest, or the attacks of one volley."""
    first = contests[0]
    if not first.volley:
        return Section(contest_line(table, first), Button("Join", JoinContest(contest=first.id)))
    missing = listed(dict.fromkeys(contest.sides[-1].name for contest in contests), most=3)
    lines = [bold(counted(len(contests), "attack")), small(shorten(f"waiting on {missing}", 100))]
    return Section(join("\n", lines), Button("Defend", Defend(volley=first.volley), "primary"))
