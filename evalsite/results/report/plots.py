"""Plots as SVG. Their text stays text, so the reader's own fonts draw Japanese."""

import base64
import io
import math
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import numpy as np
from django.utils.text import Truncator

from evalsite import markdown

P = ParamSpec("P")
Axes = Any  # matplotlib takes a second to import, so that waits until something is drawn
Point = tuple[float | None, Sequence[float] | None]  # an estimate and its interval

# Okabe and Ito's, which most colour-blind people can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_MARKERS = "osD^vPX"
_STYLE = {
    **{"svg.fonttype": "none", "svg.hashsalt": "evalsite", "text.parse_math": False, "font.size": 9},
    **{"axes.spines.top": False, "axes.spines.right": False, "axes.axisbelow": True, "grid.color": "#e5e7eb"},
    **{"legend.frameon": False, "font.sans-serif": ["Helvetica", "Arial", "DejaVu Sans"]},
}
_CHARACTER = 0.072  # inches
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


def _short(names: Sequence[str] | Mapping[str, object]) -> list[str]:
    return [Truncator(markdown.printable(name)).chars(32) for name in names]


def _frame(axes: Axes, height: float, left: Sequence[str], legend: Sequence[str] = ()) -> None:
    """Margins by the labels' length, since matplotlib cannot measure glyphs that it has no font for."""
    before = 0.3 + _CHARACTER * max(map(markdown.width, left))
    after = 0.7 + _CHARACTER * max(map(markdown.width, legend)) if legend else 0.25
    width, height = max(5.6, before + 3 + after), max(height, 0.2 * len(legend)) + 0.7
    axes.figure.set_size_inches(width, height)
    axes.figure.subplots_adjust(before / width, 0.55 / height, 1 - after / width, 1 - 0.15 / height)


def _rows(axes: Axes, names: Mapping[str, object], legend: Sequence[str] = ()) -> None:
    _frame(axes, 0.4 + 0.3 * len(names), _short(names), legend)
    axes.set_yticks(range(len(names)), _short(names))
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def _style(index: int) -> dict[str, str]:
    return {"color": COLOURS[index % len(COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}


@_plot
def intervals(axes: Axes, points: Mapping[str, Point], label: str, reference: float | None = None) -> None:
    _rows(axes, points)
    for row, (value, ends) in enumerate(points.values()):
        axes.plot(ends or [], [row] * len(ends or []), color=_style(row)["color"], linewidth=2)
        axes.plot([math.nan if value is None else value], [row], **_style(row))
    if reference is not None:
        axes.axvline(reference, color="#666666", linestyle="--", linewidth=1)
    axes.set_xlabel(label)


@_plot
def lines(axes: Axes, series: Mapping[str, Mapping[str, Point]], steps: Sequence[str], across: str, up: str) -> None:
    _frame(axes, 2, ["0000000"], _short(series))
    handles = []
    for index, points in enumerate(series.values()):
        at = np.arange(len(steps)) + 0.25 * (index - (len(series) - 1) / 2) / len(series)
        values, ends = zip(*(points.get(step, (math.nan, None)) for step in steps), strict=True)
        handles += axes.plot(at, values, markersize=4, **_style(index))
        axes.vlines(at, *np.transpose([each or [math.nan] * 2 for each in ends]), color=_style(index)["color"])
    every = math.ceil(len(steps) / 10)
    axes.set_xticks(range(0, len(steps), every), _short(steps[::every]))
    axes.set(xlabel=across, ylabel=up)
    axes.grid(axis="y")
    axes.legend(handles, _short(series), loc="upper left", bbox_to_anchor=(1, 1))


@_plot
def stacks(
    axes: Axes, sizes: Mapping[str, Sequence[float]], parts: Sequence[str], label: str, *, is_scale: bool
) -> None:
    from matplotlib import colormaps
    from matplotlib.ticker import MaxNLocator

    _rows(axes, sizes, _short(parts))
    shades = colormaps["YlGnBu"](np.linspace(0.15, 0.9, len(parts)))
    widths, handles = np.array(list(sizes.values()), float), []
    for index, (width, start) in enumerate(zip(widths.T, (widths.cumsum(axis=1) - widths).T, strict=True)):
        colour = shades[index] if is_scale else _style(index)["color"]
        handles.append(axes.barh(range(len(sizes)), width, 0.65, start, color=colour, edgecolor="white", lw=0.5))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.set(xlabel=label, xlim=(0, widths.sum(axis=1).max()))
    axes.legend(handles, _short(parts), loc="upper left", bbox_to_anchor=(1, 1))
