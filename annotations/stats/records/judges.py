"""What is found about model judges, and about marked passages."""

from dataclasses import dataclass, field

from annotations.stats.estimators.inference import Estimate, Note
from annotations.stats.records.keys import HIDDEN, INLINE
from annotations.stats.records.tests import Comparison, Contrast, Difference, Duel, Interval, Slope, Test, Wins


@dataclass(frozen=True)
class Figure:
    estimate: Estimate = field(metadata=HIDDEN)

    @property
    def value(self) -> float | None:
        return self.estimate.value

    @property
    def ci(self) -> Interval:
        return self.estimate.interval()


@dataclass(frozen=True)
class Apart:
    """What each source alone says of a corrected figure."""

    people_only: Figure
    judge_only: float | None
    gain: float | None  # how many times their ratings people alone would need to be as precise


@dataclass(frozen=True)
class CorrectedMean:
    estimate: Estimate = field(metadata=HIDDEN)
    n: int  # people's ratings
    items: int | None  # None in a blind analysis, where it could tell the agents apart
    apart: Apart = field(metadata=INLINE)

    @property
    def mean(self) -> float | None:
        return self.estimate.value

    @property
    def ci(self) -> Interval:
        return self.estimate.interval()

    @property
    def se(self) -> float | None:
        return self.estimate.se

    @property
    def note(self) -> Note | None:
        return self.estimate.note

    adjusted_mean, adjusted_ci = mean, ci


@dataclass(kw_only=True)
class CorrectedComparison(Comparison):
    apart: Apart = field(metadata=INLINE)


@dataclass(kw_only=True)
class CorrectedWins(Wins):
    """The counts are people's."""

    apart: Apart = field(metadata=INLINE)


@dataclass(kw_only=True)
class CorrectedDuel(CorrectedWins, Duel):
    pass


@dataclass(kw_only=True)
class Leniency(Test):
    """The judge's score less people's, on the same items."""

    @property
    def difference(self) -> float | None:
        return self.estimate.value


@dataclass(frozen=True)
class Bias:
    agents: dict[str, Leniency]
    comparisons: list[Difference]  # how far the judge favours `a` over `b` more than people do
    length: Slope | None  # of the judge's score less people's, for each doubling of the text


@dataclass(kw_only=True)
class Corrected:
    """One outcome's figures, from all the judge's answers and people's check of a part."""

    overall: CorrectedMean | None  # None for pairs
    agents: dict[str, CorrectedMean] | dict[str, CorrectedWins]
    comparisons: list[CorrectedComparison] | list[CorrectedDuel]
    weight: float  # of the judge's scores, λ
    gain: float | None  # in the comparisons, or if there are none, in the mean
    worth: float | None  # the further ratings by people that would have gained as much
    bias: Bias


@dataclass(frozen=True)
class Accord:
    """One measure of agreement, within agents."""

    judge: Figure | None  # between the judge and one person
    people: Figure | None  # between two people


@dataclass(frozen=True)
class JudgeAgreement:
    correlation: Accord | None  # None for options, as the next three are
    with_mean: float | None  # the correlation with people's mean for each item, which the gain comes from
    pooled: float | None  # the same with the agents' differences left in, which flatters a judge
    agents: dict[str, Accord]  # the correlation in each
    exact: Accord
    kappa: Accord


@dataclass(frozen=True)
class AlternativeTest:
    """Calderon, Reichart and Dror's."""

    raters: int  # who share enough items with the judge and with someone else
    epsilon: float
    winning_rate: float | None
    advantage_probability: float | None

    @property
    def passed(self) -> bool | None:
        return None if self.winning_rate is None else self.winning_rate >= 0.5


@dataclass(frozen=True)
class Positions:
    first_shown: Wins
    both_orders: int  # pairs
    consistent: float | None  # the share of those with the same answer both ways round


@dataclass(frozen=True)
class Coverage:
    items: int
    judged: int  # with a usable answer
    unusable: int  # answers
    rated: int  # items, by people
    shared: int  # items that have both
    unchecked: int  # items of an agent or a batch that people have not reached, which no corrected figure covers


@dataclass(kw_only=True)
class JudgeFindings:
    """One judge on one question."""

    n: int  # people's ratings
    coverage: Coverage = field(metadata=INLINE)
    agreement: JudgeAgreement | None
    alt_test: AlternativeTest

    def outcomes(self) -> dict[str, Corrected]:
        """By option, which is empty for scores and pairs."""
        raise NotImplementedError

    def tests(self) -> list[Contrast]:
        return [test for outcome in self.outcomes().values() for test in outcome.comparisons]


@dataclass(kw_only=True)
class JudgedScores(JudgeFindings):
    corrected: Corrected = field(metadata=INLINE)

    def outcomes(self) -> dict[str, Corrected]:
        return {"": self.corrected}


@dataclass(kw_only=True)
class JudgedPairs(JudgedScores):
    position: Positions | None


@dataclass(kw_only=True)
class JudgedOptions(JudgeFindings):
    options: dict[str, Corrected]  # of the share that chose each

    def outcomes(self) -> dict[str, Corrected]:
        return self.options


@dataclass(frozen=True)
class Judge:
    """One of a study's, as it is now."""

    name: str
    version: int
    model: str
    instructions: str


@dataclass(frozen=True)
class Overlap:
    """How far two markers mark the same characters."""

    f1: Figure
    alpha: Figure  # Krippendorff's, with each character as a unit


@dataclass(frozen=True)
class SpanAgreement:
    shared_items: int
    any_label: Overlap = field(metadata=INLINE)
    labels: dict[str, Overlap]


@dataclass(frozen=True)
class SpanFindings:
    marks: dict[str, int]  # people's, by label
    people: SpanAgreement = field(metadata=INLINE)
    judges: dict[str, SpanAgreement]  # each with one person
