"""Rolls and their consequences, as the table sees them."""

from collections.abc import Sequence

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.numbers import percent
from scenekeeper_rules.redage.characters.growth import StatsRose
from scenekeeper_rules.redage.combat.fights import RoundBegan
from scenekeeper_rules.redage.combat.harm import Harmed
from scenekeeper_rules.redage.magic.sorcery import Cast
from scenekeeper_rules.redage.rolls.calls import Called, DefenseCall
from scenekeeper_rules.redage.rolls.checks import Checked
from scenekeeper_rules.redage.rolls.d20 import Rolled

from ....ui.blocks import Blocks, Button, Colour, Last, Row
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, join, md, small
from ....ui.replies import choices, headline, shows, thrown_note, waiting_on
from ...campaigns.cards import OpenGm
from ...characters.cards.sheet import OpenBuilder
from ...scenes.cards.replies import footer
from .actions import OpenActions
from .buttons import DealDamage, Heal, OpenAttack, OpenCheck
from .forms import NameImpairment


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


def _footer(*, checking: bool = False) -> Last:
    main = Button("Check", OpenCheck(), "primary") if checking else Button("Attack", OpenAttack(), "primary")
    return footer(main, Button("More", OpenActions()), Button("GM", OpenGm()))


def _headline(event: Rolled | Cast, result: object) -> Blocks:
    return headline(event.name, f" · {event.what}", f"{result}, {event.verdict}", event.success)


@shows(Rolled)
def _rolled(roll: Rolled) -> Blocks:
    again = Reroll(character=roll.character or 0, roll=roll.ref)
    return [
        _headline(roll, roll.total),
        small(dotted(roll.working(), roll.rerolled_by and f"rerolled with {roll.rerolled_by}", thrown_note(roll))),
        roll.effects(),
        Row(
            Button("Heal", Heal(), "primary") if isinstance(roll, Checked) and roll.heals and roll.success else None,
            Button(f"Reroll ({roll.reroll})", again, "plain" if roll.success else "primary") if roll.reroll else None,
        ),
        _footer(checking=isinstance(roll, Checked)),
    ]


def _faces(label: str, faces: Sequence[int], telling: tuple[int, ...]) -> Md | None:
    return md("{} {}", label, join(" ", (bold(f) if f in telling else f for f in faces))) if faces else None


@shows(Cast)
def _cast(casting: Cast) -> Blocks:
    character, push = casting.character or 0, casting.push_pool().chances()
    worth_pushing = casting.can_push and not casting.success
    aim = "cast" if casting.is_spell else "see"
    push_odds = f"A push adds 1 stress: {percent(push.success)} to {aim}, {percent(push.backlash)} backlash."
    return [
        _headline(casting, casting.tally()),
        _faces("Base dice:", casting.base, (6,)),
        _faces("Stress dice:", casting.stress_dice, (1, 6)),
        bold(casting.backlash_told()) if casting.backlash else None,
        small(
            dotted(casting.costs_told().removesuffix("."), "pushed" if casting.pushed else None, thrown_note(casting))
        ),
        small(push_odds) if worth_pushing else None,
        Row(
            Button("Push", Push(character=character, roll=casting.ref), "primary" if worth_pushing else "plain")
            if casting.can_push
            else None,
            Button("Damage", DealDamage()) if casting.success and casting.is_spell else None,
            Button("Heal", Heal()) if casting.success and casting.is_spell else None,
        ),
        Row(Button("Name impairment", NameImpairment(character=character, backlash=casting.impairment)))
        if casting.backlash == "impairment"
        else None,
        _footer(),
    ]


@shows(Called)
def _called(_: Called) -> Blocks:
    return None


@shows(DefenseCall)
def _defense_call(call: DefenseCall) -> Blocks:
    return [
        md("**{}**, defend against {}", call.name, call.threat.label),
        small(dotted(call.threat.stakes, "a dodge costs an attack" if call.threat.is_melee else None)),
        waiting_on(call),
        choices(call),
    ]


@shows(Harmed)
def _harmed(event: Harmed) -> Blocks:
    return [event.tell(), _footer() if event.scene else None]


@shows(RoundBegan)
def _round(event: RoundBegan) -> Blocks:
    return [Colour.SCENE, bold(event.tell()), _footer() if event.scene else None]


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
