"""Choices between two agents' replies or conversations. A tie is half a win for each."""

import warnings

import numpy as np
import pandas as pd
from scipy import special
from scipy.sparse.csgraph import connected_components
from statsmodels.genmod.families import Binomial
from statsmodels.genmod.generalized_linear_model import GLM
from statsmodels.tools.sm_exceptions import PerfectSeparationWarning

from annotations.stats import estimates
from annotations.stats.design import Codes, Design, Values
from annotations.stats.inference import Figures, Term, infer

UNBEATEN = "not_connected"


class Pairwise:
    """`frame` has choices between two different agents."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.design = Design.of(frame)
        sides = frame[["agent_a", "agent_b"]].to_numpy()
        self.names, index = np.unique(sides, return_inverse=True)
        index = index.reshape(sides.shape)
        won = frame["choice"].map({"a": 1, "tie": 0.5, "b": 0}).to_numpy(float)
        self.a, self.b = index.min(axis=1), index.max(axis=1)
        self.won = np.where(index[:, 0] == self.a, won, 1 - won)
        self.first_won = np.where(frame["shown_first"] == "a", won, 1 - won)
        self.has_order = np.flatnonzero(frame["shown_first"] != "")

    def figures(self) -> Figures:
        agents = {}
        for index, (name, strength) in enumerate(zip(self.names, self._bradley_terry(), strict=True)):
            won, rows = np.where(self.a == index, self.won, 1 - self.won), (self.a == index) | (self.b == index)
            agents[name] = self._record(won, np.flatnonzero(rows)) | {"bradley_terry": strength}
        return {
            "n": len(self.won),
            "design": self.design.sizes,
            "agents": agents,
            "comparisons": self.comparisons(),
            "first_shown": self._record(self.first_won, self.has_order) if len(self.has_order) else None,
        }

    def comparisons(self) -> list[Figures]:
        pairs = pd.DataFrame({"a": self.a, "b": self.b}).groupby(["a", "b"]).indices.values()
        return estimates.with_holm(
            {"a": self.names[self.a[rows[0]]], "b": self.names[self.b[rows[0]]], **self._record(self.won, rows)}
            for rows in map(np.asarray, pairs)
        )

    def _record(self, won: Values, rows: Codes) -> Figures:
        counts = {name: int((won[rows] == value).sum()) for name, value in (("wins", 1), ("ties", 0.5), ("losses", 0))}
        found = estimates.share(self.design, won, rows, 0.5)
        return {"n": len(rows), **counts, "win_rate": found.pop("rate"), **found}

    def _bradley_terry(self) -> list[Figures]:
        """Log-odds that average 0. They exist only if each agent took a point from each other, at least by a chain."""
        size, rows = len(self.names), np.arange(len(self.won))
        points = np.zeros((size, size))
        np.add.at(points, (self.a, self.b), self.won)
        np.add.at(points, (self.b, self.a), 1 - self.won)
        if connected_components(points, connection="strong")[0] > 1:
            return [{"score": None, "ci": None, "note": UNBEATEN}] * size
        winners, losers = np.nonzero(points + points.T)
        signs = np.eye(size)[winners] - np.eye(size)[losers]
        outcomes = np.column_stack([points[winners, losers], points[losers, winners]])
        # statsmodels takes a perfect fit, which two agents always have, for separation.
        with warnings.catch_warnings(action="ignore", category=PerfectSeparationWarning):
            scores = np.append(0, GLM(outcomes, signs[:, 1:], Binomial()).fit(method="newton", scale=1.0).params)
        scores -= scores.mean()
        expected = special.expit(scores[self.a] - scores[self.b])
        fitted = special.expit(signs @ scores)
        information = signs.T * (outcomes.sum(axis=1) * fitted * (1 - fitted) / 2) @ signs
        found = []
        for score, response in zip(scores, np.linalg.pinv(information, rtol=1e-10), strict=True):
            lever = response[self.a] - response[self.b]
            weight = np.where(np.abs(lever) > 1e-12, lever**2, 0) * expected * (1 - expected)
            estimate = infer(self.design, [Term(score, rows, lever * (self.won - expected), weight / weight.sum())])
            found.append({"score": estimate.value, "ci": estimate.ci, "note": estimate.note})
        return found
