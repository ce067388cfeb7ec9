"""The ranking of agents by people's choices between them."""

from dataclasses import dataclass
from typing import Literal

from annotations.stats.estimators.inference import Note
from annotations.stats.records.tests import Difference, Interval, Slope, Wins

Outside = Literal["above", "below", "apart"]


@dataclass(frozen=True)
class Strength:
    score: float | None
    ci: Interval
    note: Note | None
    rank: tuple[int, int] | None = None  # the best and the worst that the tests allow, among agents with a score
    outside: Outside | None = None  # with no score: it never lost to those that have one, never won, or never met them


@dataclass(kw_only=True)
class Standing(Wins):
    bradley_terry: Strength


@dataclass(frozen=True)
class Leaderboard:
    n: int
    agents: dict[str, Strength]  # the strongest first
    comparisons: list[Difference]  # of scores
    style: dict[str, Slope]  # what is held equal, each with the log-odds that twice as much of it brings
    uncontrolled: list[str]  # what differed between the sides, and could not be held equal
