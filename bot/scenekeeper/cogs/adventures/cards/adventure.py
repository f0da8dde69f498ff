"""An adventure's preview, its export, and their buttons on the prep panel."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import scenekeeper_data
from scenekeeper_rules.adventures.held import Prepared, kind_of
from scenekeeper_rules.adventures.importing import AdventureImported, Effect, tally
from scenekeeper_rules.adventures.keys import KINDS, PLURAL
from scenekeeper_rules.adventures.preview import Preview
from scenekeeper_rules.adventures.sorting import Notice
from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.questions import FileField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.pages import Page

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Form, Row
from ....ui.control import Control
from ....ui.markdown import bold, dotted, heading, join, md, shorten, small
from ....ui.paging import panel
from ....ui.replies import shows
from ...files.cards.parts import attached, confirm
from ...prep.cards.panel import adds_to_panel

_NAMES = 10
_IN_A_BLOCK = 4


class UploadAdventure(Control):
    """Opens the form that takes an adventure file, and takes that file."""

    CODE = "adventure.upload"


class OfferSample(Control):
    """Previews the adventure that comes with the game."""

    CODE = "adventure.sample"


class TurnPreview(Control):
    CODE = "adventure.preview"

    upload: int
    filename: str
    page: int = 0


class ImportAdventure(Control):
    CODE = "adventure.import"
    ONCE = True

    upload: int
    filename: str


class ExportAdventure(Control):
    CODE = "adventure.export"


@adds_to_panel
def _buttons(table: Table) -> Blocks:
    return Row(
        Button("Import an adventure", UploadAdventure()),
        Button("Export", ExportAdventure()),
        Button("Sample adventure", OfferSample()) if scenekeeper_data.adventure(table.game.key) else None,
    )


def upload_form(table: Table) -> Form:
    table.require_gm("import an adventure")
    hint = "Markdown, with headings such as “## Scene: Cross the ford”. You see a preview first."
    return Form("Import an adventure", UploadAdventure(), [FileField("file", "The file", "file", hint, required=True)])


def preview_card(found: Preview, upload: int, filename: str, page: int = 0) -> Card:
    adventure, others = found.adventure, found.adventure.other_games
    is_news = any(change.effect != "unchanged" for change in found.changes)
    if adventure.faults:
        ending: Blocks = bold("Nothing was imported. Mend those lines, and send the file again.")
    elif is_news:
        label = "Import anyway" if adventure.notices else "Import"
        ending = [
            small("New pages stay hidden until you reveal them. Undo on the prep panel takes an import back."),
            confirm(label, ImportAdventure(upload=upload, filename=filename), "primary", upload=upload),
        ]
    else:
        ending = bold("The campaign already holds all of this.")
    return Card(
        Colour.FAILURE if adventure.faults else Colour.WAITING,
        heading(adventure.title),
        f"Found {tally(adventure.parts)}." if adventure.parts else None,
        panel(_findings(found), page, lambda to: TurnPreview(upload=upload, filename=filename, page=to), room=2400),
        Divider(),
        small(f"Left out, as marked for another game: {counted(others, 'line')}.") if others else None,
        ending,
    )


def export_card(name: str, data: bytes) -> Card:
    return Card(
        Colour.SECRET,
        heading("Your prep as an adventure"),
        small("It holds every secret, and no pictures or players' pages. Edit it anywhere, and /prep takes it back."),
        attached(name, "adventure", ".md", data),
    )


def _findings(found: Preview) -> Iterator[Blocks]:
    adventure = found.adventure
    yield from _lines("To mend", adventure.faults)
    yield from _lines("To check", adventure.notices)
    if adventure.faults:
        return
    parts: dict[Effect, list[Prepared]] = defaultdict(list)
    for part, effect in found.changes:
        parts[effect].append(part)
    yield from _named("New", parts["new"])
    yield from _named("Updated", parts["updated"])
    if seen := [part.name for part in parts["updated"] if isinstance(part, Page) and part.revealed]:
        yield [Divider(), f"Already revealed, so players get the new text: {_some(seen)}."]
    if parts["unchanged"]:
        yield [Divider(), small(f"Unchanged: {tally(parts['unchanged'])}.")]
    for enemy in found.enemies:
        abilities = [md("- **{}:** {}", name, shorten(told, 300)) for name, told in enemy.abilities]
        yield from _in_blocks([dotted(bold(enemy.name), enemy.numbers), *abilities])


def _lines(title: str, notices: Sequence[Notice]) -> Iterator[Blocks]:
    if notices:
        lines = (md("- Line {}: {}", f"{line:,}", shorten(text, 400)) for line, text in notices)
        yield from _in_blocks([bold(f"{title}: {counted(len(notices), 'thing')}"), *lines])


def _named(title: str, parts: Sequence[Prepared]) -> Iterator[Blocks]:
    names = {kind: [_label(part) for part in parts if kind_of(part) == kind] for kind in KINDS}
    if lines := [md("- {}: {}", PLURAL[kind].capitalize(), _some(names[kind])) for kind in KINDS if names[kind]]:
        yield from _in_blocks([bold(title), *lines])


def _label(part: Prepared) -> str:
    if isinstance(part, Page):
        return part.name
    return f"{shorten(part.name, 28)} ({part.die if isinstance(part, SavedTable) else part.size})"


def _some(names: Sequence[str]) -> str:
    more = f" · {len(names) - _NAMES:,} more" if len(names) > _NAMES else ""
    return " · ".join(shorten(name, 40) for name in names[:_NAMES]) + more


def _in_blocks(lines: Sequence[str]) -> Iterator[Blocks]:
    """A section, in pieces that a page can end between."""
    for start in range(0, len(lines), _IN_A_BLOCK):
        yield [None if start else Divider(), join("\n", lines[start : start + _IN_A_BLOCK])]


@shows(AdventureImported)
def _imported(_: AdventureImported) -> Blocks:
    """Nothing, since the prep panel says what Undo would take back."""
    return None
