"""The rules of four tabletop games as a library, with no Discord and no database. Each game is a subpackage."""

from . import _released  # noqa: F401 - first, so that it sees every other module being imported
from .core.audience import GMS_ONLY, Actor, gms_and
from .core.base_prompt import Choice
from .core.character import Character, Entry
from .core.definitions import Definition
from .core.enemy_rules import AbilityUse, Effect, EnemyField, Foe
from .core.entity import Entity, Stamp
from .core.events import Event, Noted
from .core.from_text import Said, TextRules
from .core.layout import EntryKind, SheetView
from .core.memory import MemoryCampaign
from .core.model import FreeText, UserId
from .core.moves.answers import answer
from .core.moves.characters import create
from .core.moves.npcs import enrol_npcs, npcs_here
from .core.moves.scenes import end_scene, start_scene
from .core.moves.sheets import add_entry, held_entry, remove_entry, set_field
from .core.moves.undo import undo
from .core.names import check_new
from .core.party import Who, acting, called_on, named, party, party_here
from .core.prompts import Prompt
from .core.questions import Answers, FileField, Option, SelectField, TextField
from .core.refusal import NearMiss, Refusal
from .core.scene import Scene, SceneRequest, current_scene
from .core.settings import Settings
from .core.staging import Staging
from .core.table import Game, Step, Table

__all__ = [
    "GMS_ONLY",
    "AbilityUse",
    "Actor",
    "Answers",
    "Character",
    "Choice",
    "Definition",
    "Effect",
    "EnemyField",
    "Entity",
    "Entry",
    "EntryKind",
    "Event",
    "FileField",
    "Foe",
    "FreeText",
    "Game",
    "MemoryCampaign",
    "NearMiss",
    "Noted",
    "Option",
    "Prompt",
    "Refusal",
    "Said",
    "Scene",
    "SceneRequest",
    "SelectField",
    "Settings",
    "SheetView",
    "Staging",
    "Stamp",
    "Step",
    "Table",
    "TextField",
    "TextRules",
    "UserId",
    "Who",
    "acting",
    "add_entry",
    "answer",
    "called_on",
    "check_new",
    "create",
    "current_scene",
    "end_scene",
    "enrol_npcs",
    "gms_and",
    "held_entry",
    "named",
    "npcs_here",
    "party",
    "party_here",
    "remove_entry",
    "set_field",
    "start_scene",
    "undo",
]
