"""Uune, as the shared code sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ..core.character import Entry
from ..core.definitions import Definition
from ..core.dice import Mode
from ..core.layout import EntryKind, SheetView
from ..core.names import match
from ..core.party import Who
from ..core.questions import Question
from ..core.refusal import Refusal
from ..core.scene import Ending, Scene, SceneRequest
from ..core.table import Game, Step, Table
from ..core.wording import QUOTED, STACKED, EntryWording, FieldWording
from .characters import builder, describe, entries
from .characters.allowances import excesses
from .characters.changes import follow_sheet_changes
from .characters.from_text import UuneText
from .characters.growth import with_xp
from .characters.sheet import Hero, new_hero
from .enemies import UuneEnemies
from .features.definitions import Feature
from .gm.tables import DEFINITIONS
from .guide.standing_in import stand_in
from .guide.starter import starter_texts
from .lapses import lapse_questions
from .orders import STANDING_ORDERS
from .prepared import UuneStaging
from .resources import risk
from .resting.sleep import sleep
from .scenes import opening
from .scenes.ending import end, needs_verdict
from .scenes.halving import restore_difficulties
from .scenes.places import yet_to_roll
from .scenes.state import UuneScene
from .settings import UuneSettings

_LOOT = replace(STACKED, gained="$name gains $entry as loot.", lost="$name no longer carries $entry.")
_NOTE = EntryWording(gained="$name has a new note, “$entry”.", lost="$name no longer has the note “$entry”.")


class Uune(Game[Hero]):
    """Uune's rules, as the hooks that the shared moves call."""

    key = "uune"
    title = "Uune"
    pitch = "pool d6s as a team"
    credit = "Uune: The Resourceful RPG is by Benrob0329, who released it under CC0."
    sheet = Hero
    settings = UuneSettings
    entry_kinds = (
        EntryKind("faculty"),
        EntryKind("bond", wording=QUOTED),
        EntryKind("item", "Its types, such as sword, weapon or kit", portable=True),
        EntryKind("loot", "Its types, such as sword, weapon or kit", levelled=True, portable=True, wording=_LOOT),
        EntryKind("component", levelled=True, portable=True, wording=STACKED),
        EntryKind("feature", "Its choice, such as Sight", levelled=True, closed=True),
        EntryKind("note", "The note itself", wording=_NOTE),
    )
    fields = ("xp", "stamina", "wounds", "karma", "money", "momentum", "favor")
    field_wording = MappingProxyType({"xp": FieldWording("XP")})
    money = "money"
    loot_kind = "loot"
    definitions = MappingProxyType({"feature": Feature, **DEFINITIONS})
    scene_kinds = opening.KINDS
    scene_questions = opening.QUESTIONS
    default_ending = "By the pool"
    text = UuneText()
    staging = UuneStaging()
    standing_orders = STANDING_ORDERS
    enemies = UuneEnemies()
    commands = MappingProxyType(
        {
            "roll": "/roll faculty, or Roll on the scene card",
            "attack": "/roll item in a fight scene",
            "harm": "/wound",
            "rest": "/sleep, or a downtime scene",
            "magic": "/use",
            "npc": "/gm npc",
            "scene": "/scene start",
            "karma": "/karma",
            "ability": "/use",
            "lore": "/rules",
            "grow": "/sheet",
        }
    )

    def new_character(self, table: Table, name: str) -> Hero:
        return new_hero(name)

    def describe(self, table: Table, character: Hero) -> SheetView:
        return describe.describe(table, character)

    def steps(self, table: Table, character: Hero) -> Sequence[Step]:
        return builder.steps(table, character)

    def derived(self, table: Table, character: Hero) -> dict[str, Any]:
        return {"chapter": character.chapter}

    def offered(self, table: Table, character: Hero, kind: str) -> Sequence[Definition]:
        return builder.features_on_offer(table, character) if kind == "feature" else ()

    def asks(self, table: Table, character: Hero, definition: Definition) -> Question | None:
        return builder.feature_question(character, definition) if isinstance(definition, Feature) else None

    def add_entry(self, table: Table, character: Hero, entry: Entry) -> Hero:
        return entries.take(table, character, entry)

    def remove_entry(self, table: Table, character: Hero, entry: Entry) -> Hero:
        return entries.drop(table, character, entry)

    def excesses(self, table: Table, character: Hero) -> Iterable[str]:
        return excesses(table, character)

    def hand_over(self, table: Table, character: Hero, entry: Entry) -> Hero:
        return entries.give_up(table, character, entry)

    def receive(self, table: Table, character: Hero, entry: Entry) -> Hero:
        return entries.receive(table, character, entry)

    def set_field(self, table: Table, character: Hero, field: str, value: Any) -> Hero:
        if character.is_companion and field in ("xp", "karma"):
            raise Refusal(f"{character.name} is a companion, and has no {field} of their own.")
        return with_xp(table, character, value) if field == "xp" else super().set_field(table, character, field, value)

    def check_settings(self, table: Table, settings: UuneSettings) -> UuneSettings:
        margin = int(settings.beat == "exceed")
        for scene in table.find(UuneScene):
            if scene.margin != margin:
                table.put(scene.but(margin=margin))
        if settings.excluded == table.single(UuneSettings).excluded:
            return settings
        features = table.catalogue.all(Feature)
        known = [*(feature.category for feature in features if feature.category), *(f.name for f in features)]
        excluded = (match(name, known, "feature or group") for name in settings.excluded)
        return settings.but(excluded=tuple(dict.fromkeys(excluded)))

    def start_scene(self, table: Table, request: SceneRequest) -> Scene:
        return opening.open_scene(table, opening.draft(table, request))

    def needs_verdict(self, scene: UuneScene) -> bool:
        return needs_verdict(scene)

    def end_scene(self, table: Table, scene: UuneScene, ending: Ending | None) -> None:
        end(table, scene, ending)

    def own_texts(self) -> list[Any]:
        return list(starter_texts(self))

    def after_move(self, table: Table) -> None:
        lapse_questions(table)
        follow_sheet_changes(table)
        restore_difficulties(table)
        stand_in(table)

    def yet_to_act(self, table: Table) -> Sequence[Hero]:
        return yet_to_roll(table)

    def luck(self, table: Table, who: Who, mode: Mode | None) -> None:
        risk.luck(table, who, mode)

    def sleep(self, table: Table, who: Who, hours: float, *, whole_party: bool) -> None:
        sleep(table, who, hours, whole_party=whole_party)


GAME = Uune()
