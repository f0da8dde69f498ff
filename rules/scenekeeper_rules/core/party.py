"""Finding characters, and who may act for them."""

from collections.abc import Sequence
from typing import TypeVar

from .character import Character, Seat
from .names import fold, listed, match, split
from .refusal import Refusal
from .table import Table

C = TypeVar("C", bound=Character)
# A typed name, an id from a control, or nothing for the user's active character.
Who = str | int | None
EVERYONE = "Everyone"


class NoCharacter(Refusal):
    """The way forward is to make one."""


def seat_of(table: Table, user: int) -> Seat:
    return table.first(Seat, owner=user) or Seat(owner=user)


def controls(table: Table, character: Character) -> bool:
    return table.actor.is_gm or table.actor.user in (character.owner, *character.borrowers)


def active(table: Table, sheet: type[C]) -> C | None:
    character = table.maybe(sheet, seat_of(table, table.actor.user).active)
    return character if character and character.open and controls(table, character) else None


def playable(table: Table, sheet: type[C]) -> list[C]:
    """The characters that the user may act for, their own first."""
    mine = [character for character in table.find(sheet) if controls(table, character)]
    return sorted(mine, key=lambda character: (character.owner != table.actor.user, character.role == "npc"))


def named(table: Table, sheet: type[C], who: Who) -> C:
    """Anyone's character: a target, or a sheet to read."""
    if isinstance(who, int) and who:
        character = table.get(sheet, who)
        if not character.open:
            raise Refusal(f"{character.name} has left the campaign.")
        return character
    if isinstance(who, str) and who.strip():
        return _called(table, sheet, who)
    if found := active(table, sheet):
        return found
    if names := [character.name for character in playable(table, sheet)]:
        raise Refusal(f"You have no active character. Say who with the character option: {listed(names, 'or')}.")
    raise NoCharacter("You have no character here yet. Make one with /character create.")


def _called(table: Table, sheet: type[C], name: str) -> C:
    """A move reads secrets too, so here a hidden character is neither found nor suggested."""
    if (found := table.first(sheet, name=name)) and found.seen_by(table.actor):
        return found
    return match(name, (c for c in table.find(sheet) if c.seen_by(table.actor)), "character", lambda c: c.name)


def acting(table: Table, sheet: type[C], who: Who) -> C:
    """A character that the user may act for: their own, one lent to them, or for a GM anyone."""
    character = named(table, sheet, who)
    if not controls(table, character):
        raise Refusal(f"{character.name} is not your character. Only their player or a GM can do that.")
    return character


def party(table: Table, sheet: type[C]) -> list[C]:
    """The active characters who are not away."""
    seated = {seat.active for seat in table.find(Seat)}
    return [c for c in table.find(sheet) if c.id in seated and c.role != "npc" and not c.away]


def roster(table: Table, sheet: type[C]) -> list[C]:
    """Every player character and companion, the party first."""
    present = {character.id for character in party(table, sheet)}
    return sorted((c for c in table.find(sheet) if c.role != "npc"), key=lambda c: c.id not in present)


def names_in(table: Table, typed: str) -> list[str]:
    """The names in a list with commas, where a character's own name may hold commas too."""
    parts, names = split(typed), []
    whole = {tuple(map(fold, split(sheet.name))): sheet.name for sheet in table.find(Character)}
    lengths = sorted({len(key) for key in whole if key}, reverse=True)
    at = 0
    while at < len(parts):
        key = next((key for n in lengths if (key := tuple(map(fold, parts[at : at + n]))) in whole), None)
        names.append(whole[key] if key else parts[at])
        at += len(key) if key else 1
    return names


def called_on(table: Table, sheet: type[C], who: str | Sequence[Who] | None) -> list[C]:
    """Those whom a GM names, in a list or with commas between. With nobody named, or Everyone, the party."""
    names = names_in(table, who) if isinstance(who, str) else who or ()
    called = [] if names else party(table, sheet)
    for one in names:
        everyone = isinstance(one, str) and fold(one) == fold(EVERYONE) and not table.first(sheet, name=one)
        called += party(table, sheet) if everyone else [named(table, sheet, one)]
    if not called:
        raise Refusal("There is nobody in the party to call on. Players join with /character create.")
    return list({character.id: character for character in called}.values())
