"""The reply to /odds with an expression."""

from collections.abc import Sequence

from scenekeeper_rules.notation.odds.exact import odds
from scenekeeper_rules.notation.odds.summary import Side, Summary, summarise
from scenekeeper_rules.notation.tree import Expression

from ....ui.blocks import Blocks, Card, Divider, File
from ....ui.markdown import bold, dotted, heading, join, md, shorten, small

_FORMULA = 200


def work_out(expressions: Sequence[Expression], at_least: int | None) -> tuple[Summary, bytes]:
    """The odds and their chart. This is the heavy part, for a worker process."""
    from ....printing.chart import chart

    summary = summarise(odds(expressions), at_least)
    return summary, chart(summary.bars, [side.formula for side in summary.sides])


def odds_card(summary: Summary, image: bytes) -> Card:
    formulas = [shorten(side.formula, _FORMULA) for side in summary.sides]
    return Card(
        heading(f"Odds of {' vs '.join(formulas)}"),
        [md("{}: **{}**", shorten(label, _FORMULA + 10), chance) for label, chance in summary.contest],
        [_side(side, named=len(formulas) > 1) for side in summary.sides],
        File("odds.png", image, _alt_text(summary)),
        map(small, summary.notes),
    )


def _side(side: Side, *, named: bool) -> Blocks:
    figures = [md("{}: **{}**", label, figure) for label, figure in side.figures]
    if named:
        return [Divider(), bold(shorten(side.formula, _FORMULA)), dotted(*figures)]
    ladder = dotted(*(f"{total}\u00a0or\u00a0more:\u00a0{chance}" for total, chance in side.ladder))
    return [join("\n", figures), small(ladder)]


def _alt_text(summary: Summary) -> str:
    bars, peaks = summary.bars, []
    for side, chances in zip(summary.sides, bars.chances, strict=True):
        start = bars.starts[chances.index(max(chances))]
        where = f"{start} to {start + bars.starts.step - 1}" if bars.grouped else str(start)
        shape = "is level" if len(set(chances)) == 1 else f"peaks at {where}"
        peaks.append(f"{shorten(side.formula, 50)} {shape}, with {max(chances):.1%}")
    return f"Chart of the chance of each total. {'; '.join(peaks)}."
