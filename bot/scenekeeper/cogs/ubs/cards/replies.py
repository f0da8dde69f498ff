"""Checks, contests and wounds as the table is told them."""

from dataclasses import replace

from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.ubs.characters.npcs import NpcsAdded
from scenekeeper_rules.ubs.contests.committing import Committed, ContestWaits, PickDue
from scenekeeper_rules.ubs.contests.showdown import ContestShown, DeadHeat
from scenekeeper_rules.ubs.rolls.attempts import Throw
from scenekeeper_rules.ubs.rolls.calls import CalledCheck, CheckCalled, StatNeeded
from scenekeeper_rules.ubs.rolls.checks import Checked
from scenekeeper_rules.ubs.rolls.odds import check_chance
from scenekeeper_rules.ubs.rolls.prices import PriceDue, PricePaid
from scenekeeper_rules.ubs.wounds.harm import Hit, WoundDue, Wounded
from scenekeeper_rules.ubs.wounds.healing import Healed

from ....ui.blocks import Blocks, Button, Colour, Last, Lines, Ping, Row, Select
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, join, md, shorten, small
from ....ui.replies import THROWN, Answer, asked, headline, mentions, routine, shows, waiting_on
from ....ui.results import Hint, Odds, Result, Routine
from ....ui.tellings import FOOTER, MOST_BUTTONS
from ...scenes.cards.replies import footer
from .answers import NamePrice, call_line, call_row
from .buttons import FaceFault
from .healing import UseRemedy
from .parts import CancelVolley, Defend, chance, contest_row, roll_buttons

_HOW_TO_JOIN = Hint("ubs.join", "Press Join to pick a stat in private. The dice are shown together.")


class LandHit(Control):
    """Hits a contest's loser. Without a target, the select that it sits on gives one."""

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


def _footer(event: Event, *, fighting: bool = False, crowded: bool = False) -> Blocks:
    """The likeliest next rolls. In a scene, Show scene leads to the rest, so it is kept where the row is `crowded`."""
    check, attack, contest = roll_buttons()
    if fighting:
        attack, check = replace(attack, style="primary"), replace(check, style="plain")
    first, second = (attack, check) if fighting else (check, attack)
    return footer(first, None if crowded else second) if event.scene else Last(FOOTER, Row(first, second, contest))


def _working(throw: Throw, missed: str) -> Md:
    return md("**{}** {} {}", throw.kept, "is under" if throw.under else missed, throw.attempt.working())


def _notes(throw: Throw) -> Md:
    both = f"Rolled {throw.faces[0]} and {throw.faces[1]}: {throw.attempt.reasons()}" if throw.attempt.mode else None
    return dotted(both, THROWN if throw.thrown else None)


@shows(Checked)
def _checked(event: Checked) -> Blocks:
    throw = event.throw
    return Result(
        headline(event.name, event.deed.removeprefix(event.name), event.result, throw.under),
        md("🎲 {}", _working(throw, "is not under")),
        Odds(small(dotted(_notes(throw), f"{chance(check_chance(throw.attempt))} chance")), small(_notes(throw))),
        Row(Button("Heal", UseRemedy(remedy=event.remedy), "good")) if event.remedy else None,
        _footer(event),
        of=event.remedy,
        edit="answer",
        # Its button may be a GM's to press.
        routine=not event.remedy,
    )


@shows(CheckCalled)
def _called(event: CheckCalled) -> Blocks:
    return bold(f"The GM calls for {event.roll}")


@shows(CalledCheck)
def _called_on(prompt: CalledCheck) -> Blocks:
    if not prompt.group:
        return Result(call_line(prompt), waiting_on(prompt), call_row(prompt))
    # One pair of buttons serves everyone, so nobody has to find their own.
    mine = AnswerGroupCall(group=prompt.group)
    row = Row(Button("Roll", mine, "primary"), Button("Skill or fault", mine.but(choosing=True)))
    return Result(
        Colour.WAITING, Ping(prompt.waiting_on), call_line(prompt, pinging=True), Last(f"call {prompt.group}", row)
    )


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
    return Result(bold(prompt.question), waiting_on(prompt), Row(*stats))


@shows(PriceDue)
def _price_due(prompt: PriceDue) -> Blocks:
    usual = (Button(choice.label, Answer(prompt=prompt.id, choice=choice.key)) for choice in prompt.choices)
    other = Button("Something else", NamePrice(prompt=prompt.id))
    return Result(bold(prompt.question), waiting_on(prompt), Row(*usual, other))


@shows(PricePaid)
def _price_paid(event: PricePaid) -> Blocks:
    return Result(event.tell(), edit="answer")


@shows(DeadHeat)
def _dead_heat(prompt: DeadHeat) -> Blocks:
    return Result(asked(prompt), of=prompt.parent or 0)


shows(NpcsAdded)(routine)


@shows(Committed)
def _committed(event: Committed) -> Blocks:
    return event.tell() if event.attempt else None


@shows(ContestWaits)
def _waits(event: ContestWaits) -> Blocks:
    if event.volley:
        return Result(of=event.contest, routine=False)
    if event.joiner:
        return Result(Colour.WAITING, md("**{}** is ready.", event.joiner), of=event.contest, edit="add")
    return Result(
        Colour.WAITING,
        bold(event.title),
        Last(f"contest {event.contest}", [_HOW_TO_JOIN, contest_row(event.contest)]) if event.to_all else None,
        of=event.contest,
        # It waits for others to join.
        routine=False,
    )


@shows(PickDue)
def _pick_due(prompt: PickDue) -> Blocks:
    if prompt.volley:
        # One button serves everyone, so nobody has to find their own.
        defend, cancel = Defend(volley=prompt.volley), CancelVolley(volley=prompt.volley)
        return [
            Colour.WAITING,
            Ping(prompt.waiting_on),
            md("**{}** {}", prompt.question, mentions(prompt.waiting_on)),
            Last(f"volley {prompt.volley}", Row(Button("Defend", defend, "primary"), Button("Cancel", cancel))),
        ]
    return [
        Colour.WAITING,
        Ping(prompt.waiting_on),
        md("{}: {}", mentions(prompt.waiting_on) or "GM", prompt.question),
        Last(
            f"contest {prompt.parent}",
            [
                replace(_HOW_TO_JOIN, users=prompt.waiting_on),
                contest_row(prompt.parent or 0, revealable=prompt.crowded),
            ],
        ),
    ]


def _verdict(event: ContestShown) -> Blocks:
    if not event.attack or event.winner is None:
        return [Colour.SCENE, bold(event.verdict)]
    attacker, *targets = (entrant.name for entrant in event.entrants)
    lands = event.winner == 0
    return headline(attacker, f" attacks {listed(targets, most=3)}", "Success" if lands else "Failure", lands)


def _in_volley(event: ContestShown) -> Blocks:
    """One attack among several, in two lines."""
    (attacker, target), lands = event.entrants, event.winner == 0
    rolls = (dotted(md("{}: {}", e.name, _working(e.throw, "is bust on")), _notes(e.throw)) for e in event.entrants)
    return Result(
        Colour.SCENE,
        headline(attacker.name, f" attacks {target.name}", "Hit" if lands else "Miss"),
        small(md("🎲 {}", join("; ", rolls))),
        _footer(event, fighting=True),
        of=event.contest,
        edit="replace",
    )


@shows(ContestShown)
def _shown(event: ContestShown) -> Blocks:
    if event.volley and event.winner is not None:
        return _in_volley(event)
    ranked = sorted(event.entrants, key=lambda entrant: entrant.throw.rank, reverse=True)
    lines = [
        join("\n", [md("🎲 {}: {}", e.name, _working(e.throw, "is bust on")), small(_notes(e.throw))]) for e in ranked
    ]
    losers = [(e.name, e.character) for e in event.entrants if e.character and e.character in event.exposed]
    hits: Blocks = Row(
        *(Button(f"Hit {name}", LandHit(contest=event.contest, target=who), "danger") for name, who in losers)
    )
    if len(losers) > MOST_BUTTONS:
        hits = Select("Hit", LandHit(contest=event.contest, target=0), [Option(str(who), name) for name, who in losers])
    return Result(
        _verdict(event),
        small(shorten(f"{event.why[:1].upper()}{event.why[1:]}.", 400)),
        Lines(lines),
        hits,
        Last(f"contest {event.contest}", None),
        None if event.winner is None else _footer(event, fighting=event.attack, crowded=bool(losers)),
        of=event.contest,
        edit="replace",
        # A dead heat is what the GM is being asked about.
        routine=event.winner is not None,
    )


@shows(Hit)
def _hit(event: Hit) -> Blocks:
    def is_this_hit(control: Control) -> bool:
        return isinstance(control, LandHit) and control.target == event.character

    if event.effect != "ignored" or not event.character:
        return Result(event.tell(), _footer(event, fighting=True), of=event.contest, edit="add", spends=is_this_hit)
    anyway = HitAnyway(character=event.character, stat=event.stat, ignored=event.ref)
    row = Row(Button("Hit the body", anyway, "danger"), Button("It was not physical", anyway))
    return Result(event.tell(), row, _footer(event, fighting=True), of=event.contest, edit="add", spends=is_this_hit)


@shows(Wounded)
def _wounded(event: Wounded) -> Blocks:
    return Result(
        Colour.FAILURE, bold(event.tell()) if event.out else event.tell(), _footer(event, fighting=True), edit="answer"
    )


@shows(Healed)
def _healed(event: Healed) -> Blocks:
    if not event.remedy:
        return Routine(Colour.SUCCESS, event.tell())
    return Result(event.tell(), of=event.remedy, edit="add", spends=lambda c: c == UseRemedy(remedy=event.remedy))
