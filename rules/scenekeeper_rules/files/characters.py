"""The character file: one sheet, with its companions and the homebrew that it holds."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from ..core import limits
from ..core.audience import Actor
from ..core.character import Character, Entry
from ..core.fields import attribute
from ..core.memory import MemoryCampaign
from ..core.names import fold, listed, match
from ..core.pictures import PORTRAIT_SIDE, key_for
from ..core.refusal import Refusal
from ..core.table import Game, Table
from .fitting import checked, fit, refuse_unknown, rekeyed
from .header import inside, opened
from .kinds import CHARACTER
from .pictures import from_text, to_text

# A file without a picture is written as format 1, which an older release reads unless it lacks one of its fields.
FORMAT = 2
# What ties a sheet to one campaign, and so stays behind.
LOCAL = frozenset({"id", "revision", "owner", "parent", "channel", "left_in", "open", "audience", "borrowers"})
_READER = Actor(1, "")


@dataclass(frozen=True)
class CharacterTree:
    """A character and their companions, each of whom may have their own."""

    character: Character
    companions: tuple["CharacterTree", ...] = ()
    # The bytes of their uploaded portrait.
    picture: bytes = b""

    @property
    def members(self) -> list[Character]:
        return [self.character, *(member for companion in self.companions for member in companion.members)]

    @property
    def pictures(self) -> list[bytes]:
        return [data for data in (self.picture, *(p for each in self.companions for p in each.pictures)) if data]


def with_companions(table: Table, character: Character) -> list[Character]:
    companions = table.find(Character, parent=character.id)
    return [character, *(member for companion in companions for member in with_companions(table, companion))]


def write_character(table: Table, character: Character, pictures: Mapping[str, bytes] = MappingProxyType({})) -> bytes:
    """The file of a character as the table's viewer sees them. `pictures` has the portraits, by key."""
    document = {"format": FORMAT if pictures else 1, "system": table.game.key} | _sheet(table, character, pictures)
    return json.dumps(document, ensure_ascii=False, indent=2).encode() + b"\n"


def _sheet(table: Table, character: Character, pictures: Mapping[str, bytes]) -> dict[str, Any]:
    fields = character.model_dump(mode="json", by_alias=True, exclude={*LOCAL, "entries", "picture"})
    companions = table.find(table.game.sheet, parent=character.id)
    return {
        "name": character.name,
        "version": character.VERSION,
        **fields,
        **table.game.derived(table, character),
        "entries": [_loose(entry).model_dump(mode="json", exclude_defaults=True) for entry in character.entries],
        "companions": [_sheet(table, companion, pictures) for companion in companions],
        **({"picture": to_text(pictures[character.picture])} if character.picture in pictures else {}),
    }


def _loose(entry: Entry) -> Entry:
    """The entry without the scene that times it, which is one campaign's own."""
    return entry.but(lasts=entry.lasts.but(scene=None)) if entry.lasts else entry


def _empty_table(game: Game[Any]) -> Table:
    """A table with nothing on it, at which a sheet can be tried."""
    return MemoryCampaign(game, gms=(_READER.user,)).view(_READER)


def read_character(document: dict[str, Any], game: Game[Any], user: int = 0) -> CharacterTree:
    """The sheets in a file. Their portraits have the keys under which this user's would be kept."""
    tree = _tree(opened(document, CHARACTER, game, FORMAT), _empty_table(game), user)
    names = [fold(member.name) for member in tree.members]
    if len(names) > limits.CHARACTERS_PER_PLAYER:
        raise Refusal(f"A character file holds at most {limits.CHARACTERS_PER_PLAYER} sheets, companions included.")
    if len(set(names)) < len(names):
        raise Refusal("Two sheets in the file have the same name. Rename one.")
    return tree


def _tree(given: Any, table: Table, user: int) -> CharacterTree:
    if not isinstance(given, dict):
        raise Refusal("A sheet should be an object in { }.")
    fields = rekeyed(given, ["companions", "picture"])
    listing = fields.pop("companions", None) or []
    if not isinstance(listing, list) or len(listing) >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(f"The field companions should be a list of fewer than {limits.CHARACTERS_PER_PLAYER} sheets.")
    with inside("picture"):
        picture = from_text(text, PORTRAIT_SIDE) if (text := fields.pop("picture", None)) else b""
    character = _character(fields | {"picture": key_for(user, picture) if picture else ""}, table)
    if picture and character.portrait:
        raise Refusal("A sheet has a portrait link or a picture, not both. Remove one.")
    companions = []
    for number, companion in enumerate(listing, start=1):
        with inside(f"companion #{number}"):
            companions.append(_tree(companion, table, user))
    return CharacterTree(character, tuple(companions), picture)


def _character(given: dict[str, Any], table: Table) -> Character:
    game = table.game
    required = ["name", *map(attribute, game.fields)]
    ignored = {*LOCAL, *game.derived(table, game.sheet(name="Anyone"))}
    fields = {k: v for k, v in rekeyed(given, ["version", *required, *ignored]).items() if k not in ignored}
    version = fit(fields.pop("version", game.sheet.VERSION), int, "version")
    if version not in range(1, game.sheet.VERSION + 1):
        raise Refusal(f"This release reads sheets up to version {game.sheet.VERSION}. Update Scenekeeper.")
    known = [field for field in game.sheet.model_fields if field not in LOCAL]
    fields = rekeyed(game.sheet.upgraded(fields, int(version)), known)
    refuse_unknown(fields, known)
    fitted = fit(fields, game.sheet)
    if missing := [field for field in required if field not in fitted]:
        verb = "fields {} are" if len(missing) > 1 else "field {} is"
        raise Refusal(f"The {verb.format(listed(missing))} missing. /character export shows a whole file.")
    character: Character = checked(game.sheet, fitted)
    with inside("orders"):
        orders = tuple(match(order, game.standing_orders, "standing order") for order in character.orders)
    character = character.but(entries=_entries(character, table), orders=orders)
    game.describe(table, character)
    return character


def _entries(character: Character, table: Table) -> tuple[Entry, ...]:
    entries: dict[tuple[str, str, str], Entry] = {}
    for number, given in enumerate(character.entries, start=1):
        with inside(f"entries #{number} ({given.name})"):
            entry = _entry(_loose(given), table)
            if entry.key in entries:
                raise Refusal("It is on the sheet twice. Keep one.")
            entries[entry.key] = entry
    return tuple(entries.values())


def _entry(given: Entry, table: Table) -> Entry:
    game = table.game
    kind = match(given.kind, game.entry_kinds, f"kind of entry in {game.title}", lambda known: known.name)
    if given.homebrew is not None:
        return with_checked_homebrew(given.but(kind=kind.name), game)
    # Only homebrew can name a counter with capitals.
    entry = given.but(kind=kind.name, counters={name.lower(): count for name, count in given.counters.items()})
    if kind.closed:
        return entry.but(name=match(entry.name, table.catalogue.shelf(kind.name), kind.name, lambda d: d.name).name)
    return entry


def with_checked_homebrew(entry: Entry, game: Game[Any]) -> Entry:
    if entry.homebrew is None:
        return entry
    if entry.kind not in game.kinds:
        # Moved from a kind that has definitions, as a stowed item is, so it must fit one of those.
        models = [game.kinds[kind.name] for kind in game.entry_kinds if kind.name in game.kinds]
    else:
        models = [game.kinds[entry.kind]]
    refusal = Refusal(f"No pack defines entries of the kind {entry.kind}. Remove the field homebrew.")
    for model in models:
        try:
            definition = checked(model, fit(entry.homebrew, model, "homebrew"), "homebrew")
            return entry.but(homebrew=definition.model_dump(mode="json", exclude_defaults=True))
        except Refusal as unfit:
            refusal = unfit
    raise refusal
