"""Choices between two agents' replies or conversations. A tie is half a win for each."""

from collections.abc import Collection
from functools import cached_property
from typing import TypedDict

import numpy as np
import pandas as pd

from annotations.stats.answers.leaderboard import Votes, leaderboard, style_controlled, style_of
from annotations.stats.answers.outcomes import Outcome
from annotations.stats.design import Codes, Values
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import Estimate
from annotations.stats.estimators.model import Sessions
from annotations.stats.plan import Asked
from annotations.stats.records import Duel, PairFindings, Standing, Topic, Wins


class _Record(TypedDict):
    estimate: Estimate
    n: int
    wins: int
    ties: int
    losses: int


class Pairwise(Outcome):
    """`frame` has choices between two different agents."""

    answer = "choice"

    def __init__(self, frame: pd.DataFrame, asked: Asked | None = None, given: Collection[str] = ()) -> None:
        super().__init__(frame, asked, given)
        sides = frame[["agent_a", "agent_b"]].to_numpy()
        self.names, index = np.unique(sides, return_inverse=True)
        index = index.reshape(sides.shape)
        won = frame["choice"].map({"a": 1, "tie": 0.5, "b": 0}).to_numpy(float)
        self.a, self.b = index.min(axis=1), index.max(axis=1)
        self.won = np.where(index[:, 0] == self.a, won, 1 - won)
        self.first_won = np.where(frame["shown_first"] == "a", won, 1 - won)
        self.has_order = np.flatnonzero(frame["shown_first"] != "")

    @cached_property
    def votes(self) -> Votes:
        signs = np.where(self.frame["agent_a"] == self.names[self.a], 1, -1)
        style = {name: signs * values for name, values in style_of(self.frame).items()}
        return Votes(list(self.names), self.a, self.b, self.won, self.design, style)

    def findings(self, topic: Topic) -> PairFindings:
        board, agents = leaderboard(self.votes), {}
        for name, strength in board.agents.items():
            index = self.votes.names.index(name)
            won, rows = np.where(self.a == index, self.won, 1 - self.won), (self.a == index) | (self.b == index)
            agents[name] = Standing(**self._record(won, np.flatnonzero(rows)), bradley_terry=strength)
        return PairFindings(
            **self._common(topic),
            agents=agents if board.n else dict(sorted(agents.items(), key=lambda each: -(each[1].win_rate or 0))),
            votes=len(self.frame.drop_duplicates(["rater", "item", "pool", "session"])),
            leaderboard=board,
            style_controlled=style_controlled(self.votes),
            comparisons=self.comparisons(),
            sessions=self._by_session(),
            first_shown=Wins(**self._record(self.first_won, self.has_order)) if len(self.has_order) else None,
        )

    def comparisons(self, sessions: Sessions = None) -> list[Duel]:
        if sessions is not None:
            part = self._only(sessions)
            return part.comparisons() if part else []
        pairs = pd.DataFrame({"a": self.a, "b": self.b}).groupby(["a", "b"]).indices.values()
        return [
            Duel(a=self.names[self.a[rows[0]]], b=self.names[self.b[rows[0]]], **self._record(self.won, rows))
            for rows in map(np.asarray, pairs)
        ]

    def _record(self, won: Values, rows: Codes) -> _Record:
        wins, ties, losses = (int((won[rows] == value).sum()) for value in (1, 0.5, 0))
        estimate = estimates.share(self.design, won, rows, 0.5)
        return _Record(estimate=estimate, n=len(rows), wins=wins, ties=ties, losses=losses)
