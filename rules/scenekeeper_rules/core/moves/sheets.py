"""Editing a sheet: its entries, its fields and the builder's steps."""

from collections.abc import Callable
from string import Template
from typing import Any

from .. import fields, limits
from ..audience import GMS_ONLY
from ..character import Character, Entry
from ..duration import Duration, split_duration
from ..events import Event
from ..layout import EntryKind
from ..lists import counted_name
from ..model import FreeText
from ..names import clean, fold, listed, lookup, match
from ..party import Who, acting
from ..questions import Answers
from ..refusal import OutOfDate, Refusal
from ..table import Step, Table
from ..wording import PLAIN, FieldWording
from .durations import retime, starting

SHARED_FIELDS = ("pronouns", "portrait")
_SHARED_WORDING = {"portrait": FieldWording(filled="$by gives $name a new portrait.")}


class EntryChanged(Event):
    """An entry was added to a sheet or taken off it, or changed its level."""

    TAG = "entry.changed"

    name: FreeText
    kind: str
    label: FreeText
    added: bool
    notable: bool = False
    # The level that it is left at, and the game's sentence for that.
    level: int = 0
    sentence: str = ""

    def tell(self) -> str:
        sentence = Template(self.sentence or (PLAIN.gained if self.added else PLAIN.lost))
        return sentence.safe_substitute(name=self.name, kind=self.kind, entry=self.label, level=self.level)

    def matters(self) -> bool:
        return self.notable


class FieldSet(Event):
    """A field of a sheet was given a new value."""

    TAG = "field.set"

    name: FreeText
    by: FreeText
    field: str
    old: FreeText
    new: FreeText
    # The game's own sentence, if it has one for this change.
    sentence: str = ""

    def tell(self) -> str:
        if self.sentence:
            return Template(self.sentence).safe_substitute(name=self.name, by=self.by, old=self.old, new=self.new)
        whose = f"{self.name}'s {self.field}"
        if self.old == self.new:
            return f"{self.by} leaves {whose} unchanged."
        if self.new == fields.NONE:
            return f"{self.by} clears {whose}."
        if self.old == fields.NONE:
            return f"{self.by} sets {whose} to {self.new}."
        return f"{self.by} changes {whose} from {self.old} to {self.new}."

    def is_announced(self) -> bool:
        return self.field != "portrait"


def entry_kind(table: Table, typed: str) -> EntryKind:
    return match(typed, table.game.entry_kinds, f"kind of entry in {table.game.title}", lambda kind: kind.name)


def new_entry(table: Table, kind: str, name: str, detail: str | None = None) -> Entry:
    """An entry of what was typed, filled in from the catalogue. A closed kind takes only names that it knows."""
    known = entry_kind(table, kind)
    name = clean(name)
    if known.closed:
        shelf = table.catalogue.shelf(known.name)
        if not lookup(name, (definition.name for definition in shelf)):
            name = next((definition.name for definition in shelf if lookup(name, definition.aliases)), name)
        match(name, shelf, known.name, lambda definition: definition.name)
    elif known.portable and not (known.levelled or known.counts_uses):
        _refuse_a_count(table, known, name)
    return table.catalogue.entry(known.name, name, clean(detail or "", "detail", limits.NOTE, required=False))


def _refuse_a_count(table: Table, kind: EntryKind, name: str) -> None:
    """A kind that does not stack would keep "3 Torch" as the name of one thing."""
    if lookup(name, (definition.name for definition in table.catalogue.shelf(kind.name))):
        return
    times, thing = counted_name(name)
    if thing == name:
        return
    bundle = f", or “Bundle of {times} {thing}” to carry them as one" if times > 1 else ""
    stacks = times > 1 and any(each.levelled for each in table.game.entry_kinds if each.name == table.game.loot_kind)
    stack = f" To count them, add “{thing} ×{times}” as the kind {table.game.loot_kind}." if stacks else ""
    raise Refusal(f"“{name}” has a count, and the kind {kind.name} takes none. Write “{thing}”{bundle}.{stack}")


def held_entry(character: Character, kinds: list[str], name: str, detail: str | None = None) -> Entry:
    """The entry that a user means. Its detail is needed only where several share the name."""
    entries = character.all(*kinds)
    if by_label := [entry for entry in entries if not detail and fold(entry.label) == fold(name)]:
        return by_label[0]
    found = match(name, entries, f"{listed(kinds, 'or')} on {character.name}'s sheet", lambda entry: entry.name)
    namesakes = [entry for entry in entries if fold(entry.name) == fold(found.name)]
    if detail:
        return match(detail, namesakes, f"detail of {found.name}", lambda entry: entry.detail)
    if len(namesakes) > 1:
        raise Refusal(f"{character.name} has {listed(entry.label for entry in namesakes)}. Say which.")
    return found


def add_entry(
    table: Table, who: Who, kind: str, name: str, detail: str | None = None, *, lasts: Duration | None = None
) -> None:
    """Adds an entry. It is a timed one with `lasts`, or if its name or detail says how long it lasts."""
    character, known = acting(table, Character, who), entry_kind(table, kind)
    name, detail, lasts = with_duration(known, name, detail or "", lasts)
    entry = new_entry(table, kind, name, detail)
    if lasts is None:
        _add(table, character, entry)
        return
    lasts = starting(table, character, lasts)
    namesakes = (each for each in character.all(entry.kind) if fold(each.name) == fold(entry.name))
    held = next((each for each in namesakes if each.key == entry.key or not entry.detail), None)
    if held is None:
        _add(table, character, entry.but(lasts=lasts))
        return
    told = len(table.events)
    if known.levelled and not held.lasts:
        # What stacks gains a timed level, and keeps those that it had.
        with table.attempt():
            _add(table, character, entry.but(detail=held.detail, lasts=lasts))
    if len(table.events) == told:
        retime(table, character, held, lasts)


def with_duration(kind: EntryKind, name: str, detail: str, given: Duration | None) -> tuple[str, str, Duration | None]:
    """The name and the detail without the duration that either gives, and that duration."""
    texts = clean(name, most=limits.NOTE), clean(detail, "detail", limits.NOTE, required=False)
    (name, in_name), (detail, in_detail) = (
        split_duration(t, bare=not kind.portable, loose=kind.passing) for t in texts
    )
    durations = list(dict.fromkeys(filter(None, (given, in_name, in_detail))))
    if len(durations) > 1:
        raise Refusal(f"That gives different durations: {listed(each.left for each in durations)}. Keep one.")
    return name, detail, next(iter(durations), None)


def _add(table: Table, character: Character, entry: Entry) -> None:
    position = len(table.events)
    added = put_entry(table, character, entry, table.game.add_entry)
    _tell_of_entry(table, character, added, added.level, position)


def put_entry(table: Table, character: Character, entry: Entry, add: Callable[[Table, Any, Entry], Character]) -> Entry:
    """Puts an entry on a sheet by one of the game's hooks, and returns it as kept, with any new duration."""
    if len(character.entries) >= limits.ENTRIES:
        raise Refusal(f"A sheet holds {limits.ENTRIES} entries. Remove one of {character.name}'s first.")
    changed = table.put(add(table, character, entry))
    # The game may have kept it under its proper name, kind or detail, or added it to one that was there.
    before, key = {held.key: held for held in character.entries}, entry.key
    kept = [held for held in changed.entries if held.key == key]
    kept = kept or [held for held in changed.entries if before.get(held.key) != held]
    added = next(iter(kept), entry)
    if entry.lasts:
        added = added.but(lasts=entry.lasts)
        table.put(changed.replacing(added, added))
    return added if entry.lasts or added.key not in before else added.untimed


def remove_entry(table: Table, who: Who, kind: str, name: str, detail: str | None = None) -> None:
    character = acting(table, Character, who)
    drop_entry(table, character, held_entry(character, [entry_kind(table, kind).name], name, detail))


def drop_entry(table: Table, character: Character, entry: Entry) -> None:
    position = len(table.events)
    # Of several levels, a timed one is the first to go.
    character, entry = character.replacing(entry, entry.untimed) if entry.lasts else character, entry.untimed
    left = _level(table.put(table.game.remove_entry(table, character, entry)), entry)
    _tell_of_entry(table, character, entry, left if left < entry.level else 0, position)


def settable(table: Table) -> list[str]:
    return [*table.game.fields, *table.game.optional_fields, *SHARED_FIELDS]


def set_field(table: Table, who: Who, field: str, typed: str) -> None:
    character = acting(table, Character, who)
    field = match(field.replace("_", "-"), settable(table), f"field in {table.game.title}")
    if not table.settings.self_edit and not fields.is_text(type(character), field):
        table.require_gm("set a sheet's numbers while self-edit is off")
    if field in character.secret_fields:
        table.require_gm(f"set {character.name}'s {field}")
    position = len(table.events)
    changed = table.game.set_field(table, character, field, fields.parsed(character, field, typed))
    changed = table.put(changed.but(picture="") if field == "portrait" else changed)
    _tell(table, field_change(table, character, changed, field), character, position)


def set_picture(table: Table, who: Who, key: str) -> None:
    """Gives a character an uploaded portrait, in place of any other."""
    character, position = acting(table, Character, who), len(table.events)
    changed = table.put(character.but(picture=key, portrait=""))
    _tell(table, field_change(table, character, changed, "portrait"), character, position)


def field_change(table: Table, old: Character, new: Character, field: str) -> FieldSet:
    """The event, not yet emitted, that tells how a field differs between two sheets. A secret one is for the GMs."""
    was, now = fields.shown(old, field), fields.shown(new, field)
    filled = getattr(new, fields.attribute(field))
    if field == "portrait":
        was, now, filled = old.picture or was, new.picture or now, new.picture or filled
    wording = table.game.field_wording.get(field) or _SHARED_WORDING.get(field) or FieldWording()
    sentence = wording.filled if filled else wording.emptied
    return FieldSet(
        name=old.name,
        by=table.actor.name,
        field=wording.noun or field.replace("-", " "),
        old=was,
        new=now,
        sentence=sentence if was != now else "",
        audience=GMS_ONLY if field in (*old.secret_fields, *new.secret_fields) else None,
    )


def builder_step(table: Table, character: Character, key: str) -> Step:
    step = next((step for step in table.game.steps(table, character) if step.key == key), None)
    if step is None:
        raise OutOfDate("That step no longer applies. Open the builder again from /sheet.")
    return step


def take_step(table: Table, who: Who, key: str, answers: Answers) -> None:
    step = builder_step(table, acting(table, Character, who), key)
    if step.apply is None:
        raise OutOfDate("That step is already done.")
    step.apply(table, answers)


def _level(character: Character, entry: Entry) -> int:
    key = entry.key
    return next((held.level for held in character.all(entry.kind) if held.key == key), 0)


def _tell_of_entry(table: Table, character: Character, entry: Entry, level: int, position: int) -> None:
    """Tells of a changed entry. `character` is as they were, and `level` is what the entry is left at."""
    kind = next((kind for kind in table.game.entry_kinds if kind.name == entry.kind), EntryKind(entry.kind))
    was = _level(character, entry)
    changed = EntryChanged(
        name=character.name,
        kind=entry.kind,
        label=entry.but(level=1).label if was and level not in (0, was) else entry.label,
        added=level >= was,
        notable=kind.notable,
        level=level,
        sentence=kind.wording.sentence(was, level),
    )
    _tell(table, changed, character, position)


def _tell(table: Table, event: Event, character: Character, position: int) -> None:
    table.emit_cause(event.but(character=character.id, audience=event.audience or character.audience), position)
