"""The one model behind every comparison of agents.

It has a mean for each cell, which is an agent in a session, and beside those covariates and random effects. Adjusted
means, differences and trends are all weighted sums of the cells' means, and get cluster-robust standard errors.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd
from scipy import linalg, stats

from annotations.stats.design import (
    MIN_TESTED,
    MIN_UNITS,
    RATERS,
    Codes,
    Design,
    Values,
    codes,
    counts,
    first_rows,
    group_means,
    indicators,
    judged,
    levels,
    orders,
)
from annotations.stats.estimators.cells import Cells, Pattern
from annotations.stats.estimators.covariance import Covariance, Crossed, Repeated
from annotations.stats.estimators.inference import TOO_FEW, Estimate, Regression
from annotations.stats.sessions import Periods

MAX_COARSE = 7  # points, up to which a scale's spread is tied to its mean
DECAY = 0.6  # of a passing mood, from one session to the next
LINKING = 0.1  # the share of raters who must have met several agents, for comparisons to be made within raters
UNEVEN_ORDER = 0.3  # places between two agents' mean positions in a session
OWN_SLOPE = 20  # observations in a session, from which the baseline has a slope of its own there
MAX_STRATA = 50

Adjustment = Literal["session", "baseline", "strata", "raters", "order"]
Kind = Literal["plain", "repeated", "crossed"]  # the random effects that set the weights
Sessions = Collection[str] | None  # their labels, or None for all


class Model:
    """What follows from the rows alone, so that many sets of scores can be fitted to one layout.

    Where people rate their own chats, a person's scores in a cell are averaged into one observation, so each person
    counts once. Where raters share their material or are taken as given, each rating is an observation.
    """

    def __init__(self, frame: pd.DataFrame, given: Collection[str] = ()) -> None:
        self.design, self.periods = Design.of(frame, given), Periods.of(frame)
        agents, names = pd.factorize(frame["agent"], sort=True)
        self.names = {str(name): place for place, name in enumerate(names)}
        cells, raters = codes(agents, self.periods.of_rows), self.design.raters
        self.is_by_rating = self.design.is_crossed or RATERS in self.design.given
        self.observations = np.arange(len(frame)) if self.is_by_rating else codes(raters, cells)
        self.rows = first_rows(self.observations)
        self.cell_of = cells[self.rows]
        firsts, sizes = first_rows(cells), np.bincount(self.cell_of)
        self.cells = Cells.of(agents[firsts], self.periods.of_rows[firsts], self.periods.times, sizes)
        self._means: dict[frozenset[str] | None, tuple[Pattern, dict[str, Values]]] = {}
        self.covariates = self._covariates(frame, agents)
        self.covariance = self._crossed(frame, agents) if self.is_by_rating else self._repeated()
        # An observation that spans several scenarios is split among them for the standard error.
        self.parts = codes(self.observations, *self.design.factors.values())
        self.whole_of = self.observations[first_rows(self.parts)]
        self.design_of_parts = self.design.at(first_rows(self.parts))

    def means(self, sessions: Sessions) -> tuple[Pattern, dict[str, Values]]:
        """The weights of each agent's adjusted mean, for the agents that have scores in these sessions."""
        if (key := None if sessions is None else frozenset(sessions)) not in self._means:
            pattern, found = self.cells.means(self._periods(sessions))
            self._means[key] = pattern, {name: found[place] for name, place in self.names.items() if place in found}
        return self._means[key]

    @property
    def has_session_terms(self) -> bool:
        """Not with one session, nor where agents had sessions to themselves."""
        return len(self.means(None)[0].columns.T) > len(self.names) + 1

    @cached_property
    def cells_may_absorb(self) -> bool:
        """Whether one scenario, chat or person may be all that a cell has, so that its mean takes up their effect."""
        is_thin = np.median(np.bincount(self.cell_of)) < 2
        return len(self.periods.labels) > 1 and (len(self.design.factors) > 1 or bool(is_thin))

    def side(self, agent: str, sessions: Sessions = None) -> Codes:
        """The parts that are about this agent."""
        return self.parts_in((self.cells.agents == self.names[agent]) & self.cells.within(self._periods(sessions)))

    def parts_in(self, cells: np.ndarray) -> Codes:
        return np.flatnonzero(cells[self.cell_of[self.whole_of]])

    def _periods(self, sessions: Sessions) -> list[int] | None:
        return None if sessions is None else self.periods.holding(sessions)

    def _covariates(self, frame: pd.DataFrame, agents: Codes) -> dict[Adjustment, Values]:
        """What the agents were not balanced on. Each has a row for each observation."""
        raters, own_agents = self.design.raters[self.rows], agents[self.rows]
        found: dict[Adjustment, Values] = {}
        if RATERS in self.design.given:
            found["raters"] = indicators(raters)
        elif self._may_confound_leniency(frame, agents):
            # Mundlak's device: with each rater's mix of agents held equal, agents are compared within raters.
            found["raters"] = np.column_stack([group_means(each, raters) for each in indicators(own_agents).T])
        if "stratum" in frame and frame["stratum"].nunique() > 1:
            found["strata"] = _strata(frame["stratum"].iloc[self.rows], raters)
        order = self._averaged(orders(frame))
        places = pd.Series(order).groupby(own_agents).mean()
        if places.max() - places.min() > UNEVEN_ORDER:
            found["order"] = np.nan_to_num(order - np.nanmean(order))[:, None]
        return {name: self._centred(block) for name, block in found.items()}

    def _centred(self, block: Values) -> Values:
        """So that the cells' means are those of an average person. Those who stay count no more."""
        raters = self.design.raters[self.rows]
        weights = None if self.is_by_rating else 1 / np.bincount(raters)[raters]
        return np.asarray(block - np.average(block, axis=0, weights=weights))

    def _by_session(self, baseline: Values) -> Values:
        """A baseline says less about a later session, so each with enough people has a slope of its own."""
        earlier = self._centred(np.nan_to_num(baseline - np.nanmean(baseline))[:, None])
        periods = indicators(self.cells.periods[self.cell_of])
        return np.hstack([earlier, earlier * periods[:, periods.sum(axis=0) >= OWN_SLOPE]])

    def _may_confound_leniency(self, frame: pd.DataFrame, agents: Codes) -> bool:
        """Whether raters met the agents less evenly than chance would have it, and enough of them met several.

        Participants are left alone: they were allocated at random, and meet fewer agents only by dropping out.
        """
        is_own = (frame["participant"] == frame["rater"]).any()
        if is_own or not (self.design.is_crossed or len(self.periods.labels) == 1):
            return False
        met = counts(self.design.raters, agents).toarray()
        linking = np.count_nonzero((met > 0).sum(axis=1) > 1)
        is_linked = linking >= max(LINKING * len(met), min(MIN_TESTED, len(met) / 2), 2)
        return bool(is_linked and stats.chi2_contingency(met).pvalue < 0.01)

    def _crossed(self, frame: pd.DataFrame, agents: Codes) -> Covariance:
        factors = [groups for name, groups in self.design.factors.items() if name not in self.design.given]
        things = judged(frame)
        chats = codes(frame["conversation"], np.where(frame["conversation"] == "", things, -1))
        return Crossed([*factors, *(codes(groups, agents) for groups in factors), chats, things])

    def _repeated(self) -> Covariance | None:
        """None if nobody was seen twice."""
        people, cells = self.design.raters[self.rows], self.cells
        if levels(people) == len(people):
            return None
        same_agent, same_period = (np.equal.outer(each, each).astype(float) for each in (cells.agents, cells.periods))
        kernels = [np.ones_like(same_agent), same_agent, same_period]
        elapsed = cells.periods / max(1, cells.periods.max())
        moods, own_slopes = DECAY ** np.abs(np.subtract.outer(cells.periods, cells.periods)), np.outer(elapsed, elapsed)
        optional = [same_agent * moods, same_agent * own_slopes] if len(self.periods.labels) > 2 else []
        return Repeated(people, self.cell_of, kernels, optional)

    @cached_property
    def _is_complete(self) -> bool:
        """Whether those who share a cell share all their cells. Any weights then give the plain means."""
        if self.is_by_rating:
            return False
        held = counts(self.design.raters[self.rows], self.cell_of)
        together = (held.T @ held).toarray()
        return bool(((together == 0) | (together == together.diagonal())).all())

    def _averaged(self, values: Values) -> Values:
        return np.bincount(self.observations, values) / np.bincount(self.observations)

    def fit(self, values: Values, baseline: Values | None = None) -> "Fit":
        """`baseline` has, for each row, that person's earlier answer, or NaN if they gave none."""
        covariates = dict(self.covariates)
        if baseline is not None and not np.isnan(baseline).all():
            covariates["baseline"] = self._by_session(self._averaged(baseline))
        x, used = self._columns(covariates)
        is_plain = not used and self._is_complete
        covariance = None if is_plain else self.covariance
        weighted = covariance.weigh(x, self._averaged(values)) if covariance else x
        kind: Kind = "plain" if not covariance else "crossed" if self.is_by_rating else "repeated"
        levers = weighted @ np.linalg.inv(x.T @ weighted)
        shares = np.bincount(self.parts) / np.bincount(self.observations)[self.whole_of]
        regression = Regression(self.design_of_parts, x[self.whole_of], levers[self.whole_of] * shares[:, None])
        return Fit(self, regression, self.by_part(values), used, kind, len(pd.unique(values)) <= MAX_COARSE)

    def by_part(self, values: Values) -> Values:
        return np.bincount(self.parts, values) / np.bincount(self.parts)

    def _columns(self, covariates: dict[Adjustment, Values]) -> tuple[Values, list[Adjustment]]:
        """The cells, and then those columns of the covariates that say something more. Also whose they are."""
        columns, used = [indicators(self.cell_of)], []
        basis = columns[0] / np.sqrt(np.bincount(self.cell_of))
        for name, block in covariates.items():
            for column in block.T:
                rest = column - basis @ (basis.T @ column)
                if linalg.norm(rest) > 1e-6 * max(linalg.norm(column), 1e-3):
                    basis = np.column_stack([basis, rest / linalg.norm(rest)])
                    columns.append(column[:, None])
                    used.append(name)
        return np.hstack(columns), list(dict.fromkeys(used))


def _strata(strata: pd.Series, raters: Codes) -> Values:
    """A column for each. Small ones are taken together, since each term costs a degree of freedom."""
    sizes = pd.Series(raters).groupby(strata.to_numpy()).nunique()
    large = sizes[sizes >= MIN_UNITS].nlargest(MAX_STRATA).index
    return indicators(codes(strata.where(strata.isin(large))))


@dataclass(frozen=True)
class Fit:
    model: Model
    regression: Regression
    values: Values  # of the model's parts
    covariates: list[Adjustment]
    kind: Kind
    is_coarse: bool

    @cached_property
    def _solution(self) -> tuple[Values, Values]:
        return self.regression.solve(self.values)

    @property
    def means(self) -> Values:
        """Of the cells, at the covariates' means."""
        return self._solution[0][: len(self.model.cells.agents)]

    @property
    def residuals(self) -> Values:
        return self._solution[1]

    def to(self, values: Values) -> "Fit":
        """Other scores, with the same weights."""
        return replace(self, values=self.model.by_part(values))

    def around(self, pattern: Pattern) -> "Fit":
        """With residuals from the pattern, where those from the cells' own means would hide variation."""
        if not self.model.cells_may_absorb:
            return self
        count, levers = len(self.means), self.regression.levers
        levers = np.hstack([levers[:, :count] @ pattern.smoother.T, levers[:, count:]])
        return replace(self, regression=replace(self.regression, levers=levers))

    def mean(self, agent: str, sessions: Sessions = None) -> Estimate:
        pattern, weights = self.model.means(sessions)
        if agent not in weights:
            return Estimate(None, note=TOO_FEW)
        return self.around(pattern).estimate(weights[agent], [self.model.side(agent, sessions)], MIN_UNITS)

    def difference(self, a: str, b: str, sessions: Sessions = None) -> Estimate:
        return self.contrast({a: 1, b: -1}, sessions)

    def contrast(self, agents: Mapping[str, float], sessions: Sessions = None) -> Estimate:
        """The sum of these agents' adjusted means, each with its weight."""
        pattern, weights = self.model.means(sessions)
        if not agents or not agents.keys() <= weights.keys():
            return Estimate(None, note=TOO_FEW)
        summed = np.sum([weight * weights[agent] for agent, weight in agents.items()], axis=0)
        return self.around(pattern).estimate(summed, [self.model.side(agent, sessions) for agent in agents])

    def slope(self, *agents: str) -> Estimate:
        """The change per session that these agents share."""
        pattern, weights = self.model.cells.line([self.model.names[name] for name in agents])
        if weights is None:
            return Estimate(None, note=TOO_FEW)
        return self.around(pattern).estimate(weights, [self._later(weights)])

    def slope_difference(self, a: str, b: str) -> Estimate:
        (one, first), (other, second) = (self.model.cells.line([self.model.names[name]]) for name in (a, b))
        if first is None or second is None:
            return Estimate(None, note=TOO_FEW)
        return self.around(one).around(other).estimate(first - second, [self._later(first), self._later(second)])

    def estimate(self, weights: Values, sides: Sequence[Codes], at_least: int = MIN_TESTED) -> Estimate:
        """Any weighted sum of the cells' means."""
        value, lever = self.value(weights), self.lever(weights)
        moved = lever * self.residuals
        return self.regression.estimate(value, lever, moved, sides, at_least=at_least, is_coarse=self.is_coarse)

    def value(self, weights: Values) -> float:
        """Rounded, so that a mean of 3 is not printed as 2.9999999999999996, nor 0 as -0.0."""
        return round(float(weights @ self.means), 12) or 0.0

    def lever(self, weights: Values) -> Values:
        return self.regression.levers[:, : len(weights)] @ weights

    def _later(self, slope: Values) -> Codes:
        """A trend rests on those who were still there in its later sessions."""
        return self.model.parts_in(slope > 1e-12)
