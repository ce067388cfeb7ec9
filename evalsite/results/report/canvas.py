"""A plot's frame, axes and marks, written as SVG. Text stays text, so the reader's own fonts draw Japanese.

A report can have hundreds of plots, each of which would take a plotting library longer than its statistics take.
"""

import base64
import math
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Self

from evalsite import markdown

FONT = 9  # points, as are all lengths here
LINE = 11
INK, GRID = "#000000", "#e5e7eb"
_LONGEST_LINE = 40  # half-width characters
_LEAST_WIDTH, _LEAST_INNER_WIDTH, _TOP, _BELOW = 403, 216, 11, 40
_MARKERS = (
    "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "m-3-3h6v6h-6z",
    "m0-4l4 4-4 4-4-4z",
    "m0-4l3.5 7h-7z",
    "m0 4l3.5-7h-7z",
    "m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",
    "m0-1.5l2-2 1.5 1.5-2 2 2 2-1.5 1.5-2-2-2 2-1.5-1.5 2-2-2-2 1.5-1.5z",
)


def wrapped(name: str) -> list[str]:
    """A long name takes several lines, since two that differ only at the end must not look alike."""
    text = markdown.printable(name)
    return textwrap.wrap(text, max(1, _LONGEST_LINE * len(text) // max(1, markdown.width(text)))) or [""]


def width_of(names: Iterable[str]) -> float:
    """Of the widest line, in a wide font, since the reader's is not known."""
    lines = (line for name in names for line in wrapped(name))
    return FONT * max((sum(map(_ems, line)) for line in lines), default=0)


def _ems(character: str) -> float:
    is_wide = markdown.width(character) == 2 or character in "MWmw%@"
    return 1 if is_wide else 0.75 if character.isupper() else 0.58


@dataclass(frozen=True)
class Axis:
    start: float
    end: float
    ticks: Sequence[tuple[float, str]]
    label: str = ""

    @classmethod
    def of_numbers(cls, low: float, high: float, label: str, *, margin: float = 0, step: float | None = None) -> Self:
        """With ticks at round numbers, unless a `step` is given. The `margin` is a share of its length."""
        if math.isclose(low, high, abs_tol=1e-12):
            low, high = low - 0.5, high + 0.5
        start, end = low - margin * (high - low), high + margin * (high - low)
        step = step or round_step(end - start)
        decimals = max(0, -math.floor(math.log10(step)))
        places = (step * each for each in range(math.ceil(start / step - 1e-9), math.floor(end / step + 1e-9) + 1))
        return cls(start, end, [(at, f"{at:.{decimals}f}".replace("-", "−")) for at in places], label)

    def share(self, value: float) -> float:
        return (value - self.start) / (self.end - self.start)


def round_step(length: float) -> float:
    power = 10.0 ** math.floor(math.log10(length / 7))
    return next(each * power for each in (1, 2, 5, 10) if length / (each * power) <= 7)


class Canvas:
    """Marks are placed in the units of its axes. A key of the `legend` is a name, a colour and a marker or None."""

    def __init__(
        self, x: Axis, y: Axis, height: float, legend: Sequence[tuple[str, str, int | None]] = (), *, by_rows: bool
    ) -> None:
        self.x, self.y, self._legend, self._by_rows = x, y, legend, by_rows
        self._left = 18 + width_of(name for _at, name in y.ticks) + (LINE + 4 if y.label else 0)
        after = 42 + width_of(name for name, *_style in legend) if legend else 25
        self._width = max(_LEAST_WIDTH - self._left - after, _LEAST_INNER_WIDTH)
        self._height = max(height, sum(4 + LINE * len(wrapped(name)) for name, *_style in legend))
        tick_width = width_of(name for _at, name in x.ticks)
        self._is_crowded = tick_width * len(x.ticks) > self._width
        tick_lines = max((len(wrapped(name)) for _at, name in x.ticks), default=1)
        self._below = _BELOW - LINE + (tick_width if self._is_crowded else LINE * tick_lines)
        self._size = self._left + self._width + after, _TOP + self._height + self._below
        self._marks: list[str] = []

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._left + self._width * self.x.share(x), _TOP + self._height * (1 - self.y.share(y))

    def line(self, points: Iterable[tuple[float, float]], colour: str, width: float = 1.5, dashes: str = "") -> None:
        self._marks.append(_line((self._at(*each) for each in points), colour, width, dashes))

    def marker(self, x: float, y: float, colour: str, shape: int) -> None:
        self._marks.append(_marker(*self._at(x, y), colour, shape))

    def dots(self, points: Iterable[tuple[float, float]], colour: str) -> None:
        circles = ('<circle cx="{:.1f}" cy="{:.1f}" r="1.5"/>'.format(*self._at(*each)) for each in points)
        self._marks.append(f'<g fill="{colour}" fill-opacity=".4">{"".join(circles)}</g>')

    def bar(self, start: float, end: float, y: float, thickness: float, colour: str) -> None:
        corners = (*self._at(start, y - thickness / 2), *self._at(end, y + thickness / 2))
        outline = "M{0:.1f} {1:.1f}H{2:.1f}V{3:.1f}H{0:.1f}z".format(*corners)
        self._marks.append(f'<path d="{outline}" fill="{colour}" stroke="#fff" stroke-width=".5"/>')

    def as_url(self) -> str:
        width, height = map(math.ceil, self._size)
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} '
            f'{height}" font-family="Helvetica, Arial, sans-serif" font-size="{FONT}">'
            f'<rect width="{width}" height="{height}" fill="#fff"/>'
            f"{''.join([*self._x_axis(), *self._y_axis(), *self._marks, *self._frame(), *self._keys()])}</svg>"
        )
        return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"

    def _frame(self) -> Iterable[str]:
        left, bottom = self._left, _TOP + self._height
        yield _line([(left, _TOP), (left, bottom), (left + self._width, bottom)], INK, 0.8)

    def _x_axis(self) -> Iterable[str]:
        for at, name in self.x.ticks:
            x, bottom = self._at(at, self.y.start)
            yield _line([(x, bottom), (x, bottom + 3.5)], INK, 0.8)
            if self._by_rows:
                yield _line([(x, _TOP), (x, bottom)], GRID, 0.8)
            if self._is_crowded:
                yield _text(x, bottom + 7, name, "end", is_upright=True)
            else:
                yield _text(x, bottom + 6 + LINE * len(wrapped(name)) / 2, name, "middle")
        yield _text(self._left + self._width / 2, self._size[1] - 14, self.x.label, "middle")

    def _y_axis(self) -> Iterable[str]:
        for at, name in self.y.ticks:
            left, y = self._at(self.x.start, at)
            if not self._by_rows:
                yield _line([(left - 3.5, y), (left, y)], INK, 0.8)
                yield _line([(left, y), (left + self._width, y)], GRID, 0.8)
            yield _text(left - 6, y, name, "end")
        if self.y.label:
            yield _text(14, _TOP + self._height / 2, self.y.label, "middle", is_upright=True)

    def _keys(self) -> Iterable[str]:
        x, top = self._left + self._width + 18, float(_TOP)
        for name, colour, shape in self._legend:
            height = 4 + LINE * len(wrapped(name))
            y, top = top + height / 2, top + height
            yield _line([(x - 7, y), (x + 7, y)], colour, 7) if shape is None else _marker(x, y, colour, shape)
            yield _text(x + 13, y, name, "start")


def _line(points: Iterable[tuple[float, float]], colour: str, width: float, dashes: str = "") -> str:
    through = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<polyline points="{through}" fill="none" stroke="{colour}" stroke-width="{width}"{dashed}/>'


def _marker(x: float, y: float, colour: str, shape: int) -> str:
    return f'<path d="M{x:.1f} {y:.1f}{_MARKERS[shape % len(_MARKERS)]}" fill="{colour}"/>'


def _text(x: float, y: float, name: str, anchor: str, *, is_upright: bool = False) -> str:
    """Its lines are centred on `y`."""
    lines = wrapped(name)
    turned = f' transform="rotate(-90 {x:.1f} {y:.1f})"' if is_upright else ""
    first = y + FONT / 3 - LINE * (len(lines) - 1) / 2
    return "".join(
        f'<text x="{x:.1f}" y="{first + LINE * index:.1f}" text-anchor="{anchor}"{turned}>{escape(line)}</text>'
        for index, line in enumerate(lines)
    )
