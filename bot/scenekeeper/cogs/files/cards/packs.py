"""A campaign's homebrew packs."""

from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.names import fold, listed
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.packs import sections, tally

from ....ui.blocks import Blocks, Button, Card, Colour, Section
from ....ui.control import Control
from ....ui.markdown import heading, md, small
from ....ui.paging import panel
from .parts import confirm


class ReplacePack(Control):
    """Confirms that an upload takes the place of a pack."""

    CODE = "pack.replace"
    ONCE = True

    upload: int
    pack: int


class OpenPacks(Control):
    CODE = "packs"

    page: int = 0


class RemovePack(Control):
    CODE = "pack.remove"

    pack: int


def packs_card(table: Table, page: int = 0) -> Card:
    packs = table.find(Pack)
    return Card(
        Colour.SCENE,
        heading("Homebrew packs"),
        panel((_pack(table, pack) for pack in packs), page, lambda to: OpenPacks(page=to)) if packs else "None yet.",
        small("A GM adds or replaces one with /campaign pack. /rules shows what they define."),
    )


def _pack(table: Table, pack: Pack) -> Blocks:
    text = md("**{}**\n{}", pack.name, tally(pack))
    return Section(text, Button("Remove", RemovePack(pack=pack.id), "danger")) if table.actor.is_gm else text


def replace_card(old: Pack, new: Pack, upload: int) -> Card:
    kept = {(kind, fold(name)) for kind, names in sections(new).items() for name in names}
    lost = [name for kind, names in sections(old).items() for name in names if (kind, fold(name)) not in kept]
    return Card(
        Colour.WAITING,
        heading(f"Replace the pack {old.name}?"),
        md("**In the file:** {}", tally(new)),
        md("**Here now:** {}", tally(old)),
        f"No longer offered: {listed(lost, most=12)}." if lost else None,
        small("Sheets keep what they have already taken. /undo brings the old pack back."),
        confirm("Replace", ReplacePack(upload=upload, pack=old.id), upload=upload),
    )
