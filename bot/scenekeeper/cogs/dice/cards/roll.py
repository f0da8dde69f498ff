"""The reply to a roll of dice notation."""

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.notation.hints import caution
from scenekeeper_rules.notation.moves import Part, Revealed, Rolled, Secret
from scenekeeper_rules.notation.working import Line, Mark, ShownDie, worked

from ....ui.blocks import Blocks, Button, Colour, Lines, Row
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, escape, heading, shorten, small, struck
from ....ui.replies import shows

_ASKED = 200


class RollAgain(Control):
    """Repeats a roll. It carries the expression itself, because a roll in a direct message is in no log."""

    CODE = "dice.again"
    ANYWHERE = True

    expression: str
    character: int = 0
    secret: Secret | None = None
    mode: Mode | None = None


class Reveal(Control):
    CODE = "dice.reveal"
    ONCE = True

    roll: EventRef
    token: int = 0


@shows(Rolled)
def _rolled(roll: Rolled) -> Blocks:
    again = RollAgain(expression=roll.asked, character=roll.character or 0, secret=roll.secret, mode=roll.mode)
    verdicts = {line.success for line in _lines(roll) if line.verdict}
    return [
        Colour.SUCCESS if verdicts == {True} else Colour.FAILURE if verdicts == {False} else None,
        heading(_totals(roll)),
        dotted(bold(roll.name), None if roll.further else roll.comment),
        _working(roll),
        small(_notes(roll)),
        Row(Button("Reveal", Reveal(roll=roll.ref, token=roll.token), "primary")) if roll.secret else None,
        Row(Button("Roll again", again)),
    ]


def _lines(roll: Rolled) -> list[Line]:
    return [line for part in roll.parts for line in part.lines]


def _successes(part: Part, line: Line) -> str:
    return f"{line.total} {'success' if line.total == 1 else 'successes'}" if part.counts else str(line.total)


def _totals(roll: Rolled) -> Md:
    lines = _lines(roll)
    if len(lines) == 1:
        return dotted(f"Total {_successes(roll.parts[0], lines[0])}", lines[0].verdict)
    passed = sum(bool(line.success) for line in lines)
    tally = f"{counted(passed, 'Success', 'Successes')}, {counted(len(lines) - passed, 'Failure')}"
    all_judged = all(line.verdict for line in lines)
    return dotted(f"Totals {', '.join(str(line.total) for line in lines)}", tally if all_judged else None)


def _working(roll: Rolled) -> Lines:
    def written(part: Part, line: Line) -> Md:
        return Md(worked(part.segments, line, escape, _die))

    cut, first = "Shortened: the working of {} is too long to show.", roll.parts[0]
    if roll.further:
        rows = [
            dotted(bold(_successes(part, line)), line.verdict, part.comment, written(part, line))
            for part in roll.parts
            for line in part.lines
        ]
    elif len(roll.lines) == 1 or (len(roll.segments) > 1 and not roll.lines[0].terms):
        return Lines([written(first, roll.lines[0])], cut=cut.replace("{}", "this roll"))
    else:
        rows = [dotted(bold(line.total), line.verdict, written(first, line)) for line in roll.lines]
    return Lines(rows, cut=cut.format("{} more"))


def _die(die: ShownDie) -> str:
    return struck(die) if die.marks & Mark.DROPPED else bold(die) if die.marks & Mark.CRITICAL else str(die)


def _notes(roll: Rolled) -> Md:
    asked = roll.asked if roll.further else roll.asked.removesuffix(roll.comment).rstrip(" #") or roll.asked
    no_dice_shown = any(len(part.segments) > 1 and not part.lines[0].terms for part in roll.parts)
    has_sum = len(roll.lines) > 1 and not roll.lines[0].verdict and not roll.further
    return dotted(
        f"Asked: {shorten(asked, _ASKED)}",
        f"Sum {sum(line.total for line in roll.lines)}" if has_sum else None,
        caution(roll.asked),
        f"{roll.mode.capitalize()}, declared by {roll.user_name}" if roll.mode else None,
        f"Rolled by {roll.user_name}" if roll.on_behalf else None,
        "Thrown at the table" if roll.thrown else None,
        {"gm": "Secret", "blind": "Blind", None: None}[roll.secret],
        f"Revealed by {roll.revealed_by}" if isinstance(roll, Revealed) else None,
        "Shortened: every die counts, but not all are shown"
        if no_dice_shown or any(line.summarised for line in _lines(roll))
        else None,
    )
