"""What a setting can define for Uune Classic, and the game's house rules."""

from pydantic import Field

from ..core.definitions import Definition
from ..core.numbers import signed
from ..core.settings import Settings

MOST_DIFFICULTY = 5
MOST_SEVERITY = 5
MOST_BONUS = 100
MOST_USES = 9999


class ClassicSettings(Settings):
    TAG = "classic.settings"

    break_out: int = Field(
        1, ge=0, le=MOST_DIFFICULTY, description="The difficulty of breaking out of Held, where none is given"
    )


class Skill(Definition):
    pass


class Aspect(Definition):
    defense: int = Field(0, ge=-MOST_BONUS, le=MOST_BONUS)
    # True if the setting gives it away, so that it costs no level.
    free: bool = False

    def details(self) -> list[str]:
        facts = {f"Defense {signed(self.defense)}": self.defense, "Free: it costs no level": self.free}
        return [fact for fact, applies in facts.items() if applies]


class Item(Definition):
    uses: int | None = Field(None, ge=1, le=MOST_USES)
    defense: int = Field(0, ge=-MOST_BONUS, le=MOST_BONUS)
    bulky: bool = False

    def details(self) -> list[str]:
        """Its facts in the words of a sheet entry's detail, which they become."""
        facts = {f"uses {self.uses}": self.uses, f"defense {self.defense:+}": self.defense, "bulky": self.bulky}
        return [fact for fact, applies in facts.items() if applies]


class Condition(Definition):
    stacks: bool = False
    # Dice added to the Time of every task, for each level.
    difficulty: int = Field(0, ge=0, le=MOST_DIFFICULTY)
    # Hours of sleep that heal one level.
    sleep: int | None = Field(None, ge=1, le=24)

    def details(self) -> list[str]:
        facts = {
            f"Difficulty +{self.difficulty}": self.difficulty,
            f"Sleeping {self.sleep} hours heals one level": self.sleep,
            "It stacks" if self.stacks else "It does not stack": True,
        }
        return [fact for fact, applies in facts.items() if applies]
