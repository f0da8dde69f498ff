"""The private panels from which a player rolls. Each shows the odds before the dice fall."""

from contextlib import suppress

from scenekeeper_rules.core.names import lookup
from scenekeeper_rules.core.numbers import percent, signed
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats, total
from scenekeeper_rules.redage.characters.describe import npc_health
from scenekeeper_rules.redage.characters.details import spell_in
from scenekeeper_rules.redage.characters.sheet import MOST_STRESS, Sheet
from scenekeeper_rules.redage.characters.stats import STATS, Attack, Stat
from scenekeeper_rules.redage.combat.defenses import Defense, defense_label, defense_terms
from scenekeeper_rules.redage.combat.fights import standing_foes
from scenekeeper_rules.redage.combat.state import combat_state_of, require_turn
from scenekeeper_rules.redage.combat.weapons import Weapon, attack_options
from scenekeeper_rules.redage.definitions import Craft, Skill
from scenekeeper_rules.redage.magic.sorcery import Working, second_sight, spell
from scenekeeper_rules.redage.rolls.answering import waiting_checks, waiting_defenses
from scenekeeper_rules.redage.rolls.checks import check_terms, craft_terms, skills
from scenekeeper_rules.redage.rolls.odds import chance_of, with_odds

from ....ui.blocks import Blocks, Button, Card, Row, Select
from ....ui.control import Control
from ....ui.markdown import bold, shorten, small
from ....ui.paging import OPTIONS, panel
from ....ui.prose import say_button
from .actions import back, rows, title, waiting
from .buttons import OpenAttack, OpenCasting, OpenCheck, OpenDefense
from .odds import casting_odds, dice_of

_USUAL_DCS = (8, 10, 12, 14, 16, 18, 20, 22, 25, 30)
_FOES_ON_THE_MENU = 6
_SPELLS_ON_THE_MENU = 3


class Rolling(Control):
    """A control that rolls, unless its character has made such a roll since the action at which it was `drawn`."""

    POSITIONAL = ("character", "drawn")

    character: int
    drawn: int


class Strike(Rolling):
    """Attacks. Without a target, it asks for a DC."""

    CODE = "redage.attack"

    weapon: str
    thrown: bool
    target: int = 0


class Check(Rolling):
    CODE = "redage.check"

    stat: Stat
    # 0 for a called check's hidden DC.
    dc: int
    skill: str


class UseCraft(Rolling):
    """A select that rolls the chosen craft."""

    CODE = "redage.craft"

    dc: int


class Defend(Rolling):
    CODE = "redage.defend"

    defense: Defense
    dc: int
    against: Attack | None = None


class CastSpell(Rolling):
    CODE = "redage.cast"

    power: int
    overcast: int
    stress: int
    # A spell on the sheet, which has a power of its own.
    spell: str = ""


class AddSpell(Control):
    CODE = "redage.spell-add"

    character: int


class UseSight(Rolling):
    """A select that uses Second Sight at the chosen depth."""

    CODE = "redage.sight"


def _way(weapon: Weapon, thrown: bool) -> str:
    return f"{weapon.name}{', thrown' if thrown else ''} {signed(total(weapon.attack(thrown)))}"


def _usual_way(table: Table, figures: DerivedStats, ways: list[tuple[Weapon, bool]]) -> int:
    """The place of the weapon last used, or else of the best. Bare hands are used only if there is nothing else."""
    combat = combat_state_of(table, figures.sheet)
    for place, (weapon, thrown) in enumerate(ways):
        if (weapon.reference, thrown) == (combat.weapon, combat.thrown):
            return place
    return max(range(len(ways) - 1), key=lambda place: total(ways[place][0].attack(ways[place][1])), default=0)


def _foe(foe: Sheet, bonus: int) -> str:
    health = npc_health(foe)
    label = shorten(foe.name, 50) + (f" ({health})" if health else "")
    return f"{label} · {percent(chance_of(bonus, foe.dc))}" if foe.dc else label


def _spell_buttons(figures: DerivedStats, cast: CastSpell) -> list[Button]:
    """A button for each spell on the sheet, with its own power and its chance."""
    buttons = []
    for entry in figures.sheet.all("spell"):
        label = f"{shorten(entry.name, 40)} · power {spell_in(entry.detail).power}"
        # A casting past the limit of stress has no odds, and its button is refused with the reason.
        with suppress(Refusal):
            label += (
                f" · {percent(spell(figures, None, cast.overcast, cast.stress, entry.name).pool.chances().success)}"
            )
        buttons.append(Button(label, cast.but(spell=entry.name), "primary"))
    return buttons


def spell_rows(table: Table, figures: DerivedStats) -> Blocks:
    """In a fight, a button for each of a caster's spells, if they are few."""
    if not 0 < len(figures.sheet.all("spell")) <= _SPELLS_ON_THE_MENU or not standing_foes(table):
        return None
    cast = CastSpell(character=figures.sheet.id, drawn=table.campaign.action, power=1, overcast=0, stress=0)
    return Row(*_spell_buttons(figures, cast))


def last_weapon_rows(table: Table, figures: DerivedStats) -> Blocks:
    """A button for each of a few foes, to attack it at once with the weapon last used in this fight."""
    combat, foes = combat_state_of(table, figures.sheet), standing_foes(table)
    way = next((w for w in attack_options(figures) if (w[0].reference, w[1]) == (combat.weapon, combat.thrown)), None)
    if not way or not 0 < len(foes) <= _FOES_ON_THE_MENU:
        return None
    strike = Strike(character=figures.sheet.id, drawn=table.campaign.action, weapon=combat.weapon, thrown=combat.thrown)
    buttons = [Button(shorten(foe.name, 30), strike.but(target=foe.id), "danger") for foe in foes]
    return [small(f"Next attack: {_way(*way)}"), rows(buttons, 5)]


def attack_card(table: Table, figures: DerivedStats, control: OpenAttack) -> Card:
    require_turn(table, figures.sheet, "attack")
    ways = attack_options(figures)
    chosen = control.way if control.way is not None and control.way < len(ways) else _usual_way(table, figures, ways)
    weapon, thrown = ways[chosen]
    bonus = total(weapon.attack(thrown))
    strike = Strike(character=figures.sheet.id, drawn=table.campaign.action, weapon=weapon.reference, thrown=thrown)
    foes = [Button(_foe(foe, bonus), strike.but(target=foe.id), "danger") for foe in standing_foes(table)]
    options = [Option(str(i), _way(*way), f"{way[0].damage.label} damage", i == chosen) for i, way in enumerate(ways)]
    return Card(
        title(figures, "Attack"),
        Select("Weapon", control.but(tune="way"), options[:OPTIONS]),
        small("Choose a foe.") if foes else None,
        panel(rows(foes, 4), control.page, lambda to: control.but(way=chosen, page=to)),
        Row(Button("Against a DC", strike, "plain" if foes else "primary"), say_button(), back(figures)),
    )


def _dc_select(control: OpenCheck | OpenDefense, dc: int) -> Select:
    options = [Option(str(each), f"DC {each or 'hidden'}", chosen=each == dc) for each in sorted({*_USUAL_DCS, dc})]
    return Select("DC", control.but(tune="dc"), options)


def check_card(table: Table, figures: DerivedStats, control: OpenCheck) -> Card:
    """The Check panel. A check that the GM has called for sets its DC and marks its stat."""
    call = next(iter(waiting_checks(table, figures.sheet.id)), None)
    dc, held = control.dc or (call.dc if call else figures.house.dc), skills(figures)[: OPTIONS - 1]
    skill = held[control.skill - 1].label if 0 < control.skill <= len(held) else ""
    known = lookup(skill, table.catalogue.all(Skill), lambda definition: definition.name)
    who, drawn, usual = figures.sheet.id, table.campaign.action, call or known
    stats = [
        Button(
            with_odds(stat.title(), total(check_terms(figures, stat, skill)), dc),
            Check(character=who, drawn=drawn, stat=stat, dc=dc, skill=skill),
            "primary" if usual and usual.stat == stat else "plain",
        )
        for stat in STATS
        if dc or (call and call.stat == stat)
    ]
    helps = [Option(str(i), f"{t.label} {signed(t.value)}", chosen=i == control.skill) for i, t in enumerate(held, 1)]
    craft_dc = dc or figures.house.dc
    crafts = [
        Option(craft.name, with_odds(craft.name, total(craft_terms(figures, craft)), craft_dc), craft.summary)
        for craft in table.catalogue.all(Craft)
    ]
    return Card(
        title(figures, "Check"),
        bold(call.question) if call else None,
        _dc_select(control, dc),
        Select("Skill", control.but(tune="skill"), [Option("0", "No skill", chosen=not skill), *helps])
        if held
        else None,
        rows(stats, 2),
        Select("Or roll a craft", UseCraft(character=who, drawn=drawn, dc=craft_dc), crafts[:OPTIONS]),
        Row(say_button(), back(figures)),
    )


def defense_card(table: Table, figures: DerivedStats, control: OpenDefense) -> Card:
    """The Defend panel: the attacks that wait on the character, or with none waiting, any defense."""
    if calls := waiting_defenses(table, figures.sheet.id):
        return Card(title(figures, "Defend"), waiting(calls, control), Row(say_button(), back(figures)))
    dc = control.dc or figures.house.dc

    def button(defense: Defense, against: Attack | None = None, label: str = "") -> Button:
        roll = Defend(character=figures.sheet.id, drawn=table.campaign.action, defense=defense, dc=dc, against=against)
        return Button(with_odds(label or defense_label(defense), total(defense_terms(figures, defense)), dc), roll)

    return Card(
        title(figures, "Defend"),
        _dc_select(control, dc),
        small("In melee. A dodge costs an attack."),
        Row(button("parry"), button("dodge")),
        small("Against a missile or a spell"),
        Row(
            button("ranged", label="Ranged"),
            button("parry", "ranged", "Parry missile") if figures.parries_missiles else None,
            button("dodge", "ranged", "Dodge missile"),
            button("dodge", "spell", "Dodge spell"),
            button("counterspell") if figures.is_caster else None,
        ),
        small("Saves"),
        rows([button(stat, label=stat.title()) for stat in STATS], 2),
        Row(say_button(), back(figures)),
    )


def _steps(control: OpenCasting, field: str, label: str, numbers: range, hint: str) -> Blocks:
    options = [
        Option(str(n), f"{label} {n}", hint.format(n) if n else "", n == getattr(control, field)) for n in numbers
    ]
    return Select(label, control.but(tune=field), options)


def _depth(working: Working, depth: int) -> Option:
    chances = working.pool.chances()
    return Option(
        str(depth), f"Depth {depth}", f"{percent(chances.success)} to see, {percent(chances.backlash)} backlash"
    )


def casting_card(table: Table, figures: DerivedStats, control: OpenCasting) -> Card:
    working, sheet = spell(figures, control.power, control.overcast, control.stress), figures.sheet
    who, drawn, pool = sheet.id, table.campaign.action, working.pool
    cast = CastSpell(character=who, drawn=drawn, **control.model_dump(include={"power", "overcast", "stress"}))
    depths = [_depth(second_sight(figures, depth), depth) for depth in range(6) if sheet.stress + depth <= MOST_STRESS]
    spells = _spell_buttons(figures, cast)
    return Card(
        title(figures, "Cast"),
        panel(rows(spells, 2), control.page, lambda to: control.but(page=to), slots=15),
        small("Overcast and extra stress count for these too. For any other spell:") if spells else None,
        bold(dice_of(pool)),
        small(f"Mana {sheet.mana} → {sheet.mana - working.mana_spent} · Stress {sheet.stress} → {pool.stress}"),
        casting_odds(pool),
        _steps(control, "power", "Power", range(1, 11), "Paid in mana, then in stress"),
        _steps(control, "overcast", "Overcast", range(6), "+{0} power for {0} stress"),
        _steps(control, "stress", "Extra stress", range(6), "+{0} to your stress dice, with no more power"),
        Row(
            Button("Cast the spell", cast, "plain" if spells else "primary"),
            Button("Add a spell", AddSpell(character=who)),
        ),
        Row(say_button(), back(figures)),
        Select("Or use Second Sight", UseSight(character=who, drawn=drawn), depths),
    )
