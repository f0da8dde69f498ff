"""Damage through the layers, shock, and healing."""

from typing import Literal, Self

from pydantic import Field

from ...core.audience import Actor
from ...core.events import Event, Noted
from ...core.model import FreeText, Model
from ...core.names import fold, listed
from ...core.numbers import whole, within
from ...core.party import NoCharacter, Who, acting, active, controls, named
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.derived import DerivedStats
from ..characters.details import Damage
from ..characters.sheet import MOST_HEALTH, Sheet
from ..characters.stats import LAYERS, POOL_NAMES
from .state import combat_state_of

Blow = Literal["damage", "shock", "swarm shock"]


class Shift(Model):
    """A pool's change from one value to another."""

    pool: str
    before: int
    after: int

    def tell(self) -> str:
        return f"{POOL_NAMES[self.pool]} {self.before} → {self.after}"


class Harm(Model):
    """What a blow did, in enough detail for a reroll to take it back."""

    target: int
    name: FreeText
    amount: int
    blow: Blow
    losses: tuple[Shift, ...] = ()
    ignored_by: Literal["shield", "armor"] | None = None
    # The pool whose emptying has put the target down.
    down: Literal["life", "health"] | None = None
    # Whether the target's health was hidden from the players.
    hidden: bool = False

    def veiled(self) -> Self:
        return self.but(losses=()) if self.hidden else self

    def tell(self) -> str:
        if self.ignored_by:
            return f"{self.name}'s {self.ignored_by} ignores {self.amount} shock."
        losses = f": {', '.join(loss.tell() for loss in self.losses)}" if self.losses else ""
        fall = {"health": f" {self.name} is down.", "life": " At Life 0, the GM says what happens.", None: ""}
        return f"{self.name} takes {self.amount} {self.blow}{losses}.{fall[self.down]}"

    def recount(self, cause: str = "") -> str:
        """What the blow came to, in one sentence. `cause` is whose it was, such as "Kara's Sword"."""
        by = f" by {cause}" if cause else ""
        if self.down:
            return f"{self.name} is {'felled' if self.down == 'health' else 'brought to Life 0'}{by}."
        deepest = self.losses[-1] if self.losses else None
        how = "badly wounded" if deepest and deepest.pool == "life" else "wounded"
        return f"{self.name} is {how}{by}" + (f" ({deepest.tell()})." if deepest else ".")


class Harmed(Event):
    """Damage dealt by hand, with no roll to hit."""

    TAG = "redage.harmed"

    harm: Harm
    # Whose doing it was, if that is known, such as "Ossin's spell".
    cause: FreeText = Field("", exclude_if=lambda cause: not cause)

    def redacted(self, viewer: Actor) -> Self:
        return self.but(harm=self.harm.veiled()) if self.harm.hidden else self

    def tell(self) -> str:
        return self.harm.tell()

    def matters(self) -> bool:
        return is_wound(self.harm)

    def recount(self) -> str:
        return self.harm.recount(self.cause)


class AttackLapsed(Event):
    """An attack no longer waits for a defense, because its NPC is down or gone."""

    TAG = "redage.lapsed"

    attacker: FreeText
    target: FreeText

    def tell(self) -> str:
        return f"{self.attacker} is out of the fight, so the attack on {self.target} lapses."


def is_grave(harm: Harm | None) -> bool:
    return harm is not None and (harm.down is not None or any(loss.pool == "life" for loss in harm.losses))


def is_wound(harm: Harm | None) -> bool:
    """Whether a blow put anyone down or got past a character's guards. A foe's lesser hurts are no story."""
    return is_grave(harm) or (harm is not None and any(loss.pool == "grit" for loss in harm.losses))


def _full(table: Table, sheet: Sheet) -> dict[str, int]:
    """The maximum of each layer, outermost first."""
    if sheet.is_npc:
        return {"health": sheet.full_health}
    maxima = DerivedStats.of(table, sheet).maxima
    return {layer: maxima[layer] for layer in LAYERS}


def _stops_shock(table: Table, sheet: Sheet) -> Literal["shield", "armor"] | None:
    if sheet.is_npc:
        return "armor" if sheet.armored else None
    figures, combat = DerivedStats.of(table, sheet), combat_state_of(table, sheet)
    if figures.armor >= figures.house.shock_armor:
        return "armor"
    if figures.has_shield and not combat.shield_took_shock:
        table.put(combat.but(shield_took_shock=True))
        return "shield"
    return None


def strike(table: Table, target: int, amount: int, blow: Blow = "damage") -> Harm:
    sheet = table.get(Sheet, target)
    harm = Harm(target=target, name=sheet.name, amount=amount, blow=blow, hidden=sheet.hidden_health)
    # Else a player could find hidden health by dealing damage and taking it back.
    table.revealing |= sheet.hidden_health
    if blow == "shock" and (stopper := _stops_shock(table, sheet)):
        return harm.but(ignored_by=stopper)
    losses = []
    for layer in ("health",) if sheet.is_npc else LAYERS:
        before = getattr(sheet, layer)
        if taken := min(before, amount):
            losses.append(Shift(pool=layer, before=before, after=before - taken))
            amount -= taken
    sheet = table.put(sheet.but(**{loss.pool: loss.after for loss in losses}))
    fell = sheet.is_down and (amount or (losses and losses[-1].pool in ("life", "health")))
    return harm.but(losses=tuple(losses), down=("health" if sheet.is_npc else "life") if fell else None)


def take_back(table: Table, harm: Harm) -> None:
    sheet = table.get(Sheet, harm.target)
    if harm.ignored_by == "shield":
        table.put(combat_state_of(table, sheet).but(shield_took_shock=False))
    full = _full(table, sheet)
    restored = {loss.pool: getattr(sheet, loss.pool) + loss.before - loss.after for loss in harm.losses}
    table.put(sheet.but(**{pool: min(points, full[pool]) for pool, points in restored.items()}))


def victim(table: Table, target: Who) -> Sheet:
    """The character to be harmed: any NPC, or one that the user may act for."""
    sheet = named(table, Sheet, target)
    return sheet if sheet.is_npc else acting(table, Sheet, sheet.id)


def rolled_amount(table: Table, typed: str, of: Literal["damage", "healing"]) -> int:
    """Reads a number, or rolls dice such as 2d6+1 in the open, which may come to 0."""
    if "d" not in fold(typed):
        return whole(typed, of, 1, MOST_HEALTH)
    dice = Damage.parse(typed)
    table.dice.plan = f"Throw {dice.number}d{dice.sides} for {of}."
    roll = dice.roll(table.dice, of)
    table.emit(Noted(scene=scene_id_here(table), text=roll.tell(of)))
    return roll.total


def damage(
    table: Table, target: Who, amount: int, *, shock: bool = False, swarm: bool = False, caster: int = 0
) -> None:
    """Deals damage by hand. `caster` is whoever cast the spell that it comes of."""
    sheet = victim(table, target)
    blow: Blow = "swarm shock" if swarm else "shock" if shock else "damage"
    harm = strike(table, sheet.id, within(amount, "damage", 1, MOST_HEALTH), blow)
    with table.at(sheet.channel):
        table.emit(
            Harmed(character=sheet.id, scene=scene_id_here(table), harm=harm, cause=_cause(table, sheet, caster))
        )


def _cause(table: Table, harmed: Sheet, caster: int) -> str:
    """The caster's spell or, where a player harms a foe, that player's character."""
    own = active(table, Sheet) if harmed.is_npc and not table.actor.is_gm else None
    dealer = table.maybe(Sheet, caster) if caster else own
    if not (dealer and dealer.seen_by(table.onlooker)):
        return ""
    return f"{dealer.name}'s spell" if caster else dealer.name


def heal(table: Table, target: Who, amount: int) -> None:
    """Fills the layers from the inside out. Armor guard is the armor's, and comes back only with rest."""
    sheet, healer = named(table, Sheet, target), active(table, Sheet)
    if sheet.is_npc:
        table.require_gm("heal an NPC")
    if not healer and not controls(table, sheet):
        raise NoCharacter(f"You need a character to heal {sheet.name}. Make one with /character create.")
    if not table.settings.self_edit:
        table.require_gm("heal while self-edit is off")
    within(amount, "healing", 1, MOST_HEALTH)
    gains = []
    for layer, full in reversed(_full(table, sheet).items()):
        before = getattr(sheet, layer)
        if layer != "armor_guard" and (gain := min(amount, full - before)) > 0:
            gains.append(Shift(pool=layer, before=before, after=before + gain))
            amount -= gain
    if not gains:
        raise Refusal(f"{sheet.name} has nothing to heal.")
    table.put(sheet.but(**{gain.pool: gain.after for gain in gains}))
    deed = f"{healer.name} heals {sheet.name}" if healer and not controls(table, sheet) else f"{sheet.name} is healed"
    numbers = "" if sheet.hidden_health else f": {listed(gain.tell() for gain in gains)}"
    with table.at(sheet.channel):
        table.emit(Noted(character=sheet.id, scene=scene_id_here(table), text=f"{deed}{numbers}."))
