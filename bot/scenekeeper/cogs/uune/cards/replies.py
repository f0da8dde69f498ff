"""How Uune's events are told."""

from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.uune.characters.growth import NewChapter
from scenekeeper_rules.uune.characters.points import KarmaChanged, Purse
from scenekeeper_rules.uune.characters.stamina import Benefit, Improved
from scenekeeper_rules.uune.characters.wounds import WaitingWound, WoundAvoided, WoundsChanged
from scenekeeper_rules.uune.features.abilities import Declared
from scenekeeper_rules.uune.features.counters import CounterChanged
from scenekeeper_rules.uune.resources import throws
from scenekeeper_rules.uune.resources.approval import RollApproval
from scenekeeper_rules.uune.resources.checks import Checked
from scenekeeper_rules.uune.resources.risk import CalledCheck
from scenekeeper_rules.uune.resources.rolling import Rolled
from scenekeeper_rules.uune.scenes.editing import DifficultyWanted, SceneChanged
from scenekeeper_rules.uune.scenes.ending import Concluded, LastStand
from scenekeeper_rules.uune.scenes.foes import EnemyAdded
from scenekeeper_rules.uune.scenes.opening import Opened
from scenekeeper_rules.uune.scenes.pool import ClueFound, Pooled
from scenekeeper_rules.uune.scenes.state import Tally
from scenekeeper_rules.uune.scenes.striking import Struck

from ....ui.blocks import Blocks, Button, Colour, Last, Row
from ....ui.control import Control
from ....ui.markdown import Md, bar, bold, dotted, join, md, shorten, small
from ....ui.replies import ENDING_COLOURS, THROWN, Answer, asked, headline, shows, thrown_note, waiting_on
from ....ui.results import Hint, Result, Routine
from ...characters.cards.sheet import OpenBuilder
from ...scenes.cards.replies import after_a_scene, footer, recap_button
from .buttons import OpenPicker
from .gm_forms import SetDifficulty, WriteClues
from .shop import HandOut

_LONGEST_WORKING = 300
# The one button that a roll has room for besides its own two.
_FOLLOW_UP = "follow-up"
_SPENDING = Hint(
    "uune.spend", "+1 spends 1 stamina on the last roll here. More has advantage, karma and earlier rolls."
)
_KNOWLEDGE = Hint("uune.knowledge", "A clue stays in /journal, and is information to roll in later scenes.")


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


def working(result: throws.Result) -> Md:
    dice = result.working
    return dotted(shorten(dice, _LONGEST_WORKING) if dice != str(result.value) else None, *result.notes)


def _pool(tally: Tally) -> Blocks:
    return [Colour.SUCCESS if tally.met else Colour.SCENE, Last("pool", pool_line(tally))]


def _roll(event: Rolled | Improved, *under: Blocks, thrown: bool) -> Blocks:
    """A roll as it stands. +1 spends on the last in its message, and More reaches the others."""
    plus_one = Spend(roll=event.roll, on="plus-one", guard=Stamp(event.roll, event.ref.action))
    row = Row(Button("+1", plus_one), Button("More", OpenSpending(roll=event.roll)))
    return [
        headline(event.name, f" rolls {event.what}", event.result.value),
        small(dotted(working(event.result), THROWN if thrown else None)),
        under,
        _pool(event.tally),
        Last("spend", [_SPENDING, row]),
        footer(roll_button()),
    ]


@shows(Pooled)
def _pooled(event: Pooled) -> Blocks:
    return Routine(event.headline, _pool(event.tally), footer(roll_button()))


@shows(Rolled)
def _rolled(event: Rolled) -> Blocks:
    return Result(_roll(event, thrown=bool(thrown_note(event))), of=event.roll, edit="answer")


@shows(Improved)
def _improved(event: Improved) -> Blocks:
    thrown = event.thrown or bool(thrown_note(event))
    return Result(_roll(event, small(event.spending), thrown=thrown), of=event.roll, edit="replace")


@shows(Struck)
def _struck(event: Struck) -> Blocks:
    return Result(event.headline, _pool(event.tally), footer(roll_button()), edit="replace")


@shows(Checked)
def _checked(event: Checked) -> Blocks:
    about = f" ({event.about})" if event.about else ""
    return Result(
        headline(event.name, f"'s {event.check} check{about}", "Heads" if event.heads else "Tails", event.heads),
        small(dotted(f"{'Dice' if event.mode else 'Die'} {event.working}", event.verdict, thrown_note(event))),
        footer(roll_button()) if event.scene else None,
        edit="answer",
    )


def _filled_in_later(prompt: Prompt) -> Blocks:
    return Result(asked(prompt))


for _asking in (CalledCheck, RollApproval, LastStand, WaitingWound):
    shows(_asking)(_filled_in_later)


@shows(Declared)
def _declared(event: Declared) -> Blocks:
    return Routine(Colour.SCENE, event.text, footer(roll_button()) if event.scene else None)


@shows(KarmaChanged)
def _karma(event: KarmaChanged) -> Blocks:
    return Routine(event.tell())


@shows(EnemyAdded)
def _enemy_added(event: EnemyAdded) -> Blocks:
    return Routine(event.tell())


@shows(SceneChanged)
def _scene_changed(event: SceneChanged) -> Blocks:
    return Result(event.tell(), edit="answer") if event.answers else Routine(event.tell())


@shows(CounterChanged)
def _counter(event: CounterChanged) -> Blocks:
    return Routine(small(event.tell()))


@shows(ClueFound)
def _clue(event: ClueFound) -> Blocks:
    if event.text:
        return [md("🔎 **Clue {}:** {}", event.first, event.text), Last("knowledge", _KNOWLEDGE)]
    write = Button("GM: write a clue", WriteClues(scene=event.scene or 0))
    return [md("🔎 **{}**", event.tell()), Last(_FOLLOW_UP, Row(write))]


@shows(NewChapter)
def _chapter(event: NewChapter) -> Blocks:
    choose = Button("Choose", OpenBuilder(character=event.character or 0), "primary")
    return [
        md("**{}** reaches **chapter {}**", event.name, event.chapter),
        small("A new feature, bond and faculty wait on their /sheet."),
        Last(_FOLLOW_UP, Row(choose)),
    ]


@shows(WoundsChanged)
def _wounds(event: WoundsChanged) -> Blocks:
    return Result(Colour.FAILURE if event.change > 0 else Colour.SUCCESS, event.tell(), edit="answer", routine=False)


@shows(WoundAvoided)
def _avoided(event: WoundAvoided) -> Blocks:
    return Result(Colour.SUCCESS, event.tell(), edit="answer", routine=False)


@shows(Opened)
def _opened(event: Opened) -> Blocks:
    """A scene's start, shown only where the scene card is not the reply, as after an Ambush."""
    return [
        Colour.SCENE,
        bold(event.tell()),
        Hint("uune.cutaway", "It has its own pool, and every resource is fresh in it."),
        footer(roll_button()),
    ]


@shows(DifficultyWanted)
def _difficulty_wanted(wanted: DifficultyWanted) -> Blocks:
    usual = (Button(choice.label, Answer(prompt=wanted.id, choice=choice.key)) for choice in wanted.choices)
    other = Button("Other", SetDifficulty(scene=wanted.parent or 0))
    return Result(bold(wanted.question), waiting_on(wanted), Row(*usual, other))


@shows(Concluded)
def _concluded(event: Concluded) -> Blocks:
    hand_over = Button("GM: hand it over", HandOut(crafted=event.scene or 0), "primary")
    return [
        ENDING_COLOURS.get(event.ending),
        map(bold, event.lines()),
        Last("crafted", Row(hand_over)) if event.crafted else None,
        footer(roll_button(), recap_button(event)) if event.inner else after_a_scene(event),
    ]
