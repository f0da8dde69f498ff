"""A character's file, their printed sheet, and the preview of an import."""

from collections.abc import Mapping
from types import MappingProxyType

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.fields import shown
from scenekeeper_rules.core.moves.sheets import settable
from scenekeeper_rules.core.names import counted, listed
from scenekeeper_rules.core.party import Who, acting
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.characters import write_character
from scenekeeper_rules.files.importing import ImportPlan, labelled

from ....printing import Printout
from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Row
from ....ui.control import Control
from ....ui.markdown import heading, md, shorten, small
from .from_text import TextParts
from .parts import Cancel, attached


class ImportCharacter(Control):
    """Confirms the import of an upload. `revision` is that of the previewed `ImportPlan`."""

    CODE = "file.character"
    ONCE = True

    upload: int
    revision: int
    name: str = ""


def export_card(table: Table, who: Who, pictures: Mapping[str, bytes] = MappingProxyType({})) -> Card:
    character = acting(table, Character, who)
    return Card(
        Colour.SHEET,
        md("**{}**'s file. /character import reads it in any {} campaign.", character.name, table.game.title),
        attached(character.name, "character", ".json", write_character(table, character, pictures)),
    )


def printout_card(name: str, printout: Printout) -> Card:
    boxes = f"The font has Latin, Greek and Cyrillic, so these print as boxes: {' '.join(printout.unprintable[:30])}"
    full = f"The page had no room for {counted(printout.left_off, 'entry', 'entries')}. /sheet shows them all."
    cut = f"The page had room for only the start of {counted(printout.shortened, 'entry', 'entries')}."
    return Card(
        Colour.SHEET,
        md("**{}**'s sheet, ready to print.", name),
        attached(name, "character", ".pdf", printout.pdf),
        boxes if printout.unprintable else None,
        full if printout.left_off else None,
        f"{cut} /sheet has the whole text." if printout.shortened else None,
    )


def import_plan_card(
    table: Table, arrival: ImportPlan, upload: int, name: str, *, text: TextParts | None = None
) -> Card:
    """The preview of an import. `text` is what it shows besides of a character that was written as text."""
    character, *companions = arrival.household.members
    homebrew = [entry.name for member in arrival.household.members for entry in member.entries if entry.homebrew]
    control = ImportCharacter(upload=upload, revision=arrival.revision, name=name)
    return Card(
        Colour.WAITING,
        heading(f"{'Replace' if arrival.replaced else 'Import'} {character.name}?"),
        text.understood if text else _glance(table, character),
        Divider() if text and arrival.replaced else None,
        _changes(table, arrival.replaced[0], character) if arrival.replaced else None,
        f"With {listed((companion.name for companion in companions), most=8)}." if companions else None,
        [f"The name {old} is taken here, so that companion becomes {new}." for old, new in arrival.renamed.items()],
        f"Brings homebrew: {listed(homebrew, most=8)}." if homebrew else None,
        f"Retires {listed((old.name for old in arrival.leaving), most=8)}." if arrival.leaving else None,
        text.unread if text else None,
        small("The table is told. An import cannot be undone, and nor can what came before it in this channel."),
        Row(
            Button("Replace", control, "danger") if arrival.replaced else Button("Import", control, "primary"),
            text.edit if text else None,
            Button("Cancel", Cancel(upload=upload)),
        ),
    )


def _glance(table: Table, character: Character) -> str:
    view, entries = table.game.describe(table, character), counted(len(character.entries), "entry", "entries")
    parts = " · ".join((view.subtitle, view.glance, entries)).split(" · ")
    return shorten(" · ".join(dict.fromkeys(filter(None, parts))), 400)


def _changes(table: Table, old: Character, new: Character) -> Blocks:
    values = ((field, shorten(shown(old, field), 40), shorten(shown(new, field), 40)) for field in settable(table))
    before, after = ([shorten(label, 40) for _, label in labelled(table, sheet)] for sheet in (old, new))
    if old.picture != new.picture:
        before += ["the uploaded portrait"] if old.picture else []
        after += ["the file's portrait"] if new.picture else []
    changes = {
        "Changes": [f"{field} {was} → {now}" for field, was, now in values if was != now],
        "Gains": [label for label in after if label not in before],
        "Loses": [label for label in before if label not in after],
    }
    return [md("**{}:** {}", what, listed(items, most=10)) for what, items in changes.items() if items]
