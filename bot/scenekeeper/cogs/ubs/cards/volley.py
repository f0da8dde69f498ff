"""The GM's private card on which several NPCs' attacks are aimed."""

from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.describe import condition
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.characters.stats import STATS
from scenekeeper_rules.ubs.contests.volleys import MOST_ATTACKS, attackers, targets, usual_targets

from ....ui.blocks import Button, Card, Row, Select
from ....ui.control import Control
from ....ui.markdown import shorten, small
from ....ui.paging import OPTIONS, page_of, pager
from ...scenes.cards.gm import back_to_gm, gm_heading

BEST = "best"


class AimVolley(Control):
    """Opens the card. On a select, the chosen value is the target of `npc`, or without one of them all."""

    CODE = "ubs.volley.aim"
    POSITIONAL = ("aimed", "stat", "page", "npc")

    # Each attacker with its target. With None, they are as usual.
    aimed: tuple[tuple[int, int], ...] | None = None
    stat: str = ""
    page: int = 0
    npc: int = 0


class PickVolleyStat(AimVolley):
    """A select of the stat that they all roll."""

    CODE = "ubs.volley.stat"


class LooseVolley(Control):
    CODE = "ubs.volley"

    aimed: tuple[tuple[int, int], ...]
    stat: str
    # The last action when it was drawn, so that a double click acts once.
    drawn: int


def volley_button(table: Table) -> Button | None:
    return Button("NPCs attack", AimVolley(), "danger") if attackers(table) and targets(table) else None


def volley_card(table: Table, control: AimVolley, target: int | None = None) -> Card:
    """The card, once the control's NPC, or else each on its page, is aimed at `target`. With 0 they hold back."""
    table.require_gm("attack with the NPCs")
    npcs, heroes = attackers(table), targets(table)[: OPTIONS - 1]
    if not npcs or not heroes:
        raise Refusal("No NPC here is free to attack." if heroes else "Nobody is standing here for them to attack.")
    page = page_of(npcs, control.page, MOST_ATTACKS)
    chosen = usual_targets(table) if control.aimed is None else dict(control.aimed)
    if target is not None:
        chosen |= {npc.id: target for npc in page.things if control.npc in (0, npc.id)}
    aimed = {npc.id: chosen[npc.id] for npc in npcs if chosen.get(npc.id) in {hero.id for hero in heroes}}
    state = AimVolley(aimed=tuple(aimed.items()), stat=control.stat, page=page.number)

    def aiming(npc: Sheet) -> Select:
        name, now = shorten(npc.name, 40), aimed.get(npc.id, 0)
        options = [Option(str(h.id), f"{name} → {h.name}", condition(table, h), h.id == now) for h in heroes]
        return Select(name, state.but(npc=npc.id), [*options, Option("0", f"{name} holds back", chosen=not now)])

    everyone = [*(Option(str(hero.id), hero.name) for hero in heroes), Option("0", "Nobody")]
    stats = [Option(BEST, "Each with its best stat", chosen=not control.stat)]
    stats += [Option(stat, f"All with {stat.title()}", chosen=stat == control.stat) for stat in STATS]
    loose = LooseVolley(aimed=tuple(aimed.items()), stat=control.stat, drawn=table.campaign.action)
    return Card(
        gm_heading("NPCs attack"),
        small("Each player picks once, against all who attack them. An attack that wins is a hit."),
        map(aiming, page.things),
        Select("All of these attack…", state, everyone if npcs[1:] else []),
        Select("Stat", PickVolleyStat(**dict(state)), stats)
        if any(len(set(n.scores.values())) > 1 for n in npcs)
        else None,
        pager(page.number, page.pages, lambda to: state.but(page=to)),
        Row(Button(f"Roll {counted(len(aimed), 'attack')}", loose, "danger", disabled=not aimed), back_to_gm()),
    )
