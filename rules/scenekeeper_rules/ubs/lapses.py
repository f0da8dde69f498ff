"""Closing the calls and contests that a move has left with nobody to answer them."""

from ..core.prompts import Prompt
from ..core.table import Table
from .characters.sheet import Sheet
from .contests.blackjack import Contest
from .contests.committing import PickDue, tell_left_out, waiting_anywhere
from .contests.showdown import DeadHeat, call_off
from .rolls.checks import RollDue
from .wounds.harm import refresh_wound_due


def lapse_questions(table: Table) -> None:
    """Stops waiting for whoever has just gone out or left, and tidies up after a question that a GM withdrew."""
    for was, now in table.changed(Sheet):
        if was and now.open and was.injuries != now.injuries:
            refresh_wound_due(table, now)
    for was, now in table.changed(Sheet):
        if was and _can_act(was) and not _can_act(now):
            _excuse(table, now)
    for _, prompt in table.changed(Prompt):
        if prompt.closing and prompt.closing.how == "withdrawn":
            _go_on_without(table, prompt)


def _can_act(sheet: Sheet) -> bool:
    return sheet.open and not sheet.out


def _excuse(table: Table, sheet: Sheet) -> None:
    for prompt in table.find(RollDue):
        if prompt.character == sheet.id:
            table.put(prompt.lapsed())
    for contest in waiting_anywhere(table):
        _leave(table, contest, sheet.id)


def _go_on_without(table: Table, prompt: Prompt) -> None:
    contest = table.maybe(Contest, prompt.parent)
    if contest and contest.open and isinstance(prompt, DeadHeat):
        call_off(table, contest)
    elif contest and contest.open and isinstance(prompt, PickDue) and prompt.character:
        _leave(table, contest, prompt.character)


def _leave(table: Table, contest: Contest, character: int) -> None:
    """Takes a side out of a waiting contest. Without its challenger or any opponent, the contest is off."""
    leaving = contest.side_of(character)
    if leaving is None:
        return
    others = tuple(side for side in contest.sides if side is not leaving)
    if leaving is contest.sides[0] or (len(others) == 1 and not contest.to_all):
        call_off(table, contest)
        return
    table.put(contest.but(sides=others))
    with table.at(contest.channel):
        tell_left_out(table, leaving)
