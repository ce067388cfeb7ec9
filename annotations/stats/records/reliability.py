"""How far raters agree, and how far a grid's items do."""

from dataclasses import dataclass, field

from annotations.stats.records.keys import INLINE
from annotations.stats.records.tests import Interval


@dataclass(frozen=True)
class Kappas:
    pairs: int
    unweighted: float
    linear: float
    quadratic: float


@dataclass(frozen=True)
class Icc:
    forms: dict[str, float | None] = field(metadata=INLINE)
    ci: dict[str, Interval]
    k: float
    mean_squares: dict[str, float]


@dataclass(frozen=True)
class Agreement:
    shared_items: int
    alpha: dict[str, float | None]
    alpha_ci: dict[str, Interval]
    fleiss_kappa: float | None
    cohen_kappa: Kappas | None = None
    icc: Icc | None = None


@dataclass(frozen=True)
class GridItem:
    mean: float  # as answered
    sd: float | None
    rest_correlation: float | None  # with the sum of the other items, after reversing
    alpha_without: float | None


@dataclass(frozen=True)
class Consistency:
    """Of the answers at one time that left no item out."""

    session: str
    baseline: bool
    n: int
    raters: int
    alpha: float | None  # Cronbach's
    ci: Interval
    items: dict[str, GridItem]


@dataclass(frozen=True)
class Reliability:
    reversed: list[str]
    occasions: list[Consistency]

    def fullest(self) -> Consistency:
        return max(self.occasions, key=lambda each: each.raters)
