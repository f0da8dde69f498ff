"""The chart of a roll's odds. Importing this imports Pillow.

It brings its own background, because an image cannot know its reader's theme. A phone shows it at a third of its
size, so the type is large and the labels are few.
"""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from scenekeeper_rules.notation.odds.summary import Bars, round_step

_WIDTH, _HEIGHT = 960, 600
_LEFT, _RIGHT, _TOP, _BOTTOM = 130, 925, 105, 470
_MARGIN = 32
_BACKGROUND, _GRID, _TEXT, _FAINT = "#23252b", "#41444d", "#f2f3f5", "#b5bac1"
_BAR, _UNWANTED, _LINE = "#7c9bff", "#4f5878", "#ffc14d"
_TYPE_SIZE = 36
_MOST_GRID_LINES = 5
_WANTED = {">=": "{} and up", ">": "over {}", "<=": "up to {}", "<": "under {}", "=": "{}", "<>": "all but {}"}


def chart(bars: Bars, formulas: Sequence[str]) -> bytes:
    """Draws the odds as a PNG. The first roll is bars and a second a line, so that colour alone tells nothing."""
    canvas = _Canvas(bars)
    canvas.grid()
    canvas.columns(bars.chances[0])
    for chances in bars.chances[1:]:
        canvas.line(chances)
    canvas.threshold()
    canvas.totals()
    canvas.legend(formulas)
    saved = BytesIO()
    canvas.image.save(saved, "PNG")
    return saved.getvalue()


class _Canvas:
    """The image of one chart, with a method to draw each part."""

    def __init__(self, bars: Bars) -> None:
        self.image = Image.new("RGB", (_WIDTH, _HEIGHT), _BACKGROUND)
        self._draw, self._font = ImageDraw.Draw(self.image), ImageFont.load_default(_TYPE_SIZE)
        self._bars = bars
        self._slot = (_RIGHT - _LEFT) / len(bars.starts)
        self._peak = max(map(max, bars.chances))

    def grid(self) -> None:
        step = round_step(1000 * self._peak / _MOST_GRID_LINES) / 10
        for line in range(int(100 * self._peak / step + 1e-9) + 1):
            y = self._y(line * step / 100)
            self._draw.line((_LEFT, y, _RIGHT, y), _GRID, 2)
            self._text(_LEFT - 14, y, f"{line * step:g}%", "rm", _FAINT)

    def columns(self, chances: Sequence[float]) -> None:
        half, wanted = min(self._slot * 0.42, 70), self._bars.wanted
        for place, (start, chance) in enumerate(zip(self._bars.starts, chances, strict=True)):
            if chance:
                x, colour = self._x(place), _BAR if wanted is None or wanted.holds(start) else _UNWANTED
                self._draw.rectangle((x - half, min(self._y(chance), _BOTTOM - 2), x + half, _BOTTOM), colour)

    def line(self, chances: Sequence[float]) -> None:
        points = [(self._x(place), self._y(chance)) for place, chance in enumerate(chances) if chance]
        self._draw.line(points, _LINE, 5)
        for point in points:
            self._draw.circle(point, min(self._slot * 0.4, 11), _LINE, _BACKGROUND, 2)

    def threshold(self) -> None:
        """Draws a dashed line wherever the wanted totals begin or end."""
        wanted = self._bars.wanted
        for place, (one, other) in enumerate(pairwise(self._bars.starts)):
            if wanted and wanted.holds(one) != wanted.holds(other):
                x = self._x(place + 0.5)
                for y in range(_TOP - 10, _BOTTOM, 26):
                    self._draw.line((x, y, x, min(y + 14, _BOTTOM)), _TEXT, 4)

    def totals(self) -> None:
        starts, wanted = self._bars.starts, self._bars.wanted
        room = max(self._font.getlength(str(end)) for end in (starts[0], starts[-1])) + 22
        every = round_step(room / self._slot)
        for start in [start for start in starts if start // starts.step % every == 0] or starts[:1]:
            half, x = self._font.getlength(str(start)) / 2, self._x(starts.index(start))
            self._text(min(max(x, half), _WIDTH - half - 8), _BOTTOM + 14, str(start), "mt", _TEXT)
        notes = [
            f"Groups of {starts.step}" if self._bars.grouped else "Totals",
            f"bright: {_WANTED[wanted.sign].format(wanted.number)}" if wanted else "",
            "tails cut" if self._bars.trimmed else "",
        ]
        caption = self._fitted(", ".join(filter(None, notes)), _WIDTH - 2 * _MARGIN)
        self._text(_WIDTH / 2, _HEIGHT - 26, caption, "ms", _FAINT)

    def legend(self, formulas: Sequence[str]) -> None:
        x, y, room = float(_MARGIN), 48, (_WIDTH - 2 * _MARGIN) / len(formulas) - 80
        for place, formula in enumerate(formulas):
            if place:
                self._draw.line((x, y, x + 40, y), _LINE, 5)
                self._draw.circle((x + 20, y), 11, _LINE, _BACKGROUND, 2)
            else:
                self._draw.rectangle((x + 8, y - 16, x + 36, y + 16), _BAR)
            # Labels can be in any script, and the font has only Latin.
            name = self._fitted(re.sub(r"\[[^\]]*\]", "", formula), room)
            self._text(x + 52, y, name, "lm", _TEXT)
            x += self._font.getlength(name) + 92

    def _fitted(self, text: str, room: float) -> str:
        text = text[:80]
        while self._font.getlength(text) > room:
            text = text[:-4] + "..."
        return text

    def _text(self, x: float, y: float, text: str, anchor: str, colour: str) -> None:
        self._draw.text((x, y), text, colour, self._font, anchor)

    def _x(self, place: float) -> float:
        return _LEFT + (place + 0.5) * self._slot

    def _y(self, chance: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * chance / self._peak
