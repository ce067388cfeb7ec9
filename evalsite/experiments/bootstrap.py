"""A bootstrap over clusters, such as dialogues or participants, whose rows are not independent."""

from collections.abc import Callable, Sequence
from typing import TypedDict

import numpy as np
from scipy import special

from agents import seeds

RESAMPLES = 10_000
MIN_CLUSTERS = 5
_MAX_UNDEFINED = 0.05  # of the resamples


class Estimate(TypedDict):
    value: float | None
    ci: list[float] | None  # 95%
    p: float | None  # two-sided, against 0


def bootstrap(sums: Sequence[Sequence[float]], statistic: Callable[..., np.ndarray], seed: int) -> Estimate:
    """`sums` has a row for each cluster, and `statistic` is a function of its columns' totals."""
    count, rows = len(sums), np.array(sums, dtype=float)
    with np.errstate(all="ignore"):
        value = float(statistic(*rows.sum(axis=0))) if count else np.nan
        if count < MIN_CLUSTERS or not np.isfinite(value):
            return {"value": value if np.isfinite(value) else None, "ci": None, "p": None}
        random = np.random.default_rng(seeds.derive(seed, "bootstrap"))
        totals = np.array([rows[random.integers(count, size=count)].sum(axis=0) for _ in range(RESAMPLES)])
        draws = statistic(*totals.T)
    # Rounded, so that what differs from 0 by floating point alone counts as a tie.
    draws = draws[np.isfinite(draws)].round(10)
    if len(draws) < RESAMPLES * (1 - _MAX_UNDEFINED):
        return {"value": value, "ci": None, "p": None}
    return {"value": value, "ci": _interval(draws, count), "p": _p(draws, count)}


def _interval(draws: np.ndarray, count: int) -> list[float]:
    """With few clusters the percentile interval is too narrow, so its tails are widened to Student's."""
    tail = special.ndtr(special.stdtrit(count - 1, 0.025) * np.sqrt(count / (count - 1)))
    return [float(end) for end in np.quantile(draws, [tail, 1 - tail])]


def _p(draws: np.ndarray, count: int) -> float:
    """The level at which `_interval` would just reach 0."""
    tail = (min(int((draws <= 0).sum()), int((draws >= 0).sum())) + 1) / (len(draws) + 1)
    return min(1.0, 2 * float(special.stdtr(count - 1, special.ndtri(tail) * np.sqrt((count - 1) / count))))


def interval_text(ci: Sequence[float] | None) -> str | None:
    return f"[{ci[0]:z.2f}, {ci[1]:z.2f}]" if ci else None
