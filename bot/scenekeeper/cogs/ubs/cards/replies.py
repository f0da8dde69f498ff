"""Checks, contests and wounds as the table is told them."""

from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.ubs.contests.committing import Committed, ContestWaits, PickDue
from scenekeeper_rules.ubs.contests.showdown import ContestShown
from scenekeeper_rules.ubs.rolls.attempts import Throw
from scenekeeper_rules.ubs.rolls.calls import CalledCheck, CheckCalled, StatNeeded
from scenekeeper_rules.ubs.rolls.checks import Checked
from scenekeeper_rules.ubs.rolls.odds import check_chance
from scenekeeper_rules.ubs.rolls.prices import PriceDue
from scenekeeper_rules.ubs.wounds.harm import Hit, WoundDue, Wounded
from scenekeeper_rules.ubs.wounds.healing import Healed

from ....ui.blocks import Blocks, Button, Colour, Last, Lines, Ping, Row
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, join, md, shorten, small
from ....ui.replies import THROWN, Answer, headline, mentions, shows, waiting_on
from ...scenes.cards.replies import footer
from .answers import NamePrice, call_line, call_row
from .buttons import FaceFault
from .parts import chance, contest_row, roll_buttons

_HOW_TO_JOIN = small("Press Join to pick a stat in private. The dice are shown together.")


class LandHit(Control):
    CODE = "ubs.land"
    ONCE = True

    contest: int
    target: int


class AnswerGroupCall(Control):
    """Answers a call on several characters for whoever presses it."""

    CODE = "ubs.group"

    group: int
    choosing: bool = False


class HitAnyway(Control):
    """Lands a hit that passed through an incorporeal character."""

    CODE = "ubs.hit.anyway"
    ONCE = True

    character: int
    stat: str | None = None
    # The event in which it passed through them. A button that 0.1.0 posted has a guard instead.
    ignored: EventRef | None = None


def _footer(event: Event) -> Blocks:
    return footer(*roll_buttons()) if event.scene else Last("footer", Row(*roll_buttons()))


def _working(throw: Throw, missed: str) -> Md:
    return md("**{}** {} {}", throw.kept, "is under" if throw.under else missed, throw.attempt.working())


def _notes(throw: Throw) -> Md:
    both = f"Rolled {throw.faces[0]} and {throw.faces[1]}: {throw.attempt.reasons()}" if throw.attempt.mode else None
    return dotted(both, THROWN if throw.thrown else None)


@shows(Checked)
def _checked(event: Checked) -> Blocks:
    throw = event.throw
    return [
        headline(event.name, event.deed.removeprefix(event.name), event.result, throw.under),
        md("🎲 {}", _working(throw, "is not under")),
        small(dotted(_notes(throw), f"{chance(check_chance(throw.attempt))} chance")),
        _footer(event),
    ]


@shows(CheckCalled)
def _called(event: CheckCalled) -> Blocks:
    return bold(f"The GM calls for {event.roll}")


@shows(CalledCheck)
def _called_on(prompt: CalledCheck) -> Blocks:
    if not prompt.group:
        return [call_line(prompt), waiting_on(prompt), call_row(prompt)]
    # One pair of buttons serves everyone, so nobody has to find their own.
    mine = AnswerGroupCall(group=prompt.group)
    row = Row(Button("Roll", mine, "primary"), Button("Skill or fault", mine.but(choosing=True)))
    return [Colour.WAITING, Ping(prompt.waiting_on), call_line(prompt, pinging=True), Last(f"call {prompt.group}", row)]


@shows(StatNeeded)
def _stat_needed(asked: StatNeeded) -> Blocks:
    sheet, approach = asked.sheet, asked.approach
    face = FaceFault(
        chosen=f"{sheet.id}:{asked.fault}", modifier=approach.modifier, mode=approach.mode, drawn=asked.drawn
    )
    stats = (Button(f"{stat.title()} {score}", face.but(stat=stat)) for stat, score in sheet.scores.items())
    return [Colour.WAITING, str(asked), Row(*stats)]


@shows(WoundDue)
def _wound_due(prompt: WoundDue) -> Blocks:
    stats = (Button(f"{stat.title()} {score}", Answer(prompt=prompt.id, choice=stat)) for stat, score in prompt.scores)
    return [bold(prompt.question), waiting_on(prompt), Row(*stats)]


@shows(PriceDue)
def _price_due(prompt: PriceDue) -> Blocks:
    usual = (Button(choice.label, Answer(prompt=prompt.id, choice=choice.key)) for choice in prompt.choices)
    other = Button("Something else", NamePrice(prompt=prompt.id))
    return [bold(prompt.question), waiting_on(prompt), Row(*usual, other)]


@shows(Committed)
def _committed(event: Committed) -> Blocks:
    return event.tell() if event.attempt else None


@shows(ContestWaits)
def _waits(event: ContestWaits) -> Blocks:
    if event.joiner:
        return [Colour.WAITING, md("**{}** is ready.", event.joiner), small(shorten(event.title, 200))]
    return [
        Colour.WAITING,
        bold(event.title),
        Last(f"contest {event.contest}", [_HOW_TO_JOIN, contest_row(event.contest)]) if event.to_all else None,
    ]


@shows(PickDue)
def _pick_due(prompt: PickDue) -> Blocks:
    return [
        Colour.WAITING,
        Ping(prompt.waiting_on),
        md("{}: {}", mentions(prompt.waiting_on) or "GM", prompt.question),
        Last(
            f"contest {prompt.parent}",
            [_HOW_TO_JOIN, contest_row(prompt.parent or 0, revealable=prompt.crowded)],
        ),
    ]


def _verdict(event: ContestShown) -> Blocks:
    if not event.attack or event.winner is None:
        return [Colour.SCENE, bold(event.verdict)]
    attacker, *targets = (entrant.name for entrant in event.entrants)
    lands = event.winner == 0
    return headline(attacker, f" attacks {listed(targets, most=3)}", "Success" if lands else "Failure", lands)


@shows(ContestShown)
def _shown(event: ContestShown) -> Blocks:
    ranked = sorted(event.entrants, key=lambda entrant: entrant.throw.rank, reverse=True)
    lines = [
        join("\n", [md("🎲 {}: {}", e.name, _working(e.throw, "is bust on")), small(_notes(e.throw))]) for e in ranked
    ]
    hits = [
        Row(Button(f"Hit {e.name}", LandHit(contest=event.contest, target=e.character), "danger"))
        for e in event.entrants
        if e.character and e.character in event.exposed
    ]
    return [
        _verdict(event),
        small(shorten(f"{event.why[:1].upper()}{event.why[1:]}.", 400)),
        Lines(lines),
        hits,
        Last(f"contest {event.contest}", None),
        None if event.winner is None else _footer(event),
    ]


@shows(Hit)
def _hit(event: Hit) -> Blocks:
    if event.effect != "ignored" or not event.character:
        return [Colour.FAILURE, event.tell(), None if event.effect == "waiting" else _footer(event)]
    anyway = HitAnyway(character=event.character, stat=event.stat, ignored=event.ref)
    return [event.tell(), Row(Button("Hit the body", anyway, "danger"), Button("It was not physical", anyway))]


@shows(Wounded)
def _wounded(event: Wounded) -> Blocks:
    return [Colour.FAILURE, bold(event.tell()) if event.out else event.tell(), _footer(event)]


@shows(Healed)
def _healed(event: Healed) -> Blocks:
    return [Colour.SUCCESS, event.tell()]
