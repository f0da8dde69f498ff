"""How Uune's events are told."""

from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.uune.characters.growth import NewChapter
from scenekeeper_rules.uune.characters.points import Purse
from scenekeeper_rules.uune.characters.stamina import KARMA_PRICE, Benefit, Improved
from scenekeeper_rules.uune.characters.wounds import WoundAvoided, WoundsChanged
from scenekeeper_rules.uune.features.abilities import Declared
from scenekeeper_rules.uune.features.counters import CounterChanged
from scenekeeper_rules.uune.resources.checks import Checked
from scenekeeper_rules.uune.resources.rolling import Rolled
from scenekeeper_rules.uune.resources.throws import Result
from scenekeeper_rules.uune.scenes.editing import DifficultyWanted
from scenekeeper_rules.uune.scenes.ending import Concluded
from scenekeeper_rules.uune.scenes.opening import Opened
from scenekeeper_rules.uune.scenes.pool import ClueFound, Pooled
from scenekeeper_rules.uune.scenes.state import Tally

from ....ui.blocks import Blocks, Button, Colour, Last, Row, Section
from ....ui.control import Control
from ....ui.markdown import Md, bar, bold, dotted, join, md, shorten, small
from ....ui.replies import ENDING_COLOURS, Answer, headline, shows, thrown_note, waiting_on
from ...characters.cards.sheet import OpenBuilder
from ...scenes.cards.replies import after_a_scene, footer, recap_button
from .buttons import OpenPicker
from .gm_forms import SetDifficulty, WriteClues
from .shop import HandOut

_LONGEST_WORKING = 300


class Spend(Control):
    """Spends on a roll. Without a `payer`, its character pays if the user may act for them, or else the user's."""

    CODE = "uune.spend"

    roll: int
    on: Benefit
    payer: int = 0
    purse: Purse = "stamina"


class OpenSpending(Control):
    """Opens the spending panel for a roll. On a select, the chosen value is the roll."""

    CODE = "uune.spending"

    roll: int


def roll_button() -> Button:
    return Button("Roll", OpenPicker(), "primary")


def pool_line(tally: Tally) -> Md:
    gauge = bar(tally.pool, tally.difficulty) if tally.difficulty is not None else None
    pool = dotted(bold(tally), bold("Goal met") if tally.met else None)
    return join("\n", [join("  ", [pool, gauge]), small(dotted(shorten(tally.of, 60), tally.worth))])


def working(result: Result) -> Md:
    dice = result.working
    return dotted(shorten(dice, _LONGEST_WORKING) if dice != str(result.value) else None, *result.notes)


def _pool(tally: Tally) -> Blocks:
    return [Colour.SUCCESS if tally.met else Colour.SCENE, Last("pool", pool_line(tally))]


def _stamina_buttons(event: Rolled | Improved) -> Last:
    """The buttons that spend on the reply's last roll. More reaches the others."""
    plus_one = Spend(roll=event.roll, on="plus-one", guard=Stamp(event.roll, event.ref.action))
    may_help = not event.result.why_advantage_cannot_help
    row = Row(
        Button("+1", plus_one),
        Button("Advantage", Spend(roll=event.roll, on="advantage")) if may_help else None,
        Button("Buy karma", Spend(roll=event.roll, on="buy-karma")),
        Button("More", OpenSpending(roll=event.roll)),
    )
    return Last("spend", [small(f"Spend 1 stamina on “{shorten(event.resource, 40)}”, or {KARMA_PRICE} on karma"), row])


@shows(Pooled)
def _pooled(event: Pooled) -> Blocks:
    return [event.headline, _pool(event.tally), footer(roll_button())]


@shows(Rolled)
def _rolled(event: Rolled) -> Blocks:
    return [
        headline(event.name, f" rolls {event.what}", event.result.value),
        small(dotted(working(event.result), thrown_note(event))),
        _pool(event.tally),
        _stamina_buttons(event),
        footer(roll_button()),
    ]


@shows(Improved)
def _improved(event: Improved) -> Blocks:
    return [
        md("**{}**'s {} is now **{}**", event.name, event.resource, event.result.value),
        small(working(event.result)),
        small(event.spending),
        _pool(event.tally),
        _stamina_buttons(event),
        footer(roll_button()),
    ]


@shows(Checked)
def _checked(event: Checked) -> Blocks:
    about = f" ({event.about})" if event.about else ""
    return [
        headline(event.name, f"'s {event.check} check{about}", "Heads" if event.heads else "Tails", event.heads),
        small(dotted(f"{'Dice' if event.mode else 'Die'} {event.working}", event.verdict, thrown_note(event))),
        footer(roll_button()) if event.scene else None,
    ]


@shows(Declared)
def _declared(event: Declared) -> Blocks:
    return [Colour.SCENE, event.text, footer(roll_button()) if event.scene else None]


@shows(CounterChanged)
def _counter(event: CounterChanged) -> Blocks:
    return small(event.tell())


@shows(ClueFound)
def _clue(event: ClueFound) -> Blocks:
    if event.text:
        return md("🔎 **Clue {}:** {}", event.first, event.text)
    write = Row(Button("GM: write a clue", WriteClues(scene=event.scene or 0)))
    return [md("🔎 **{}**", event.tell()), Last("clue", write)]


@shows(NewChapter)
def _chapter(event: NewChapter) -> Blocks:
    text = md("**{}** reaches **chapter {}**\n-# A new feature, bond and faculty wait.", event.name, event.chapter)
    return Section(text, Button("Choose", OpenBuilder(character=event.character or 0), "primary"))


@shows(WoundsChanged)
def _wounds(event: WoundsChanged) -> Blocks:
    return [Colour.FAILURE if event.change > 0 else Colour.SUCCESS, event.tell()]


@shows(WoundAvoided)
def _avoided(event: WoundAvoided) -> Blocks:
    return [Colour.SUCCESS, event.tell()]


@shows(Opened)
def _opened(event: Opened) -> Blocks:
    """A scene's start, shown only where the scene card is not the reply, as after an Ambush."""
    return [Colour.SCENE, bold(event.tell()), small("Every resource is fresh in it."), footer(roll_button())]


@shows(DifficultyWanted)
def _difficulty_wanted(wanted: DifficultyWanted) -> Blocks:
    usual = (Button(choice.label, Answer(prompt=wanted.id, choice=choice.key)) for choice in wanted.choices)
    other = Button("Other", SetDifficulty(scene=wanted.parent or 0))
    return [bold(wanted.question), waiting_on(wanted), Row(*usual, other)]


@shows(Concluded)
def _concluded(event: Concluded) -> Blocks:
    hand_over = Button("GM: hand it over", HandOut(crafted=event.scene or 0), "primary")
    return [
        ENDING_COLOURS.get(event.ending),
        map(bold, event.lines()),
        Last("crafted", Row(hand_over)) if event.crafted else None,
        footer(roll_button(), recap_button(event)) if event.inner else after_a_scene(event),
    ]
