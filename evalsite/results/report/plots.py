"""Plots as SVG. Their text stays text, so the reader's own fonts draw Japanese."""

import base64
import io
import math
import textwrap
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import numpy as np

from annotations.stats.design import Values
from annotations.stats.estimators.inference import Bounds
from evalsite import markdown

P = ParamSpec("P")
Axes = Any  # matplotlib takes a second to import, so that waits until something is drawn
Point = tuple[float | None, list[float] | None]  # an estimate and its interval

MAX_POINTS = 11  # of a scale, up to which each is shown
MAX_DOTS = 300
MAX_PAIRS = 28
# Okabe and Ito's, which most colour-blind people can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_MARKERS = "osD^vPX"
_STYLE = {
    **{"svg.fonttype": "none", "svg.hashsalt": "evalsite", "text.parse_math": False, "font.size": 9},
    **{"axes.spines.top": False, "axes.spines.right": False, "axes.axisbelow": True, "grid.color": "#e5e7eb"},
    **{"legend.frameon": False, "font.sans-serif": ["Helvetica", "Arial", "DejaVu Sans"]},
}
_HALF_WIDTH = 9 / 72 / 2  # inches
_LINE = 40  # half-width characters
_ONE_AT_A_TIME = threading.Lock()  # matplotlib's style is global


def _plot(draw: Callable[Concatenate[Axes, P], None]) -> Callable[P, str]:
    @wraps(draw)
    def as_url(*args: P.args, **kwargs: P.kwargs) -> str:
        import matplotlib
        from matplotlib.figure import Figure

        with _ONE_AT_A_TIME, matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure, file = Figure(), io.BytesIO()
            draw(figure.add_subplot(), *args, **kwargs)
            figure.savefig(file, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
        return f"data:image/svg+xml;base64,{base64.b64encode(file.getvalue()).decode()}"

    return as_url


def _wrapped(names: Iterable[str]) -> list[str]:
    """Long names take several lines, since two that differ only at the end must not look alike."""
    texts = map(markdown.printable, names)
    return [textwrap.fill(text, max(1, _LINE * len(text) // max(1, markdown.width(text)))) for text in texts]


def _inches(labels: Iterable[str]) -> float:
    """Of the widest line. matplotlib has no font for Japanese, whose characters are each as wide as they are high."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    font, lines = FontProperties("DejaVu Sans:size=9"), [line for label in labels for line in label.splitlines()]
    measured = (text_to_path.get_text_width_height_descent(line, font, False)[0] / 72 for line in lines)
    return float(max([0, *measured, *(markdown.width(line) * _HALF_WIDTH for line in lines)]))


def _frame(axes: Axes, height: float, left: Sequence[str], legend: Sequence[str] = (), below: float = 0.55) -> None:
    """Margins by the labels' size."""
    before, after = 0.3 + _inches(left), 0.7 + _inches(legend) if legend else 0.35
    in_legend = sum(0.2 + 0.15 * label.count("\n") for label in legend)
    width, height = max(5.6, before + 3 + after), max(height, in_legend) + below + 0.15
    axes.figure.set_size_inches(width, height)
    axes.figure.subplots_adjust(before / width, below / height, 1 - after / width, 1 - 0.15 / height)


def _rows(axes: Axes, names: Iterable[str], legend: Sequence[str] = (), least: float = 0.3) -> None:
    labels = _wrapped(names)
    each = max(least, *(0.25 + 0.15 * label.count("\n") for label in labels))
    _frame(axes, 0.4 + each * len(labels), labels, legend)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def _span(axis: Axes, scale: Bounds | None) -> None:
    """The whole scale, with a tick for each point of a short one."""
    if scale and (width := scale[1] - scale[0]):
        if width < MAX_POINTS and not any(end % 1 for end in scale) and width > 1:
            axis.set_ticks(np.arange(scale[0], scale[1] + 1))
        shown = axis.get_data_interval()
        axis.set_view_interval(min(scale[0], shown[0]) - width / 40, max(scale[1], shown[1]) + width / 40, ignore=True)


def _style(index: int) -> dict[str, str]:
    return {"color": COLOURS[index % len(COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}


def _mark(axes: Axes, points: Iterable[Point], reference: float | None) -> None:
    for row, (value, ends) in enumerate(points):
        axes.plot(ends or [], [row] * len(ends or []), color=_style(row)["color"], linewidth=2)
        axes.plot([math.nan if value is None else value], [row], **_style(row))
    if reference is not None:
        axes.axvline(reference, color="#666666", linestyle="--", linewidth=1)


@_plot
def intervals(
    axes: Axes, points: Mapping[str, Point], label: str, reference: float | None = None, scale: Bounds | None = None
) -> None:
    _rows(axes, points)
    _mark(axes, points.values(), reference)
    axes.set_xlabel(label)
    _span(axes.xaxis, scale)


@_plot
def rankings(axes: Axes, series: Mapping[str, Mapping[str, Point]], label: str, reference: float | None = 0) -> None:
    """A row for each point of the first series, with those of the others under it."""
    names, legend = list(next(iter(series.values()))), _wrapped(series) if len(series) > 1 else []
    _rows(axes, names, legend, least=0.1 + 0.2 * len(series))
    handles = []
    for index, points in enumerate(series.values()):
        at = np.arange(len(names)) + 0.3 * (index - (len(series) - 1) / 2)
        values, ends = zip(*(points.get(name, (math.nan, None)) for name in names), strict=True)
        axes.hlines(at, *np.transpose([each or [math.nan] * 2 for each in ends]), color=_style(index)["color"], lw=2)
        handles += axes.plot(values, at, linestyle="", **_style(index))
    _mark(axes, (), reference)
    axes.set_xlabel(label)
    if legend:
        axes.legend(handles, legend, loc="upper left", bbox_to_anchor=(1, 1))


@_plot
def differences(axes: Axes, points: Mapping[str, Point], people: Sequence[Values], label: str) -> None:
    """With a dot for each person's own difference."""
    _rows(axes, points, least=0.7 if any(map(len, people)) else 0.3)
    for row, own in enumerate(people):
        shown = np.sort(own)[:: math.ceil(len(own) / MAX_DOTS) or 1]
        below = 0.1 + 0.3 * (np.arange(len(shown)) * 0.618 % 1)  # so that equal differences do not hide each other
        axes.plot(shown, row + below, ".", color=_style(row)["color"], alpha=0.4, markeredgewidth=0)
    _mark(axes, points.values(), 0)
    axes.set_xlabel(label)


@_plot
def lines(
    axes: Axes,
    series: Mapping[str, Mapping[str, Point]],
    steps: Sequence[str],
    labels: tuple[str, str],
    scale: Bounds | None,
) -> None:
    every = math.ceil(len(steps) / 10)
    ticks, legend = _wrapped(steps[::every]), _wrapped(series)
    is_crowded = _inches(ticks) * len(ticks) > 2.7
    _frame(axes, 2, ["0000000"], legend, 0.55 + _inches(ticks) * is_crowded)
    handles = []
    for index, points in enumerate(series.values()):
        at = np.arange(len(steps)) + 0.25 * (index - (len(series) - 1) / 2) / len(series)
        values, ends = zip(*(points.get(step, (math.nan, None)) for step in steps), strict=True)
        handles += axes.plot(at, values, markersize=4, **_style(index))
        axes.vlines(at, *np.transpose([each or [math.nan] * 2 for each in ends]), color=_style(index)["color"])
    axes.set_xticks(range(0, len(steps), every), ticks, rotation=90 * is_crowded)
    axes.set(xlabel=labels[0], ylabel=labels[1])
    axes.grid(axis="y")
    axes.legend(handles, legend, loc="upper left", bbox_to_anchor=(1, 1))
    _span(axes.yaxis, scale)


@_plot
def stacks(
    axes: Axes, sizes: Mapping[str, Sequence[float]], parts: Sequence[str], label: str, *, is_scale: bool
) -> None:
    from matplotlib import colormaps
    from matplotlib.ticker import MaxNLocator

    _rows(axes, sizes, _wrapped(parts))
    shades = colormaps["YlGnBu"](np.linspace(0.15, 0.9, len(parts)))
    widths, handles = np.array(list(sizes.values()), float), []
    for index, (width, start) in enumerate(zip(widths.T, (widths.cumsum(axis=1) - widths).T, strict=True)):
        colour = shades[index] if is_scale else _style(index)["color"]
        handles.append(axes.barh(range(len(sizes)), width, 0.65, start, color=colour, edgecolor="white", lw=0.5))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.set(xlabel=label, xlim=(0, widths.sum(axis=1).max()))
    axes.legend(handles, _wrapped(parts), loc="upper left", bbox_to_anchor=(1, 1))


@_plot
def bars(axes: Axes, sizes: Mapping[str, Sequence[float]], rows: Sequence[str], label: str) -> None:
    """In each row, a bar for each of `sizes`."""
    _rows(axes, rows, _wrapped(sizes), least=0.15 + 0.12 * len(sizes))
    thickness = 0.75 / len(sizes)
    places = (np.arange(len(rows)) + thickness * (index - (len(sizes) - 1) / 2) for index in range(len(sizes)))
    handles = [
        axes.barh(at, own, thickness, color=_style(index)["color"])
        for index, (at, own) in enumerate(zip(places, sizes.values(), strict=True))
    ]
    axes.set(xlabel=label, xlim=(0, 100))
    axes.legend(handles, _wrapped(sizes), loc="upper left", bbox_to_anchor=(1, 1))
