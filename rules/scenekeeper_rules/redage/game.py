"""Red Age, as the shared code sees it."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import Any

from ..core.character import Entry
from ..core.definitions import Definition
from ..core.layout import NOTE, EntryKind, SheetView
from ..core.scene import Ending, Scene, SceneRequest, SceneStarted
from ..core.settings import Settings
from ..core.table import Game, Step, Table
from ..core.wording import STACKED, EntryWording
from .characters import builder, editing
from .characters.derived import DerivedStats, refit
from .characters.describe import describe
from .characters.details import WEAPON_EXAMPLE
from .characters.from_text import RedAgeText
from .characters.sheet import Sheet
from .combat.fights import Fight, end_fight, reset_combat
from .combat.state import CombatState
from .combat.turns import follow_turns, heroes_due
from .definitions import Armament, Craft, Edge, Feat, Mutation, Skill
from .enemies import RedAgeEnemies
from .magic.backlash import forget_backlashes
from .prepared import RedAgeStaging
from .rolls.calls import DefenseCall, calls_here, follow_rename, lapse_attacks
from .rolls.rerolls import mark_built_on
from .settings import HouseRules

_GM_TEXT = "The GM's text, with any bonus: +1 attack"
_IMPAIRED = EntryWording(gained="$name suffers the $kind $entry.", lost="$name recovers from the $kind $entry.")


class RedAge(Game[Sheet]):
    key = "redage"
    title = "Red Age"
    pitch = "gritty d20 fantasy"
    credit = "From its designer's draft Rules 2.0, which names no author and builds on Knave 2e."
    sheet = Sheet
    settings = HouseRules
    entry_kinds = (
        EntryKind("edge", _GM_TEXT, closed=True),
        EntryKind("feat", _GM_TEXT),
        EntryKind("skill", closed=True),
        EntryKind("domain"),
        EntryKind(
            "item", "Its slots, if not 1: 2 slots", levelled=True, portable=True, wording=STACKED, takes_room=True
        ),
        EntryKind("relic", "1 slot, 3 charges, shrine: the Salt Well", portable=True),
        EntryKind("bond", "3 charges, shrine: the Salt Well"),
        EntryKind("mutation", _GM_TEXT),
        EntryKind("weapon", WEAPON_EXAMPLE, portable=True),
        EntryKind("spell", "Its power, and what it deals or heals: power 2, 2d6 damage"),
        EntryKind("impairment", "What it does, with any penalty: -2 attack", wording=_IMPAIRED, passing=True),
        NOTE,
    )
    fields = editing.FIELDS
    optional_fields = (*editing.GEAR_FIELDS, *editing.NPC_FIELDS, *editing.TALLIES)
    money = "money"
    field_wording = MappingProxyType(editing.WORDING)
    definitions = MappingProxyType(
        {"edge": Edge, "feat": Feat, "skill": Skill, "mutation": Mutation, "craft": Craft, "weapon": Armament}
    )
    has_rounds = True
    text = RedAgeText()
    staging = RedAgeStaging()
    standing_orders = MappingProxyType(
        {
            "best defense": "Meet every attack with the defense that has the best odds",
            "always parry": "Parry whatever can be parried",
            "always dodge": "Dodge whatever can be dodged, even at the cost of an attack",
            "always counterspell": "Counter every spell that can be countered",
            "roll checks": "Roll a called check at once, without a skill",
            "raise highest": "Put a level's free point on the highest stat that can take it",
        }
    )
    enemies = RedAgeEnemies()
    commands = MappingProxyType(
        {
            "roll": "/redage check",
            "attack": "/redage attack",
            "harm": "/redage damage",
            "rest": "/redage rest",
            "magic": "/redage cast",
            "npc": "/redage npc",
            "scene": "/scene start, /redage npc and /redage round",
            "karma": "/redage reroll",
            "ability": "/redage craft or /redage relic",
            "lore": "/rules",
            "grow": "/redage level",
        }
    )

    def describe(self, table: Table, character: Sheet) -> SheetView:
        return describe(table, character)

    def steps(self, table: Table, character: Sheet) -> Sequence[Step]:
        return builder.steps(table, character)

    def new_character(self, table: Table, name: str) -> Sheet:
        sheet = Sheet(name=name)
        return sheet.but(**DerivedStats.of(table, sheet).maxima)

    def derived(self, table: Table, character: Sheet) -> dict[str, Any]:
        return {"load": DerivedStats.of(table, character).load_limits}

    def offered(self, table: Table, character: Sheet, kind: str) -> Sequence[Definition]:
        figures = DerivedStats.of(table, character)
        return [found for found in table.catalogue.shelf(kind) if not editing.lacking(figures, kind, found)]

    def add_entry(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        return editing.add_entry(table, character, entry)

    def remove_entry(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        return editing.after_removal(table, character, super().remove_entry(table, character, entry), entry)

    def receive(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        return editing.receive(table, character, entry)

    def loot_kind_of(self, table: Table, entry: Entry) -> str:
        return editing.loot_kind_of(table, entry)

    def fitted(self, table: Table, character: Sheet) -> Sheet:
        maxima = DerivedStats.of(table, character).maxima
        return character.but(**{pool: min(getattr(character, pool), most) for pool, most in maxima.items()})

    def excesses(self, table: Table, character: Sheet) -> Iterable[str]:
        return editing.excesses(DerivedStats.of(table, character))

    def fields_of(self, character: Sheet) -> Sequence[str]:
        return editing.fields_of(character)

    def set_field(self, table: Table, character: Sheet, field: str, value: Any) -> Sheet:
        return editing.set_field(table, character, field, value)

    def renamed(self, table: Table, character: Sheet, old_name: str) -> None:
        follow_rename(table, character)

    def release(self, table: Table, character: Sheet) -> None:
        for combat in table.find(CombatState, parent=character.id):
            table.delete(combat)
        forget_backlashes(table, character)

    def check_settings(self, table: Table, settings: Any) -> Settings:
        """Moves every sheet's pools as far as the changed house rules move their maxima."""
        house: HouseRules = settings
        for sheet in table.find(Sheet):
            fitted = refit(DerivedStats.of(table, sheet), DerivedStats(sheet, house, table.catalogue))
            if fitted != sheet:
                table.put(fitted)
        return house

    def start_scene(self, table: Table, request: SceneRequest) -> Scene:
        reset_combat(table)
        scene = table.put(Fight(goal=request.goal, channel=table.channel))
        table.emit(SceneStarted(scene=scene.id, goal=scene.goal))
        return scene

    def end_scene(self, table: Table, scene: Any, ending: Ending | None) -> None:
        for call in calls_here(table):
            table.put(call.lapsed())
        end_fight(table)
        super().end_scene(table, scene, ending)

    def after_move(self, table: Table) -> None:
        lapse_attacks(table)
        mark_built_on(table)
        follow_turns(table, DefenseCall)

    def yet_to_act(self, table: Table) -> Sequence[Sheet]:
        return heroes_due(table)


GAME = RedAge()
