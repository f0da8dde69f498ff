"""A campaign's summary, its dice seed's hash, and the button to its GM's panel."""

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.seeds import SeedSealed

from ...ui.blocks import Blocks, Card, Colour, Divider, Lines
from ...ui.control import Control
from ...ui.markdown import Md, heading, join, md, shorten, small
from ...ui.replies import mentions, shows


class OpenGm(Control):
    """Opens the GM's panel."""

    CODE = "gm"


def info_card(table: Table, scope: str, seed_hash: str) -> Card:
    settings = table.settings
    return Card(
        Colour.SCENE,
        heading(table.campaign.name),
        md("Plays **{}** in this {}.", table.game.title, scope),
        md("GM: {}", mentions(table.campaign.gms) or "nobody yet. Whoever first uses /scene start becomes it."),
        small(table.game.credit),
        hash_line(seed_hash) if seed_hash else None,
        Divider(),
        Lines(
            [
                join("\n", [md("**{}**: {}", name, shorten(fields.shown(settings, name), 200)), small(meaning)])
                for name, meaning in settings.meanings().items()
            ]
        ),
        small("A GM changes these with /campaign set."),
    )


def hash_line(seed_hash: str) -> Md:
    return small(md("Dice seed's hash: `{}`", seed_hash))


@shows(SeedSealed)
def sealed(event: SeedSealed) -> Blocks:
    return hash_line(event.hash)
