"""The step after every move that keeps seats and prompts in step with loans, names and GMs."""

import re

from ..audience import ONLOOKER, Actor, gms_and
from ..base_prompt import BasePrompt
from ..character import Character, Seat
from ..party import own_character
from ..table import Table
from .turns import end_turns


def keep_up(table: Table, gms_before: tuple[int, ...]) -> None:
    """Follows up who has acted, and any change to a character's name or players, or to the GMs."""
    end_turns(table)
    changed = [(was, now) for was, now in table.changed(Character) if was]
    passed_on = {now.id: (was, now) for was, now in changed if was.keepers != now.keepers}
    for was, now in passed_on.values():
        _unseat_former_players(table, was, now)
    if passed_on or table.campaign.gms != gms_before:
        for prompt in table.find(BasePrompt):
            _readdress(table, prompt, *passed_on.get(prompt.character or 0, ()))
    for was, now in changed:
        if was.name != now.name:
            _rename_in_prompts(table, was.name, now)
    for _, prompt in table.changed(BasePrompt):
        if prompt.closing and prompt.closing.choice and _answered_in_secret(table, prompt):
            table.put(prompt.answered())


def return_to_own(table: Table, seat: Seat) -> None:
    """Seats a user at their own character again, once they can no longer play their active one."""
    own = own_character(seat, table.find(Character, owner=seat.owner))
    table.put(seat.but(active=own and own.id, own=None))


def _unseat_former_players(table: Table, was: Character, now: Character) -> None:
    for seat in table.find(Seat):
        if seat.active == now.id and seat.owner in was.keepers and seat.owner not in now.keepers:
            return_to_own(table, seat)


def _readdress(table: Table, prompt: BasePrompt, was: Character | None = None, now: Character | None = None) -> None:
    """Makes a prompt wait on whoever should answer it now. A secret passes from former players to present ones."""
    passed = prompt
    if prompt.audience and was and now and set(was.keepers) & set(prompt.audience.users):
        others = (user for user in prompt.audience.users if user not in was.keepers)
        passed = prompt.but(audience=gms_and(*others, *now.keepers))
    if (addressed := passed.addressed(table.maybe(Character, prompt.character), table.campaign.gms)) != prompt:
        table.put(addressed)


def _rename_in_prompts(table: Table, old: str, character: Character) -> None:
    # Longer names are matched first and left alone, so that renaming Wolf does not touch Wolf 2.
    longer = (other.name for other in table.find(Character) if old in other.name and other.id != character.id)
    names = "|".join(map(re.escape, sorted({old, *longer}, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w)")

    def renamed(text: str) -> str:
        return pattern.sub(lambda found: character.name if found[0] == old else found[0], text)

    for prompt in table.find(BasePrompt):
        if prompt.character == character.id:
            # Their own choices are deeds, such as Dodge, which a name could only match by chance.
            reworded = prompt.but(name=character.name if prompt.name == old else prompt.name)
        else:
            reworded = prompt.but(choices=tuple(choice.but(label=renamed(choice.label)) for choice in prompt.choices))
        if (reworded := reworded.but(question=renamed(prompt.question))) != prompt:
            table.put(reworded)


def _answered_in_secret(table: Table, prompt: BasePrompt) -> bool:
    """Whether the action hid something from a reader of the prompt, which naming the choice might give away."""
    users = prompt.audience.users if prompt.audience else (ONLOOKER.user,)
    readers = [Actor(user, "") for user in users if user not in table.campaign.gms]
    concerning = (event for event in table.events if event.character in (None, prompt.character or event.character))
    return any(event.seen_by(reader) != event for event in concerning for reader in readers)
