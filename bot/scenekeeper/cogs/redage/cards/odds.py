"""Exact odds: of one check, of one casting, or of all that a character might roll."""

from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.numbers import percent, signed
from scenekeeper_rules.core.party import NoCharacter, Who, active, named, party
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats, total
from scenekeeper_rules.redage.characters.sheet import MOST_STRESS, Sheet
from scenekeeper_rules.redage.characters.stats import STATS, stat_named
from scenekeeper_rules.redage.combat.defenses import MARTIAL, defense_terms
from scenekeeper_rules.redage.combat.weapons import attack_options
from scenekeeper_rules.redage.magic.sorcery import spell
from scenekeeper_rules.redage.rolls.checks import check_terms
from scenekeeper_rules.redage.rolls.d20 import difficulty, rerolls_left
from scenekeeper_rules.redage.rolls.odds import Chances, Pool, chance_of, with_odds

from ....ui.blocks import Blocks, Card, Colour, Lines
from ....ui.markdown import Md, dotted, heading, md, small


def _line(when: str, chances: Chances) -> Md:
    return md("{}: **{}** to cast, **{}** backlash", when, percent(chances.success), percent(chances.backlash))


def dice_of(pool: Pool) -> str:
    return f"{counted(pool.base, 'base die', 'base dice')} and {counted(pool.stress_dice, 'stress die', 'stress dice')}"


def casting_odds(pool: Pool) -> list[Md]:
    once, pushing = pool.chances(), pool.chances_pushing()
    harms = {"An impairment": (once.impairment, pushing.impairment), "A ruined casting": (once.ruin, pushing.ruin)}
    return [
        _line("One roll", once),
        _line("Pushing if it fails", pushing),
        *(small(f"{harm}: {percent(a)}, or {percent(b)} pushing") for harm, (a, b) in harms.items() if b),
    ]


def _rolled_for(table: Table, who: Who) -> DerivedStats:
    """The character whose odds are asked for. It can be anyone's, since every sheet is open."""
    sheet = named(table, Sheet, who)
    if sheet.is_npc:
        raise Refusal(f"{sheet.name} is an NPC, and players make all the rolls. Name a player's character.")
    return DerivedStats.of(table, sheet)


def _check_card(table: Table, figures: DerivedStats, stat: str, dc: int | None, skill: str | None) -> Card:
    known, against = stat_named(stat), difficulty(figures, dc)
    bonus = total(check_terms(figures, known, skill))
    chance, edges = chance_of(bonus, against), rerolls_left(table, figures, "check")
    face = against - bonus
    needs = "cannot reach it" if face > 20 else "cannot miss it" if face <= 1 else f"needs a face of {face} or more"
    return Card(
        Colour.SCENE,
        md("**{}** · {} check against DC {}: **{}**", figures.sheet.name, known.title(), against, percent(chance)),
        small(f"d20 {signed(bonus)} {needs}."),
        small(f"{percent(1 - (1 - chance) ** 2)} with a reroll from {edges[0]}.") if edges else None,
    )


def _casting_card(figures: DerivedStats, power: int, overcast: int, stress: int) -> Card:
    working = spell(figures, power, overcast, stress)
    title = md("**{}** · {}", figures.sheet.name, working.what)
    return Card(Colour.SCENE, title, small(dice_of(working.pool)), casting_odds(working.pool))


def _everything(figures: DerivedStats, dc: int) -> list[Md]:
    def odds(name: str, bonus: int) -> str:
        return with_odds(name, bonus, dc).replace(" · ", ": ")

    ways = attack_options(figures)[:8]
    lines = [
        md("**{}**", figures.sheet.name),
        dotted(*(odds(stat.title(), total(check_terms(figures, stat))) for stat in STATS)),
        dotted(*(odds(w.name + " thrown" * thrown, total(w.attack(thrown))) for w, thrown in ways)),
        dotted(*(odds(defense.title(), total(defense_terms(figures, defense))) for defense in MARTIAL)),
    ]
    can_cast = figures.is_caster and figures.sheet.stress + figures.house.mana_per_power <= MOST_STRESS
    if can_cast:
        pool = spell(figures).pool
        lines += [small(f"A spell at power 1 rolls {dice_of(pool)}."), *casting_odds(pool)]
    return lines


def overview_card(table: Table, who: Who = None, dc: int | None = None) -> Card:
    """All the odds of the user's own character, or of the party if they have none."""
    alone = who or active(table, Sheet)
    heroes = (
        [_rolled_for(table, who)] if alone else [DerivedStats.of(table, sheet) for sheet in party(table, Sheet)[:8]]
    )
    if not heroes:
        raise NoCharacter("Odds need a character. Make one with /character create, or give /odds an expression.")
    against = difficulty(heroes[0], dc)
    lines: Blocks = Lines([line for figures in heroes for line in _everything(figures, against)])
    tip = small("/redage odds takes another DC, a skill, or a spell's power and stress.")
    return Card(Colour.SCENE, heading(dotted("Odds", f"DC {against}")), lines, tip)


def odds_card(
    table: Table,
    who: Who,
    stat: str | None,
    dc: int | None,
    skill: str | None,
    power: int | None,
    overcast: int,
    stress: int,
) -> Card:
    """The odds of whichever of a check and a casting the options describe, or with neither, of everything."""
    casting = power is not None or overcast or stress
    if skill and not stat:
        raise Refusal("Say which stat the skill is rolled with.")
    if casting and dc is not None and not stat:
        raise Refusal("A casting has no DC. Leave it out, or give the stat of a check.")
    if not stat and not casting:
        return overview_card(table, who, dc)
    figures = _rolled_for(table, who)
    return Card(
        _check_card(table, figures, stat, dc, skill) if stat else None,
        _casting_card(figures, 1 if power is None else power, overcast, stress) if casting else None,
    )
