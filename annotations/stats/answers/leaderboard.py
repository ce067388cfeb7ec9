"""Agents ranked by their Bradley-Terry scores, as people voted and with length and formatting held equal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components, shortest_path

from annotations.stats import STYLE
from annotations.stats.answers.multiplicity import correct
from annotations.stats.design import MIN_TESTED, Codes, Design, Values
from annotations.stats.estimators.bradley_terry import BradleyTerry
from annotations.stats.estimators.inference import UNBEATEN, Estimate
from annotations.stats.records import Difference, Leaderboard, Slope, Strength
from annotations.stats.records.leaderboards import Outside


@dataclass(frozen=True)
class Votes:
    """A row for each choice between two agents."""

    names: Sequence[str]
    a: Codes
    b: Codes
    won: Values  # by `a`
    design: Design
    style: Mapping[str, Values]  # how many doublings more of each `a` had

    def at(self, rows: Codes) -> Self:
        style = {name: values[rows] for name, values in self.style.items()}
        return type(self)(self.names, self.a[rows], self.b[rows], self.won[rows], self.design.at(rows), style)


def style_of(frame: pd.DataFrame) -> dict[str, Values]:
    """How many doublings more of each side a had than side b, for those that the table has."""
    sizes = {name: frame.reindex(columns=[f"{name}_a", f"{name}_b"]).to_numpy(float) for name in STYLE}
    doublings = {name: np.log2(1 + each) @ np.array([1, -1]) for name, each in sizes.items()}
    return {name: each for name, each in doublings.items() if not np.isnan(each).all()}


def style_controlled(votes: Votes) -> Leaderboard | None:
    """From the votes whose sides were measured. None if they never differed."""
    if not votes.style:
        return None
    measured = votes.at(np.flatnonzero(~np.isnan(list(votes.style.values())).any(axis=0)))
    varying = [name for name, values in measured.style.items() if values.any()]
    return leaderboard(measured, varying) if varying else None


def leaderboard(votes: Votes, held: Sequence[str] = ()) -> Leaderboard:
    inside, outside = _connected(votes)
    rest = {votes.names[agent]: Strength(None, None, UNBEATEN, outside=where) for agent, where in outside.items()}
    ranked = votes.at(np.flatnonzero(np.isin(votes.a, inside) & np.isin(votes.b, inside)))
    fit, used = _fitted(ranked, inside, held) if len(inside) else (None, [])
    if fit is None:
        return Leaderboard(0, dict.fromkeys(votes.names, Strength(None, None, UNBEATEN)), [], {}, list(held))
    names = [votes.names[agent] for agent in inside]
    pairs = combinations(range(len(names)), 2)
    tests = [Difference(a=names[a], b=names[b], estimate=fit.difference(a, b)) for a, b in pairs]
    style = {name: Slope(estimate=fit.coefficient(len(names) + place)) for place, name in enumerate(used)}
    correct(tests)
    correct(style.values())
    agents = {name: _strength(name, fit.coefficient(place), tests, len(names)) for place, name in enumerate(names)}
    agents = dict(sorted((agents | rest).items(), key=lambda each: _place(each[1])))
    return Leaderboard(len(ranked.won), agents, tests, style, [name for name in held if name not in used])


def _connected(votes: Votes) -> tuple[Codes, dict[int, Outside]]:
    """The agents that can have scores, and where each other one stands to them.

    Scores are finite only among agents that have each taken a point from each other, at least by a chain. They are
    given if more than half of the agents form such a group.
    """
    size = len(votes.names)
    points = np.zeros((size, size))
    np.add.at(points, (votes.a, votes.b), votes.won)
    np.add.at(points, (votes.b, votes.a), 1 - votes.won)
    groups = connected_components(points, connection="strong")[1]
    inside = np.flatnonzero(np.bincount(groups)[groups] > size / 2)
    if not len(inside):
        return inside, {}
    beats, member = np.isfinite(shortest_path(points)), inside[0]
    return inside, {
        agent: "above" if beats[agent, member] else "below" if beats[member, agent] else "apart"
        for agent in range(size)
        if agent not in inside
    }


def _fitted(votes: Votes, agents: Codes, held: Sequence[str]) -> tuple[BradleyTerry | None, list[str]]:
    """With each of `held` in turn, unless it is rare, goes entirely with the agents, or decides every vote."""
    signs = (votes.a[:, None] == agents).astype(float) - (votes.b[:, None] == agents)
    fit, used = BradleyTerry.fit(votes.design, signs, np.empty((len(signs), 0)), votes.won), list[str]()
    for name in held:
        if np.count_nonzero(votes.style[name]) < MIN_TESTED:
            continue
        covariates = np.column_stack([votes.style[each] for each in (*used, name)])
        if wider := BradleyTerry.fit(votes.design, signs, covariates, votes.won):
            fit, used = wider, [*used, name]
    return fit, used


def _strength(name: str, estimate: Estimate, tests: Sequence[Difference], count: int) -> Strength:
    clear = [test.ranking() for test in tests if name in (test.a, test.b) and test.differs()]
    beaten = sum(ahead == name for ahead, _behind in clear)
    return Strength(estimate.value, estimate.interval(), estimate.note, (1 + len(clear) - beaten, count - beaten))


def _place(strength: Strength) -> tuple[int, float]:
    return ["above", None, "below", "apart"].index(strength.outside), -round(strength.score or 0, 9)
