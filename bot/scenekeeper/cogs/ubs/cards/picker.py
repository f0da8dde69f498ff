"""The private card on which a roll is put together. Each stat's button shows its exact chance, and rolls it."""

from fractions import Fraction
from math import prod

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import acting, active, controls, named
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.describe import condition
from scenekeeper_rules.ubs.characters.faults import flaws_of
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.characters.stats import STATS, Stat
from scenekeeper_rules.ubs.characters.traits import skills_for
from scenekeeper_rules.ubs.contests.blackjack import MAX_SIDES, Contest
from scenekeeper_rules.ubs.contests.committing import answered_together, awaited, joiner, last_attack, waiting_contest
from scenekeeper_rules.ubs.contests.rivals import ANYONE, Opponents, Rival, expected_of, rivals_in, rivals_of
from scenekeeper_rules.ubs.rolls.approach import Approach, attempt_of
from scenekeeper_rules.ubs.rolls.attempts import Attempt
from scenekeeper_rules.ubs.rolls.calls import call_answered_by, calls_on
from scenekeeper_rules.ubs.rolls.odds import check_chance, contest_chance
from scenekeeper_rules.ubs.wounds.remedies import healing_skills

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row, Select
from ....ui.control import Control
from ....ui.markdown import dotted, heading, shorten, small
from ....ui.paging import pickers
from ....ui.picks import acting_options
from ....ui.prose import say_button
from .buttons import Draft, OpenRoll
from .odds import opposition_line
from .parts import cast, cast_options, modifier_options, with_chance
from .volley import volley_button

NOTHING = "none"
_MODES: dict[str, Mode] = {"mode:advantage": "advantage", "mode:disadvantage": "disadvantage"}


class NameStranger(Control):
    """Opens the form for an opponent with no sheet."""

    CODE = "ubs.stranger"

    draft: Draft


class Roll(Control):
    """Makes the drafted roll with one stat."""

    CODE = "ubs.roll"

    draft: Draft
    stat: str
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


def approach_of(draft: Draft, stat: str) -> Approach:
    kind, _, name = draft.trait.partition(":")
    skill, fault = (name if kind == wanted else None for wanted in ("skill", "fault"))
    return Approach(stat, skill, fault, draft.modifier, _MODES.get(draft.trait), patient=draft.patient or None)


def opponents_of(draft: Draft) -> Opponents:
    return Opponents(draft.stranger or draft.opponents, draft.score, new=True)


def picker_card(table: Table, draft: Draft) -> Card:
    contest = waiting_contest(table, draft.contest) if draft.contest else None
    sheet = (_joiner(table, contest, draft) if contest else _roller(table, draft)).standing()
    draft = draft._replace(character=sheet.id, opponents=_still_standing(table, sheet, draft))
    draft = draft._replace(trait=draft.trait or _ailment(table, sheet))
    contests = answered_together(table, contest, sheet) if contest else []
    rivals = (
        [r for each in contests for r in rivals_in(table, each, sheet)] if contest else _rivals(table, sheet, draft)
    )
    if contest and (side := contest.side_of(sheet.id)) and side.ready:
        raise Refusal(f"{sheet.name} has already committed. The dice are shown once everyone has.")
    picks_opponents = draft.kind != "check" and not contest
    selects = [
        Select("Who rolls", OpenRoll(draft=draft, change="character"), acting_options(_rollers(table, contest), sheet)),
        *([_opponent_select(table, sheet, draft)] if picks_opponents else []),
        Select("Skill or fault", OpenRoll(draft=draft, change="trait"), _traits(table, sheet, draft.trait)),
    ]
    if draft.kind == "check":
        modifiers = modifier_options(table, draft.modifier)
        selects.append(Select("Modifier", OpenRoll(draft=draft, change="modifier"), modifiers))
    expected = None if rivals is None else [expected_of(table, rival) for rival in rivals]
    return Card(
        Colour.SCENE,
        heading(shorten(_title(contests), 200) if contest else dotted(sheet.name, _purpose(table, draft))),
        small(dotted(sheet.name if contest else None, condition(table, sheet))),
        pickers(selects, draft.page, lambda to: OpenRoll(draft=draft._replace(page=to))),
        _other_opponents(table, sheet, draft) if picks_opponents else None,
        _guidance(table, sheet, draft, rivals, apart=len(contests) > 1),
        Row(*(_stat_button(table, sheet, draft, stat, expected, apart=len(contests) > 1) for stat in STATS)),
        Row(say_button()),
    )


def as_last_time(table: Table, draft: Draft) -> Draft:
    """An attack's draft filled in from the character's last one, or a healing roll's with their healing skill."""
    if draft.patient and not draft.trait:
        healer, patient = _roller(table, draft), named(table, Sheet, draft.patient)
        return draft._replace(trait=_ailment(table, healer) or _healing_trait(table, healer, patient))
    if draft.kind != "attack" or draft.opponents or draft.stranger or draft.trait or draft.page:
        return draft
    sheet = _roller(table, draft)
    if (last := last_attack(table, sheet)) is None:
        return draft
    own, *others = last.sides
    skill = next((name for name in (own.throw.attempt.helps if own.throw else ()) if sheet.entry("skill", name)), None)
    opponents = tuple(side.character for side in others if side.character)
    return draft._replace(opponents=opponents, trait=_ailment(table, sheet) or (f"skill:{skill}" if skill else ""))


def stranger_form(draft: Draft) -> Form:
    score = TextField("stat", "The stat that it rolls under", example="15")
    return Form(
        "An opponent with no sheet", NameStranger(draft=draft), [TextField("name", "Name", example="Ogre"), score]
    )


def _title(contests: list[Contest]) -> str:
    if len(contests) == 1:
        return contests[0].title
    return f"{listed(contest.sides[0].name for contest in contests)} attack {contests[0].sides[-1].name}"


def _purpose(table: Table, draft: Draft) -> str:
    return f"Heal {named(table, Sheet, draft.patient).name}" if draft.patient else draft.kind.title()


def _ailment(table: Table, sheet: Sheet) -> str:
    """A timed fault that gives disadvantage, such as a poison. It is chosen already, or else it would be forgotten."""
    timed = {entry.name for entry in sheet.all("fault") if entry.lasts}
    return next((f"fault:{f.name}" for f in flaws_of(table, sheet) if f.disadvantage and f.name in timed), "")


def _healing_trait(table: Table, healer: Sheet, patient: Sheet) -> str:
    return next((f"skill:{name}" for name in healing_skills(table, healer, patient)), "")


def _roller(table: Table, draft: Draft) -> Sheet:
    """Who rolls. A GM with no character of their own starts as an NPC, or else as a player's character."""
    if draft.character or active(table, Sheet):
        return acting(table, Sheet, draft.character)
    theirs = sorted(_rollers(table), key=lambda s: not s.is_npc)
    return acting(table, Sheet, theirs[0].id if theirs else None)


def _joiner(table: Table, contest: Contest, draft: Draft) -> Sheet:
    """Who joins. A GM whom the contest does not await is offered an NPC who is not in it yet."""
    if draft.character or not table.actor.is_gm or awaited(table, contest):
        return joiner(table, contest, draft.character)
    mine = active(table, Sheet)
    free = sorted(_rollers(table, contest), key=lambda s: (s != mine, not s.is_npc))
    if not free:
        raise Refusal("Everyone here has already committed. Reveal shows the dice.")
    return free[0]


def _rollers(table: Table, contest: Contest | None = None) -> list[Sheet]:
    """Those whom the user could roll for."""
    if contest and contest.volley:
        return []
    committed = {side.character for side in contest.sides if side.ready} if contest else set()
    return [s for s in cast(table) if controls(table, s) and not s.out and s.id not in committed]


def _still_standing(table: Table, sheet: Sheet, draft: Draft) -> tuple[int, ...]:
    """The chosen opponents who can still be faced. An attack is aimed at the last NPC standing unasked."""
    if draft.kind == "check" or draft.contest or draft.stranger:
        return ()
    chosen = (table.maybe(Sheet, opponent) for opponent in draft.opponents)
    kept = tuple(other.id for other in chosen if other and other.open and not other.out and other.id != sheet.id)
    foes = [npc.id for npc in npcs_here(table, Sheet) if not npc.out]
    return kept or (tuple(foes) if draft.kind == "attack" and len(foes) == 1 and not sheet.is_npc else ())


def _rivals(table: Table, sheet: Sheet, draft: Draft) -> list[Rival] | None:
    return rivals_of(table, sheet, opponents_of(draft)) if draft.stranger or draft.opponents else None


def _opponent_select(table: Table, sheet: Sheet, draft: Draft) -> Select:
    others = [other for other in cast(table) if other.id != sheet.id and not other.out]
    options = cast_options(table, sorted(others, key=lambda other: other.is_npc == sheet.is_npc), draft.opponents)
    return Select("Against whom", OpenRoll(draft=draft, change="opponents"), options, most=MAX_SIDES - 1)


def _other_opponents(table: Table, sheet: Sheet, draft: Draft) -> Row:
    to_all = OpenRoll(draft=draft._replace(opponents=(), stranger=ANYONE, score=None))
    return Row(
        Button("Other opponent", NameStranger(draft=draft)),
        Button("All comers", to_all) if draft.kind == "contest" else None,
        volley_button(table) if draft.kind == "attack" and sheet.is_npc else None,
    )


def _traits(table: Table, sheet: Sheet, chosen: str) -> list[Option]:
    rows = {NOTHING: ("No skill or fault", "One die")}
    rows |= {f"skill:{entry.name}": (entry.name, "Skill: advantage") for entry in sheet.all("skill")}
    rows |= {f"fault:{f.name}": (f.name, "Fault: disadvantage") for f in flaws_of(table, sheet) if f.disadvantage}
    rows |= {value: (mode.title(), "For some other reason") for value, mode in _MODES.items()}
    return [Option(value, label, hint, value == (chosen or NOTHING)) for value, (label, hint) in rows.items()]


def _guidance(table: Table, sheet: Sheet, draft: Draft, rivals: list[Rival] | None, *, apart: bool) -> Blocks:
    if draft.kind == "check":
        called = [f"The GM asks: {call.question}" for call in calls_on(table, sheet)[:1]]
        return [called, small("Press a stat to roll under it. Each shows its chance.")]
    if rivals is None:
        return small("Choose an opponent, then press a stat.")
    if not rivals:
        return small("Press a stat. Anyone may join until you press Reveal.")
    if apart:
        return [
            opposition_line(table, rivals),
            small("Press a stat, by its chance to avoid every hit. It rolls for each."),
        ]
    private = listed((rival.name for rival in rivals if not rival.attempt), most=3)
    secrecy = f" {private} will not see your pick." if private else ""
    return [opposition_line(table, rivals), small(f"Press a stat, by its chance to win.{secrecy}")]


def _stat_button(
    table: Table, sheet: Sheet, draft: Draft, stat: Stat, rivals: list[Attempt] | None, *, apart: bool
) -> Button:
    """A stat with its chance. Rivals who are `apart` are each met in a contest of their own."""
    roll, approach = (
        Roll(draft=draft._replace(page=0), stat=stat, drawn=table.campaign.action),
        approach_of(draft, stat),
    )
    wrong_stat = (
        approach.skill and sheet.entry("skill", approach.skill) and approach.skill not in skills_for(table, sheet, stat)
    )
    if wrong_stat or (rivals is None and draft.kind != "check"):
        return Button(f"{stat.title()} {sheet.scores[stat]}", roll, disabled=True)
    if draft.kind == "check" and (call := call_answered_by(table, sheet, approach)):
        approach = call.joined_with(approach)
    attempt = attempt_of(table, sheet, approach, contest=draft.kind != "check")
    label = f"{stat.title()} {attempt.target}"
    if rivals == []:
        return Button(label, roll)
    if rivals and apart:
        return Button(with_chance(label, prod((contest_chance(attempt, [r]) for r in rivals), start=Fraction(1))), roll)
    return Button(with_chance(label, contest_chance(attempt, rivals) if rivals else check_chance(attempt)), roll)
