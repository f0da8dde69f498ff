"""Timed entries: starting one's time, counting it down, and ending it with its last round or its scene."""

from collections.abc import Iterator

from ..character import Character, Entry
from ..duration import Duration
from ..events import Event
from ..model import FreeText
from ..names import counted
from ..party import named_elsewhere, party_here
from ..refusal import Refusal
from ..scene import Scene, scene_id_here
from ..table import Table


class EntryTimed(Event):
    """An entry that was already on a sheet was given a time to end, or a new one."""

    TAG = "entry.timed"

    name: FreeText
    label: FreeText
    rounds: int | None

    def tell(self) -> str:
        if self.rounds:
            return f"{self.name}'s {self.label} now ends after {counted(self.rounds, 'round')}."
        return f"{self.name}'s {self.label} now ends with the scene."


class EntryEnded(Event):
    """A timed entry's time ran out."""

    TAG = "entry.ended"

    name: FreeText
    label: FreeText
    # The level that it is left at, where only its latest level was timed.
    level: int = 0
    # True if the game would not let it go.
    stays: bool = False

    def tell(self) -> str:
        if self.stays:
            return f"{self.name}'s {self.label} has run out, but stays while something else on the sheet needs it."
        if self.level:
            return f"A level of {self.name}'s {self.label} ends, which leaves {self.level}."
        return f"{self.name}'s {self.label} ends."


def starting(table: Table, character: Character, lasts: Duration) -> Duration:
    """The duration, going by this channel's scene unless the character is somewhere else."""
    if lasts.rounds and not table.game.has_rounds:
        raise Refusal(
            f"{table.game.title} has no rounds. Leave them out, or give the detail “until the scene ends” instead."
        )
    here = character.channel == table.channel if character.role == "npc" else character.id not in named_elsewhere(table)
    return lasts.but(scene=scene_id_here(table) if here else None)


def retime(table: Table, character: Character, entry: Entry, lasts: Duration) -> None:
    """Gives an entry that is on the sheet a time to end, in place of any that it had."""
    if not table.settings.self_edit:
        table.require_gm("change how long an entry lasts while self-edit is off")
    table.put(character.replacing(entry, entry.but(lasts=lasts)))
    timed = EntryTimed(name=character.name, label=entry.untimed.label, rounds=lasts.rounds)
    table.emit(timed.but(character=character.id, scene=scene_id_here(table), audience=character.audience))


def pass_rounds(table: Table, rounds: int = 1, *, only: int | None = None) -> None:
    """Counts rounds off the timed entries of this channel's scene, or off those of `only` one character.

    A game calls this as each of its rounds ends.
    """
    scene = scene_id_here(table)
    for character, entry, lasts in [timed for timed in _timed(table, scene) if only in (None, timed[0])]:
        if lasts.rounds and lasts.rounds <= rounds:
            _end(table, character, entry, scene)
        elif lasts.rounds:
            left = Duration(rounds=lasts.rounds - rounds, scene=scene)
            table.put(table.get(Character, character).replacing(entry, entry.but(lasts=left)))


def end_with_scenes(table: Table) -> None:
    """Ends the timed entries of each outermost scene that the action has ended. Without one, it reads nothing."""
    for was, scene in table.changed(Scene):
        if was and was.open and not scene.open and not scene.parent:
            with table.at(scene.channel):
                for character, entry, _ in list(_timed(table, scene.id)):
                    _end(table, character, entry, scene.id)


def _timed(table: Table, scene: int | None) -> Iterator[tuple[int, Entry, Duration]]:
    """The entries that go by this scene, each with its character's id."""
    for character in table.find(Character):
        for entry in character.entries:
            if entry.lasts and _goes_by(table, character, entry.lasts, table.maybe(Scene, scene)):
                yield character.id, entry, entry.lasts


def _goes_by(table: Table, character: Character, lasts: Duration, scene: Scene | None) -> bool:
    own = table.maybe(Scene, lasts.scene)
    if own and (own.open or own == scene):
        return own == scene
    if character.role == "npc":
        return character.channel == table.channel
    present = scene.characters if scene and scene.characters else [each.id for each in party_here(table, Character)]
    return character.id in present or character.parent in present


def _end(table: Table, character_id: int, entry: Entry, scene: int | None) -> None:
    # The end of an earlier entry may have taken this one with it.
    character = table.get(Character, character_id)
    if _level(character, entry) == 0:
        return
    position, entry = len(table.events), entry.untimed
    character = table.put(character.replacing(entry, entry))
    # Time is the GM's, whoever's move it was that ended the round or the scene.
    with table.acting_as_gm(), table.attempt():
        table.put(table.game.remove_entry(table, character, entry))
    if character.role == "npc" and character.channel is None:
        return
    level = _level(table.get(Character, character_id), entry)
    ended = EntryEnded(name=character.name, label=entry.but(level=1).label, level=level, stays=level >= entry.level)
    table.emit_cause(ended.but(character=character.id, scene=scene, audience=character.audience), position)


def _level(character: Character, entry: Entry) -> int:
    return next((held.level for held in character.entries if held.key == entry.key), 0)
