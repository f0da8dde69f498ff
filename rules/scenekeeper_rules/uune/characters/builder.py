"""The guided builder: five steps for the first chapter, which open again with each new one."""

from collections.abc import Sequence
from functools import partial

from ...core.character import Entry
from ...core.events import Event
from ...core.lists import bracketed, parts, things_on
from ...core.model import FreeText
from ...core.moves.durations import retime, starting
from ...core.moves.sheets import entry_kind, new_entry, with_duration
from ...core.names import counted, fold, listed, lookup, split
from ...core.questions import Answers, Option, Question, SelectField, TextField
from ...core.refusal import Refusal
from ...core.table import Step, Table
from ..features.definitions import Feature
from ..features.effects import CHOICE
from .allowances import PLURALS, allowance, is_excluded, room
from .changes import is_in_play
from .entries import drop, take
from .growth import WEALTH, roll_starting_money
from .sheet import BASE_FACULTIES, Hero

_LONGEST_LABEL = 44
# kind: (title, what to write, example)
_LISTS = {
    "faculty": ("Faculties", "Skills, traits or a past, in a word or two. The first five can be swapped", "Climbing"),
    "bond": (
        "Bonds",
        "People, places, prides or flaws. Acting on one earns karma",
        "My sister Wren\nCannot refuse a dare",
    ),
    "item": ("Items", "What you carry. Types go in brackets", "Sabre (sword, weapon)\nTool roll (kit)\nRope"),
}


class ListRewritten(Event):
    """A character's faculties, bonds or named items were changed in the builder."""

    TAG = "uune.list-rewritten"

    name: FreeText
    kind: str
    gained: tuple[FreeText, ...]
    lost: tuple[FreeText, ...]
    # What was left out of the form, and stays all the same.
    kept: tuple[FreeText, ...] = ()
    in_play: bool = False

    def tell(self) -> str:
        if self.gained and self.lost:
            told = f"{self.name} gives up {self._named(self.lost)} for {self._quoted(self.gained)}."
        elif self.gained or self.lost:
            told = f"{self.name} {'gains' if self.gained else 'gives up'} {self._named(self.gained or self.lost)}."
        else:
            told = f"{self.name}'s {PLURALS[self.kind]} are as they were."
        return f"{told} They keep {self._quoted(self.kept)}." if self.kept else told

    def matters(self) -> bool:
        return self.in_play and bool(self.gained or self.lost)

    def _named(self, labels: Sequence[str]) -> str:
        return f"the {PLURALS[self.kind] if labels[1:] else self.kind} {self._quoted(labels)}"

    def _quoted(self, labels: Sequence[str]) -> str:
        return listed(f"“{label}”" if self.kind == "bond" else label for label in labels)


def steps(table: Table, hero: Hero) -> Sequence[Step]:
    kinds = ("faculty",) if hero.is_companion else ("faculty", "bond")
    done = not room(table, hero, "feature")
    features = Step("feature", "Features", _summary(table, hero, "feature"), done, picks="feature")
    listed_steps = [*(_list_step(table, hero, kind) for kind in (*kinds, "item")), features]
    return listed_steps if hero.is_companion else [*listed_steps, _money_step(hero)]


def _summary(table: Table, hero: Hero, kind: str) -> str:
    has, more = listed((entry.label for entry in hero.all(kind)), most=12), room(table, hero, kind)
    wanted = f"Choose {more} more." if has else f"Choose {counted(more, kind, PLURALS[kind])}."
    return " ".join([*([f"{has}."] if has else []), *([wanted] if more else [])])


def _list_step(table: Table, hero: Hero, kind: str) -> Step:
    title, hint, example = _LISTS[kind]
    question = TextField(
        kind,
        f"{title}, one a line (up to {allowance(table, hero, kind)})",
        hint,
        default="".join(f"{entry.label}\n" for entry in hero.all(kind)),
        example=example,
        lines=True,
    )
    done = not room(table, hero, kind)
    apply = partial(_rewrite, hero.id, kind)
    return Step(kind, title, _summary(table, hero, kind), done, apply, [question], verb="Write")


def _money_step(hero: Hero) -> Step:
    if hero.has_starting_money:
        return Step("money", "Starting money", f"Rolled. {hero.name} has {hero.money:,}.", done=True)
    options = [Option(name, name, f"5d6 × {times}", chosen=name == "Average") for name, times in WEALTH.items()]

    def roll(table: Table, answers: Answers) -> None:
        roll_starting_money(table, table.get(Hero, hero.id), answers.text("wealth"))

    question = SelectField("wealth", "How well off are they?", options)
    return Step("money", "Starting money", "Say how well off they are, and roll.", False, roll, [question], verb="Roll")


def entries_in(table: Table, hero: Hero, kind: str, line: str) -> list[Entry]:
    """The entries that one typed line names. A line already on the sheet stays as it is."""
    if kept := next((entry for entry in hero.all(kind) if fold(entry.label) == fold(line)), None):
        return [kept]
    entries = []
    for part in [line] if kind == "bond" else parts(line) if kind == "faculty" else things_on(line):
        text, _, lasts = with_duration(entry_kind(table, kind), part, "", None)
        entry = new_entry(table, kind, *bracketed(text))
        entries.append(entry.but(lasts=starting(table, hero, lasts)) if lasts else entry)
    return entries


def _rewrite(character: int, kind: str, table: Table, answers: Answers) -> None:
    """Makes the sheet's list of a kind the one that was typed."""
    hero = before = table.get(Hero, character)
    typed = {e.key: e for line in answers.lines(kind) for e in entries_in(table, hero, kind, line)}
    kept = _typed_over(table, hero, kind, list(typed.values()))
    wanted = {entry.key: entry for entry in kept} | typed
    most = max(allowance(table, hero, kind), len(hero.all(kind)))
    if len(wanted) > most and not table.actor.is_gm:
        raise Refusal(f"That is {len(wanted)} {PLURALS[kind]}, and {hero.name} can have {most}. Leave some out.")
    for entry in hero.all(kind):
        if entry.key not in wanted:
            hero = drop(table, hero, entry)
    held = {entry.key for entry in hero.all(kind)}
    for key, entry in wanted.items():
        if key not in held:
            hero = take(table, hero, entry)
    table.put(hero)
    for entry in (entry for entry in before.all(kind) if entry.key in held):
        if (lasts := wanted[entry.key].lasts) and not entry.lasts:
            retime(table, table.get(Hero, hero.id), entry, lasts)
        elif entry.lasts and not lasts:
            # Deleting its time from the form makes nothing last, and the reply says so.
            kept.append(entry)
    rewritten = ListRewritten(
        name=hero.name,
        kind=kind,
        gained=tuple(entry.label for entry in hero.all(kind) if entry.key not in held),
        lost=tuple(entry.label for entry in before.all(kind) if entry.key not in held),
        kept=tuple(entry.label for entry in kept),
        in_play=is_in_play(before),
    )
    table.emit(rewritten.but(character=hero.id, audience=hero.audience))


def _typed_over(table: Table, hero: Hero, kind: str, typed: list[Entry]) -> list[Entry]:
    """The entries that the form has lost only because new ones were typed over its text.

    That is all of them, or else all the base faculties. Leaving out some, or filling every place, is on purpose.
    """
    held, room_left = hero.all(kind), allowance(table, hero, kind) - len(typed)
    base = [entry for entry in held if kind == "faculty" and fold(entry.name) in map(fold, BASE_FACULTIES)]
    left_out = [
        entries
        for entries in (held if kind != "item" else [], base)
        if entries[1:] and not any(lookup(entry.name, typed, lambda each: each.name) for entry in entries)
    ]
    if fitting := next((entries for entries in left_out if len(entries) <= room_left), None):
        return fitting
    if base in left_out and room_left > 0:
        raise Refusal(
            f"That leaves out {listed(entry.name for entry in base)}, and there is room for only {room_left} more. "
            "List those that stay, or fill every place with faculties of your own."
        )
    return []


def features_on_offer(table: Table, hero: Hero) -> list[Feature]:
    """The features that the campaign allows, and that the character could take or take further."""
    features = (feature for feature in table.catalogue.all(Feature) if not is_excluded(table, feature))
    return [feature for feature in features if feature.repeatable or hero.level_of(feature.name) < feature.levels]


def feature_question(hero: Hero, feature: Feature) -> Question | None:
    if not feature.asks or (hero.level_of(feature.name) and not feature.repeatable):
        return None
    conditions = [effect.when for effect in feature.effects]
    types = [part for item in hero.all("item", "loot") for part in (*split(item.detail), item.name)]
    if any(when.resource == CHOICE for when in conditions):
        types = [*(faculty.name for faculty in hero.all("faculty")), *types]
    elif all(when.item != CHOICE for when in conditions):
        types = []
    hint = f"Such as {', '.join(dict.fromkeys(types))}" if types else ""
    label, _, rest = feature.asks.partition("? ")
    long = len(label) > _LONGEST_LABEL
    return TextField(
        "detail",
        "Your choice" if long else f"{label.rstrip('?')}?",
        feature.asks if long else rest or hint,
        required=not feature.choice_optional,
    )
