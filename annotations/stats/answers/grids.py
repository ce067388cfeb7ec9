"""Grids with a score. The score is the outcome, and the items only say how reliable it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from annotations.stats.design import MIN_UNITS, Codes, Values, codes, counts
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.plan import Plan
from annotations.stats.records import Consistency, GridItem, Interval, Reliability
from annotations.stats.sessions import session_labels

_ONE_ANSWER = ["rater", "baseline", "session", "step", "agent", "conversation", "turn", "item", "scenario", "pool"]
ROUNDING = 0.01  # by which a score in a table may be off


@dataclass(frozen=True)
class Grid:
    name: str
    items: Sequence[str]
    reverse: Sequence[str]

    @property
    def questions(self) -> list[str]:
        return [f"{self.name}.{item}" for item in self.items]


def grids_in(ratings: pd.DataFrame, plan: Plan) -> Iterator[Grid]:
    """Where no study says, `NAME` is a grid if it is the mean or the sum of the questions `NAME.ITEM`."""
    names = list(ratings["question"].unique())
    for name in names:
        if name in plan.questions:
            if (asked := plan.asked(name)).items:
                yield Grid(name, asked.items, asked.reverse)
            continue
        items = [each.removeprefix(f"{name}.") for each in names if each.startswith(f"{name}.")]
        if len(items) > 1 and (grid := _recognized(ratings, Grid(name, items, ()))):
            yield grid


def _recognized(ratings: pd.DataFrame, grid: Grid) -> Grid | None:
    """A reversed item is one that lowers the score."""
    answers = _complete(ratings, [grid.name, *grid.questions]).to_numpy()
    if len(answers) <= answers.shape[1]:
        return None
    scores, x = answers[:, 0], np.column_stack([np.ones(len(answers)), answers[:, 1:]])
    signs = np.sign(np.linalg.lstsq(x, scores)[0][1:])
    total = answers[:, 1:] @ signs
    if not any(np.ptp(scores - each) <= 2 * ROUNDING for each in (total, total / len(signs))):
        return None
    return Grid(grid.name, grid.items, [item for item, sign in zip(grid.items, signs, strict=True) if sign < 0])


def _complete(ratings: pd.DataFrame, questions: list[str]) -> pd.DataFrame:
    """A column for each question, and a row for each time that someone answered them all."""
    rows = ratings[ratings["question"].isin(questions)]
    return rows.groupby([*_ONE_ANSWER, "question"])["score"].last().unstack().reindex(columns=questions).dropna()


def reliabilities(ratings: pd.DataFrame, grids: Sequence[Grid]) -> Iterator[tuple[str, Reliability]]:
    """For each occasion apart, since a change between occasions would pass for consistency."""
    for grid in grids:
        answers = _complete(ratings[~ratings["excluded"]], grid.questions)
        if answers.empty or len(grid.items) < 2:
            continue
        labels = ["", *session_labels(answers.index.to_frame())]
        occasions = [_consistency(own, grid) for _when, own in answers.groupby(level=["baseline", "session"])]
        occasions.sort(key=lambda each: (not each.baseline, labels.index(each.session)))
        yield grid.name, Reliability(list(grid.reverse), occasions)


def _consistency(answers: pd.DataFrame, grid: Grid) -> Consistency:
    when, given = answers.index.to_frame(), answers.to_numpy(float)
    keyed, raters = given * [-1 if item in grid.reverse else 1 for item in grid.items], when["rater"].nunique()
    items = {item: _item(given[:, place], keyed, place) for place, item in enumerate(grid.items)}
    ci = alpha_interval(keyed, codes(when["rater"]))
    return Consistency(
        when["session"].iloc[0], bool(when["baseline"].iloc[0]), len(given), raters, alpha(keyed), ci, items
    )


def _item(given: Values, keyed: Values, place: int) -> GridItem:
    own, others = keyed[:, place], np.delete(keyed, place, axis=1)
    rest = others.sum(axis=1)
    varies = len(own) >= MIN_UNITS and np.ptp(own) > 0 and np.ptp(rest) > 0
    return GridItem(
        mean=float(given.mean()),
        sd=float(given.std(ddof=1)) if len(given) > 1 else None,
        rest_correlation=float(np.corrcoef(own, rest)[0, 1]) if varies else None,
        alpha_without=alpha(others),
    )


def alpha(keyed: Values) -> float | None:
    (count, size), total = keyed.shape, keyed.sum(axis=1).var()
    if count < MIN_UNITS or size < 2 or total < 1e-12:
        return None
    return float(size / (size - 1) * (1 - keyed.var(axis=0).sum() / total))


def alpha_interval(keyed: Values, people: Codes) -> Interval:
    """Feldt's, widened to a jackknife's where that reaches further: his is too narrow for skewed answers.

    Someone who answered several times counts once.
    """
    found, count, size = alpha(keyed), people.max() + 1, keyed.shape[1]
    if found is None or count < MIN_UNITS:
        return None
    ratios = special.fdtri(count - 1, (count - 1) * (size - 1), [1 - LEVEL / 2, LEVEL / 2])
    without = _noise_without_each(keyed, people)
    if (without > 1e-9).all() and np.ptp(without) > 1e-9:
        squares = (np.log(without) - np.log(without).mean()) ** 2
        # Satterthwaite's, which are few where a few people make up most of the variance.
        df = 2 * count * squares.mean() ** 2 / max(squares.var(), 1e-300)
        reach = np.exp(special.stdtrit(min(df, count - 1), 1 - LEVEL / 2) * np.sqrt((count - 1) * squares.mean()))
        ratios = np.array([max(ratios[0], reach), min(ratios[1], 1 / reach)])
    return [float(end) for end in 1 - (1 - found) * ratios]


def _noise_without_each(keyed: Values, people: Codes) -> Values:
    """1 - alpha with each person left out, or NaN where the others' scores do not vary."""
    columns, size = np.column_stack([keyed, keyed.sum(axis=1)]), keyed.shape[1]
    own = counts(people, np.arange(len(people)))
    rows, sums, squares = (each.sum(axis=0) - own @ each for each in (columns**0, columns, columns**2))
    variances = squares / rows - (sums / rows) ** 2
    totals = np.where(variances[:, -1] > 1e-9, variances[:, -1], np.nan)
    return np.asarray((size * variances[:, :-1].sum(axis=1) / totals - 1) / (size - 1))
