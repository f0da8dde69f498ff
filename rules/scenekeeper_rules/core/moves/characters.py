"""A character's life in the campaign: made, used, renamed, lent, retired."""

from typing import TypeVar

from .. import limits
from ..character import Character, Seat
from ..events import Event, Noted, Shared, Written
from ..model import FreeText, UserId
from ..names import clean
from ..party import Who, acting, own_character, seat_of
from ..prompts import Prompt
from ..refusal import OutOfDate, Refusal
from ..table import Table
from .upkeep import return_to_own

C = TypeVar("C", bound=Character)


def joining(name: str) -> Shared:
    return Shared((name,), "join the story")


class CharacterMoved(Event):
    """A character joined the campaign, or retired from it."""

    TAG = "character.moved"

    name: FreeText
    joined: bool

    def tell(self) -> str:
        return f"{self.name} {'joins' if self.joined else 'leaves'} the story."

    def in_common(self) -> Shared | None:
        return joining(self.name) if self.joined else None

    def matters(self) -> bool:
        return True


class Entrusted(Noted):
    """A character is lent or handed over. The id lets the name in the text be found when its user is erased."""

    TAG = "character.entrusted"

    user: UserId


def free_name(table: Table, typed: str, keeping: int = 0) -> str:
    """The typed name, cleaned. It is refused if any character but `keeping` has it."""
    name = clean(typed)
    namesake = table.first(Character, name=name)
    if namesake and namesake.id != keeping:
        raise Refusal(f"There is already a character called {namesake.name}. Choose another name.")
    return name


def enrol(table: Table, character: C) -> C:
    """Puts a new character of any role, within the limits and under a name that is free."""
    free_name(table, character.name)
    table.require_room(Character, limits.CHARACTERS, "characters in a campaign; retire some first")
    if character.owner and len(table.find(Character, owner=character.owner)) >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(f"A player can have {limits.CHARACTERS_PER_PLAYER} characters at once. Retire one first.")
    return table.put(character)


def numbered_names(table: Table, typed: str, count: int) -> list[str]:
    """Free names for a batch of NPCs: "Ogre", or "Bandit 1", "Bandit 2"."""
    name = clean(typed, most=limits.NAME - 4)
    namesake = table.first(Character, name=name)
    if count == 1 and not namesake:
        return [name]
    names: list[str] = []
    name, number = (namesake.name[: limits.NAME - 4], 1) if namesake else (name, 0)
    while len(names) < count:
        number += 1
        if not table.first(Character, name=f"{name} {number}"):
            names.append(f"{name} {number}")
    return names


def seat(table: Table, user: int, character: Character) -> None:
    """Makes a character this user's active one."""
    place = seat_of(table, user)
    own = None if character.owner == user else own_character(place, table.find(Character, owner=user))
    table.put(place.but(active=character.id, own=own and own.id))


def create(table: Table, name: str) -> Character:
    made: Character = table.game.new_character(table, clean(name))
    character = enrol(table, made.but(owner=table.actor.user))
    seat(table, table.actor.user, character)
    table.emit(CharacterMoved(character=character.id, name=character.name, joined=True))
    return character


def use(table: Table, who: Who) -> None:
    character = acting(table, Character, who)
    seat(table, table.actor.user, character)
    table.emit(Noted(character=character.id, text=f"{table.actor.name} now plays {character.name}."))


def owned(table: Table, who: Who) -> Character:
    """A character that is the user's own, or anyone's for a GM: borrowing is not enough."""
    character = acting(table, Character, who)
    if not table.actor.is_gm and character.owner != table.actor.user:
        raise table.gm_refusal(f"{character.name} is only lent to you. Their player or a GM can do that.")
    return character


def rename(table: Table, who: Who, name: str) -> None:
    character = owned(table, who)
    renamed = table.put(character.but(name=free_name(table, name, keeping=character.id)))
    table.game.renamed(table, renamed, character.name)
    table.emit(Noted(character=character.id, text=f"{character.name} is now called {renamed.name}."))


def toggle_away(table: Table, who: Who, to: bool | None = None) -> None:
    """Takes a character out of the party or brings them back. A button says which it was drawn `to` do."""
    character = acting(table, Character, who)
    if character.away == to:
        raise OutOfDate
    table.put(character.but(away=not character.away))
    state = (
        "is back with the party"
        if character.away
        else "is away until they roll or speak, or /character away is used again"
    )
    table.emit(Noted(character=character.id, text=f"{character.name} {state}."))


def come_back_by_acting(table: Table) -> None:
    """Brings back whoever is away, and whose own player has just rolled, acted in a scene or spoken for them."""
    for event in tuple(table.events):
        # A secret deed would be given away.
        if event.audience or not (event.dice or event.scene or isinstance(event, Written)):
            continue
        character = table.maybe(Character, event.character)
        if not (character and character.open and character.away and table.actor.user in character.keepers):
            continue
        # A GM who has a character also deals them blows and loot.
        if not table.actor.is_gm or isinstance(event, Written) or table.acted_for == character.id:
            toggle_away(table, character.id)
            table.personal = False


def toggle_loan(table: Table, who: Who, user: int, user_name: str) -> None:
    """Lends a character to this user, or ends that loan. Naming their owner ends every loan."""
    character = owned(table, who)
    if user == character.owner:
        if not character.borrowers:
            raise Refusal(f"{character.name} is already {user_name}'s own. Name someone else to lend them to.")
        borrowers, text = (), f"{character.name} is back with {user_name} alone."
        table.put(character.but(borrowers=borrowers))
    elif user in character.borrowers:
        table.put(character.but(borrowers=tuple(other for other in character.borrowers if other != user)))
        text = f"{character.name} is no longer lent to {user_name}."
    else:
        table.put(character.but(borrowers=(*character.borrowers, user)))
        text = f"{user_name} can now act for {character.name}. The same command again ends the loan."
    table.emit(Entrusted(character=character.id, text=text, user=user))


def release(table: Table, character: Character) -> None:
    """Ends what a character who is leaving was in the middle of, and each question for or about them."""
    table.game.release(table, character)
    for prompt in table.find(Prompt):
        if character.id in (prompt.character, prompt.parent):
            table.put(prompt.lapsed())


def dismiss(table: Table, character: Character) -> None:
    """Takes a character out of play, with their companions."""
    table.put(character.but(open=False))
    release(table, character)
    for companion in table.find(Character, parent=character.id):
        dismiss(table, companion)
    for place in table.find(Seat):
        if place.active == character.id:
            return_to_own(table, place)


def retire(table: Table, who: Who) -> None:
    character = owned(table, who)
    dismiss(table, character)
    table.emit(CharacterMoved(character=character.id, name=character.name, joined=False))
