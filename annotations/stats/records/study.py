"""What is found for a study as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from annotations.stats.conduct import Conduct
from annotations.stats.notices import Notice
from annotations.stats.plan import Standardize
from annotations.stats.records.judges import Judge, SpanFindings
from annotations.stats.records.keys import INLINE, plain
from annotations.stats.records.questions import (
    Comments,
    Findings,
    IdentificationFindings,
    OptionFindings,
    PairFindings,
    ScoreFindings,
)
from annotations.stats.records.reliability import Reliability
from annotations.stats.records.tests import Contrast, Interval, Test


@dataclass(frozen=True)
class Profile:
    """The answers of one arm's people from before any chat."""

    n: int
    mean: float | None
    sd: float | None
    distribution: dict[str, int]  # of options


@dataclass(frozen=True)
class Baseline:
    overall: Profile = field(metadata=INLINE)
    arms: dict[str, Profile]


@dataclass(frozen=True)
class Size:
    unit: Literal["participants", "judgments"]
    planned: int
    begun: int
    done: int

    @property
    def is_reached(self) -> bool:
        return self.done >= self.planned


@dataclass(frozen=True)
class Equivalence:
    ci: Interval  # at 90%, so that it lies within the margin just when p < 0.05
    p: float | None


@dataclass(kw_only=True)
class PrimaryResult:
    question: str
    a: str | None
    b: str | None
    sessions: list[int] | None
    factor: str | None  # if `a` and `b` are two of its levels
    margin: float | None
    interim: bool  # the planned size is not reached, so the interval and p are sequential
    section: str | None = None
    test: Contrast | None = None
    equivalence: Equivalence | None = None
    fixed_size: Test | None = None  # for a study that was closed short of its size
    sensitivity: dict[str, Contrast] = field(default_factory=dict)


@dataclass(frozen=True)
class Arm:
    enrolled: int
    began: int
    finished: int
    active: int
    dropped: int
    excluded: int
    never_began: int


@dataclass(frozen=True)
class Flow:
    arms: dict[str, Arm]
    attrition_p: float | None

    def compared(self) -> dict[str, Arm]:
        """Without those who left before their arm was drawn, who stand under no name."""
        return {name: arm for name, arm in self.arms.items() if name} or self.arms


@dataclass(frozen=True)
class Replies:
    n: int
    failed: int
    median_seconds: float | None
    p95_seconds: float | None
    overruns: int
    characters: float | None
    flagged: int


@dataclass(frozen=True)
class LeftOut:
    pilot: int
    excluded: int


@dataclass(kw_only=True)
class Results:
    questions: dict[str, ScoreFindings]
    choices: dict[str, OptionFindings]
    identification: dict[str, IdentificationFindings]
    pairwise: dict[str, PairFindings]
    comments: dict[str, Comments]
    baselines: dict[str, Baseline]
    reliability: dict[str, Reliability]  # of each grid that has a score
    flow: Flow | None
    size: Size | None
    conduct: Conduct
    replies: dict[str, Replies]
    left_out: LeftOut
    z_scores: Standardize | None
    primary: PrimaryResult | None = None
    spans: dict[str, SpanFindings] = field(default_factory=dict)
    judges: list[Judge] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)

    def findings(self) -> Iterator[tuple[str, str, Findings]]:
        """Each question's section, key and findings."""
        for section in ("questions", "identification", "pairwise", "choices"):
            yield from ((section, key, each) for key, each in getattr(self, section).items())

    def to_dict(self) -> dict[str, Any]:
        return dict(plain(self))
