"""The kinds of effect that features are made of, built in or homebrew."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from ...core import limits
from ...core.model import Model

SceneKind = Literal["standard", "fight", "downtime", "investigation", "persuasion", "trek", "crafting"]
Trigger = Literal["critical", "near-critical", "risk-passed", "risk-failed", "scene-finished", "goal-failed"]
# In a condition, this stands for what the player chose when they took the feature.
CHOICE = "$choice"

Word = Annotated[str, Field(max_length=limits.NAME)]
CounterName = Annotated[str, Field(min_length=1, max_length=limits.NAME)]
Small = Annotated[int, Field(ge=0, le=100)]


class Written(Model):
    """A model that a pack writes, with hyphens or underscores in its keys."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), populate_by_name=True)


class When(Written):
    """An effect's conditions. Every one that is given must hold."""

    scene: SceneKind | None = None
    tag: Word = ""
    # A type of item.
    item: Word = ""
    # A type of item, or the name of any resource.
    resource: Word = ""
    # The character has declared a spell in this scene.
    casting: bool = False
    # The character has used this feature in this scene. See `Cost`.
    used: bool = False


class Effect(Written):
    """One thing that a feature does, from some level and under some conditions."""

    when: When = When()
    from_level: int = Field(1, ge=1, le=limits.LEVEL)


class Scaled(Effect):
    """An effect with an amount that grows with each upgrade."""

    amount: Small = 1
    per_upgrade: Small = 0

    def at(self, level: int) -> int:
        return self.amount + self.per_upgrade * (level - self.from_level)


class Advantage(Effect):
    kind: Literal["advantage"]


class Disadvantage(Effect):
    kind: Literal["disadvantage"]


class CriticalRange(Scaled):
    """An effect that makes this many faces below 6 critical too."""

    kind: Literal["critical-range"]


class Reroll(Scaled):
    """An effect that rerolls, once, a die that shows this much or less."""

    kind: Literal["reroll"]


class ExtraUses(Scaled):
    """An effect that lets a resource be rolled this many more times in a scene."""

    kind: Literal["extra-uses"]


class PoolBonus(Scaled):
    """Points added to the pool once a scene. With a `counter`, its value is added instead, and is not spent."""

    kind: Literal["pool-bonus"]
    counter: Word = ""


class Cost(Effect):
    """The price of using a feature, once a scene, which is what `When.used` waits for."""

    kind: Literal["stamina-cost"]
    amount: Small = 1
    # What is paid instead of stamina.
    counter: CounterName = "stamina"


class Counter(Effect):
    """Points that the feature keeps. The sheet has stamina, momentum and favor already."""

    kind: Literal["counter"]
    name: CounterName
    most: int = Field(10, ge=1, le=limits.NUMBER)


class Gain(Scaled):
    """An effect that adds to a counter when a trigger fires."""

    kind: Literal["gain"]
    counter: CounterName
    on: tuple[Trigger, ...] = Field(min_length=1, max_length=6)


class Reset(Effect):
    """An effect that empties a counter when a trigger fires."""

    kind: Literal["reset"]
    counter: CounterName
    on: tuple[Trigger, ...] = Field(min_length=1, max_length=6)


class Keep(Effect):
    """An effect that offers to keep, for stamina, a counter that was reset."""

    kind: Literal["keep"]
    counter: CounterName
    stamina: Small = 1
    name: Word = ""


class GrantsResource(Scaled):
    """An effect that makes the feature itself a resource, of this many dice."""

    kind: Literal["resource"]
    amount: int = Field(1, ge=1, le=10)
    # Each roll takes a point from this counter. Without one, it is once a scene.
    spends: Word = ""
    # The number from 1 to 6 in the player's choice is critical as well.
    lucky: bool = False
    # It can be pushed: one more die, and a risk check.
    push: bool = False


class UsesComponents(Effect):
    """An effect that makes the character's spell components resources."""

    kind: Literal["components"]


class NegateWound(Effect):
    """An effect that lets the character pay to avoid a wound."""

    kind: Literal["negate-wound"]
    label: str = Field("Dodge", min_length=1, max_length=30)
    stamina: Small = 1
    projectile_only: bool = False
    # The further stamina for which the feature is then rolled as a resource.
    riposte: Small | None = None


class HalveDifficulty(Effect):
    kind: Literal["halve-difficulty"]


class LastResource(Effect):
    """An effect that puts off a scene's failure until one more resource is rolled."""

    kind: Literal["last-resource"]


class ShareStamina(Effect):
    """An effect that lets the character spend stamina on others."""

    kind: Literal["share-stamina"]


class ItemSlots(Scaled):
    """An effect that allows this many more named items."""

    kind: Literal["item-slots"]


class SleepRate(Scaled):
    """An effect that makes each hour of sleep count as this many."""

    kind: Literal["sleep-rate"]


AnyEffect = Annotated[
    Advantage
    | Disadvantage
    | CriticalRange
    | Reroll
    | ExtraUses
    | PoolBonus
    | Cost
    | Counter
    | Gain
    | Reset
    | Keep
    | GrantsResource
    | UsesComponents
    | NegateWound
    | HalveDifficulty
    | LastResource
    | ShareStamina
    | ItemSlots
    | SleepRate,
    Field(discriminator="kind"),
]
