"""Bringing a character file into a campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from ..core import limits
from ..core.audience import ONLOOKER
from ..core.character import Character, Entry
from ..core.events import Event, Shared
from ..core.fields import attribute
from ..core.model import FreeText
from ..core.moves.characters import dismiss, enrol, joining, seat
from ..core.moves.sheets import field_change, settable
from ..core.names import fold, listed
from ..core.refusal import OutOfDate, Refusal
from ..core.table import Table
from .characters import LOCAL, CharacterTree, with_companions


class CharacterImported(Event):
    """A sheet was added or replaced from a file or a text."""

    TAG = "character.imported"

    name: FreeText
    by: FreeText
    replaced: bool

    def tell(self) -> str:
        if self.replaced:
            return f"{self.by} replaced {self.name}'s sheet with an import."
        return f"{self.name} joins the story, on a sheet that {self.by} brought."

    def in_common(self) -> Shared | None:
        return None if self.replaced else joining(self.name)

    def matters(self) -> bool:
        return not self.replaced


class SheetRewritten(Event):
    """What a file changed on a sheet, besides the fields of /character set."""

    TAG = "character.rewritten"

    name: FreeText
    gained: tuple[FreeText, ...] = ()
    lost: tuple[FreeText, ...] = ()
    # The entries whose counters or homebrew differ, and the sheet's other fields that do.
    altered: tuple[FreeText, ...] = ()

    def tell(self) -> str:
        sentences = (
            f"{self.name} gains {listed(self.gained)}." if self.gained else "",
            f"{self.name} loses {listed(self.lost)}." if self.lost else "",
            f"The import also changes {self.name}'s {listed(self.altered)}." if self.altered else "",
        )
        return " ".join(filter(None, sentences))


@dataclass(frozen=True)
class ImportPlan:
    """What an import would do."""

    household: CharacterTree
    # The sheet that the file's would replace, followed by its companions.
    replaced: tuple[Character, ...]
    # The new name of each companion whose own is taken here.
    renamed: Mapping[str, str]

    @property
    def revision(self) -> int:
        """A number that changes whenever what would be overwritten does."""
        return max((character.revision for character in self.replaced), default=0)

    @property
    def leaving(self) -> list[Character]:
        staying = {fold(member.name) for member in self.household.members}
        return [character for character in self.replaced if fold(character.name) not in staying]


def plan_import(table: Table, household: CharacterTree) -> ImportPlan:
    if not table.settings.self_edit:
        table.require_gm("import a sheet while self-edit is off")
    if any(member.role == "npc" for member in household.members):
        table.require_gm("import an NPC")
    namesake = table.first(Character, name=household.character.name)
    if namesake and not table.actor.is_gm and namesake.owner != table.actor.user:
        raise Refusal(f"{namesake.name} is someone else's character here. Give yours another with the name option.")
    replaced = tuple(with_companions(table, namesake)) if namesake else ()
    renamed = _free_names(table, household, replaced[1:])
    household = _fitted(table, household.character, household.companions, renamed)
    for member in household.members:
        _hold_to_allowances(table, member)
    return ImportPlan(household, replaced, renamed)


def _free_names(table: Table, household: CharacterTree, replaced: Sequence[Character]) -> dict[str, str]:
    """New names for companions whose own are taken. A replaced one's is free, so a file finds its sheets again."""
    own = {companion.id for companion in replaced}
    taken = {fold(other.name) for other in table.find(Character) if other.id not in own}
    taken.add(fold(household.character.name))
    clashing = [companion.name for companion in household.members[1:] if fold(companion.name) in taken]
    taken |= {fold(member.name) for member in household.members}
    renamed = {}
    for name in clashing:
        numbered = (f"{name[: limits.NAME - 5]} {number}" for number in count(2))
        renamed[name] = next(each for each in numbered if fold(each) not in taken)
        taken.add(fold(renamed[name]))
    return renamed


def _fitted(
    table: Table, keeper: Character, companions: Sequence[CharacterTree], renamed: Mapping[str, str]
) -> CharacterTree:
    named = ((own.character.but(name=renamed.get(own.character.name, own.character.name)), own) for own in companions)
    fitted = tuple(_fitted(table, character, own.companions, renamed) for character, own in named)
    return CharacterTree(table.game.fitted(table, keeper), fitted)


def _hold_to_allowances(table: Table, character: Character) -> None:
    """Refuses a player's sheet that is past the game's allowances, but for what the replaced one already had."""
    old = table.first(Character, name=character.name)
    allowed = set(table.game.excesses(table, old)) if old else set()
    over = [excess for excess in table.game.excesses(table, character) if excess not in allowed]
    if over and not table.actor.is_gm:
        raise Refusal(
            f"{character.name} has more than a player may take here: {listed(over)}. Change that, or ask a GM "
            "to import it and pass it to you with /character hand."
        )


def import_character(table: Table, household: CharacterTree, revision: int) -> None:
    """Adds or replaces a character, and tells the table. `revision` is that of the agreed `ImportPlan`."""
    plan = plan_import(table, household)
    if plan.revision != revision:
        name = household.character.name
        raise OutOfDate(f"{name} has changed since that preview, so nothing was imported. Import the file again.")
    old = plan.replaced[0] if plan.replaced else None
    owner = old.owner if old else None if household.character.role == "npc" else table.actor.user
    character = _settle(table, plan.household, owner, old.parent if old else None)
    for companion in plan.leaving:
        dismiss(table, companion)
    if owner == table.actor.user and character.role == "player":
        seat(table, owner, character)
    table.final = True
    told = CharacterImported(name=character.name, by=table.actor.name, replaced=old is not None)
    table.emit(told.but(character=character.id, audience=character.audience))
    for was in plan.replaced:
        if was not in plan.leaving:
            _tell_changes(table, was, table.get(Character, was.id))


def _tell_changes(table: Table, old: Character, new: Character) -> None:
    """Tells each changed field as /character set would, and then the rest as far as the table may see it."""
    differing = [field for field in settable(table) if getattr(old, attribute(field)) != getattr(new, attribute(field))]
    differing += ["portrait"] if old.picture != new.picture and "portrait" not in differing else []
    events: list[Event] = [field_change(table, old, new, field) for field in differing]
    rest = _rewritten(table, old.redacted(ONLOOKER), new.redacted(ONLOOKER))
    for event in (*events, rest) if rest.tell() else events:
        table.emit(event.but(character=new.id, audience=event.audience or new.audience))


def labelled(table: Table, sheet: Character) -> dict[tuple[str, str], Entry]:
    """A sheet's entries by kind and label, where a stack is labelled with its count."""
    stacks = {kind.name for kind in table.game.entry_kinds if kind.portable}
    return {(entry.kind, entry.as_stack if entry.kind in stacks else entry.label): entry for entry in sheet.entries}


def _rewritten(table: Table, old: Character, new: Character) -> SheetRewritten:
    before, after = labelled(table, old), labelled(table, new)
    skipped = {*LOCAL, *map(attribute, settable(table))}
    others = (field for field in type(new).model_fields if field not in {*skipped, "entries", "picture"})
    return SheetRewritten(
        name=new.name,
        gained=tuple(key[1] for key in after if key not in before),
        lost=tuple(key[1] for key in before if key not in after),
        altered=(
            *(field.strip("_").replace("_", " ") for field in others if getattr(old, field) != getattr(new, field)),
            *(key[1] for key, entry in after.items() if before.get(key, entry) != entry),
        ),
    )


def _settle(table: Table, household: CharacterTree, owner: int | None, parent: int | None) -> Character:
    if old := table.first(Character, name=household.character.name):
        # Keeping the id keeps the character's place in open scenes and in the log.
        ties = {field: getattr(old, field) for field in LOCAL}
        character = table.put(household.character.but(**ties | {"parent": parent}))
    else:
        # A new NPC waits off stage, known only to those who may look where they were imported.
        left_in = table.channel if owner is None and parent is None else None
        character = enrol(table, household.character.but(owner=owner, parent=parent, left_in=left_in))
    for companion in household.companions:
        _settle(table, companion, owner, character.id)
    return character
