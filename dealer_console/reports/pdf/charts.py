"""Charts that tell their series apart by shape, so that they survive a black-and-white printer."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import count, pairwise

from dealer_console.reports.document import Chart, Series
from dealer_console.reports.pdf.pen import (
    ACCENT,
    CENTRE,
    INK,
    MUTED,
    RIGHT,
    RULE,
    SHADE,
    WHITE,
    Pen,
    Point,
    Strip,
    Type,
    heading,
)
from dealer_console.text import local

_PLOT, _TOP, _BELOW, _LEGEND = 100.0, 6.0, 15.0, 13.0
_LABEL = Type(7, colour=MUTED)
_MOST_LEVELS = 5


def chart_strips(chart: Chart, width: float) -> list[Strip]:
    points = [point for series in chart.series for point in series.points]
    points += [(x, y) for x, *ys in (chart.band.points if chart.band else ()) for y in ys]
    if not points:
        return []
    bars = any(series.style == "bars" for series in chart.series)
    levels = _levels([y for _, y in points] + [0] * bars)
    labels = [local.number(Fraction(level, 100)) for level in levels]
    inset = max(map(_LABEL.width, labels)) + 6
    xs = [x for x, _ in points] + [x for x, _ in chart.ticks]
    first, last = min(xs) - 0.5, max(xs) + 0.5
    step = (width - inset - 4) / (last - first)

    def paint(pen: Pen, left: float, top: float) -> None:
        def place(x: float, y: float) -> Point:
            rise = (y - levels[0]) / (levels[-1] - levels[0])
            return left + inset + (x - first) * step, top + _TOP + _PLOT * (1 - rise)

        if chart.band:
            lower = [place(x, least) for x, least, _ in chart.band.points]
            upper = [place(x, most) for x, _, most in chart.band.points]
            pen.area(lower + upper[::-1], SHADE)
        for level, label in zip(levels, labels, strict=True):
            x, y = place(first, level)
            pen.rule(x, y, width - inset, *((RULE, 0.3) if level else (INK, 0.6)))
            pen.write(label, x - 4, y - _LABEL.leading / 2, _LABEL, RIGHT)
        free_from = left
        for tick, label in chart.ticks:
            (x, y), half = place(tick, levels[0]), _LABEL.width(label) / 2
            middle = min(x, left + width - half)
            if middle - half >= free_from:
                pen.line([(x, y), (x, y + 3)], MUTED, 0.4)
                pen.write(label, middle, y + 4, _LABEL, CENTRE)
                free_from = middle + half + 8
        for series in chart.series:
            _plot(pen, series, place, min(step * 0.7, 30))
        _legend(pen, chart, left + inset, top + _TOP + _PLOT + 17)

    height = _TOP + _PLOT + _BELOW + _LEGEND * (len(chart.series) > 1)
    return [*heading(chart.title, width), Strip(height, paint)]


def _levels(values: Sequence[int]) -> range:
    """Round heights for the grid lines, which take in every value."""
    least, most = min(values), max(values)
    steps = (digit * 10**power for power in count(2) for digit in (1, 2, 5))
    step = next(step for step in steps if most - least <= step * _MOST_LEVELS)
    bottom = least // step * step
    return range(bottom, max(-(-most // step) * step, bottom + step) + 1, step)


def _plot(pen: Pen, series: Series, place: Callable[[float, float], Point], bar: float) -> None:
    points = [place(*point) for point in series.points]
    if series.style == "bars":
        ground = place(0, 0)[1]
        for x, y in points:
            pen.box((x - bar / 2, min(y, ground)), (bar, abs(y - ground)), ACCENT)
    elif series.style == "dots" or len(points) == 1:
        for x, y in points:
            pen.box((x - 2.5, y - 2.5), (5, 5), WHITE, INK, 2.5)
    elif series.style == "steps":
        corners = [corner for (_, y), to in pairwise(points) for corner in ((to[0], y), to)]
        pen.line([points[0], *corners], ACCENT, 1)
    elif points:
        dashed = series.style == "dashed"
        pen.line(points, INK if dashed else ACCENT, 0.8 if dashed else 1.4, dashed)


def _legend(pen: Pen, chart: Chart, x: float, y: float) -> None:
    if len(chart.series) < 2:
        return
    for series in chart.series:
        sample = [(7, 0)] if series.style == "dots" else [(0, 0), (14, 0)]
        shifted = [(round(x) + across, round(y) + 5) for across, _ in sample]
        _plot(pen, series._replace(points=shifted), lambda across, down: (across, down), 0)
        pen.write(series.label, x + 18, y, _LABEL)
        x += _LABEL.width(series.label) + 32
    if chart.band:
        pen.box((x, y + 1), (14, 8), SHADE)
        pen.write(chart.band.label, x + 18, y, _LABEL)
