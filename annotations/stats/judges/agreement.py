"""How far a judge agrees with one person, beside how far two people agree.

All is measured within agents. Over all agents, a judge that only tells a weak agent from a strong one would look good.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from annotations.stats.design import Codes, Values, codes, group_means, levels
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import Bounds
from annotations.stats.judges.items import JOIN, Items
from annotations.stats.records.judges import Accord, Figure, JudgeAgreement

MIN_ITEMS = 5
MAX_POINTS = 11  # of a scale, beyond which two answers are hardly ever the very same
SIGNED = (-1.0, 1.0)


class _Pairs:
    """People's answers to these items, each of which is set against the judge's and against other people's."""

    def __init__(self, items: Items, rows: Codes) -> None:
        self.rows, self.rated = rows, items.rated[rows]
        self.design, self.groups = items.design.at(self.rated), codes(items.groups[self.rated])
        self.others = np.bincount(self.rated)[self.rated] - 1

    def _figure(self, value: float, influence: Values, bounds: Bounds) -> Figure:
        """The interval is over items or their chats, and holds these raters fixed."""
        found = estimates.mean(self.design, value + influence - influence.mean(), np.arange(len(influence)))
        return Figure(replace(found, value=float(np.clip(value, *bounds)), bounds=bounds))

    def _centred(self, values: Values) -> Values | None:
        rest = values - group_means(values, self.groups)
        return rest / rest.std() if rest.std() > 1e-9 else None

    def correlation(self, values: Values, judged: Values | None) -> Figure | None:
        """With the judge's or, if that is None, with another person's."""
        own = self._centred(values[self.rows])
        if own is None:
            return None
        if judged is None:
            other = (np.bincount(self.rated, own)[self.rated] - own) / self.others
            r = float((own * other).mean())
            return self._figure(r, own * other - r * own**2, SIGNED)
        if (judges := self._centred(judged[self.rated])) is None:
            return None
        r = float((own * judges).mean())
        return self._figure(r, own * judges - r * (own**2 + judges**2) / 2, SIGNED)

    def matches(self, answers: Codes, judged: Codes | None) -> tuple[Figure, Figure | None]:
        """The share of equal answers, and kappa, whose chance is from each agent's own shares of the answers."""
        own = answers[self.rows]
        other = own if judged is None else judged[self.rated]
        if judged is None:
            same = codes(self.rated, own)
            is_same = (np.bincount(same)[same] - 1) / self.others
        else:
            is_same = (own == other).astype(float)
        by_chance = self._share_among(own, other), self._share_among(other, own)
        exact, chance = float(is_same.mean()), float(by_chance[0].mean())
        if chance > 1 - 1e-9:
            return self._figure(exact, is_same, (0, 1)), None
        kappa = (exact - chance) / (1 - chance)
        influence = (is_same - (1 - kappa) * sum(by_chance)) / (1 - chance)
        return self._figure(exact, is_same, (0, 1)), self._figure(kappa, influence, SIGNED)

    def _share_among(self, answers: Codes, others: Codes) -> Values:
        """For each answer, the share of `others` in its group that are the same."""
        own, other = codes(np.tile(self.groups, 2), np.append(answers, others)).reshape(2, -1)
        return np.asarray(np.bincount(other, minlength=own.max() + 1)[own] / np.bincount(self.groups)[self.groups])


def _pairs(items: Items, is_in: np.ndarray) -> _Pairs | None:
    rows = np.flatnonzero(is_in)
    return _Pairs(items, rows) if levels(items.rated[rows]) >= MIN_ITEMS else None


def agreement(
    items: Items, answers: Codes, judged: Codes, numbers: tuple[Values, Values] | None = None
) -> JudgeAgreement | None:
    """`answers` and `judged` number the distinct answers, with -1 for none. Scores and pairs also have `numbers`."""
    has_judge, has_other = judged[items.rated] >= 0, np.bincount(items.rated)[items.rated] > 1
    with_judge, with_others = _pairs(items, has_judge), _pairs(items, has_other)
    if not with_judge:
        return None
    of_people = with_others.matches(answers, None) if with_others else (None, None)
    exact, kappa = map(Accord, with_judge.matches(answers, judged), of_people)
    if numbers is None:
        return JudgeAgreement(None, None, None, {}, exact, kappa)
    if levels(answers) > MAX_POINTS:
        exact = kappa = Accord(None, None)

    def accord(is_in: np.ndarray | bool) -> Accord:
        one, other = _pairs(items, has_judge & is_in), _pairs(items, has_other & is_in)
        return Accord(
            one.correlation(*numbers) if one else None, other.correlation(numbers[0], None) if other else None
        )

    groups = items.groups[items.rated]
    agents = {name.replace(JOIN, " : "): accord(groups == group) for group, name in enumerate(items.names) if name}
    return JudgeAgreement(accord(True), *_with_means(items, with_judge, *numbers), agents, exact, kappa)


def _with_means(items: Items, pairs: _Pairs, values: Values, judged: Values) -> tuple[float | None, float | None]:
    """The correlation with people's mean for each item: within agents, and over all of them."""
    means = pd.Series(values[pairs.rows]).groupby(pairs.rated).mean()
    both, groups = (np.asarray(means, float), judged[means.index]), codes(items.groups[means.index])
    return _correlation(*(each - group_means(each, groups) for each in both)), _correlation(*both)


def _correlation(one: Values, other: Values) -> float | None:
    return float(np.corrcoef(one, other)[0, 1]) if min(one.std(), other.std()) > 1e-9 else None
