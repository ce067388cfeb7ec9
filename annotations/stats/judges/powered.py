"""Prediction-powered inference (Angelopoulos, Duchi and Zrnic, "PPI++"), for ratings that are not independent.

A group's corrected mean is people's own estimate, less λ times how far the judge scored the rated items above all the
group's items. The rated items are a random part, so that gap is 0 on average, whatever the judge's bias.
"""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

import numpy as np
import pandas as pd
from scipy import linalg

from annotations.stats.design import (
    MIN_TESTED,
    RATERS,
    Codes,
    Design,
    Values,
    codes,
    group_means,
    indicators,
    levels,
)
from annotations.stats.estimators.inference import Estimate, Regression
from annotations.stats.estimators.model import Model
from annotations.stats.judges.items import Items, Mask

MIN_SHARED = 10  # items with both kinds of answer, from which the judge gets any weight
MAX_STRATA = 6  # different weights in a group, up to which the ratings of each are made to have their exact share


@dataclass(frozen=True)
class People:
    """Their estimate of each group's mean over all its items.

    With equal chances it is that of the report's own model, so a judge that adds nothing also costs nothing.
    """

    items: Items
    rows: Codes  # of `items.people`
    groups: Codes  # those that have any, in the order of the regression's first columns
    regression: Regression
    strata: Values  # columns in which the levers must keep the population's means
    is_coarse: bool

    @classmethod
    def of(cls, items: Items, values: Values, is_used: Mask) -> Self | None:
        """`values` and `is_used` are for each of people's rows. None if none is left."""
        rows = np.flatnonzero(is_used & items.is_covered[items.rated])
        if not len(rows):
            return None
        frame, rated = items.people.iloc[rows].assign(session=""), items.rated[rows]
        groups, own = np.unique(items.groups[rated], return_inverse=True)
        if "choice" in frame:
            regression, is_coarse = Regression.ordinary(Design.of(frame), indicators(own)), False
        else:
            regression, is_coarse = _of_the_model(frame, values[rows])
        strata = _strata(own, items.weights[rated])
        shares = indicators(own) * (items.weights / np.bincount(rated, minlength=len(items)).clip(min=1))[rated, None]
        return cls(items, rows, groups, _calibrated(regression, strata, shares / shares.sum(axis=0)), strata, is_coarse)

    @cached_property
    def rated(self) -> Codes:
        return self.items.rated[self.rows]

    def estimate(self, values: Values, contrast: Values, at_least: int = MIN_TESTED) -> Estimate:
        """`contrast` has a weight for each of the items' groups."""
        coefficients, residuals = self.regression.solve(values[self.rows])
        weights, of_rows = contrast[self.groups], self.items.groups[self.rated]
        lever = self.regression.levers[:, : len(weights)] @ weights
        sides = [np.flatnonzero(contrast[of_rows])]
        if "choice" not in self.items.people and contrast.min() < 0:  # a difference of agents
            sides = [np.flatnonzero(contrast[of_rows] * sign > 0) for sign in (1, -1)]
        value = float(weights @ coefficients[: len(weights)])
        estimate = partial(self.regression.estimate, value, lever, lever * residuals, at_least=at_least)
        found = estimate(sides, is_coarse=self.is_coarse)
        if self.strata.size and found.df:  # a few ratings may weigh much, which Student's degrees of freedom ignore
            return replace(found, df=min(found.df, estimate([np.concatenate(sides)]).df or found.df))
        return found


def _of_the_model(frame: pd.DataFrame, values: Values) -> tuple[Regression, bool]:
    """With a row for each rating, and the agents' columns in the order of their names."""
    model = Model(frame)
    fit, parts = model.fit(values), model.parts
    order = [*np.argsort(model.cells.agents), *range(len(model.names), fit.regression.x.shape[1])]
    levers = fit.regression.levers[parts] / np.bincount(parts)[parts, None]
    return Regression(model.design, fit.regression.x[parts][:, order], levers[:, order]), fit.is_coarse


def _strata(groups: Codes, weights: Values) -> Values:
    """For each group with unequal weights: a column for each of them or, if there are many, the weights themselves."""
    columns = [np.zeros((len(groups), 0))]
    for own in indicators(groups).T.astype(bool):
        distinct = np.unique(weights[own])
        if len(distinct) > 1:
            block = weights[:, None] == distinct[1:] if len(distinct) <= MAX_STRATA else weights[:, None]
            columns.append(block * own[:, None])
    return np.hstack(columns)


def _calibrated(regression: Regression, strata: Values, shares: Values) -> Regression:
    """The levers, moved as little as it takes to weigh the strata as `shares` do (Deville and Särndal).

    From those of plain means, that gives Hájek's weighted mean.
    """
    if not strata.size:
        return regression
    free, levers, count = _rest(strata, regression.x), regression.levers.copy(), shares.shape[1]
    gaps = strata.T @ (shares - levers[:, :count])
    levers[:, :count] += free @ linalg.pinvh(free.T @ free, atol=1e-9) @ gaps
    return replace(regression, levers=levers)


def _rest(columns: Values, others: Values) -> Values:
    return np.asarray(columns - others @ np.linalg.lstsq(others, columns, rcond=1e-10)[0])


class Powered:
    """`values` are people's, and `judged` has the judge's for each item, with NaN where there is none."""

    def __init__(self, people: People, values: Values, judged: Values) -> None:
        self.people, self.items, self.values = people, people.items, values
        self.covered = np.flatnonzero(self.items.is_covered)
        # An item with no answer counts as an average one of its stratum, which the judge goes through in random order.
        scores, self.is_judged = pd.Series(judged), ~np.isnan(judged)
        self.above = (scores - scores.groupby(self.items.strata).transform("mean")).fillna(0).to_numpy(float)
        is_enough = levels(people.rated[self.is_judged[people.rated]]) >= MIN_SHARED
        has_more = (self.is_judged & ~self.items.is_rated)[self.covered].any()  # or else it could only add noise
        self._slope = self._slope_levers() if is_enough and has_more else np.zeros(len(people.rows))
        slope = float(self._slope @ values[people.rows])
        self.weight = slope if slope > 1e-9 else 0.0

    def _slope_levers(self) -> Values:
        """Of λ, the slope of people's scores on the judge's within groups, which makes the variance least.

        Where agents answered the same prompts, a prompt's own level drops out of their difference. A judge that knows
        only that level would add noise, so the slope is then taken within prompts.
        """
        people, above = self.people, self.above[self.people.rated]
        columns = np.column_stack([above, people.regression.x, people.strata])
        if self.is_paired:
            sources = codes(self._sources[people.rated])
            columns = columns - np.column_stack([group_means(each, sources) for each in columns.T])
        rest = _rest(columns[:, 0], columns[:, 1:])
        return rest / (rest @ rest) if rest @ rest > 1e-9 * max(above @ above, 1e-9) else np.zeros(len(rest))

    @cached_property
    def _source(self) -> str:
        """The factor for what the items are from, such as their conversations."""
        return next(name for name in self.items.design.factors if name != RATERS)

    @property
    def _sources(self) -> Codes:
        return self.items.design.factors[self._source]

    @cached_property
    def is_paired(self) -> bool:
        """Whether most rated items have one from the same source in another group."""
        rated = np.unique(self.people.rated)
        met = pd.Series(self.items.groups[rated]).groupby(self._sources[rated]).transform("nunique")
        return bool((met > 1).mean() > 0.5)

    def estimates(self, contrast: Values, at_least: int = MIN_TESTED) -> tuple[Estimate, Estimate]:
        """The corrected one, and people's alone."""
        people, alone = self.people, self.people.estimate(self.values, contrast, at_least)
        if not self.weight:
            return alone, alone
        weights = contrast[people.groups]
        whole, (coefficients, residuals) = self._regression(frozenset(alone.given)), self._solution
        value = float(weights @ coefficients[: len(weights)])
        if alone.se is None or alone.df is None:
            return replace(alone, value=value), alone
        lever = whole.levers[:, : len(weights)] @ weights + whole.levers[:, -len(weights) :] @ weights * self.weight
        rows = np.flatnonzero(contrast[self.items.groups[np.append(people.rated, self.covered)]])
        found = whole.estimate(value, lever, lever * residuals, [rows], at_least=at_least)
        if found.se is None or found.df is None:
            return replace(alone, value=value), alone
        # The judge's rows add clusters, but say nothing more about how people vary.
        return replace(alone, value=value, se=found.se, df=min(found.df, alone.df)), alone

    @cached_property
    def _stacked(self) -> Regression:
        """People's rows, regressed on the judge's score too, and under them a row for each item, with that score.

        So a chat's effects on people's estimate and on the judge's mean are added up before they are squared, and the
        noise in λ is counted.
        """
        own, above = self.people.regression, self.above[self.people.rated]
        levers = np.column_stack([own.levers - np.outer(self._slope, above @ own.levers), self._slope])
        members = indicators(np.searchsorted(self.people.groups, self.items.groups[self.covered]))
        x = linalg.block_diag(np.column_stack([own.x, above]), members)
        return Regression(self._design(), x, linalg.block_diag(levers, members * self._item_levers()[:, None]))

    def _item_levers(self) -> Values:
        """What a stratum's judged items weigh in people's estimate is shared among all its judged items.

        So a judge that has only come as far as people adds no precision.
        """
        people, strata = self.people, self.items.strata
        columns = np.searchsorted(people.groups, self.items.groups[people.rated])
        own = people.regression.levers[np.arange(len(columns)), columns] * self.is_judged[people.rated]
        each = np.bincount(strata[people.rated], own, strata.max() + 1) / np.bincount(strata, self.is_judged).clip(
            min=1
        )
        return np.asarray((each[strata] * self.is_judged)[self.covered])

    @cached_property
    def _solution(self) -> tuple[Values, Values]:
        return self._stacked.solve(np.append(self.values[self.people.rows], self.above[self.covered]))

    @cached_property
    def _regressions(self) -> dict[frozenset[str], Regression]:
        return {}

    def _regression(self, given: frozenset[str]) -> Regression:
        """Without the factors that people's own estimate takes as given."""
        if given not in self._regressions:
            design = self._stacked.design
            factors = {name: groups for name, groups in design.factors.items() if name not in given}
            self._regressions[given] = replace(self._stacked, design=replace(design, factors=factors))
        return self._regressions[given]

    def _design(self) -> Design:
        own, rated = self.people.regression.design, self.people.rated
        factors = {name: groups[np.append(rated, self.covered)] for name, groups in self.items.design.factors.items()}
        nobody = own.raters.max() + 1
        if own.is_crossed or RATERS in own.given:
            raters = nobody + self.covered  # so that an item's own row is in no rater's cluster
        else:  # each chat has one rater at most, whose cluster holds it whole
            of_sources = nobody + np.arange(self._sources.max() + 1)
            of_sources[self._sources[rated]] = own.raters
            raters = of_sources[factors.pop(self._source)[len(rated) :]]
        return replace(own, factors=factors | {RATERS: np.append(own.raters, raters)}, given=frozenset())
