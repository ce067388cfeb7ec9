"""Simulated arenas of four agents, of which `a` and `b` are equally good."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np

from annotations.stats.answers.leaderboard import Votes, leaderboard, style_controlled
from annotations.stats.design import codes
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import TOO_FEW, Estimate
from annotations.stats.records import Leaderboard
from tests.support.validity.layouts import AGENTS, Rows
from tests.support.validity.studies import Layout, Study, World

LENGTHS = {"a": 900, "b": 150, "c": 300, "d": 300}
TIES = 0.1
UNTESTED = Estimate(None, note=TOO_FEW)


def rounds(people: int, rng: np.random.Generator, *, sides: int = 2, is_uneven: bool = False) -> Rows:
    """Every pair of each round. People do 3 to 20 rounds or, if `is_uneven`, mostly a few and some dozens."""
    counts = rng.lognormal(1.7, 1.1, people).clip(1, 100).astype(int) if is_uneven else rng.integers(3, 21, people)
    rows: Rows = []
    for number, person in enumerate(np.repeat(np.arange(people), counts).tolist()):
        drawn = sorted(rng.choice(list(LENGTHS), sides, replace=False).tolist())
        lengths = {name: int(LENGTHS[name] * rng.lognormal(0, 0.7)) for name in drawn}
        vote = {"rater": person, "participant": person, "item": f"{person}.{number}", "choice": "a"}
        for a, b in combinations(drawn, 2):
            rows.append(vote | {"agent_a": a, "agent_b": b, "length_a": lengths[a], "length_b": lengths[b]})
    return rows


@dataclass(frozen=True)
class Voting(World):
    """People choose the side that they like best. A row's value is NaN if both of its sides lost."""

    strengths: dict[str, float] = field(default_factory=lambda: {"c": 0.5, "d": -0.5})
    taste: float = 0.8  # the SD of a person's own liking for an agent, in log-odds
    length: float = 0  # the log-odds that twice the length brings
    own_length: float = 0  # the SD of that between people

    def studies(self, layout: Layout, lead: float, rng: np.random.Generator) -> Iterator[Study]:
        frame = layout.frame
        names = frame[["agent_a", "agent_b"]].to_numpy()
        people, votes = (np.repeat(codes(frame[name]), 2) for name in ("rater", "item"))
        tastes, replies = codes(people, names.ravel()), codes(votes, names.ravel())
        doublings = np.log2(1 + frame[["length_a", "length_b"]].to_numpy(float)).ravel()
        strengths = np.array([self.strengths.get(name, 0) + lead * (name == "a") for name in names.ravel()])
        while True:
            slopes = rng.normal(self.length, self.own_length, people.max() + 1)[people]
            liking = strengths + rng.normal(0, self.taste, tastes.max() + 1)[tastes] + slopes * doublings
            liking += rng.gumbel(size=replies.max() + 1)[replies]
            best = np.full(votes.max() + 1, -np.inf)
            np.maximum.at(best, votes, liking)
            first, second = (liking == best[votes]).reshape(-1, 2).T
            is_tie = (rng.random(len(best)) < TIES)[votes[::2]]
            values = np.select([is_tie, first, second], [0.5, 1, 0], np.nan)
            yield Study(layout, values, values.copy)


def _votes(study: Study) -> Votes:
    return replace(study.layout.pairwise.votes, won=study.values).at(np.flatnonzero(~np.isnan(study.values)))


def _of_the_pair(board: Leaderboard | None) -> Estimate:
    return (
        next((test.estimate for test in board.comparisons if (test.a, test.b) == AGENTS), UNTESTED)
        if board
        else UNTESTED
    )


def scores(study: Study) -> Estimate:
    return _of_the_pair(leaderboard(_votes(study)))


def scores_with_style_held(study: Study) -> Estimate:
    return _of_the_pair(style_controlled(_votes(study)))


def effect_of_length(study: Study) -> Estimate:
    board = style_controlled(_votes(study))
    return board.style["length"].estimate if board and board.style else UNTESTED


def any_rank(study: Study) -> Estimate:
    """Among equal agents, every rank should be from first to last."""
    ps = [test.p_holm for test in leaderboard(_votes(study)).comparisons if test.p_holm is not None]
    return Estimate(None, exact_p=min(ps)) if ps else UNTESTED


def own_votes(study: Study) -> Estimate:
    votes = _votes(study)
    return estimates.share(votes.design, votes.won, np.flatnonzero((votes.a == 0) & (votes.b == 1)), 0.5)
