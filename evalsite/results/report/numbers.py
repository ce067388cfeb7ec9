"""How numbers are written."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from annotations.stats.estimators.inference import CONSTANT, TOO_FEW, UNBEATEN, Note
from annotations.stats.records import Contrast, Duel, Interaction, Interval, MainEffect, Odds, OptionComparison, Test

NONE = "–"
Format = Callable[[float | None], str]


def number(value: float | None, digits: int = 2) -> str:
    return NONE if value is None else f"{value:z.{digits}f}".replace("-", "−")


def fine(value: float | None) -> str:
    return number(value, 3)


def percent(value: float | None) -> str:
    return NONE if value is None else f"{number(100 * value, 1)}%"


def interval(ends: Sequence[float] | None, write: Format = number) -> str:
    return f"[{write(ends[0])}, {write(ends[1])}]" if ends else NONE


def ci_heading() -> str:
    return "95% " + _("CI")


def p_value(p: float | None) -> str:
    """Never rounded up to 0.050 from below it."""
    return "< 0.001" if p is not None and p < 0.001 else "0.049" if p is not None and 0.049 < p < 0.05 else fine(p)


def with_interval(value: float | None, ends: Interval, note: Note | None, write: Format = number) -> list[str]:
    """A value, and its interval or why it has none."""
    reasons = {TOO_FEW: _("too little data"), CONSTANT: _("no variation"), UNBEATEN: _("not defined")}
    return [write(value), reasons[note] if note else interval(ends, write)]


def estimate(test: Test, write: Format = number) -> list[str]:
    return with_interval(test.estimate.value, test.ci, test.note, write)


def pair(test: Contrast) -> str:
    if isinstance(test, Interaction):
        return named(test, " × ".join(f"({a} − {b})" for a, b in test.levels.values()))
    return named(test, f"{test.a} : {test.b}" if isinstance(test, Duel | Odds) else f"{test.a} − {test.b}")


def named(test: Contrast, sides: str) -> str:
    """With the factor or the option that the test is about."""
    sides = f"{test.factor}: {sides}" if isinstance(test, MainEffect) else sides
    option = test.option if isinstance(test, OptionComparison | MainEffect | Interaction) else None
    return sides if option is None else f"{sides} ({option})"


def listed(parts: Iterable[object]) -> str:
    return pgettext("list", ", ").join(map(str, parts))
