"""How a character's features, wounds and the scene shape one resource's dice."""

from dataclasses import dataclass

from ...core.dice import Mode
from ..features.definitions import lucky_number
from ..features.effects import Advantage, CriticalRange, Disadvantage, Reroll
from ..scenes.state import Roll
from ..settings import UuneSettings
from .hand import Hand, Resource
from .throws import DiceRecipe, Result, Throw

LOWEST_CRITICAL = 3
MOST_DICE = 20


@dataclass(frozen=True)
class Setup:
    """A recipe, with the names behind each part of it."""

    recipe: DiceRecipe
    helped_by: tuple[str, ...]
    hindered_by: tuple[str, ...]
    # The critical faces other than 6, each with what made it one.
    widened: dict[int, str]
    rerolled_by: tuple[str, ...]
    features: tuple[str, ...]

    def fired(self, throws: tuple[Throw, ...]) -> list[str]:
        """The features that made a difference to these dice."""
        landed = [die for throw in throws for die in (*throw.tried, *throw.extras)]
        counted = [face for throw in throws for face in (throw.kept, *(extra.face for extra in throw.extras))]
        rerolled = self.rerolled_by if any(die.was for die in landed) else ()
        return [*self.features, *rerolled, *(name for face, name in self.widened.items() if face in counted)]

    def result(self, throws: tuple[Throw, ...]) -> Result:
        return Result(
            recipe=self.recipe,
            throws=throws,
            helped_by=self.helped_by,
            hindered_by=self.hindered_by,
            features=tuple(dict.fromkeys(self.fired(throws))),
        )


def set_up(hand: Hand, resource: Resource, mode: Mode | None = None, declared_by: str = "") -> Setup:
    table, hero, moment = hand.table, hand.hero, hand.moment_with(resource.name, resource.types)
    imposed, imposer = hand.imposed_on(resource), "the scene" if hand.scene.guided else "the GM"

    def sources(wanted: Mode, kind: type[Advantage] | type[Disadvantage]) -> tuple[str, ...]:
        declared = [declared_by or table.actor.name] if mode == wanted else []
        features = [effect.name for effect in hand.holding(kind, moment)]
        return tuple(dict.fromkeys((*features, *([imposer] if wanted in imposed else []), *declared)))

    widened = {
        face: wider.name
        for wider in hand.holding(CriticalRange, moment)
        for face in range(max(LOWEST_CRITICAL, 6 - wider.effect.at(wider.entry.level)), 6)
    }
    dice, grant = 1, resource.grant
    if grant:
        dice = min(MOST_DICE, grant.effect.at(grant.entry.level)) + resource.pushed
        if grant.effect.lucky and (lucky := lucky_number(grant.entry)) and lucky != 6:
            widened[lucky] = f"lucky number {lucky}"
    rerolls = hand.holding(Reroll, moment)
    helped_by, hindered_by = sources("advantage", Advantage), sources("disadvantage", Disadvantage)
    recipe = DiceRecipe(
        advantage=bool(helped_by),
        disadvantage=bool(hindered_by),
        criticals=(*sorted(widened), 6),
        reroll_up_to=max((reroll.effect.at(reroll.entry.level) for reroll in rerolls), default=0),
        chain=table.single(UuneSettings).crit_chain,
        dice=dice,
        wounds=hero.wounds,
    )
    repeated = resource.shared is None and resource.key in hand.times_rolled
    features = [more.name for more in hand.extra_uses(resource.name, resource.types)] if repeated else []
    features += ["pushed"] if resource.pushed else []
    return Setup(recipe, helped_by, hindered_by, widened, tuple(reroll.name for reroll in rerolls), tuple(features))


def credit_features(hand: Hand, roll: Roll, result: Result) -> Result:
    """A roll's new result, naming any feature that only its new dice set off."""
    setup = set_up(hand, Resource(roll.source, roll.name, types=frozenset(roll.types)))
    fired = (name for name in setup.fired(result.throws) if name not in setup.features)
    return result.but(features=tuple(dict.fromkeys((*result.features, *fired))))
