"""What is found for one question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from annotations.stats.estimators.inference import Note
from annotations.stats.estimators.model import Adjustment, Kind
from annotations.stats.records.judges import JudgeFindings
from annotations.stats.records.keys import INLINE
from annotations.stats.records.leaderboards import Leaderboard, Standing
from annotations.stats.records.reliability import Agreement
from annotations.stats.records.tests import (
    Accuracy,
    Comparison,
    Contrast,
    Duel,
    Interaction,
    Interval,
    MainEffect,
    Odds,
    OptionComparison,
    Position,
    Slope,
    Trend,
    Wins,
)


@dataclass(frozen=True)
class Summary:
    """Of scores as they were given."""

    n: int
    raters: int
    mean: float | None
    sd: float | None
    ci: Interval
    note: Note | None
    distribution: dict[str, int]


@dataclass(frozen=True)
class Means:
    """One agent's. The differences that are tested are those of the adjusted means."""

    summary: Summary = field(metadata=INLINE)
    adjusted_mean: float | None
    adjusted_ci: Interval


@dataclass(frozen=True)
class AgentScores(Means):
    agreement: Agreement = field(metadata=INLINE)


@dataclass(frozen=True)
class Counts:
    n: int
    distribution: dict[str, int]


@dataclass(frozen=True)
class Factor:
    levels: dict[str, list[str]]  # the agents of each
    comparisons: list[MainEffect]


@dataclass(kw_only=True)
class Sample:
    """The comparisons in a part of the answers."""

    n: int
    comparisons: list[Any]
    factors: dict[str, Factor] = field(default_factory=dict)
    interactions: list[Interaction] = field(default_factory=list)

    def effects(self) -> list[MainEffect | Interaction]:
        return [*(test for factor in self.factors.values() for test in factor.comparisons), *self.interactions]

    def tests(self) -> list[Contrast]:
        return [*self.effects(), *self.comparisons]


@dataclass(kw_only=True)
class SessionScores(Sample):
    summary: Summary = field(metadata=INLINE)
    agents: dict[str, Means]


@dataclass(frozen=True)
class Topic:
    question: str
    rated_by: Literal["participants", "third_parties"] | None


@dataclass(kw_only=True)
class Findings(Sample):
    """What every kind of question has."""

    topic: Topic = field(metadata=INLINE)
    design: dict[str, int]
    independent_items: bool  # the table does not say which items are from the same chat
    adjusted_for: list[Adjustment]
    model: Kind | None  # None where no model is fitted
    sessions: Mapping[str, Sample]
    missing: int = 0
    sensitivity: dict[str, Sample] = field(default_factory=dict)
    judges: dict[str, JudgeFindings] = field(default_factory=dict)

    def families(self) -> list[list[Contrast]]:
        """The sets of comparisons that Holm's correction covers."""
        by_session = [test for session in self.sessions.values() for test in session.tests()]
        samples = self, *self.sensitivity.values()
        return [by_session, *(list(family) for each in samples for family in (each.comparisons, each.effects()))]


@dataclass(kw_only=True)
class ScoreFindings(Findings):
    comparisons: list[Comparison]
    summary: Summary = field(metadata=INLINE)
    scale: tuple[float, float] | None
    agents: dict[str, AgentScores]
    sessions: Mapping[str, SessionScores]
    ordinal: list[Odds]
    trend: Trend | None
    order_effect: Slope | None
    agreement: Agreement = field(metadata=INLINE)


@dataclass(kw_only=True)
class OptionFindings(Findings):
    comparisons: list[OptionComparison]
    options: list[str]
    distribution: dict[str, int]
    agents: dict[str, Counts]
    agreement: Agreement = field(metadata=INLINE)


@dataclass(kw_only=True)
class IdentificationFindings(Findings):
    comparisons: list[Comparison]
    overall: Accuracy = field(metadata=INLINE)
    agents: dict[str, Accuracy]
    positions: list[Position]


@dataclass(kw_only=True)
class PairFindings(Findings):
    comparisons: list[Duel]
    agents: dict[str, Standing]  # the strongest first
    votes: int  # fewer than `n` where one vote among several sides decides several pairs
    first_shown: Wins | None
    leaderboard: Leaderboard
    style_controlled: Leaderboard | None  # with length and formatting held equal, where the table has them


@dataclass(frozen=True)
class Comment:
    agent: str
    session: str
    text: str


@dataclass(frozen=True)
class Comments:
    topic: Topic = field(metadata=INLINE)
    answers: list[Comment]
