"""The guided builder: spend each level, then pack."""

import re
from functools import partial

from ...core.lists import bracketed, things_on
from ...core.moves.sheets import add_entry
from ...core.moves.typed_entries import add_typed
from ...core.names import counted, listed
from ...core.questions import Answers, Option, Question, SelectField, TextField
from ...core.refusal import Refusal
from ...core.table import Step, Table
from .growth import unspent
from .sheet import SLOTS, Sheet

MOST_OPTIONS = 25


def steps(table: Table, character: Sheet) -> list[Step]:
    left = unspent(table, character)
    to_spend = f"{counted(left, 'level')} to spend, on a skill level or an aspect. " if left else ""
    return [
        *(_growth(table, character, kind, to_spend) for kind in ("skill", "aspect")),
        _packing(table, character, "item", "At hand", f"Up to {SLOTS} items, ready to use."),
        _packing(table, character, "stowed", "Stowed", "Anything in a bag, which takes a minute to fetch."),
    ]


def _growth(table: Table, character: Sheet, kind: str, to_spend: str) -> Step:
    held = listed(entry.label for entry in character.all(kind))
    step = partial(Step, kind, f"{kind.capitalize()}s", f"{to_spend}{held or 'None yet'}.", done=not to_spend)
    if table.catalogue.shelf(kind):
        return step(picks=kind)
    if not to_spend and not table.actor.is_gm:
        return step()
    questions: list[Question] = [
        TextField(
            "skill", "A new skill", "Its level is added to every resource that it bears on", "", "Lockpicking", False
        )
        if kind == "skill"
        else TextField("aspect", "A new aspect", "A perk or ability from your setting", example="Cat's eyes")
    ]
    if kind == "skill" and held:
        options = [Option(str(at), entry.label) for at, entry in enumerate(character.all(kind)[:MOST_OPTIONS])]
        questions.append(SelectField("raise", "Or raise one that you have", options, least=0))
    return step(apply=partial(_learn, character, kind), questions=questions, adds=True)


def _learn(character: Sheet, kind: str, table: Table, answers: Answers) -> None:
    raised = [entry for at, entry in enumerate(character.all(kind)) if str(at) in answers.picks("raise")]
    if not raised and not answers.text(kind):
        raise Refusal(f"Name the {kind} to learn.")
    for entry in raised:
        add_entry(table, character.id, kind, entry.name, entry.detail)
    if answers.text(kind):
        add_typed(table, character.id, kind, answers.text(kind))


def _packing(table: Table, character: Sheet, kind: str, title: str, about: str) -> Step:
    held = listed(entry.label for entry in character.all(kind))
    example = "Lockpicks\nFlare (uses 3)" if kind == "item" else "Rope (in backpack)\nBandages (uses 2, in backpack)"
    questions: list[Question] = [
        TextField(kind, "Items to add", "One a line", example=example, required=False, lines=True)
    ]
    if offered := table.catalogue.shelf("item")[:MOST_OPTIONS]:
        options = [Option(item.name, item.name, item.summary) for item in offered]
        questions.append(SelectField("offered", "From the setting", options, least=0, most=len(options)))
    done = bool(held) or (kind == "stowed" and bool(character.all("item")))
    return Step(
        kind,
        title,
        f"{held}." if held else about,
        done,
        partial(_pack, character, kind),
        questions,
        verb="Add",
        adds=True,
    )


def _pack(character: Sheet, kind: str, table: Table, answers: Answers) -> None:
    items = [*((name, "") for name in answers.picks("offered")), *typed_items(answers.text(kind))]
    if not items:
        raise Refusal("Name at least one item.")
    for name, detail in items:
        add_entry(table, character.id, kind, name, detail)


def typed_items(text: str) -> list[tuple[str, str]]:
    """Names and details from a list such as "Rope, Flare (uses 3, in pack)", on one line or several."""
    return [_item(thing) for line in text.splitlines() for thing in things_on(line)]


def _item(typed: str) -> tuple[str, str]:
    """A count after the brackets, as in "Flare (uses 3) x2", joins the detail."""
    count = re.search(r"(?<=[)）]) ?[x×] ?\d+$", typed, re.IGNORECASE)
    name, detail = bracketed(typed[: count.start()] if count else typed)
    return name, f"{detail},{count[0]}" if count else detail
