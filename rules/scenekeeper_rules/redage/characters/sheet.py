"""What a Red Age sheet stores. Everything that can be derived is in `derived`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ...core import limits
from ...core.audience import Actor
from ...core.character import Character, Entry, Tally
from ...core.refusal import Refusal
from .bonuses import bonuses_in
from .details import Damage, charges_in, slots_in, spell_in, weapon_in
from .stats import POOLS, STAT_CAP, STATS, Attack, Stat

MOST_ARMOR = 7
MOST_MAGIC_ARMOR = 2
MOST_PANOPLY = 30
MOST_STRESS = 100
MOST_HEALTH = 100_000
MOST_DC = 100

TRAIT_KINDS = ("edge", "feat", "mutation")
BOUGHT_KINDS = ("skill", "feat", "mutation")
THEURGY_KINDS = ("relic", "bond")
BONUS_KINDS = (*TRAIT_KINDS, *THEURGY_KINDS, "impairment")
CARRIED_KINDS = ("weapon", "item", "relic")

Scores = dict[Stat, int]
_Names = tuple[str, ...]
_Score = Annotated[int, Field(ge=0, le=STAT_CAP)]
_Points = Annotated[int, Field(ge=0, le=limits.NUMBER)]
_Losses = dict[str, _Points]


def check_detail(entry: Entry) -> None:
    """Refuses an entry whose detail cannot be played."""
    if entry.kind == "weapon":
        weapon_in(entry.detail)
    if entry.kind == "spell":
        spell_in(entry.detail)
    if entry.kind in CARRIED_KINDS:
        slots_in(entry.detail)
    if entry.kind in THEURGY_KINDS:
        charges_in(entry.detail)
    if entry.kind in BONUS_KINDS:
        bonuses_in(entry.detail)


class _Stats(Character):
    """The six stats, apart because two of their names hide built-in types from the rest of a class body."""

    str: _Score = 0
    dex: _Score = 0
    con: _Score = 0
    int: _Score = 0
    wis: _Score = 0
    cha: _Score = 0


class Sheet(_Stats):
    TAG = "redage.character"

    level: int = Field(1, ge=1, le=limits.LEVEL)
    primaries: tuple[Stat, ...] = ()
    secondaries: tuple[Stat, ...] = ()
    # Whether the first level's random points have been rolled.
    started: bool = False
    # Stat points that wait to be placed: the first level's two, and a later level's one.
    starting_points: int = Field(0, ge=0, le=2)
    level_point: bool = False
    # The stats that this level has raised already.
    raised: tuple[Stat, ...] = ()

    armor: int = Field(0, ge=0, le=MOST_ARMOR)
    magic_armor: int = Field(0, ge=0, le=MOST_MAGIC_ARMOR)
    armor_notches: int = Field(0, ge=0, le=1000)
    shield: int = Field(0, ge=0, le=1)
    # 0 stands for the campaign's usual quality.
    shield_quality: int = Field(0, ge=0, le=20)
    shield_notches: int = Field(0, ge=0, le=20)
    panoply: int = Field(0, ge=0, le=MOST_PANOPLY)

    armor_guard: _Points = 0
    guard: _Points = 0
    grit: _Points = 0
    life: _Points = 0
    mana: _Points = 0
    # By pool, the loss that a lowered maximum left no room for. It counts again if that maximum rises.
    overdrawn: _Losses = Field({}, max_length=len(POOLS), exclude_if=lambda losses: not losses)
    stress: int = Field(0, ge=0, le=MOST_STRESS)
    expertise_spent: int = Field(0, ge=0, le=20)
    used_expertise_since_rest: bool = False

    # An NPC has only these.
    dc: int = Field(0, ge=0, le=MOST_DC)
    health: int = Field(0, ge=0, le=MOST_HEALTH)
    full_health: int = Field(0, ge=0, le=MOST_HEALTH)
    damage: str = Field("", max_length=40)
    attack: Attack = "melee"
    armored: bool = False
    hidden_health: bool = False
    hidden_dc: bool = Field(False, exclude_if=lambda hidden: not hidden)

    money: Tally = 0
    # Only counted: the GM says when it makes a level.
    xp: Tally = 0

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        chosen = (*self.primaries, *self.secondaries)
        if chosen and (len(self.primaries), len(self.secondaries), len(set(chosen))) != (2, 3, 5):
            raise ValueError("there should be 2 primaries and 3 secondaries, all different")
        for entry in self.entries:
            try:
                check_detail(entry)
            except Refusal as refusal:
                raise ValueError(f"in the {entry.kind} {entry.name}: {str(refusal).rstrip('.')}") from refusal
        try:
            Damage.parse(self.damage or "0")
        except Refusal as refusal:
            raise ValueError(f"damage: {str(refusal).rstrip('.')}") from refusal
        return self

    def redacted(self, viewer: Actor) -> Self:
        """The sheet as a player sees it: of hidden health, only whether any is left, and 0 for a hidden DC."""
        seen = self.but(dc=0) if self.hidden_dc else self
        return seen.but(health=min(self.health, 1), full_health=0) if self.hidden_health else seen

    @property
    def secret_fields(self) -> _Names:
        return ("health",) * self.hidden_health + ("dc",) * self.hidden_dc

    @property
    def is_npc(self) -> bool:
        return self.role == "npc"

    @property
    def is_down(self) -> bool:
        return not (self.health if self.is_npc else self.life)

    @property
    def scores(self) -> Scores:
        return {stat: getattr(self, stat) for stat in STATS}
