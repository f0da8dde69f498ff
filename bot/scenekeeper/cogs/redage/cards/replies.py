"""Rolls and their consequences, as the table sees them."""

from collections.abc import Sequence

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.numbers import percent
from scenekeeper_rules.redage.characters.growth import StatsRose
from scenekeeper_rules.redage.characters.readings import EntryRead
from scenekeeper_rules.redage.characters.rests import RestAsked, Rested
from scenekeeper_rules.redage.combat.attacks import Attacked
from scenekeeper_rules.redage.combat.defenses import Defended
from scenekeeper_rules.redage.combat.fights import FoesJoined, RoundBegan
from scenekeeper_rules.redage.combat.harm import AttackLapsed, Harmed
from scenekeeper_rules.redage.combat.turns import InitiativeRolled, TurnBegan, TurnEnded
from scenekeeper_rules.redage.magic.sorcery import Cast
from scenekeeper_rules.redage.rolls.calls import Called, CheckCall, DefenseCall
from scenekeeper_rules.redage.rolls.checks import Checked
from scenekeeper_rules.redage.rolls.d20 import Rolled

from ....ui.blocks import Blocks, Button, Colour, Last, Row
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, join, md, small
from ....ui.replies import asked, choices, headline, routine, shows, thrown_note, waiting_on
from ....ui.results import Hint, Odds, Result
from ...characters.cards.sheet import OpenBuilder
from ...scenes.cards.replies import footer
from .actions import OpenActions
from .buttons import AttackAgain, DealDamage, Heal, NameImpairment, OpenAttack, OpenCheck


class Reroll(Control):
    CODE = "redage.reroll"
    ONCE = True

    character: int
    roll: EventRef


class Push(Control):
    CODE = "redage.push"
    ONCE = True

    character: int
    roll: EventRef


def _buttons(*own: Button | None, after: Rolled | None = None) -> Blocks:
    """A result's own buttons, and as many of the usual ones as there is room for. More leads to all the others."""
    row = Row(*own)
    label, control = ("Check", OpenCheck()) if isinstance(after, Checked) else ("Attack", OpenAttack())
    # Several defenses share a message, whose rerolls may leave room for More alone.
    has_room = len(row.buttons) < 2 and not isinstance(after, Defended)
    return [row, footer(Button(label, control, "primary") if has_room else None, Button("More", OpenActions()))]


def _headline(event: Rolled | Cast, result: object) -> Blocks:
    return headline(event.name, f" · {event.what}", f"{result}, {event.verdict}", event.success)


@shows(Rolled)
def _rolled(roll: Rolled) -> Blocks:
    again = Reroll(character=roll.character or 0, roll=roll.ref)
    # Where the harm gives the damage, its dice are only working.
    dice = roll.dealt.tell() if isinstance(roll, Attacked | Defended) and roll.dealt and roll.harm else ""
    rerolled = roll.rerolled_by and f"rerolled with {roll.rerolled_by}"
    return Result(
        _headline(roll, roll.total),
        small(dotted(roll.working(), dice.removesuffix("."), rerolled, thrown_note(roll))),
        [effect for effect in roll.effects() if effect != dice],
        _buttons(
            Button("Heal", Heal(), "primary") if isinstance(roll, Checked) and roll.heals and roll.success else None,
            Button(f"Reroll ({roll.reroll})", again, "plain" if roll.success else "primary") if roll.reroll else None,
            after=roll,
        ),
        edit="replace" if roll.supersedes else "answer",
        spends=lambda old: isinstance(old, Reroll) and old.character == again.character and old.roll < again.roll,
    )


def _faces(label: str, faces: Sequence[int], telling: tuple[int, ...]) -> Md | None:
    return md("{} {}", label, join(" ", (bold(f) if f in telling else f for f in faces))) if faces else None


@shows(Cast)
def _cast(casting: Cast) -> Blocks:
    character, push = casting.character or 0, casting.push_pool().chances()
    worth_pushing = casting.can_push and not casting.success
    aim = "cast" if casting.is_spell else "see"
    push_odds = f"A push adds 1 stress: {percent(push.success)} to {aim}, {percent(push.backlash)} backlash."
    impairs = casting.impairs
    amount = casting.amount
    damage = DealDamage(amount=amount, caster=character)
    effect = Button("Heal", Heal(amount=amount)) if casting.heals else Button("Damage", damage)
    return Result(
        _headline(casting, casting.tally()),
        _faces("Base dice:", casting.base, (6,)),
        _faces("Stress dice:", casting.stress_dice, (1, 6)),
        bold(casting.backlash_told()) if casting.backlash else None,
        small(
            dotted(casting.costs_told().removesuffix("."), "pushed" if casting.pushed else None, thrown_note(casting))
        ),
        Odds(small(push_odds), Hint("redage.push", "A push adds 1 stress.")) if worth_pushing else None,
        _buttons(
            Button("Push", Push(character=character, roll=casting.ref), "primary" if worth_pushing else "plain")
            if casting.can_push
            else None,
            Button("Name impairment", NameImpairment(character=character, backlash=casting.impairment))
            if impairs
            else None,
            effect if casting.success and casting.is_spell else None,
        ),
        edit="replace" if casting.supersedes else None,
        # An impairment waits for the GM to name it.
        routine=not impairs,
    )


@shows(Called)
def _called(_: Called) -> Blocks:
    return None


@shows(DefenseCall)
def _defense_call(call: DefenseCall) -> Blocks:
    dodging = Hint("redage.dodge", "In melee, a dodge costs an attack.", call.waiting_on)
    return Result(
        md("**{}**, defend against {}", call.name, call.threat.label),
        small(call.threat.stakes),
        Last(dodging.name, dodging) if call.threat.is_melee else None,
        waiting_on(call),
        choices(call),
        edit="gather",
    )


@shows(CheckCall)
def _check_call(call: CheckCall) -> Blocks:
    return Result(asked(call))


for _kind in (AttackLapsed, FoesJoined, InitiativeRolled, Rested):
    shows(_kind)(routine)


@shows(RestAsked)
def _rest_asked(event: RestAsked) -> Blocks:
    return event.tell() if event.refused else None


@shows(EntryRead)
def _entry_read(event: EntryRead) -> Blocks:
    return small(event.tell())


@shows(TurnEnded)
def _turn_ended(event: TurnEnded) -> Blocks:
    return Result(event.tell(), _buttons())


@shows(TurnBegan)
def _turn_began(event: TurnBegan) -> Blocks:
    # It comes ahead of an attack's question, which must still gather with the others.
    return Result(Last("turn", small(event.tell())), edit="gather")


@shows(Harmed)
def _harmed(event: Harmed) -> Blocks:
    return Result(
        event.tell(),
        _buttons() if event.scene else None,
        edit="add",
        spends=lambda control: isinstance(control, Push | DealDamage),
    )


@shows(RoundBegan)
def _round(event: RoundBegan) -> Blocks:
    # With nothing to repeat, the same control asks for a foe.
    buttons = (
        Button("Attack" if event.unaimed else "Attack again", AttackAgain(), "primary"),
        Button("More", OpenActions()),
    )
    return Result(Colour.SCENE, bold(event.tell()), footer(*buttons) if event.scene else None)


@shows(StatsRose)
def _stats_rose(event: StatsRose) -> Blocks:
    build = Button("Spend feat points", OpenBuilder(character=event.character or 0))
    return [
        Colour.SHEET,
        md("**{}** reaches **level {}**", event.name, event.level) if event.level else md("**{}**'s stats", event.name),
        [gain.tell() for gain in event.gains],
        [small(note) for note in (*event.notes, thrown_note(event))],
        Row(build) if event.feat_points else None,
    ]
