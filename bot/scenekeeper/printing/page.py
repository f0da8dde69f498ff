"""Drawing a sheet on one page. Lengths are in millimetres."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from fpdf import FPDF
from fpdf.fonts import TTFFont

from . import Printout, Sheet
from .columns import Block, Row, flowed, whole

FONTS = Path(__file__).with_name("fonts")
INK, ACCENT, FAINT, RULE, WASH = (35, 31, 32), (122, 36, 43), (105, 98, 95), (205, 198, 192), (248, 244, 238)
LEFT, WIDTH, GUTTER = 16.0, 178.0, 8.0
# The page is A4, and ends high enough to print on Letter too.
BOTTOM = 268.0
STATS_IN_A_ROW = 7
STATS_IN_A_JOINED_ROW = 6
# On a page that cannot hold everything, an entry keeps at least this many.
LINES_IN_AN_ENTRY = 6
INDENT = 2.5


@dataclass(frozen=True)
class Setting:
    """One way to set the lists: how many columns, in what size of type, and how far apart the rows are."""

    columns: int
    points: float
    pitch: float
    # Whether a list may run on into the next column, which leaves no lines to write on.
    may_flow: bool = True

    @property
    def width(self) -> float:
        return (WIDTH - GUTTER * (self.columns - 1)) / self.columns


# From roomy to tight. The first that holds the sheet is used.
SETTINGS = (
    Setting(2, 10, 6.6, may_flow=False),
    Setting(2, 9, 5.2, may_flow=False),
    Setting(3, 8, 4.6),
    Setting(3, 6.5, 3.3),
)


class Page:
    """The PDF of one sheet, while it is drawn."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.unprintable: dict[str, None] = {}
        self.shortened = 0
        self.pdf = FPDF(format="A4")
        self.pdf.add_font("serif", "", FONTS / "DejaVuSerifCondensed.ttf")
        self.pdf.add_font("serif", "B", FONTS / "DejaVuSerifCondensed-Bold.ttf")
        regular, bold = (cast(TTFFont, font).cmap.keys() for font in self.pdf.fonts.values())
        self.glyphs = regular & bold

    def draw(self) -> Printout:
        self.pdf.set_title(f"{self.sheet.name}: {self.sheet.game}")
        self.pdf.set_creator("Scenekeeper")
        self.pdf.add_page()
        top = self._stats(self._masthead())
        setting, columns, left_off = self._lay_out(BOTTOM - top)
        for number, rows in enumerate(columns):
            self._column(rows, LEFT + number * (setting.width + GUTTER), top, setting)
        shortened = self.shortened
        footer = f"{self.sheet.credit.rstrip('.')}. Printed by Scenekeeper."
        self._write(footer, LEFT, BOTTOM + 7, WIDTH, 7, FAINT, centred=True)
        return Printout(bytes(self.pdf.output()), "".join(self.unprintable), left_off, shortened)

    def _masthead(self) -> float:
        sheet = self.sheet
        self._write(sheet.game.upper(), LEFT, 19, WIDTH, 9, ACCENT, bold=True, spacing=2)
        self._write(sheet.name, LEFT, 31, WIDTH, 28, INK, bold=True)
        self._write(" · ".join(filter(None, (sheet.view.subtitle, sheet.pronouns))), LEFT, 38.5, WIDTH, 11, FAINT)
        self._rule(LEFT, 42.5, WIDTH, ACCENT, 0.7)
        self._rule(LEFT, 43.6, WIDTH, ACCENT, 0.2)
        return 48

    def _stats(self, top: float) -> float:
        rows: list[list[tuple[str, str]]] = []
        for row in self.sheet.view.stats:
            if rows and len(rows[-1]) + len(row) <= STATS_IN_A_JOINED_ROW:
                rows[-1] += row
            else:
                rows.append(list(row))
        for row in rows:
            for start in range(0, len(row), STATS_IN_A_ROW):
                self._boxes(row[start : start + STATS_IN_A_ROW], top)
                top += 19
        return top + 1

    def _boxes(self, stats: Sequence[tuple[str, str]], top: float) -> None:
        width = (WIDTH + 3) / len(stats) - 3
        for number, (label, value) in enumerate(stats):
            left = LEFT + number * (width + 3)
            self.pdf.set_draw_color(*RULE)
            self.pdf.set_fill_color(*WASH)
            self.pdf.set_line_width(0.25)
            self.pdf.rect(left, top, width, 16, style="DF", round_corners=True, corner_radius=1.5)
            self._write(label.upper(), left + 1.5, top + 4.8, width - 3, 6.5, ACCENT, bold=True, centred=True)
            self._write(value, left + 1.5, top + 12.4, width - 3, 15, INK, centred=True)

    def _lay_out(self, room: float) -> tuple[Setting, list[list[Row]], int]:
        """The roomiest layout that holds the lists, and how many entries it leaves off. Long ones are cut first."""
        sections = list(self.sheet.view.sections)
        if all(heading != "Notes" for heading, _ in sections):
            sections.append(("Notes", ()))
        for setting in SETTINGS:
            blocks = [Block(heading, [self._wrap(entry, setting) for entry in held]) for heading, held in sections]
            shape = setting.columns, int(room / setting.pitch)
            if columns := whole(blocks, *shape) or (setting.may_flow and flowed(blocks, *shape)):
                return setting, columns, 0
        longest = max((len(lines) for block in blocks for lines in block.entries), default=0)
        fullest = max(len(block.entries) for block in blocks)
        cuts = [(lines, fullest) for lines in range(longest - 1, LINES_IN_AN_ENTRY - 1, -1)]
        for lines, most in (*cuts, *((LINES_IN_AN_ENTRY, most) for most in reversed(range(fullest)))):
            if columns := flowed([block.shortened(lines).cut(most) for block in blocks], *shape):
                self.shortened += sum(len(entry) > lines for block in blocks for entry in block.entries[:most])
                return setting, columns, sum(max(len(block.entries) - most, 0) for block in blocks)
        raise ValueError("the sheet's headings alone overfill the page")

    def _wrap(self, entry: str, setting: Setting) -> list[str]:
        self.pdf.set_font("serif", size=setting.points)
        rest = self._printable(entry)
        lines: list[str] = []
        while rest:
            line = self._start_of(rest, setting.width - 2 * INDENT)
            if len(line) < len(rest) and " " in line:
                line = line.rpartition(" ")[0]
            lines.append(line)
            rest = rest[len(line) :].lstrip()
        return lines

    def _start_of(self, text: str, width: float) -> str:
        """As much of the text as fits."""
        advances = cast(TTFFont, self.pdf.current_font).cw
        room = width / self.pdf.font_size * 1000
        for length, letter in enumerate(text):
            room -= advances[ord(letter)]
            if room < 0:
                return text[:length]
        return text

    def _column(self, rows: list[Row], left: float, top: float, setting: Setting) -> None:
        for number, row in enumerate(rows, start=1):
            foot = top + number * setting.pitch
            baseline = foot - setting.pitch * 0.27
            if row.kind == "heading":
                self._write(row.text.upper(), left, baseline, setting.width, setting.points - 1, ACCENT, bold=True)
                self._rule(left, foot, setting.width, ACCENT, 0.35)
                continue
            self._write(row.text, left + INDENT * row.indented, baseline, setting.width, setting.points, INK)
            if row.kind == "ruled":
                self._rule(left, foot, setting.width, RULE, 0.12)

    def _rule(self, left: float, level: float, width: float, colour: tuple[int, int, int], weight: float) -> None:
        self.pdf.set_draw_color(*colour)
        self.pdf.set_line_width(weight)
        self.pdf.line(left, level, left + width, level)

    def _write(
        self,
        text: str,
        left: float,
        baseline: float,
        width: float,
        points: float,
        colour: tuple[int, int, int],
        *,
        bold: bool = False,
        centred: bool = False,
        spacing: float = 0,
    ) -> None:
        """Writes one line, in smaller type if it is too wide, and cut short if even that is."""
        line = self._printable(text)
        self.pdf.set_font("serif", "B" if bold else "", points)
        self.pdf.set_char_spacing(spacing)
        if (wanted := self.pdf.get_string_width(line)) > width:
            self.pdf.set_font_size(max(points * (width - 0.1) / wanted, 5))
            if self._start_of(line, width) != line:
                line = self._start_of(line, width - 2) + "…"
                self.shortened += 1
        self.pdf.set_text_color(*colour)
        self.pdf.text(left + centred * (width - self.pdf.get_string_width(line)) / 2, baseline, line)

    def _printable(self, text: str) -> str:
        # Joiners and variation selectors have no shape of their own.
        shaped = [c for c in " ".join(text.split()) if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f"]
        self.unprintable |= dict.fromkeys(letter for letter in shaped if ord(letter) not in self.glyphs)
        return "".join(letter if ord(letter) in self.glyphs else "□" for letter in shaped)
