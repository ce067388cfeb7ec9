"""The standard error of any linear estimate, from how much whole raters, items and scenarios move it.

With raters as the only factor, this is the t-test on their means: paired, or with Welch's standard error.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
from scipy import sparse, special

from annotations.stats.design import (
    MIN_TESTED,
    MIN_UNITS,
    PERSONAS,
    RATERS,
    SCENARIOS,
    Codes,
    Design,
    Values,
    group_sums,
    levels,
)

Note = Literal["too_little_data", "no_variation", "not_connected"]
Bounds = tuple[float, float]

LEVEL = 0.05
TOO_FEW: Note = "too_little_data"
CONSTANT: Note = "no_variation"
UNBEATEN: Note = "not_connected"
UNBOUNDED = (-math.inf, math.inf)
MIN_KEPT = 0.01  # of its error, in the residuals of a cluster that the model fits exactly
MANY_CLUSTERS = 2000  # from which the correction for small samples hardly depends on the design


@dataclass(frozen=True)
class Estimate:
    value: float | None
    se: float | None = None
    df: float | None = None
    units: dict[str, int] = field(default_factory=dict)  # what it generalizes over, and how many of each there were
    given: dict[str, int] = field(default_factory=dict)  # what it holds for only
    note: Note | None = None  # why there is no standard error
    exact_p: float | None = None
    null: float = 0  # what `p` tests it against
    bounds: Bounds = UNBOUNDED

    def interval(self, level: float = LEVEL) -> list[float] | None:
        if self.value is None or self.se is None or self.df is None:
            return None
        margin = float(special.stdtrit(self.df, 1 - level / 2)) * self.se if level else math.inf
        ends = np.clip([self.value - margin, self.value + margin], *self.bounds)
        return [float(end) for end in ends] if np.isfinite(ends).all() else None

    def tails(self, truth: float) -> tuple[float, float] | None:
        """The one-sided p-values that the true value is below `truth`, and that it is above."""
        if self.value is None or self.se is None or self.df is None:
            return None
        t = (self.value - truth) / self.se
        return float(special.stdtr(self.df, t)), float(special.stdtr(self.df, -t))

    @property
    def p(self) -> float | None:
        """Two-sided."""
        tails = self.tails(self.null)
        return min(1.0, 2 * min(tails)) if tails else self.exact_p

    def p_within(self, margin: float) -> float | None:
        """Schuirmann's two one-sided tests that the true value is less than `margin` from the null."""
        upper, lower = self.tails(self.null + margin), self.tails(self.null - margin)
        return max(upper[0], lower[1]) if upper and lower else None

    def at_fixed_size(self) -> "Estimate":
        """Without any allowance for interim looks."""
        return self

    def fixed_level(self, level: float) -> float:
        """The level at which `at_fixed_size` has the interval that this has at `level`."""
        return level


@dataclass(frozen=True)
class _Spread:
    """What the clusters of one factor, or of a combination of factors, say about an estimate's variance."""

    squares: Values  # how far each moved the estimate, squared
    expected: Values  # the same as the design alone would have it, up to a factor
    kept: Values  # the share of its own error that is left in its residuals

    @property
    def variance(self) -> float:
        """With Bell and McCaffrey's correction."""
        return float((self.squares / self.kept).sum())

    @property
    def df(self) -> float:
        """From the design alone, as theirs are."""
        return max(1.0, float(self.expected.sum() ** 2 / (self.expected**2 / self.kept).sum()))

    @property
    def pooled_variance(self) -> float:
        """As if all clusters were equally noisy, which for two groups is Student's."""
        return float(self.expected.sum() * (self.squares / self.expected).sum() / self.kept.sum())

    def of(self, clusters: Codes) -> "_Spread":
        clusters = clusters[self.expected[clusters] > 1e-12 * self.expected.max()]
        return _Spread(self.squares[clusters], self.expected[clusters], self.kept[clusters])


@dataclass(frozen=True)
class Regression:
    """Least squares with any weights: the coefficients of the columns of `x` are `levers.T @ values`."""

    design: Design
    x: Values
    levers: Values

    @classmethod
    def ordinary(cls, design: Design, x: Values) -> "Regression":
        return cls(design, x, x @ np.linalg.pinv(x.T @ x, rtol=1e-10))

    def solve(self, values: Values) -> tuple[Values, Values]:
        """The coefficients and the residuals."""
        coefficients = self.levers.T @ values
        residuals = values - self.x @ coefficients
        return coefficients, residuals * (np.abs(residuals) > 1e-9 * np.abs(values).max())

    def estimate(
        self,
        value: float,
        lever: Values,
        moved: Values,
        sides: Sequence[Codes],
        *,
        at_least: int = MIN_TESTED,
        is_coarse: bool = False,
    ) -> Estimate:
        """`lever` is each row's weight in `value`, and `moved` how far its residual moved it.

        `sides` are the rows of each agent that is compared. `is_coarse` says that the scores have only a few points,
        so that their spread goes with their mean.
        """
        units, given = _scope(self.design, sides)
        if max(units.values(), default=0) < at_least:
            return Estimate(value, note=TOO_FEW)
        clusters = {names: groups for names, groups in self.design.clusters.items() if set(names) <= set(units)}
        spreads = {names: self._spread(groups, lever, moved) for names, groups in clusters.items()}
        alone = [spreads[(name,)] for name in units]
        if any(np.average(each.kept, weights=each.expected) < 2 * MIN_KEPT for each in alone):
            return Estimate(value, note=TOO_FEW)
        if max(each.variance for each in alone) <= 1e-20 * max(1, value**2):
            exact_p = _permutation_p(self.design, units, sides) if len(sides) == 2 and abs(value) > 1e-9 else None
            return Estimate(value, units=units, given=given, note=CONSTANT, exact_p=exact_p)
        if len(alone) == 1:
            groups = [np.unique(clusters[tuple(units)][rows]) for rows in sides]
            variance, df = _of_one_factor(alone[0], groups, is_coarse)
        else:
            variance, df = _of_crossed_factors(spreads, self._least(spreads, lever, moved))
        return Estimate(value, math.sqrt(variance), df, units, given)

    def _least(self, spreads: dict[tuple[str, ...], _Spread], lever: Values, moved: Values) -> float:
        """The most that one factor alone shows. To the others a rater's leniency is noise, though it may cancel."""
        raters, alone = self.design.raters, {names[0]: each for names, each in spreads.items() if len(names) == 1}
        if RATERS not in alone:
            return max(each.variance for each in alone.values())
        leniency = group_sums(moved * lever, raters) / group_sums(lever**2, raters).clip(min=1e-300)
        rest, least = moved - lever * leniency[raters], alone.pop(RATERS).variance
        for name, each in alone.items():
            without = replace(each, squares=group_sums(rest, self.design.clusters[(name,)]) ** 2)
            least = max(least, min(each.variance, without.variance))
        return least

    @cached_property
    def _noise(self) -> Values:
        """The coefficients' covariance if the rows were independent."""
        return self.levers.T @ self.levers

    def _spread(self, groups: Codes, lever: Values, moved: Values) -> _Spread:
        squares = group_sums(moved, groups) ** 2
        expected = group_sums(lever.clip(min=0), groups) ** 2 + group_sums(lever.clip(max=0), groups) ** 2
        if (count := expected.sum() ** 2 / (expected @ expected)) > MANY_CLUSTERS:
            return _Spread(squares, expected, np.full(len(squares), 1 - 1 / count))
        summed = sparse.csc_array((lever, groups, np.arange(len(groups) + 1)))
        on_x, on_levers, own = (
            np.asarray(summed @ self.x),
            np.asarray(summed @ self.levers),
            group_sums(lever**2, groups),
        )
        absorbed = (on_x * (2 * on_levers - on_x @ self._noise)).sum(axis=1)
        return _Spread(squares, expected, (1 - absorbed / own.clip(min=1e-12 * own.max())).clip(MIN_KEPT, 1))


def _scope(design: Design, sides: Sequence[Codes]) -> tuple[dict[str, int], dict[str, int]]:
    """How many there are of each factor that was sampled, and of each that is taken as given.

    Nothing if a factor has too few levels and the sides do not share them, since it cannot be told from the agents.
    """
    units, given = {}, {}
    for name, groups in design.factors.items():
        counts = [levels(groups[rows]) for rows in sides]
        total = levels(groups[np.concatenate(sides)])
        if name not in design.given and min(counts) >= MIN_UNITS:
            units[name] = total
        elif _can_be_given(design, name, counts, total):
            given[name] = total
        else:
            return {}, {}
    return units, given


def _can_be_given(design: Design, name: str, counts: list[int], total: int) -> bool:
    if name == PERSONAS:  # an agent's own persona is a part of that agent
        return True
    if name in design.given:  # a rater in common links the two agents
        return len(counts) == 1 or sum(counts) > total or name != RATERS
    return min(counts) == total and (name == SCENARIOS or (name == RATERS and design.is_crossed))


def _of_one_factor(spread: _Spread, groups: Sequence[Codes], is_coarse: bool) -> tuple[float, float]:
    """The variance and its degrees of freedom. For separate groups, those are Student's or Welch's."""
    if len(groups) < 2 or levels(np.concatenate(groups)) < sum(map(len, groups)):
        return spread.variance, spread.df
    both, parts = spread.of(np.concatenate(groups)), [spread.of(each) for each in groups]
    student = max(1.0, float(both.kept.sum()))
    if len(set(map(len, groups))) == 1:  # then unequal spreads do no harm, and Welch's would cost power at a ceiling
        return spread.variance, student
    doubt = sum(each.variance**2 / each.df for each in parts)
    welch = spread.variance, both.variance**2 / doubt if doubt else student
    # Near the end of a scale, a small group's own variance is least just when its mean is furthest out.
    return max(welch, (both.pooled_variance, student), key=_margin) if is_coarse else welch


def _margin(variance_and_df: tuple[float, float]) -> float:
    variance, df = variance_and_df
    return math.sqrt(variance) * float(special.stdtrit(df, 1 - LEVEL / 2))


def _of_crossed_factors(spreads: dict[tuple[str, ...], _Spread], least: float) -> tuple[float, float]:
    # What two factors share is in the variance of both, so it is taken out again. By chance that can leave less than
    # one factor alone shows, and then that factor's variance stands.
    alone = [each for names, each in spreads.items() if len(names) == 1]
    combined = sum(each.variance if len(names) % 2 else -each.variance for names, each in spreads.items())
    # Satterthwaite's formula rejects too often when a factor has only a few levels. Cochran and Cox's does not.
    critical = np.average([_margin((1, each.df)) for each in alone], weights=[each.variance for each in alone])
    return max(combined, least), float(special.stdtridf(1 - LEVEL / 2, critical))


def _permutation_p(design: Design, units: dict[str, int], sides: Sequence[Codes]) -> float:
    """Everyone shows the very same difference. A t-test has no answer, but shuffling has."""
    name = min(units, key=units.__getitem__)
    in_a, in_b = (levels(design.factors[name][rows]) for rows in sides)
    return 2 / math.comb(units[name], in_a) if in_a + in_b == units[name] else 2 * 0.5 ** (in_a + in_b - units[name])
