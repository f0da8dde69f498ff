"""Uune Classic, as the shared moves and cards see it."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import Any

from ..core.character import Entry
from ..core.dice import Mode
from ..core.layout import EntryKind, SheetView
from ..core.moves.npcs import npcs_here
from ..core.moves.unread import tell_if_like_a_rule
from ..core.party import Who
from ..core.refusal import Refusal
from ..core.scene import Ending, Scene, SceneRequest
from ..core.table import Game, Step, Table
from ..core.wording import EntryWording, FieldWording
from .characters import builder, conditions, growth, holds, inventory, recovery
from .characters.from_text import ClassicText
from .characters.sheet import FULL_STAMINA, SLOTS, Sheet, condition_labels, defense, skill_label
from .definitions import Aspect, ClassicSettings, Condition, Item, Skill
from .enemies import ClassicEnemies
from .prepared import ClassicStaging
from .scenes.stage import follow_round, open_scene, yet_to_act
from .scenes.state import Buffer, ClassicScene, Task
from .tasks import checks
from .tasks.progress import current_task, finish, own_ending, settle, tasks_here
from .tasks.race import race_of

_STOWED = EntryWording(gained="$name stows $entry.", lost="$name no longer has $entry stowed.")
_AILING = EntryWording(
    lost="$name no longer has the condition $entry.",
    raised="$name's condition $entry worsens to level $level.",
    lowered="$name's condition $entry eases to level $level.",
)


class Classic(Game[Sheet]):
    key = "classic"
    title = "Uune Classic"
    pitch = "race the clock"
    credit = "Uune Classic is an earlier edition of Uune, by Benrob0329."
    sheet = Sheet
    settings = ClassicSettings
    entry_kinds = (
        EntryKind("item", "uses 3, defense +1 or bulky", portable=True, counts_uses=True),
        EntryKind("stowed", "uses 3, in backpack", portable=True, wording=_STOWED, counts_uses=True),
        EntryKind("skill", levelled=True, notable=True),
        EntryKind("aspect", "free, if it is the GM's gift", notable=True),
        EntryKind(
            "condition",
            "Stunned: its minutes. Held: who holds them. Battered: its levels",
            levelled=True,
            notable=True,
            wording=_AILING,
            passing=True,
        ),
    )
    fields = ("level", "stamina", "defense-bonus")
    field_wording = MappingProxyType({"defense-bonus": FieldWording("Defense bonus")})
    definitions = MappingProxyType({"skill": Skill, "aspect": Aspect, "item": Item, "condition": Condition})
    default_ending = "Resolve each task"
    has_rounds = True
    text = ClassicText()
    staging = ClassicStaging()
    standing_orders = MappingProxyType(holds.STANDING_ORDERS)
    enemies = ClassicEnemies()
    commands = MappingProxyType(
        {
            "roll": "/task use",
            "attack": "/task start with its against option",
            "harm": "/character add with the kind condition",
            "rest": "/task rest",
            "npc": "/task npc",
            "scene": "/task start",
            "karma": "/karma",
            "ability": "/task ability",
            "lore": "/rules",
            "grow": "/task level",
        }
    )

    def describe(self, table: Table, character: Sheet) -> SheetView:
        stamina, rating = f"{character.stamina} / {FULL_STAMINA}", defense(table, character)
        ailments, task = condition_labels(character), current_task(table, character)
        left = 0 if character.role == "npc" else growth.unspent(table, character)
        return SheetView(
            subtitle=f"Level {character.level}" + (f" ({left} to spend)" if left else ""),
            glance=" · ".join([f"Level {character.level}", f"Stamina {stamina}", f"Defense {rating}", *ailments]),
            stats=[[("Stamina", stamina), ("Defense", str(rating))]],
            sections=[
                ("Task", [f"{task.goal}: {race_of(table, task).public().tell()}"] if task else []),
                ("Conditions", ailments),
                ("Skills", [skill_label(skill) for skill in character.all("skill")]),
                ("Aspects", [aspect.label for aspect in character.all("aspect")]),
                (f"At hand ({len(character.all('item'))} / {SLOTS})", [item.label for item in character.all("item")]),
                ("Stowed", [item.label for item in character.all("stowed")]),
            ],
        )

    def steps(self, table: Table, character: Sheet) -> Sequence[Step]:
        return builder.steps(table, character)

    def derived(self, table: Table, character: Sheet) -> dict[str, Any]:
        return {"defense": defense(table, character)}

    def add_entry(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        if entry.kind == "condition":
            return conditions.add_condition(table, character, entry)
        if entry.kind in ("item", "stowed"):
            return inventory.add_item(table, character, entry)
        growth.check_one_level(entry)
        grown = super().add_entry(table, character, entry)
        growth.check_allowance(table, character, entry)
        tell_if_like_a_rule(table, character, entry)
        return grown

    def remove_entry(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        if entry.kind == "condition":
            conditions.lift_condition(table, character, entry)
        return super().remove_entry(table, character, entry)

    def receive(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        return inventory.receive_item(table, character, entry)

    def take_loot(self, table: Table, character: Sheet, entry: Entry) -> Sheet:
        return inventory.take_loot(table, character, entry)

    def gave(self, table: Table, giver: Sheet, taker: Sheet, entry: Entry) -> None:
        inventory.follow_gift(table, giver, taker, entry)

    def excesses(self, table: Table, character: Sheet) -> Iterable[str]:
        return (*growth.excesses(table, character), *inventory.excesses(character))

    def renamed(self, table: Table, character: Sheet, old_name: str) -> None:
        holds.follow_rename(table, character, old_name)

    def release(self, table: Table, character: Sheet) -> None:
        if task := current_task(table, character):
            finish(table, task, "forfeit")
        holds.let_go(table, character)

    def start_scene(self, table: Table, request: SceneRequest) -> Scene:
        return open_scene(table, request.goal)

    def end_scene(self, table: Table, scene: Scene, ending: Ending | None) -> None:
        """Ends the scene. Its open tasks end as it does, or by default each by its own race, and its NPCs leave."""
        for task in tasks_here(table):
            if ending is None:
                settle(table, task)
            else:
                finish(table, task, "forfeit" if ending == "abandon" else ending)
        for buffer in table.find(Buffer, channel=table.channel):
            table.put(buffer.but(open=False))
        for npc in npcs_here(table, Sheet):
            table.put(npc.but(channel=None))
        super().end_scene(table, scene, ending or own_ending(table, scene))

    def after_move(self, table: Table) -> None:
        channels = [scene.channel for _, scene in table.changed(ClassicScene) if scene.open]
        if any((table.changed(Sheet), table.changed(Task))):
            channels.append(table.channel)
        for channel in dict.fromkeys(channels):
            with table.at(channel):
                follow_round(table)

    def yet_to_act(self, table: Table) -> Sequence[Sheet]:
        return yet_to_act(table)

    def luck(self, table: Table, who: Who, mode: Mode | None) -> None:
        if mode:
            raise Refusal(f"{self.title} has no {mode}: a luck check is one d6. Leave the mode out.")
        checks.luck(table, who)

    def sleep(self, table: Table, who: Who, hours: float, *, whole_party: bool) -> None:
        recovery.rest(table, who, hours, asleep=True, whole_party=whole_party)


GAME = Classic()
