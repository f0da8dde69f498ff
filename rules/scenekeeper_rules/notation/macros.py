"""Saving and deleting macros."""

from functools import cached_property

from ..core.audience import gms_and
from ..core.character import Character
from ..core.events import Noted
from ..core.names import clean, match
from ..core.party import party
from ..core.refusal import Refusal
from ..core.table import Table
from . import limits
from .parser import parses
from .reading import name_key, read_all
from .scope import NAME, Macro, OwnMacro, Scope, SharedMacro, as_name, by_key, own_macros, sheet_numbers
from .typed import tidy


class _Trial(Scope):
    """The names that a new macro may use. It may be rolled for anyone, so any player's numbers will do."""

    def __init__(self, table: Table, macro: Macro) -> None:
        super().__init__(table)
        own = own_macros(table) if isinstance(macro, OwnMacro) else []
        self.macros = by_key([*table.find(SharedMacro), *own, macro])

    @cached_property
    def numbers(self) -> dict[str, int]:
        table = self._table
        sheets = [table.game.sheet(name="Anyone"), *party(table, Character), *filter(None, [self.character])]
        return {name: 1 for sheet in sheets for name in sheet_numbers(table, sheet)}


def save_macro(table: Table, typed_name: str, expression: str, *, shared: bool = False) -> None:
    """Saves a roll under a name.

    Saving a name again replaces its roll, and the buttons already posted for it follow.
    """
    if shared:
        table.require_gm("save a macro for the whole campaign")
    name, user = _name(typed_name), table.actor.user
    held = by_key(table.find(SharedMacro) if shared else own_macros(table))
    if name_key(name) not in held and len(held) >= limits.MACROS:
        raise Refusal(f"That would pass the limit of {limits.MACROS} macros. Delete one first.")
    new = SharedMacro(expression="") if shared else OwnMacro(expression="", owner=user, audience=gms_and(user))
    macro = held.get(name_key(name), new).but(name=name, expression=tidy(expression))
    trial = _Trial(table, macro)
    if name_key(name) in map(name_key, trial.numbers):
        raise Refusal(f"@{name} is already a number on the sheets here. Choose another name, such as {name}_roll.")
    read_all(f"@{name}", trial)
    table.put(macro)
    table.personal = not shared
    if shared:
        was = f" It replaces @{old.name}: {old.expression}" if (old := held.get(name_key(name))) else ""
        table.emit(
            Noted(text=f"{table.actor.name} saved @{name} for the campaign: {macro.expression}{'.' * bool(was)}{was}")
        )


def own_macro_named(table: Table, typed_name: str) -> Macro | None:
    return by_key(own_macros(table)).get(name_key(_name(typed_name)))


def deletable(table: Table) -> list[Macro]:
    return [*own_macros(table), *(table.find(SharedMacro) if table.actor.is_gm else [])]


def delete_macro(table: Table, which: str | int) -> None:
    """Deletes a macro by its id or name. By name, the user's own goes before the campaign's."""
    macros = [*own_macros(table), *table.find(SharedMacro)]
    if isinstance(which, int):
        macro = usable_macro(table, which)
    else:
        found = by_key(reversed(macros)).get(name_key(as_name(which)))
        macro = found or match(as_name(which), macros, "macro", lambda each: each.name)
    if isinstance(macro, SharedMacro):
        table.require_gm("delete a macro of the whole campaign")
        table.emit(Noted(text=f"{table.actor.name} deleted the campaign's macro @{macro.name}."))
    table.delete(macro)
    table.personal = isinstance(macro, OwnMacro)


def usable_macro(table: Table, macro_id: int) -> Macro:
    macro = table.maybe(Macro, macro_id)
    if macro is None or macro.owner not in (None, table.actor.user):
        raise Refusal("That macro has been deleted. /macro list shows the ones that you can roll.")
    return macro


def _name(typed: str) -> str:
    name = as_name(clean(typed, "macro's name", limits.MACRO_NAME))
    if not NAME.fullmatch(name):
        raise Refusal("A macro's name starts with a letter and has only letters, digits and spaces, like Sneak attack.")
    if parses(name.replace("_", " ")) or parses(name_key(name)):
        raise Refusal(f"{name} is itself a roll, so it cannot name a macro. Choose another name.")
    return name
