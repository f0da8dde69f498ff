"""What a Red Age pack can define. The built-in edges are written with the same fields."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator

from ..core.definitions import Definition
from ..core.names import counted, listed
from ..core.numbers import signed
from ..core.refusal import Refusal
from .characters.bonuses import MOST_BONUS
from .characters.details import slots_in, weapon_in
from .characters.stats import Boosted, Stat

Grant = Literal["casting", "full-casting", "mutations", "versatility", "expertise"]
Reroll = Literal["attack", "defense"]

_Lower = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_Bonuses = dict[Annotated[Boosted, _Lower], Annotated[int, Field(ge=-MOST_BONUS, le=MOST_BONUS)]]


def _bonus_words(bonuses: dict[Boosted, int]) -> str:
    return listed(f"{signed(bonus)} {target}" for target, bonus in bonuses.items())


class Trait(Definition):
    """An edge, feat or mutation: whatever changes a sheet's numbers just by being on it."""

    requires: tuple[str, ...] = Field((), max_length=10)
    bonuses: _Bonuses = Field(default_factory=dict)
    per_level: _Bonuses = Field(default_factory=dict)
    # How many of each a combat.
    rerolls: dict[Annotated[Reroll, _Lower], Annotated[int, Field(ge=1, le=10)]] = Field(default_factory=dict)
    grants: tuple[Annotated[Grant, _Lower], ...] = ()
    # True if its detail names a field of work, in which it counts as a skill.
    as_skill: bool = False

    def details(self) -> list[str]:
        lines = [f"Needs {listed(self.requires)}."] if self.requires else []
        lines += [f"Bonus: {_bonus_words(self.bonuses)}."] if self.bonuses else []
        lines += [f"Each level: {_bonus_words(self.per_level)}."] if self.per_level else []
        return lines + [f"Each combat: {counted(uses, f'{roll} reroll')}." for roll, uses in self.rerolls.items()]


class Edge(Trait):
    pass


class Feat(Trait):
    pass


class Mutation(Trait):
    pass


class Skill(Definition):
    # The stat that is suggested for it. A roll can pair it with any.
    stat: Annotated[Stat, _Lower]
    # The defenses that it adds to unasked.
    saves: tuple[Annotated[Literal[Stat, "dodge"], _Lower], ...] = ()
    # True if bare hands deal the campaign's `mighty-die` with it.
    brawls: bool = False

    def details(self) -> list[str]:
        saves = listed("dodges" if save == "dodge" else f"{save.title()} saves" for save in self.saves)
        lines = [f"Usually rolled with {self.stat.title()} (house rule).", *([f"Adds to {saves}."] if saves else [])]
        return lines + (["Bare hands deal a larger die (house rule)."] if self.brawls else [])


class Craft(Definition):
    """A check that anyone can try, such as alchemy or healing."""

    stat: Annotated[Stat, _Lower]
    skill: str = Field("", max_length=80)
    # True if a success offers the Heal form.
    heals: bool = False

    def details(self) -> list[str]:
        return [f"A check on {self.stat.title()}" + (f", with {self.skill} if you have it." if self.skill else ".")]


class Armament(Definition):
    """A ready-made weapon. `detail` is what a sheet would say: "finesse, thrown, d4"."""

    detail: str = Field(max_length=200)

    @field_validator("detail")
    @classmethod
    def _is_a_weapon(cls, detail: str) -> Any:
        try:
            weapon_in(detail)
            slots_in(detail)
        except Refusal as refusal:
            raise ValueError(str(refusal).rstrip(".")) from refusal
        return detail

    def details(self) -> list[str]:
        return [f"Properties: {self.detail}."]
