"""The abilities on the GM's panel, the choice of a target, and what the table is told."""

from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.abilities import read_ability
from scenekeeper_rules.enemies.events import AbilityUsed
from scenekeeper_rules.enemies.moves import Troop, ability_here, troops_here
from scenekeeper_rules.enemies.page import Ability
from scenekeeper_rules.enemies.rules import enemy_rules

from ....ui.blocks import Blocks, Button, Card, Row, Section, Select
from ....ui.fitting import COMPONENTS, components
from ....ui.markdown import Md, bold, join, md, shorten, small
from ....ui.paging import OPTIONS, panel
from ....ui.picks import character_options
from ....ui.replies import shows
from ...scenes.cards.gm import back_to_gm, gm_heading
from .controls import ChooseUser, OpenAbilities, OpenEnemies, UseAbility

_ON_THE_PANEL = 7
# With Everyone, two rows. The select reaches the rest.
_TARGET_BUTTONS = 9


def enemies_button() -> Button:
    return Button("Enemies", OpenEnemies())


def with_abilities(table: Table, above: Blocks, *below: Blocks) -> Card:
    """A GM's panel with a button for each ability of the enemies in the scene, or for as many as it has room for."""
    top, rest, troops = Card(above), Card(below), troops_here(table)
    if not troops:
        return Card(top, rest)
    buttons = [
        Button(_label(troop, ability, alone=len(troops) == 1), _use(table, troop, ability), "danger")
        for troop in troops
        for ability in troop.page.abilities
    ]
    caption = small(f"Abilities of {listed((shorten(troop.page.name, 30) for troop in troops), most=4)}")
    for shown in range(min(len(buttons), _ON_THE_PANEL), 0, -1):
        more = Button("More abilities", OpenAbilities()) if buttons[shown:] else None
        card = Card(top, caption, Row(*buttons[:shown], more), rest)
        if components(card.blocks) <= COMPONENTS:
            return card
    return Card(top, Row(Button("Abilities", OpenAbilities(), "danger")), rest)


def abilities_card(table: Table, page: int = 0) -> Card:
    table.require_gm("use an enemy's ability")
    items = [
        Section(reading_line(table, ability, troop), Button("Use", _use(table, troop, ability), "danger"))
        for troop in troops_here(table)
        for ability in troop.page.abilities
    ]
    return Card(
        gm_heading("Abilities"),
        panel(items, page, lambda to: OpenAbilities(page=to)) if items else "No enemy standing here has an ability.",
        Row(back_to_gm()),
    )


def reading_line(table: Table, ability: Ability, troop: Troop | None = None) -> Md:
    """An ability's name, over how its text was read."""
    name = f"{troop.page.name}: {ability.name}" if troop else ability.name
    return join("\n", [bold(name), small(shorten(read_ability(table, ability).told, 300))])


def has_a_choice(table: Table, control: UseAbility) -> bool:
    """Whether the GM has a target to pick."""
    reading = read_ability(table, ability_here(table, control.page, control.ability)[1])
    return reading.has_target and len(enemy_rules(table).targets(table)) > 1


def target_card(table: Table, page: int, name: str, by: str = "") -> Card:
    troop, ability = ability_here(table, page, name)
    user = next((foe for foe in troop.foes if foe.name == by), troop.foes[0])
    users = [Option(foe.name, foe.name + " (acted)" * foe.acted, chosen=foe is user) for foe in troop.foes]
    use = _use(table, troop, ability).but(by=user.name)
    targets = enemy_rules(table).targets(table)
    buttons = [Button(shorten(each.name, 30), use.but(target=each.id), "danger") for each in targets[:_TARGET_BUTTONS]]
    several = character_options(targets[:OPTIONS]) if len(targets) > 2 else []
    return Card(
        gm_heading(ability.name),
        small(shorten(read_ability(table, ability).does, 300)),
        Select("Which one uses it?", ChooseUser(page=page, ability=name), users[:OPTIONS] if users[1:] else []),
        md("**{}** uses it on whom?", user.name),
        Row(*buttons, Button("Everyone", use.but(target=0), "danger")),
        Select("On several", use, several, most=len(several)),
        Row(back_to_gm()),
    )


def _use(table: Table, troop: Troop, ability: Ability) -> UseAbility:
    return UseAbility(page=troop.page.id, ability=ability.name, drawn=table.campaign.action)


def _label(troop: Troop, ability: Ability, *, alone: bool) -> str:
    return shorten(ability.name, 36) if alone else f"{shorten(troop.page.name, 14)}: {shorten(ability.name, 22)}"


@shows(AbilityUsed)
def _used(event: AbilityUsed) -> Blocks:
    whom = "everyone" if event.everyone else listed(event.targets)
    return [
        md("**{}** uses **{}** on {}." if whom else "**{}** uses **{}**.", event.enemy, event.ability, whom),
        md("*{}*", event.said) if event.said else None,
    ]
