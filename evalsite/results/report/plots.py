"""The kinds of plot. Each gives an SVG image as a data URL."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, groupby

import numpy as np

from annotations.stats.design import Values
from annotations.stats.estimators.inference import Bounds
from evalsite.results.report.canvas import LINE, Axis, Canvas, round_step, wrapped

Point = tuple[float | None, list[float] | None]  # an estimate and its interval
Legend = list[tuple[str, str, int | None]]

MAX_POINTS = 11  # of a scale, up to which each is shown
MAX_DOTS = 300
MAX_PAIRS = 28
# Okabe and Ito's, which most colour-blind people can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
# From Brewer's yellow, green and blue.
_SHADES = (
    (237, 248, 177),
    (199, 233, 180),
    (127, 205, 187),
    (65, 182, 196),
    (29, 145, 192),
    (34, 94, 168),
    (37, 52, 148),
)


def _colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


def _shade(share: float) -> str:
    stops = np.linspace(0, 1, len(_SHADES))
    return "#" + "".join(f"{round(np.interp(share, stops, each)):02x}" for each in zip(*_SHADES, strict=True))


def _is_known(value: float | None) -> bool:
    return value is not None and math.isfinite(value)


def _axis(points: Iterable[Point], label: str, *others: float | None, scale: Bounds | None = None) -> Axis:
    """Wide enough for them all, and for the whole scale, with a tick for each point of a short one."""
    shown = [*others, *(scale or ()), *(each for value, ends in points for each in (value, *(ends or ())))]
    known = [each for each in shown if each is not None and _is_known(each)] or [0]
    low, high = min(known), max(known)
    is_short = scale and 1 < scale[1] - scale[0] < MAX_POINTS and not any(end % 1 for end in scale)
    step = 1 if is_short and high - low < 2 * MAX_POINTS else None
    return Axis.of_numbers(low, high, label, margin=0.025 if scale else 0.05, step=step)


def _rows(x: Axis, names: Iterable[str], legend: Legend | None = None, least: float = 22) -> Canvas:
    ticks = [(float(row), name) for row, name in enumerate(names)]
    each = max([least, *(7 + LINE * len(wrapped(name)) for _row, name in ticks)])
    return Canvas(x, Axis(len(ticks) - 0.4, -0.6, ticks), 29 + each * len(ticks), legend or [], by_rows=True)


def _markers(names: Iterable[str]) -> Legend:
    return [(name, _colour(index), index) for index, name in enumerate(names)]


def _interval(axis: Axis, ends: list[float] | None) -> list[float]:
    """One with no end runs to the edge."""
    return [] if not ends or any(map(math.isnan, ends)) else [min(max(end, axis.start), axis.end) for end in ends]


def _mark(canvas: Canvas, point: Point, row: float, style: int) -> None:
    value, ends = point
    canvas.line(((end, row) for end in _interval(canvas.x, ends)), _colour(style), 2)
    if value is not None and _is_known(value):
        canvas.marker(value, row, _colour(style), style)


def _with_reference(canvas: Canvas, reference: float | None) -> str:
    if reference is not None:
        canvas.line([(reference, canvas.y.start), (reference, canvas.y.end)], "#666666", 1, dashes="3.7 1.6")
    return canvas.as_url()


def intervals(
    points: Mapping[str, Point], label: str, reference: float | None = None, scale: Bounds | None = None
) -> str:
    canvas = _rows(_axis(points.values(), label, reference, scale=scale), points)
    for row, point in enumerate(points.values()):
        _mark(canvas, point, row, row)
    return _with_reference(canvas, reference)


def rankings(series: Mapping[str, Mapping[str, Point]], label: str, reference: float | None = 0) -> str:
    """A row for each point of the first series, with those of the others under it."""
    names = list(next(iter(series.values())))
    axis = _axis((points[name] for points in series.values() for name in names if name in points), label, reference)
    canvas = _rows(axis, names, _markers(series) if len(series) > 1 else None, least=7 + 15 * len(series))
    for index, points in enumerate(series.values()):
        for row, name in enumerate(names):
            _mark(canvas, points.get(name, (None, None)), row + _apart(index, len(series), 0.3), index)
    return _with_reference(canvas, reference)


def _apart(index: int, count: int, distance: float) -> float:
    return min(distance, 0.8 / count) * (index - (count - 1) / 2)


def differences(points: Mapping[str, Point], people: Sequence[Values], label: str) -> str:
    """With a dot for each person's own difference."""
    dots = [
        np.sort(own[np.isfinite(own)])[:: math.ceil(len(own) / MAX_DOTS) or 1].tolist()
        for own in map(np.asarray, people)
    ]
    axis = _axis(points.values(), label, 0, *(each for own in dots for each in own))
    canvas = _rows(axis, points, least=50 if any(dots) else 22)
    for row, own in enumerate(dots):
        # Spread, so that equal differences do not hide each other.
        canvas.dots(((each, row + 0.1 + 0.3 * (nth * 0.618 % 1)) for nth, each in enumerate(own)), _colour(row))
    for row, point in enumerate(points.values()):
        _mark(canvas, point, row, row)
    return _with_reference(canvas, 0)


def lines(
    series: Mapping[str, Mapping[str, Point]], steps: Sequence[str], labels: tuple[str, str], scale: Bounds | None
) -> str:
    ticks = [(float(place), step) for place, step in enumerate(steps)][:: math.ceil(len(steps) / 10)]
    y = _axis((points[step] for points in series.values() for step in steps if step in points), labels[1], scale=scale)
    canvas = Canvas(Axis(-0.3, len(steps) - 0.7, ticks, labels[0]), y, 144, _markers(series), by_rows=False)
    for index, points in enumerate(series.values()):
        shift, colour = _apart(index, len(series), 0.25 / len(series)), _colour(index)
        placed = [(place + shift, *points.get(step, (None, None))) for place, step in enumerate(steps)]
        # A step with no estimate breaks the line.
        for _has_values, run in groupby(placed, lambda each: _is_known(each[1])):
            known = [(at, value) for at, value, _ends in run if value is not None and _is_known(value)]
            canvas.line(known, colour)
            for at, value in known:
                canvas.marker(at, value, colour, index)
        for at, _value, ends in placed:
            canvas.line(((at, end) for end in _interval(y, ends)), colour)
    return canvas.as_url()


def stacks(sizes: Mapping[str, Sequence[float]], parts: Sequence[str], label: str, *, is_scale: bool) -> str:
    colours = [_shade(index / max(1, len(parts) - 1)) if is_scale else _colour(index) for index in range(len(parts))]
    widths = np.nan_to_num(np.array(list(sizes.values()), float))
    longest = float(widths.sum(axis=1).max()) or 1
    axis = Axis.of_numbers(0, longest, label, step=max(1, round_step(longest)))
    canvas = _rows(axis, sizes, [(part, colour, None) for part, colour in zip(parts, colours, strict=True)])
    for row, own in enumerate(widths.tolist()):
        for width, end, colour in zip(own, accumulate(own), colours, strict=True):
            canvas.bar(end - width, end, row, 0.65, colour)
    return canvas.as_url()


def bars(sizes: Mapping[str, Sequence[float]], rows: Sequence[str], label: str) -> str:
    """In each row, a bar for each of `sizes`."""
    legend: Legend = [(name, _colour(index), None) for index, name in enumerate(sizes)]
    canvas, thickness = _rows(Axis.of_numbers(0, 100, label), rows, legend, 11 + 9 * len(sizes)), 0.75 / len(sizes)
    for index, own in enumerate(sizes.values()):
        for row, size in enumerate(np.nan_to_num(own).tolist()):
            canvas.bar(0, size, row + _apart(index, len(sizes), thickness), thickness, _colour(index))
    return canvas.as_url()
