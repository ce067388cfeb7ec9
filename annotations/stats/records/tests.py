"""Estimates with their intervals and p-values."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from scipy import special

from annotations.stats.design import Values
from annotations.stats.estimators.estimates import Binomial
from annotations.stats.estimators.inference import LEVEL, Estimate, Note
from annotations.stats.records.keys import HIDDEN

Interval = list[float] | None


@dataclass(kw_only=True)
class Test:
    """An estimate with its interval and p-value. Each kind has its own name for the estimate's value."""

    estimate: Estimate = field(metadata=HIDDEN, repr=False)
    p_holm: float | None = None  # among the tests of its table

    @property
    def ci(self) -> Interval:
        return self.estimate.interval()

    @property
    def p(self) -> float | None:
        return self.estimate.p

    @property
    def se(self) -> float | None:
        return self.estimate.se

    @property
    def df(self) -> float | None:
        return self.estimate.df

    @property
    def units(self) -> dict[str, int]:
        return self.estimate.units

    @property
    def given(self) -> dict[str, int]:
        return self.estimate.given

    @property
    def note(self) -> Note | None:
        return self.estimate.note

    @property
    def method(self) -> Literal["t", "binomial", "permutation"] | None:
        fixed = self.estimate.at_fixed_size()
        if isinstance(fixed, Binomial):
            return "binomial"
        return "t" if fixed.se else "permutation" if fixed.exact_p else None


@dataclass(kw_only=True)
class Contrast(Test):
    """A test between two agents."""

    a: str
    b: str
    exploratory: bool = True
    p_holm_all: float | None = None  # among the exploratory tests of all questions
    fixed_order: bool = False  # everyone met them in the same order

    def subject(self) -> tuple[str, ...]:
        """What tells it from the other tests of its table."""
        return self.a, self.b

    def ranking(self) -> tuple[str, str]:
        """The one that is ahead first."""
        return (self.a, self.b) if (self.estimate.value or 0) > self.estimate.null else (self.b, self.a)

    def differs(self) -> bool | None:
        """Within its question. None if there is no test."""
        p = self.p_holm if self.exploratory else self.p
        return None if p is None else p < LEVEL


@dataclass(kw_only=True)
class Difference(Contrast):
    """`a` minus `b`."""

    @property
    def difference(self) -> float | None:
        return self.estimate.value


@dataclass(kw_only=True)
class Comparison(Difference):
    """Of adjusted means."""

    paired: bool
    adjusted_means: dict[str, float]
    sd: float | None = field(metadata=HIDDEN)  # of single ratings, pooled
    by_person: Values = field(metadata=HIDDEN, repr=False, compare=False)  # of those who rated both

    @property
    def effect_size(self) -> float | None:
        return self.difference / self.sd if self.difference is not None and self.sd else None

    @property
    def effect_size_ci(self) -> Interval:
        """From the noncentral t, which allows for the noise in the SD. It holds 0 just when `ci` does."""
        if not (self.se and self.df and self.sd and self.difference is not None):
            return None
        level = self.estimate.fixed_level(LEVEL)
        ends = special.nctdtrinc(self.df, [1 - level / 2, level / 2], self.difference / self.se) * self.se / self.sd
        return ends.tolist() if level and np.isfinite(ends).all() else None


@dataclass(kw_only=True)
class OptionComparison(Comparison):
    """Of the shares that chose one option."""

    option: str

    def subject(self) -> tuple[str, ...]:
        return self.a, self.b, self.option


@dataclass(kw_only=True)
class MainEffect(Comparison):
    """Of two levels, each the mean of its agents."""

    factor: str
    option: str | None = None

    def subject(self) -> tuple[str, ...]:
        return self.factor, self.a, self.b, self.option or ""


@dataclass(kw_only=True)
class Interaction(Difference):
    """How much larger the first factor's `a` minus `b` is at the next factor's first level than at its second."""

    levels: dict[str, tuple[str, str]]  # two of each factor
    option: str | None = None

    @property
    def factors(self) -> list[str]:
        return list(self.levels)

    def subject(self) -> tuple[str, ...]:
        return *(name for factor, pair in self.levels.items() for name in (factor, *pair)), self.option or ""


@dataclass(kw_only=True)
class Odds(Contrast):
    """Of the ordinal model: the odds of a higher score with `a`, over those with `b`."""

    @property
    def log_odds_ratio(self) -> float | None:
        return self.estimate.value


@dataclass(kw_only=True)
class Slope(Test):
    @property
    def slope(self) -> float | None:
        return self.estimate.value


@dataclass(kw_only=True)
class Trend(Slope):
    agents: dict[str, Slope]
    comparisons: list[Difference]


@dataclass(kw_only=True)
class Wins(Test):
    n: int
    wins: int
    ties: int
    losses: int

    @property
    def win_rate(self) -> float | None:
        return self.estimate.value


@dataclass(kw_only=True)
class Duel(Wins, Contrast):
    """The record of `a` against `b`."""


@dataclass(kw_only=True)
class Accuracy(Test):
    n: int
    correct: int
    chance: float
    confidence: float | None

    @property
    def accuracy(self) -> float | None:
        return self.estimate.value


@dataclass(kw_only=True)
class Position(Test):
    position: int
    chosen: int
    target: int

    @property
    def bias(self) -> float | None:
        return self.estimate.value
