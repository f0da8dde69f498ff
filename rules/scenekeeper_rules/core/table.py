"""The table, and what a game must provide to be played at it. Each is written in terms of the other."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from types import MappingProxyType
from typing import Any, Generic, Literal, TypeVar

import scenekeeper_data

from .audience import Actor
from .catalogue import Catalogue, Kinds, Pack, SavedTable, Shelves, shelve
from .character import Character, Entry
from .definitions import Definition, RollTable, RuleNote
from .dice import Dice
from .enemy_rules import EnemyRules
from .fields import attribute
from .from_text import TextRules
from .layout import EntryKind, SheetView
from .questions import Answers, Question, TextField
from .refusal import Refusal
from .scene import Ending, Scene, SceneEnded, SceneRequest, SceneStarted
from .settings import Settings
from .source import Campaign, Outcome, StateReader
from .staging import Staging
from .state import CampaignState
from .wording import FieldWording

Move = Callable[["Table"], object]
C = TypeVar("C", bound=Character)
# What people try to do with another game's command.
Job = Literal[
    "roll", "attack", "harm", "rest", "magic", "npc", "scene", "karma", "ability", "lore", "grow", "adventure"
]
# For the jobs that a shared command does in any game.
_SHARED_COMMANDS: Mapping[Job, str] = {"adventure": "/prep, from which a GM runs an adventure"}


class Table(CampaignState):
    """A campaign's state with the game that it plays: what every move and every view is given."""

    def __init__(
        self,
        game: "Game[Any]",
        source: StateReader,
        campaign: Campaign,
        channel: int,
        actor: Actor,
        dice: Dice | None = None,
    ) -> None:
        super().__init__(source, campaign, channel, actor, dice)
        self.game = game

    @cached_property
    def catalogue(self) -> Catalogue:
        def tables() -> list[SavedTable]:
            return [saved for saved in self.find(SavedTable) if saved.seen_by(self.actor)]

        return Catalogue(self.game.kinds, self.game.built_in, lambda: self.find(Pack), tables)

    @property
    def settings(self) -> Settings:
        """The settings that all games have. A game reads its own with `single`."""
        return self.single(self.game.settings)

    def outcome(self) -> Outcome:
        outcome = super().outcome()
        touched = (entity or self._stored[entity_id] for entity_id, entity in outcome.changes.items())
        if not any(entity and entity.ON_EVERY_CARD for entity in touched):
            return outcome
        return replace(outcome, channels=outcome.channels | {s.channel for s in self.find(Scene) if s.channel})


@dataclass(frozen=True)
class Step:
    """One step of the builder. Steps are worked out from the sheet, which is why it can be left and resumed.

    Its button opens the catalogue at the entry kind `picks`, or a form of up to five `questions` for `apply`.
    With neither, it calls `apply` at once.
    """

    key: str
    title: str
    summary: str
    done: bool
    apply: Callable[[Table, Answers], object] | None = None
    questions: Sequence[Question] = ()
    picks: str = ""
    verb: str = "Choose"
    # True if its form only ever adds to the sheet, and so cannot change what is there.
    adds: bool = False


class Game(ABC, Generic[C]):
    """One game's rules, as the hooks that the shared moves call.

    A hook that changes a character returns it, and the move that called the hook puts it and tells the table.
    """

    key: str
    title: str
    credit: str
    # How it plays, in the few words that follow its title where a game is picked.
    pitch: str = ""
    sheet: type[C]
    settings: type[Settings] = Settings
    entry_kinds: Sequence[EntryKind] = ()
    # The sheet's fields that /character set takes, with hyphens.
    fields: Sequence[str] = ()
    # More that it takes, but that a character file may leave out.
    optional_fields: Sequence[str] = ()
    # For the fields that read badly in "Ana changes Mira's stamina from 5 to 3."
    field_wording: Mapping[str, FieldWording] = MappingProxyType({})
    # The field that /give moves, if the game counts money.
    money: str | None = None
    # The portable kind of entry that the GM's Loot usually is.
    loot_kind: str = "item"
    # The game's own kinds of definition. One named like an entry kind stands behind those entries.
    definitions: Kinds = MappingProxyType({})
    scene_kinds: Sequence[str] = ()
    # What the New scene form asks besides the goal: any of the keys that `SceneRequest.from_answers` reads.
    scene_questions: Sequence[Question] = ()
    # Its own ways of writing a character as text.
    text: TextRules[Table, C] = TextRules()
    # How it plays a prepared scene.
    staging: Staging[Table] = Staging()
    # The label of the button that lets the rules say how a scene ends, in a game where they can.
    default_ending: str = ""
    # Each order that a player can leave, with what it does. See `Choice.orders`.
    standing_orders: Mapping[str, str] = MappingProxyType({})
    # The command to name when someone reaches for another game's.
    commands: Mapping[Job, str] = MappingProxyType({})
    rolls_under: bool = False
    # True if it counts rounds, and calls `durations.pass_rounds` as each one ends.
    has_rounds: bool = False
    # Its enemies' numbers and abilities. With none, they are NPCs with neither numbers nor effects of their own.
    enemies: EnemyRules[Table] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles a game as its class, so that a worker process loads it once."""
        return _one_of, (type(self),)

    @cached_property
    def kinds(self) -> Kinds:
        return {"rule": RuleNote, "table": RollTable, **self.definitions}

    @cached_property
    def built_in(self) -> Shelves:
        return shelve(self.packs(), self.kinds)

    def packs(self) -> list[dict[str, Any]]:
        return scenekeeper_data.built_in(self.key)

    def own_texts(self) -> list[Any]:
        """JSON of whatever else it writes in a campaign by itself, so that erasing a user's words spares that."""
        return []

    def not_played(self, job: Job | None) -> Refusal:
        commands = {**_SHARED_COMMANDS, **self.commands}
        instead = f"Use {commands[job]}." if job and job in commands else "/help lists its commands."
        return Refusal(f"This campaign plays {self.title}, and that belongs to another game. {instead}")

    @abstractmethod
    def describe(self, table: Table, character: C) -> SheetView: ...

    @abstractmethod
    def steps(self, table: Table, character: C) -> Sequence[Step]:
        """The guided builder's steps, for a new character and for one who has grown."""

    def new_character(self, table: Table, name: str) -> C:
        """A sheet that is playable at once, with the game's defaults."""
        return self.sheet(name=name)

    def derived(self, table: Table, character: C) -> dict[str, Any]:
        """Values that a character file carries for other tools, and that import ignores."""
        return {}

    def plays_with(self, table: Table, definition: Definition) -> bool:
        """Whether a definition is in play. /rules and the builder leave out what a setting has switched off."""
        return True

    def offered(self, table: Table, character: C, kind: str) -> Sequence[Definition]:
        """The definitions that the builder offers this character."""
        return [definition for definition in table.catalogue.shelf(kind) if self.plays_with(table, definition)]

    def asks(self, table: Table, character: C, definition: Definition) -> Question | None:
        """The question, keyed "detail", whose answer whoever takes this definition must give."""
        return TextField("detail", definition.asks) if definition.asks else None

    def add_entry(self, table: Table, character: C, entry: Entry) -> C:
        """Adds an entry, or raises its level. Override this to hold a player to the game's allowances."""
        held = next((other for other in character.entries if other.key == entry.key), None)
        if held is None:
            return character.adding(entry)
        if not any(kind.levelled for kind in self.entry_kinds if kind.name == entry.kind):
            raise Refusal(f"{character.name} already has the {entry.kind} {held.label}.")
        return character.replacing(held, held.but(level=held.level + 1))

    def remove_entry(self, table: Table, character: C, entry: Entry) -> C:
        """Takes off one level, which for most entries is all of it."""
        if entry.level > 1:
            return character.replacing(entry, entry.but(level=entry.level - 1))
        return character.without(entry)

    def hand_over(self, table: Table, character: C, entry: Entry) -> C:
        """Parts with an entry that another character is about to `receive`."""
        return self.remove_entry(table, character, entry)

    def receive(self, table: Table, character: C, entry: Entry) -> C:
        """Takes an entry that another character has handed over, counters and all."""
        return self.add_entry(table, character, entry)

    def loot_kind_of(self, table: Table, entry: Entry) -> str:
        """The kind that a piece of loot is, where the GM did not say."""
        return entry.kind

    def take_loot(self, table: Table, character: C, entry: Entry) -> C:
        """Takes an entry that the GM hands out."""
        return self.add_entry(table, character, entry)

    def gave(self, table: Table, giver: C, taker: C, entry: Entry) -> None:
        """Brings up to date whatever else knows who holds the entry."""
        return

    def fitted(self, table: Table, character: C) -> C:
        """A sheet from a file, held to the maxima that it has in this campaign."""
        return character

    def excesses(self, table: Table, character: C) -> Iterable[str]:
        """What a sheet holds beyond a player's allowances, such as "5 edges". Only a GM can import it."""
        return ()

    def fields_of(self, character: C) -> Sequence[str]:
        """The fields to offer for this character, where an NPC's differ from a hero's."""
        return (*self.fields, *self.optional_fields)

    def set_field(self, table: Table, character: C, field: str, value: Any) -> C:
        return character.but(**{attribute(field): value})

    def renamed(self, table: Table, character: C, old_name: str) -> None:
        """Brings up to date whatever else calls the character by name."""
        return

    def release(self, table: Table, character: C) -> None:
        """Ends whatever a character who is leaving play was in the middle of."""
        return

    def check_settings(self, table: Table, settings: Any) -> Settings:
        """The game's settings as a GM has just changed them, checked against the catalogue if need be."""
        checked: Settings = settings
        return checked

    def start_scene(self, table: Table, request: SceneRequest) -> Scene:
        """Puts and announces the scene. The user is a GM, the goal is clean and the channel is free."""
        scene = table.put(Scene(goal=request.goal, channel=table.channel))
        table.emit(SceneStarted(scene=scene.id, goal=scene.goal))
        return scene

    def needs_verdict(self, scene: Any) -> bool:
        """Whether the scene can only end as a GM says, so that `default_ending` is not offered."""
        return False

    def end_scene(self, table: Table, scene: Any, ending: Ending | None) -> None:
        """Closes and announces the innermost scene, or leaves it open behind a prompt. None is no verdict."""
        table.put(scene.but(open=False, ending=ending))
        table.emit(SceneEnded(scene=scene.id, goal=scene.goal, ending=ending))

    def after_move(self, table: Table) -> None:
        """Runs once after every move but an undo, for what follows from it whichever move it was.

        This is where a game says that everyone has acted, or withdraws a question that no longer applies.
        `table.changed` tells what the move did, so that most moves cost no reading here.
        """
        return

    def yet_to_act(self, table: Table) -> Sequence[C]:
        """In a game with rounds, those in this channel whom /waiting lists besides the prompts."""
        return ()

    def luck(self, table: Table, who: str | int | None, mode: Literal["advantage", "disadvantage"] | None) -> None:
        raise self.not_played("roll")

    def sleep(self, table: Table, who: str | int | None, hours: float, *, whole_party: bool) -> None:
        raise self.not_played("rest")


@cache
def _one_of(kind: type[Game[Any]]) -> Game[Any]:
    return kind()
