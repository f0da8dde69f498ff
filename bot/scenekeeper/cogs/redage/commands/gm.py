"""The GM's NPCs, calls and rounds, by /redage or from their panel."""

from typing import Annotated

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.moves import add_by_name
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.characters.stats import Attack, Stat
from scenekeeper_rules.redage.combat import fights, turns
from scenekeeper_rules.redage.enemies import was_hidden
from scenekeeper_rules.redage.rolls import calls

from ....respond.commands import About, slash
from ....respond.context import Context, done
from ....respond.once import once
from ....respond.options import CalledOption
from ....respond.panels import gm_panel, on_form
from ....respond.router import on
from ....ui.blocks import Card
from ....ui.picks import chosen_characters
from ...characters.commands.sheet import sheet_of
from ...scenes.cards.overflow import in_one_message
from ..cards import forms
from ..cards.forms import CallCheck, CallDefense
from ..cards.gm import ChooseAttacker, HideDc, HideHealth, NextRound, NpcAttacks, RestParty, gm_card, party_rest_card
from ..cards.rounds import FirstSide, NextTurn
from .options import DcOption, foes, heroes


@slash("redage npc", "GM: add NPCs to the scene", game="redage", job="npc")
async def npc(
    ctx: Context,
    name: Annotated[str, About("What it is called")],
    dc: Annotated[int | None, About("The DC to hit it and to defend against it")] = None,
    health: Annotated[int | None, About("The damage that puts it down")] = None,
    damage: Annotated[str | None, About("What its hits deal, like d8 or 2d6+1")] = None,
    count: Annotated[int, About("How many of them")] = 1,
    attack: Annotated[Attack | None, About("How it attacks, if not in melee")] = None,
    armored: Annotated[bool | None, About("Its armor ignores shock")] = None,
    hidden: Annotated[bool | None, About("Keep its health from the players")] = None,
    hidden_dc: Annotated[bool | None, About("Keep its DC from the players")] = None,
) -> None:
    given = {"dc": dc, "health": health, "damage": damage, "attack": attack}
    given |= {"armored": armored, "hidden": hidden, "hidden-dc": hidden_dc}
    numbers = {key: str(value) for key, value in given.items() if value is not None}
    # Discord shows a command's options to whoever sees its reply, and a page or an earlier NPC may have them hidden.
    private = bool(hidden or hidden_dc) or (
        bool(dc or health) and await ctx.look(lambda table: was_hidden(table, name))
    )
    await ctx.play(lambda table: add_by_name(table, name, numbers, count), private=private)


@slash("redage call", "GM: call for a defense or a save", game="redage", job="harm")
async def call(
    ctx: Context,
    target: Annotated[str, About("Who must defend: a character, several with commas, or Everyone", heroes)],
    source: Annotated[str | None, About("The NPC that attacks, or the name of the danger", foes)] = None,
    attack: Annotated[Attack | None, About("The kind of attack, if not the NPC's own")] = None,
    save: Annotated[Stat | None, About("The stat that saves against a spell or hazard")] = None,
    dc: Annotated[int | None, About("The DC, if not the NPC's own")] = None,
    damage: Annotated[str | None, About("What a failure costs, like 2d6; 0 for nothing")] = None,
    surprise: Annotated[bool, About("A spell that cannot be countered")] = False,
) -> None:
    def move(table: Table) -> None:
        threat = calls.threat_from(table, source, attack, save, dc, damage, surprise=surprise)
        if surprise and threat.attack != "spell":
            raise Refusal("Surprise only stops a counterspell. Leave it out, or make the attack a spell.")
        calls.call_defense(table, target, threat)

    private = bool(dc and source) and await ctx.look(lambda table: was_hidden(table, source or ""))
    await ctx.play(move, private=private)


@slash("redage ask", "GM: call for a check, which players roll by button", game="redage", job="roll")
async def ask(
    ctx: Context, stat: Annotated[Stat, About("The stat to roll")], dc: DcOption = None, character: CalledOption = None
) -> None:
    await ctx.play(lambda table: calls.call_check(table, character, stat, dc))


@slash("redage round", "GM: start the next round", game="redage", job="scene")
async def next_round(ctx: Context) -> None:
    await ctx.play(fights.next_round)


@on(NextRound)
async def next_round_by_button(ctx: Context, control: NextRound) -> None:
    def move(table: Table) -> None:
        fights.next_round(table)

    await ctx.play(once(control, control.drawn, ctx.request.place.channel, move), then=ctx.if_private(gm_panel(ctx)))


@on(HideHealth)
async def hide_health(ctx: Context, control: HideHealth) -> None:
    await ctx.play(
        lambda table: fights.hide_health(table, control.npc, hidden=control.hidden),
        then=sheet_of(ctx, control.npc),
        quiet=True,
    )


@on(HideDc)
async def hide_dc(ctx: Context, control: HideDc) -> None:
    await ctx.play(
        lambda table: fights.hide_dc(table, control.npc, hidden=control.hidden),
        then=sheet_of(ctx, control.npc),
        quiet=True,
    )


@on(NextTurn)
async def next_turn(ctx: Context, control: NextTurn) -> None:
    def view(table: Table) -> Card:
        return gm_panel(ctx)(table) if table.actor.is_gm else done(table)

    await ctx.play(lambda table: turns.next_turn(table, control.of, control.round), then=ctx.if_private(view))


@on(FirstSide)
async def first_side(ctx: Context, control: FirstSide) -> None:
    await ctx.play(lambda table: turns.set_first_side(table, foes=control.foes), then=gm_panel(ctx))


@on(ChooseAttacker)
async def choose_attacker(ctx: Context, _: ChooseAttacker) -> None:
    await ctx.show(lambda table: in_one_message(gm_card(table, int(ctx.values[0]))))


@on(NpcAttacks)
async def npc_attacks(ctx: Context, control: NpcAttacks) -> None:
    targets = [control.target] if control.target else []
    await ctx.play(lambda table: calls.npc_attacks(table, control.npc, targets, control.drawn), then=gm_panel(ctx))


@on_form(CallDefense, forms.defense_call_form)
def _call_defense(table: Table, _: CallDefense, answers: Answers) -> None:
    attack, _space, surprise = answers.text("attack").partition(" ")
    save, dc, damage = answers.text("save"), answers.number("dc"), answers.text("damage")
    threat = calls.threat_from(table, None, attack, save, dc, damage, surprise=bool(surprise))
    calls.call_defense(table, chosen_characters(answers), threat)


@on_form(CallCheck, forms.check_call_form)
def _call_check(table: Table, _: CallCheck, answers: Answers) -> None:
    stat, dc, hidden = answers.text("stat"), answers.number("dc"), bool(answers.text("hidden"))
    calls.call_check(table, chosen_characters(answers), stat, dc, hidden=hidden)


@on(RestParty)
async def rest_party(ctx: Context, control: RestParty) -> None:
    if (kind := control.kind) is None:
        await ctx.show(party_rest_card)
        return

    def move(table: Table) -> None:
        rests.rest(table, None, kind, whole_party=True)

    await ctx.play(once(control, control.drawn, "party", move), then=gm_panel(ctx))
