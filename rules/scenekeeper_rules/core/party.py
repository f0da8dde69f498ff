"""Finding characters, and who may act for them."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .character import Character, Seat
from .names import fold, listed, match, split
from .refusal import Refusal
from .scene import Scene
from .table import Table

C = TypeVar("C", bound=Character)
# A typed name, an id from a control, or nothing for the user's active character.
Who = str | int | None
EVERYONE = "Everyone"


class NoCharacter(Refusal):
    """The refusal of a user who has no character. The way forward is to make one."""


def seat_of(table: Table, user: int) -> Seat:
    return table.first(Seat, owner=user) or Seat(owner=user)


def own_character(seat: Seat, characters: Iterable[C]) -> C | None:
    """The character of their own whom this user last played, or else their newest."""
    own = [character for character in characters if character.owner == seat.owner and character.role == "player"]
    return next((c for last in (seat.active, seat.own) for c in own if c.id == last), own[-1] if own else None)


def controls(table: Table, character: Character) -> bool:
    """Whether the user may act for the character."""
    return table.actor.is_gm or table.actor.user in character.keepers


def active(table: Table, sheet: type[C]) -> C | None:
    """The character whom the user is playing."""
    character = table.maybe(sheet, seat_of(table, table.actor.user).active)
    return character if character and character.open and controls(table, character) else None


def playable(table: Table, sheet: type[C]) -> list[C]:
    """The characters that the user may act for, their own first."""
    mine = [character for character in table.find(sheet) if controls(table, character)]
    return sorted(mine, key=lambda character: (character.owner != table.actor.user, character.role == "npc"))


def named(table: Table, sheet: type[C], who: Who) -> C:
    """The character who is meant, whoever's they are: a target, or a sheet to read."""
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
    """The character of this name. One that is hidden from the user is neither found nor suggested."""
    if (found := table.first(sheet, name=name)) and found.seen_by(table.actor):
        return found
    return match(name, (c for c in table.find(sheet) if c.seen_by(table.actor)), "character", lambda c: c.name)


def acting(table: Table, sheet: type[C], who: Who) -> C:
    """A character that the user may act for: their own, one lent to them, or for a GM anyone."""
    character = named(table, sheet, who)
    if not controls(table, character):
        raise table.gm_refusal(f"{character.name} is not your character. Only their player or a GM can do that.")
    table.acted_for = table.acted_for or character.id
    return character


def party(table: Table, sheet: type[C]) -> list[C]:
    """The active characters who are not away. Whoever is playing someone else's keeps their own in it too."""
    characters, seats = {c.id: c for c in table.find(sheet)}, table.find(Seat)
    borrowing = (s for s in seats if s.active in characters and characters[s.active].owner != s.owner)
    own = (own_character(seat, characters.values()) for seat in borrowing)
    seated = {seat.active for seat in seats} | {character.id for character in own if character}
    return [c for c in characters.values() if c.id in seated and c.role != "npc" and not c.away]


def named_elsewhere(table: Table) -> set[int]:
    """The characters whom a scene in another channel names, even one that the user may not know of."""
    return {
        each for scene in table.find_even_unseen(Scene) if scene.channel != table.channel for each in scene.characters
    }


def party_here(table: Table, sheet: type[C]) -> list[C]:
    """Those whom this channel's scenes name and, unless each of them names its own, the party that is not elsewhere."""
    scenes = [scene for scene in table.find(Scene) if scene.channel == table.channel]
    here = {each for scene in scenes for each in scene.characters}
    if not scenes or not all(scene.characters for scene in scenes):
        here |= {character.id for character in party(table, sheet)} - named_elsewhere(table)
    return [character for character in table.find(sheet) if character.id in here and not character.away]


def roster(table: Table, sheet: type[C]) -> list[C]:
    """Every player character and companion, the party first."""
    present = {character.id for character in party(table, sheet)}
    return sorted((c for c in table.find(sheet) if c.role != "npc"), key=lambda c: c.id not in present)


def names_in(table: Table, typed: str) -> list[str]:
    """The names in a list with commas, where a character's own name may hold commas too."""
    parts, names = split(typed), []
    known = (sheet for sheet in table.find(Character) if sheet.seen_by(table.actor))
    whole = {tuple(map(fold, split(sheet.name))): sheet.name for sheet in known}
    lengths = sorted({len(key) for key in whole if key}, reverse=True)
    at = 0
    while at < len(parts):
        key = next((key for n in lengths if (key := tuple(map(fold, parts[at : at + n]))) in whole), None)
        names.append(whole[key] if key else parts[at])
        at += len(key) if key else 1
    return names


def called_on(table: Table, sheet: type[C], who: str | Sequence[Who] | None) -> list[C]:
    """Those whom a GM names, in a list or with commas between. With nobody named, or Everyone, all who are here."""
    names = names_in(table, who) if isinstance(who, str) else who or ()
    called = [] if names else party_here(table, sheet)
    for one in names:
        everyone = isinstance(one, str) and fold(one) == fold(EVERYONE) and not table.first(sheet, name=one)
        called += party_here(table, sheet) if everyone else [named(table, sheet, one)]
    if not called and party(table, sheet):
        raise Refusal("Nobody in the party is here. /party says where they are, and you can name whom you mean.")
    if not called:
        raise Refusal("There is nobody in the party to call on. Players join with /character create.")
    return list({character.id: character for character in called}.values())
