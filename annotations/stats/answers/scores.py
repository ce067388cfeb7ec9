"""Everything about one question's scores."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd

from annotations.stats.answers.agreement import LEVELS, Raters
from annotations.stats.answers.multiplicity import correct
from annotations.stats.answers.outcomes import Measure, Modelled
from annotations.stats.design import Codes, Values, codes, group_means, indicators, levels, rows_by, whereabouts
from annotations.stats.estimators import estimates, ordinal
from annotations.stats.estimators.inference import TOO_FEW, UNBOUNDED, Bounds, Estimate
from annotations.stats.estimators.model import Sessions
from annotations.stats.records import (
    AgentScores,
    Agreement,
    Difference,
    Means,
    Odds,
    Sample,
    ScoreFindings,
    SessionScores,
    Slope,
    Summary,
    Topic,
    Trend,
)
from annotations.stats.sessions import session_labels


def z_scores(ratings: pd.DataFrame, by: list[str]) -> pd.Series:
    """A rater who gave one score throughout gets 0."""
    scores = ratings.groupby(by)["score"]
    spread = scores.transform("std").where(lambda sd: sd > 1e-12, 1.0)
    return (ratings["score"] - scores.transform("mean")) / spread


def unanswered(topic: Topic) -> ScoreFindings:
    return ScoreFindings(
        topic=topic,
        n=0,
        summary=Summary(0, 0, None, None, None, TOO_FEW, {}),
        agreement=Agreement(0, dict.fromkeys(LEVELS), dict.fromkeys(LEVELS), None),
        design={},
        independent_items=False,
        adjusted_for=[],
        model=None,
        scale=None,
        agents={},
        comparisons=[],
        sessions={},
        ordinal=[],
        trend=None,
        order_effect=None,
    )


class Scores(Modelled):
    """`frame` has the rows with a `score`. It may have their `z_score`, and each person's `earlier_score`."""

    answer = "score"

    @cached_property
    def scores(self) -> Values:
        return self.frame["score"].to_numpy(float)

    @cached_property
    def values(self) -> Values:
        return self.frame["z_score"].to_numpy(float) if "z_score" in self.frame else self.scores

    @cached_property
    def measures(self) -> list[Measure]:
        baseline = self.frame["earlier_score"].to_numpy(float) if "earlier_score" in self.frame else None
        return [Measure(self.model.fit(self.values, baseline), self.values, self.bounds)]

    @cached_property
    def scale(self) -> Bounds:
        """Where the study does not say, as far as the scores reach."""
        known = [*(self.asked.scale or ()), self.scores.min(), self.scores.max()]
        return float(min(known)), float(max(known))

    @property
    def bounds(self) -> Bounds:
        return UNBOUNDED if "z_score" in self.frame else self.asked.limits or self.scale

    def findings(self, topic: Topic) -> ScoreFindings:
        everything = np.arange(len(self.values))
        sessions = rows_by(self.frame["session"])
        agents = {
            name: AgentScores(self._summary(rows), *self._adjusted(name), self._raters(rows).in_brief())
            for name, rows in self.agents.items()
        }
        return ScoreFindings(
            **self._common(topic),
            summary=self._summary(everything),
            scale=self.scale,
            agents=agents,
            comparisons=self.comparisons(),
            sessions={label: self._session(label, sessions[label]) for label in session_labels(self.frame)},
            ordinal=self.odds(),
            trend=self.trend(),
            order_effect=self._order_effect(),
            agreement=self._raters(everything).in_full(),
        )

    def _summary(self, rows: Codes) -> Summary:
        estimate = estimates.mean(self.design, self.values, rows, bounds=self.bounds)
        scores, counts = np.unique(self.scores[rows], return_counts=True)
        return Summary(
            n=len(rows),
            raters=levels(self.design.raters[rows]),
            mean=estimate.value,
            sd=float(self.values[rows].std(ddof=1)) if len(rows) > 1 else None,
            ci=estimate.interval(),
            note=estimate.note,
            distribution={f"{score:.15g}": int(count) for score, count in zip(scores, counts, strict=True)},
        )

    def _adjusted(self, agent: str, sessions: Sessions = None) -> tuple[float | None, list[float] | None]:
        if sessions is not None and not self.model.periods.can_single_out(sessions):
            return None, None
        estimate = replace(self.fit.mean(agent, sessions), bounds=self.bounds)
        return estimate.value, estimate.interval()

    @cached_property
    def _whereabouts(self) -> pd.DataFrame:
        return whereabouts(self.frame)

    def _raters(self, rows: Codes) -> Raters:
        return Raters(self._whereabouts.iloc[rows], self.scores[rows])

    def _session(self, label: str, rows: Codes) -> SessionScores:
        agents = {
            name: Means(self._summary(rows[own]), *self._adjusted(name, [label]))
            for name, own in rows_by(self.frame["agent"].iloc[rows]).items()
        }
        sample = self.sample([label]) if len(agents) > 1 else Sample(n=len(rows), comparisons=[])
        return SessionScores(**vars(sample), summary=self._summary(rows), agents=agents)

    def odds(self) -> list[Odds]:
        """For a short scale of whole numbers."""
        low, high = self.scale
        if (
            "z_score" in self.frame
            or high - low >= ordinal.MAX_POINTS
            or (self.scores % 1).any()
            or not self.scores.std()
        ):
            return []
        model = ordinal.Ordinal(self.fit, self.scores)
        tests = [Odds(a=a, b=b, estimate=model.log_odds_ratio(a, b)) for a, b in combinations(self.agents, 2)]
        correct(tests)
        return tests

    def trend(self) -> Trend | None:
        if np.count_nonzero(~np.isnan(self.model.periods.times)) < 2:
            return None
        agents = {name: Slope(estimate=self.fit.slope(name)) for name in self.agents}
        pairs = [Difference(a=a, b=b, estimate=self.fit.slope_difference(a, b)) for a, b in combinations(agents, 2)]
        correct(agents.values())
        correct(pairs)
        return Trend(estimate=self.fit.slope(*self.model.names), agents=agents, comparisons=pairs)

    def _order_effect(self) -> Slope | None:
        """The change for each place later in a session, with the agents' own differences taken out."""
        rows = np.flatnonzero(self.frame["order"] > 0)
        frame = self.frame.iloc[rows]
        if frame["order"].nunique() < 2:
            return None
        sittings = codes(frame["rater"], frame["session"])
        # The agents are terms of the regression, so that the standard error allows for what they take up.
        given: list[Values] = [frame["order"].to_numpy(float), *indicators(codes(frame["agent"])).T[1:]]
        values, *terms = (each - group_means(each, sittings) for each in [self.values[rows], *given])
        varies = np.bincount(sittings, terms[0] ** 2)[sittings] > 1e-9
        x = np.column_stack(terms)[varies]
        squares = x.T @ x
        explained = squares[0, 1:] @ np.linalg.pinv(squares[1:, 1:], rtol=1e-10) @ squares[1:, 0]
        if squares[0, 0] - explained <= 1e-9 * squares[0, 0]:  # the agent tells the place
            return Slope(estimate=Estimate(None, note=TOO_FEW))
        return Slope(estimate=estimates.coefficient(self.design.at(rows[varies]), x, values[varies]))
