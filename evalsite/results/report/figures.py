"""How figures are written."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from annotations.stats.inference import CONSTANT, TOO_FEW, Figures
from annotations.stats.pairwise import UNBEATEN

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


def estimate(figures: Figures, key: str, write: Format = number) -> list[str]:
    """Its value, and its interval or why it has none."""
    reasons = {TOO_FEW: _("too little data"), CONSTANT: _("no variation"), UNBEATEN: _("not defined")}
    return [write(figures[key]), reasons.get(figures["note"]) or interval(figures["ci"], write)]


def pair(test: Figures) -> str:
    return f"{test['a']} : {test['b']}" if "win_rate" in test else f"{test['a']} − {test['b']}"


def listed(parts: Iterable[object]) -> str:
    return pgettext("list", ", ").join(map(str, parts))
