"""UBS, as the shared code sees it."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import Any

from ..core.character import Entry
from ..core.definitions import Definition
from ..core.layout import NOTE, EntryKind, SheetView
from ..core.moves.characters import dismiss
from ..core.moves.npcs import npcs_here
from ..core.moves.unread import tell_if_like_a_rule
from ..core.scene import Ending, Scene, SceneRequest
from ..core.table import Game, Step, Table
from ..core.wording import QUOTED, STACKED, EntryWording
from .characters import builder, creation, editing
from .characters.describe import describe
from .characters.from_text import UbsText
from .characters.sheet import BELONGINGS, Sheet
from .contests.blackjack import Contest
from .contests.committing import rename_in_contests
from .contests.showdown import call_off
from .definitions import Faith, Fault, Lore, Skill, Species, Talent, Topic, is_on_offer
from .enemies import UbsEnemies
from .lapses import lapse_questions
from .orders import ORDERS
from .prepared import UbsStaging
from .rolls.calls import rename_in_calls
from .rolls.recent import forget
from .settings import UbsSettings
from .wounds.harm import place_waiting_wounds
from .wounds.remedies import let_remedies_go

_SPECIES = EntryWording(gained="$name's species is now $entry.", lost="$name's species is no longer $entry.")


class Ubs(Game[Sheet]):
    """UBS's rules, as the hooks that the shared moves call."""

    key = "ubs"
    title = "UBS"
    pitch = "blackjack with a d20"
    credit = 'The Universal Blackjack System and Dolonwood are by Benjamin "Mythossanta" Paulson.'
    sheet = Sheet
    settings = UbsSettings
    entry_kinds = (
        EntryKind("skill"),
        EntryKind("talent", wording=QUOTED),
        EntryKind("fault", detail="disadvantage, roll-under heart, or both", passing=True),
        EntryKind("species", detail="an Ogre's animal", closed=True, wording=_SPECIES),
        EntryKind("item", levelled=True, portable=True, wording=STACKED),
        NOTE,
    )
    fields = editing.FIELDS
    optional_fields = ("max-extra-hits", "money")
    money = "money"
    field_wording = MappingProxyType(editing.WORDING)
    definitions = MappingProxyType(
        {"skill": Skill, "talent": Talent, "fault": Fault, "species": Species, "faith": Faith, "lore": Lore}
    )
    text = UbsText()
    staging = UbsStaging()
    standing_orders = ORDERS
    enemies = UbsEnemies()
    commands = MappingProxyType(
        {
            "roll": "/ubs check",
            "attack": "/ubs versus",
            "harm": "/ubs hit",
            "rest": "/ubs heal",
            "magic": "/ubs check with Wyrd and a magic skill",
            "npc": "/ubs npc",
            "scene": "/scene start",
            "ability": "/ubs check with a skill",
            "lore": "/ubs lore",
            "grow": "/character add",
        }
    )
    rolls_under = True

    def describe(self, table: Table, character: Sheet) -> SheetView:
        return describe(table, character)

    def steps(self, table: Table, character: Sheet) -> Sequence[Step]:
        return builder.steps(table, character)

    def derived(self, table: Table, character: Sheet) -> dict[str, Any]:
        return {"wounded": list(character.wounded), "out": character.out}

    def plays_with(self, table: Table, definition: Definition) -> bool:
        return not isinstance(definition, Topic) or is_on_offer(table, definition)

    def excesses(self, table: Table, character: Sheet) -> Iterable[str]:
        return creation.excesses(character)

    def receive(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        return super().add_entry(table, character, entry)

    def add_entry(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        if entry.kind in BELONGINGS:
            tell_if_like_a_rule(table, character, entry)
            return super().add_entry(table, character, entry)
        return creation.take(table, character, entry)

    def remove_entry(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        if entry.kind in BELONGINGS:
            return super().remove_entry(table, character, entry)
        return creation.drop(table, character, entry)

    def set_field(self, table: Table, character: Sheet, field: str, value: Any) -> Sheet:
        return editing.set_field(table, character, field, value)

    def renamed(self, table: Table, character: Sheet, old_name: str) -> None:
        rename_in_calls(table, character)
        rename_in_contests(table, character)

    def after_move(self, table: Table) -> None:
        lapse_questions(table)

    def start_scene(self, table: Table, request: SceneRequest) -> Scene:
        forget(table)
        return super().start_scene(table, request)

    def end_scene(self, table: Table, scene: Scene, ending: Ending | None) -> None:
        place_waiting_wounds(table)
        let_remedies_go(table)
        for contest in table.find(Contest, channel=table.channel):
            call_off(table, contest)
        for npc in npcs_here(table, Sheet):
            if not npc.recurring:
                dismiss(table, npc)
        super().end_scene(table, scene, ending)


GAME = Ubs()
