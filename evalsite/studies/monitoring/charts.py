"""Line charts for the admin. Places are in percent, so that a page draws them at any width and in its own colours."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

Point = tuple[float, float]
MOST_LINES = 8  # that colours and dashes can tell apart
MOST_DOTS = 16  # of one line
MOST_TICKS = 5


@dataclass(frozen=True)
class Line:
    name: str
    points: list[tuple[str, str]]
    dots: list[tuple[str, str]]
    last: str  # its last value


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    across: list[tuple[str, str]]  # each tick's place and label
    up: list[tuple[str, str]]
    goal: str | None

    @classmethod
    def of(
        cls,
        series: Mapping[str, Sequence[Point]],
        ticks: Mapping[float, str],
        *,
        is_percent: bool = False,
        goal: float | None = None,
    ) -> Self:
        """`ticks` are those across, of which the outer two are the ends."""
        left, width = min(ticks), max(ticks) - min(ticks)
        highest = max([1, goal or 0, *(y for points in series.values() for _x, y in points)])
        step, unit = (25, "%") if is_percent else (round_step(highest), "")
        top = 100 if is_percent else step * math.ceil(highest / step)

        def across(x: float) -> str:
            return f"{100 * (x - left) / width if width else 50:.2f}"

        def up(y: float) -> str:
            return f"{100 - 100 * y / top:.2f}"

        def line(name: str, points: Sequence[Point]) -> Line:
            placed = [(across(x), up(y)) for x, y in points]
            return Line(name, placed, placed if len(placed) <= MOST_DOTS else [], f"{points[-1][1]:,.0f}{unit}")

        return cls(
            lines=[line(name, points) for name, points in series.items() if points],
            across=[(across(x), label) for x, label in ticks.items()],
            up=[(up(y), f"{y:,}{unit}") for y in range(0, top + 1, step)],
            goal=up(goal) if goal else None,
        )


def round_step(highest: float) -> int:
    """A whole 1, 2 or 5 with zeros, of which a few reach `highest`."""
    power = int(10 ** max(0, math.floor(math.log10(highest / MOST_TICKS))))
    return next(step for step in (power, 2 * power, 5 * power, 10 * power) if highest / step <= MOST_TICKS)
