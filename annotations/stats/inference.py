"""The standard error of any estimate, from how much whole raters, items and scenarios move it.

With raters as the only factor, this is exactly Student's t-test on their means, paired or for two groups.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from scipy import special

from annotations.stats.design import RATERS, SCENARIOS, Codes, Design, Values, codes, levels

Figures = dict[str, Any]

LEVEL = 0.05
MIN_UNITS = 3  # behind each side of an estimate
MIN_TESTED = 5  # behind a test, in all
ALIKE = 1.5  # the ratio of two groups' ratings for each person, up to which their variances are pooled
TOO_FEW = "too_little_data"
CONSTANT = "no_variation"


@dataclass(frozen=True)
class Term:
    """One figure, such as an agent's mean. An estimate is a sum of these."""

    value: float
    rows: Codes
    influence: Values  # how far each row moved it
    share: Values  # each row's part of its weight

    def __neg__(self) -> Self:
        return type(self)(-self.value, self.rows, -self.influence, self.share)


@dataclass(frozen=True)
class Estimate:
    value: float | None
    se: float | None = None
    df: float | None = None
    units: dict[str, int] = field(default_factory=dict)  # what it generalizes over, and how many of each there were
    note: str | None = None  # why there is no standard error
    exact_p: float | None = None

    @property
    def ci(self) -> list[float] | None:
        if self.value is None or self.se is None or self.df is None:
            return None
        margin = float(special.stdtrit(self.df, 1 - LEVEL / 2)) * self.se
        return [self.value - margin, self.value + margin]

    @property
    def p(self) -> float | None:
        """Two-sided, against 0."""
        if self.value is None or self.se is None or self.df is None:
            return self.exact_p
        return float(2 * special.stdtr(self.df, -abs(self.value) / self.se))

    def tested(self, name: str) -> Figures:
        details = {"se": self.se, "df": self.df, "units": self.units, "note": self.note}
        return {name: self.value, "ci": self.ci, "p": self.p} | details


def infer(design: Design, terms: Sequence[Term], at_least: int = MIN_TESTED) -> Estimate:
    value = float(sum(term.value for term in terms))
    units = _units(design, terms)
    if max(units.values(), default=0) < at_least:
        return Estimate(value, note=TOO_FEW)
    parts = {names: _variance(cells, terms) for names, cells in design.cells.items() if set(names) <= set(units)}
    # What two factors share is in the variance of both, so it is taken out again. By chance that can leave less than
    # one factor alone shows, and then that factor's variance stands.
    alone = [parts[(name,)] for name in units]
    combined = sum(variance if len(names) % 2 else -variance for names, (variance, _) in parts.items())
    total = max(combined, *(variance for variance, _ in alone))
    if math.sqrt(max(variance for variance, _ in alone)) <= 1e-10 * max(1, *(abs(term.value) for term in terms)):
        return Estimate(value, units=units, note=CONSTANT)
    if list(units) == [RATERS] and (pooled := _pooled(design.raters, terms)):
        return Estimate(value, math.sqrt(pooled[0]), pooled[1], units)
    # Satterthwaite's formula rejects too often when a factor has only a few levels. This harmonic mean does not.
    degrees = sum(variance for variance, _ in alone) / sum(variance / df for variance, df in alone)
    return Estimate(value, math.sqrt(total), degrees, units)


def _units(design: Design, terms: Sequence[Term]) -> dict[str, int]:
    """Nothing if there are too few. One or two scenarios, or raters, that all terms share are taken as given."""
    units = {}
    for name, groups in design.factors.items():
        used = [groups[term.rows[term.share > 0]] for term in terms]
        counts, total = list(map(levels, used)), levels(np.concatenate(used))
        if min(counts) >= MIN_UNITS:
            units[name] = total
        elif min(counts) < total or not (name == SCENARIOS or (name == RATERS and design.is_crossed)):
            return {}
    return units


def _pooled(raters: Codes, terms: Sequence[Term]) -> tuple[float, float] | None:
    """Student's variance, for two separate groups whose people gave about as many ratings.

    A small group's own variance is no guide: with skewed scores, it is smallest when its mean is furthest out.
    """
    ratings = [counts[counts > 0] for counts in (np.bincount(raters[term.rows]) for term in terms)]
    sizes, noise = np.array(list(map(len, ratings))), [(1 / counts).mean() for counts in ratings]
    is_separate = sizes.sum() == levels(np.concatenate([raters[term.rows] for term in terms]))
    if len(terms) != 2 or not is_separate or max(noise) > ALIKE * min(noise):
        return None
    squares = sizes * (sizes - 1) @ [_variance(raters, [term])[0] for term in terms]
    return float(squares / (sizes.sum() - 2) * (1 / sizes).sum()), float(sizes.sum() - 2)


def _variance(cells: Codes, terms: Sequence[Term]) -> tuple[float, float]:
    """The cluster-robust variance with Bell and McCaffrey's correction, and its degrees of freedom.

    Those come from the design alone. Welch's, from the variances, cost a third of the power when scores near a ceiling.
    """
    clusters = codes(np.concatenate([cells[term.rows] for term in terms]))
    size = int(clusters.max()) + 1
    moved, expected, largest = np.zeros(size), np.zeros(size), np.zeros(size)
    for term, own in zip(terms, np.split(clusters, np.cumsum([len(term.rows) for term in terms])), strict=False):
        share = np.bincount(own, term.share, size)
        moved += np.bincount(own, term.influence, size) / np.sqrt(1 - share)
        expected += share**2
        largest = np.maximum(largest, share)
    df = expected.sum() ** 2 / (expected**2 / (1 - largest)).sum()
    return float(moved @ moved), max(1.0, float(df))
