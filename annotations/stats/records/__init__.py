"""The results of an analysis. `plain` turns any of them into what `analyze --json` prints."""

from annotations.stats.records.keys import plain
from annotations.stats.records.leaderboards import Leaderboard, Standing, Strength
from annotations.stats.records.questions import (
    AgentScores,
    Comment,
    Comments,
    Counts,
    Factor,
    Findings,
    IdentificationFindings,
    Means,
    OptionFindings,
    PairFindings,
    Sample,
    ScoreFindings,
    SessionScores,
    Summary,
    Topic,
)
from annotations.stats.records.reliability import Agreement, Consistency, GridItem, Icc, Kappas, Reliability
from annotations.stats.records.study import (
    Arm,
    Baseline,
    Equivalence,
    Flow,
    LeftOut,
    PrimaryResult,
    Profile,
    Replies,
    Results,
    Size,
)
from annotations.stats.records.tests import (
    Accuracy,
    Comparison,
    Contrast,
    Difference,
    Duel,
    Interaction,
    Interval,
    MainEffect,
    Odds,
    OptionComparison,
    Position,
    Slope,
    Test,
    Trend,
    Wins,
)

__all__ = [
    "Accuracy", "AgentScores", "Agreement", "Arm", "Baseline", "Comment", "Comments", "Comparison", "Consistency",
    "Contrast", "Counts", "Difference", "Duel", "Equivalence", "Factor", "Findings", "Flow", "GridItem", "Icc",
    "IdentificationFindings", "Interaction", "Interval", "Kappas", "Leaderboard", "LeftOut", "MainEffect", "Means",
    "Odds", "OptionComparison", "OptionFindings", "PairFindings", "Position", "PrimaryResult", "Profile",
    "Reliability", "Replies", "Results", "Sample", "ScoreFindings", "SessionScores", "Size", "Slope", "Standing",
    "Strength", "Summary", "Test", "Topic", "Trend", "Wins", "plain",
]  # fmt: skip
