"""Means, differences, slopes and shares that respect the design."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np
from scipy import special
from statsmodels.stats.multitest import multipletests

from annotations.stats.design import Codes, Design, Values, group_means, levels
from annotations.stats.inference import (
    CONSTANT,
    LEVEL,
    MIN_TESTED,
    MIN_UNITS,
    TOO_FEW,
    Estimate,
    Figures,
    Term,
    infer,
)

MakeTerm = Callable[[Codes], Term]


def _mean_term(values: Values, rows: Codes, weights: Values) -> Term:
    share = weights / weights.sum()
    centre = float(share @ values[rows])
    return Term(centre, rows, share * (values[rows] - centre), share)


def _weights(design: Design, rows: Codes, information: Values) -> Values:
    """Each person counts once, however much they rated. Where raters share their material, each rating does."""
    raters = design.raters[rows]
    return np.ones(len(rows)) if design.is_crossed else 1 / np.bincount(raters, information)[raters]


def mean(design: Design, values: Values, rows: Codes, at_least: int = MIN_UNITS) -> Estimate:
    """Over ratings."""
    return infer(design, [_mean_term(values, rows, np.ones(len(rows)))], at_least)


def paired_rows(design: Design, a: Codes, b: Codes) -> tuple[Codes, Codes] | None:
    """The rows of those who rated both, if they are enough and at least half of those who rated either."""
    in_a, in_b = (np.bincount(design.raters[rows], minlength=design.raters.max() + 1) > 0 for rows in (a, b))
    both = in_a & in_b
    if design.is_crossed or both.sum() < max(MIN_TESTED, (in_a | in_b).sum() / 2):
        return None
    return a[both[design.raters[a]]], b[both[design.raters[b]]]


def difference(design: Design, values: Values, a: Codes, b: Codes) -> Estimate:
    def term(rows: Codes) -> Term:
        return _mean_term(values, rows, _weights(design, rows, np.ones(len(rows))))

    return contrast(design, term, a, b)


def contrast(design: Design, term: MakeTerm, a: Codes, b: Codes) -> Estimate:
    if not (len(a) and len(b)):
        return Estimate(None, note=TOO_FEW)
    a, b = paired_rows(design, a, b) or (a, b)
    estimate = infer(design, [term(a), -term(b)])
    if estimate.note != CONSTANT or abs(estimate.value or 0) < 1e-9:
        return estimate
    # Everyone shows the very same difference. A t-test has no answer, but the chance of that under shuffling is known.
    count, in_a, in_b = min(estimate.units.values()), levels(design.raters[a]), levels(design.raters[b])
    is_between = len(design.factors) == 1 and in_a + in_b == count
    return replace(estimate, exact_p=2 / math.comb(count, in_a) if is_between else 2 * 0.5**count)


class Slopes:
    """The change in `values` for each step of `x`, from within the groups alone."""

    def __init__(self, design: Design, values: Values, x: Values, groups: Codes) -> None:
        self.design, self.values, self.groups = design, values, groups
        self.x = x - group_means(x, groups)
        self.varies = np.bincount(groups, self.x**2)[groups] > 1e-9

    def of(self, rows: Codes) -> Estimate:
        rows = rows[self.varies[rows]]
        return infer(self.design, [self._term(rows)]) if len(rows) else Estimate(None, note=TOO_FEW)

    def between(self, a: Codes, b: Codes) -> Estimate:
        return contrast(self.design, self._term, a[self.varies[a]], b[self.varies[b]])

    def _term(self, rows: Codes) -> Term:
        x, values = self.x[rows], self.values[rows] - self.values[rows].mean()
        weights = _weights(self.design, rows, x**2)
        lever = weights * x / (weights @ x**2)
        slope = float(lever @ values)
        return Term(slope, rows, lever * (values - slope * x), lever * x)


def share(design: Design, outcomes: Values, rows: Codes, chance: float) -> Figures:
    """The share of successes, with Clopper and Pearson's interval and the binomial test against `chance`.

    Trials that share a rater or an item count as fewer, as Korn and Graubard proposed. A tie is half a success.
    Against a half, where errors are symmetric, a t-test holds for such trials and for ties, and has far more power.
    `method` says which of the two gave the interval and the test.
    """
    estimate = mean(design, outcomes, rows, MIN_TESTED)
    rate = float(outcomes[rows].mean())
    found = {"rate": rate, "ci": estimate.ci, "p": None, "method": None, "units": estimate.units, "note": None}
    if estimate.note == TOO_FEW:
        return found | {"note": TOO_FEW}
    is_binomial = min(estimate.units.values()) == len(rows) and 0.5 not in outcomes[rows]
    if chance == 0.5 and not is_binomial and estimate.ci and 0 < estimate.ci[0] < estimate.ci[1] < 1:
        return found | {"p": replace(estimate, value=rate - chance).p, "method": "t"}
    trials = float(min(estimate.units.values()))
    if estimate.se and estimate.df and trials < len(rows):
        doubt = (special.stdtrit(len(rows) - 1, LEVEL / 2) / special.stdtrit(estimate.df, LEVEL / 2)) ** 2
        trials = max(1.0, min(len(rows), rate * (1 - rate) / estimate.se**2) * min(1.0, doubt))
    hits, misses = rate * trials, (1 - rate) * trials
    low = special.betaincinv(hits, misses + 1, LEVEL / 2) if hits else 0
    high = special.betaincinv(hits + 1, misses, 1 - LEVEL / 2) if misses else 1
    above = special.betainc(hits, misses + 1, chance) if hits else 1
    below = special.betaincc(hits + 1, misses, chance) if misses else 1
    return found | {"ci": [float(low), float(high)], "p": float(min(1, 2 * above, 2 * below)), "method": "binomial"}


def with_holm(tests: Iterable[Figures]) -> list[Figures]:
    """Adds `p_holm`, for the family of those that could be tested."""
    tests = list(tests)
    known = [test["p"] for test in tests if test["p"] is not None]
    adjusted = iter(multipletests(known, method="holm")[1].tolist() if len(known) > 1 else known)
    return [test | {"p_holm": None if test["p"] is None else next(adjusted)} for test in tests]
