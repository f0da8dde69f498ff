"""What the cards about files share."""

import re
import unicodedata

from ....play.files.exporting import Download
from ....ui.blocks import Button, File, Row, Style
from ....ui.control import Control


class Cancel(Control):
    """Closes a preview, and drops the upload or the staged campaign that waited for it."""

    CODE = "file.cancel"
    ANYWHERE = True

    upload: int = 0
    staged: int = 0


def attached(name: str, fallback: str, suffix: str, data: bytes) -> File:
    """A file named after something, in plain ASCII, since a card can point at no other."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return File(("-".join(re.findall(r"[a-z0-9]+", plain))[:60] or fallback) + suffix, data)


def pictures_note(made: Download) -> str | None:
    """What a file's reader must know of its pictures."""
    return {
        "smaller": "Its pictures are smaller than the bot's own, so that Discord takes the file.",
        "left out": "Its pictures are left out, since Discord would not take the file with them.",
    }.get(made.pictures)


def confirm(label: str, control: Control, style: Style = "danger", *, upload: int = 0, staged: int = 0) -> Row:
    return Row(Button(label, control, style), Button("Cancel", Cancel(upload=upload, staged=staged)))
