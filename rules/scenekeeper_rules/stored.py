"""Every entity and event that the games share, so that a stored one is found by its tag alone."""

from .adventures import stored as adventures
from .core.catalogue import Pack
from .core.character import Seat
from .core.events import Narrated, Noted, Reworded
from .core.moves.answers import PromptWithdrawn
from .core.moves.campaigns import CampaignSetAside, CampaignStarted, GmChanged
from .core.moves.casts import Recast
from .core.moves.characters import CharacterMoved, Entrusted
from .core.moves.durations import EntryEnded, EntryTimed
from .core.moves.loot import Looted
from .core.moves.npcs import NpcBrought
from .core.moves.sheets import EntryChanged, FieldSet
from .core.moves.turns import Turn, TurnHanded, TurnPassed
from .core.moves.undo import Undone
from .core.moves.unread import KeptAsWords
from .core.once import DeedDone
from .core.scene import Scene, SceneEnded, SceneStarted
from .core.settings import Settings
from .core.unused import OptionsUnused
from .enemies import stored as enemies
from .files.importing import CharacterImported, SheetRewritten
from .files.moving import CampaignMoved, SceneMoved
from .files.seeds import SeedRevealed, SeedSealed
from .journal import stored as journal
from .notation.moves import Disclosure, Revealed, Rolled
from .notation.scope import OwnMacro, SharedMacro
from .prep import stored as prep
from .story.log import GmNote, Recapped
from .story.sessions import Session, SessionEnded, SessionStarted
from .story.speech import Spoken
from .tables import stored as tables

KINDS = (
    CampaignMoved,
    CharacterImported,
    CharacterMoved,
    DeedDone,
    Disclosure,
    Entrusted,
    EntryChanged,
    EntryEnded,
    EntryTimed,
    FieldSet,
    CampaignSetAside,
    CampaignStarted,
    GmChanged,
    GmNote,
    KeptAsWords,
    Looted,
    Narrated,
    Noted,
    NpcBrought,
    OptionsUnused,
    OwnMacro,
    Pack,
    PromptWithdrawn,
    Recapped,
    Recast,
    Revealed,
    Reworded,
    Rolled,
    Scene,
    SceneEnded,
    SceneMoved,
    SceneStarted,
    Seat,
    SeedRevealed,
    SeedSealed,
    Session,
    SessionEnded,
    SessionStarted,
    Settings,
    SharedMacro,
    SheetRewritten,
    Spoken,
    Turn,
    TurnHanded,
    TurnPassed,
    Undone,
    *adventures.KINDS,
    *enemies.KINDS,
    *journal.KINDS,
    *prep.KINDS,
    *tables.KINDS,
)
