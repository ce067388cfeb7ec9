"""The analysis of a simulated study, and the textbook methods that its power is held against."""

import numpy as np
import pandas as pd
from scipy import special, stats

from annotations.stats.answers.looks import Sequential
from annotations.stats.answers.multiplicity import holm
from annotations.stats.answers.scores import Scores
from annotations.stats.design import Values, codes, indicators
from annotations.stats.estimators import estimates
from annotations.stats.estimators.covariance import Crossed, Repeated
from annotations.stats.estimators.inference import LEVEL, Estimate
from annotations.stats.estimators.ordinal import Ordinal
from tests.support.validity.layouts import AGENTS
from tests.support.validity.studies import Study

MARGIN = 0.5
NO_CLAIM = Estimate(None, exact_p=1)


def difference(study: Study) -> Estimate:
    return study.fit.difference(*AGENTS)


def in_week_2(study: Study) -> Estimate:
    return study.fit.difference(*AGENTS, ["2"])


def trend(study: Study) -> Estimate:
    return study.fit.slope(*AGENTS)


def with_baseline(study: Study) -> Estimate:
    return study.layout.model.fit(study.values, study.baseline).difference(*AGENTS)


def odds(study: Study) -> Estimate:
    return Ordinal(study.fit, study.values).log_odds_ratio(*AGENTS)


def win_rate(study: Study) -> Estimate:
    return estimates.share(study.layout.pairwise.design, study.values - 1, np.arange(len(study.values)), 0.5)


def equivalence(study: Study) -> Estimate:
    return Estimate(None, exact_p=difference(study).p_within(MARGIN))


def any_of_six_questions(study: Study) -> Estimate:
    """Any two of them correlate at about 0.5."""
    ps = holm([study.layout.model.fit(study.others()).difference(*AGENTS).p for _ in range(6)])
    return Estimate(None, exact_p=min((p for p in ps if p is not None), default=None))


def at_any_look(study: Study) -> Estimate:
    """The last look, at the planned size, has the ordinary test."""
    looks = [
        (rows.mean(), model.fit(study.values[rows]).difference(*AGENTS)) for rows, model in study.layout.as_it_grew
    ]
    ps = [Sequential.of(estimate, progress).p if progress < 1 else estimate.p for progress, estimate in looks]
    return Estimate(None, exact_p=min((p for p in ps if p is not None), default=None))


def without_a_caveat(study: Study) -> Estimate:
    """No method can mend these designs. A finding is false unless its verdict says what it rests on."""
    if (estimate := difference(study)).p is None or estimate.p >= LEVEL:
        return estimate
    scores = Scores(study.layout.frame.assign(score=study.values))
    return NO_CLAIM if scores.comparisons()[0].fixed_order or not scores.design.has_sources else estimate


def _is_a(study: Study) -> np.ndarray:
    return (study.layout.frame["agent"] == "a").to_numpy()


def _means(study: Study, rows: np.ndarray | bool = True) -> tuple[Values, Values]:
    """Each rater's, for each agent. NaN where they have none."""
    raters, is_a = study.layout.model.design.raters, _is_a(study)
    a, b = (np.bincount(raters, study.values * own) / np.bincount(raters, own) for own in (is_a & rows, ~is_a & rows))
    return a, b


def _one_sample(values: np.ndarray) -> float:
    return float(stats.ttest_1samp(values[~np.isnan(values)], 0).pvalue)


def _two_samples(a: Values, b: Values, *, equal_var: bool) -> float:
    return float(stats.ttest_ind(a[~np.isnan(a)], b[~np.isnan(b)], equal_var=equal_var).pvalue)


def paired_t(study: Study) -> float:
    return _one_sample(np.subtract(*_means(study)))


def paired_t_in_week_2(study: Study) -> float:
    return _one_sample(np.subtract(*_means(study, (study.layout.frame["session"] == "2").to_numpy())))


def student(study: Study) -> float:
    return _two_samples(*_means(study), equal_var=True)


def welch(study: Study) -> float:
    return _two_samples(*_means(study), equal_var=False)


def t_on_ratings(study: Study) -> float:
    return _two_samples(study.values[_is_a(study)], study.values[~_is_a(study)], equal_var=True)


def t_on_pairs_of_people(study: Study) -> float:
    return _one_sample(
        pd.Series(study.values - 1.5).groupby(codes(study.layout.frame["participant_a"])).mean().to_numpy()
    )


def _wald(x: Values, weighted: Values, values: Values, df: float) -> float:
    """Of the first column, with the model's own standard error."""
    covariance = np.linalg.pinv(x.T @ weighted)
    return float(2 * special.stdtr(df, -abs(covariance[0] @ weighted.T @ values) / np.sqrt(covariance[0, 0])))


def least_squares(x: Values, values: Values) -> float:
    residuals, df = values - x @ np.linalg.lstsq(x, values)[0], len(x) - x.shape[1]
    return _wald(x, x / (residuals @ residuals / df), values, df)


def ancova(study: Study) -> float:
    return least_squares(np.column_stack([_is_a(study), study.baseline, np.ones(len(study.values))]), study.values)


def _random_intercepts(study: Study, x: Values, df: float) -> float:
    model, cells = study.layout.model, len(study.layout.model.cells.agents)
    covariance = Repeated(model.design.raters, model.cell_of, [np.ones((cells, cells))])
    return _wald(x, covariance.weigh(x, study.values), study.values, df)


def mixed_difference(study: Study) -> float:
    """`score ~ agent + session + (1 | person)`."""
    model = study.layout.model
    x = np.column_stack([_is_a(study), indicators(model.periods.of_rows)])
    return _random_intercepts(study, x, model.design.raters.max() - 1)


def mixed_trend(study: Study) -> float:
    """`score ~ week + agent + (1 | person)`."""
    model = study.layout.model
    x = np.column_stack([model.periods.of_rows, _is_a(study), ~_is_a(study)]).astype(float)
    df = len(x) - model.design.raters.max() - 2
    return _random_intercepts(study, x, df) if df > 0 else 1.0


def crossed_difference(study: Study) -> float:
    """`score ~ agent + (1 | rater) + (1 | item)`."""
    return _random_items(study, np.ones(len(study.values)))


def within_raters(study: Study) -> float:
    """`score ~ agent + rater + (1 | item)`, in which the difference comes from the raters of both agents."""
    return _random_items(study, indicators(study.layout.model.design.raters))


def _random_items(study: Study, others: Values) -> float:
    """The moments take no account of the columns that were fitted, so the scale is estimated again from the fit."""
    items, x = codes(study.layout.frame["item"]), np.column_stack([_is_a(study), others])
    groupings = [items] if others.ndim > 1 else [study.layout.model.design.raters, items]
    covariance, values = Crossed(groupings), study.values
    weighted = covariance.solve(covariance.variances(x, values), np.column_stack([x, values]))
    residuals = values - x @ np.linalg.lstsq(x.T @ weighted[:, :-1], x.T @ weighted[:, -1])[0]
    scale = residuals @ weighted[:, -1] / (len(x) - x.shape[1])
    return _wald(x, weighted[:, :-1] / scale, values, items.max() - 1)
