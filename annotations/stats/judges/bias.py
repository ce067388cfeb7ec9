"""Where a judge departs from people: for some agents, for long texts, and for the side that is shown first."""

from itertools import combinations

import numpy as np
import pandas as pd

from annotations.stats.answers.multiplicity import correct
from annotations.stats.design import Design, Values, codes, group_means, indicators, levels
from annotations.stats.estimators import estimates
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.judges.items import JOIN, Items
from annotations.stats.judges.powered import MIN_SHARED, People
from annotations.stats.records import Difference, Slope, Wins
from annotations.stats.records.judges import Bias, Leniency, Positions

SUSPECT = LEVEL / 50  # the p below which a sample does not pass for a random one


def by_agent_and_length(items: Items, values: Values, judged: Values) -> Bias:
    gaps = judged[items.rated] - values
    if not (people := People.of(items, gaps, ~np.isnan(gaps))):
        return Bias({}, [], None)
    only = {items.names[group]: np.eye(len(items.names))[group] for group in people.groups if items.names[group]}
    if "choice" in items.people:
        agents, contrasts = {}, {tuple(name.split(JOIN)): own for name, own in only.items()}
    else:
        agents = {name: Leniency(estimate=people.estimate(gaps, own)) for name, own in only.items()}
        contrasts = {(a, b): only[a] - only[b] for a, b in combinations(only, 2)}
    tests = [Difference(a=a, b=b, estimate=people.estimate(gaps, own)) for (a, b), own in contrasts.items()]
    correct(agents.values())
    correct(tests)
    return Bias(agents, tests, _by_length(people, gaps[people.rows]))


def _doublings(items: pd.DataFrame) -> Values:
    """Of each item's length; for a pair, of the first side's over the second's. NaN where it is not known."""
    lengths = items[["length_a", "length_b"] if "choice" in items else ["length"]].to_numpy(float)
    logs = np.log2(np.where(lengths > 0, lengths, np.nan))
    return np.asarray(logs[:, 0] - logs[:, 1:].sum(axis=1))


def _by_length(people: People, gaps: Values) -> Slope | None:
    """Within agents, so that it is not one wordy agent's bias under another name."""
    lengths = _doublings(people.items.frame)[people.rated]
    rows = np.flatnonzero(~np.isnan(lengths))
    if levels(people.rated[rows]) < MIN_SHARED:
        return None
    groups = codes(people.items.groups[people.rated[rows]])
    if np.allclose(lengths[rows], group_means(lengths[rows], groups)):
        return None
    x = np.column_stack([lengths[rows], indicators(groups)])
    return Slope(estimate=estimates.coefficient(people.regression.design.at(rows), x, gaps[rows]))


def by_position(items: Items, won: Values) -> Positions | None:
    """`won` has what side a won in each of the judge's answers, or NaN."""
    answers = items.answers.assign(won=won, thing=items.answered)
    if (answers["shown_first"] == "").all():  # a table may give the other order as a row with the sides exchanged
        is_both = answers.groupby("thing")["is_swapped"].transform("nunique") > 1
        answers = answers[is_both].assign(shown_first=lambda rows: np.where(rows["is_swapped"], "b", "a"))
    answers = answers[answers["won"].notna() & (answers["shown_first"] != "")]
    if answers.empty:
        return None
    first = answers["won"].where(answers["shown_first"] == "a", 1 - answers["won"]).to_numpy(float)
    wins, ties, losses = (int((first == value).sum()) for value in (1, 0.5, 0))
    rate = estimates.share(Design.of(answers), first, np.arange(len(first)), 0.5)
    pairs = answers.groupby("thing")[["shown_first", "won"]].nunique()
    is_same = pairs["won"][pairs["shown_first"] > 1] == 1
    return Positions(
        Wins(estimate=rate, n=len(first), wins=wins, ties=ties, losses=losses),
        len(is_same),
        float(is_same.mean()) if len(is_same) else None,
    )


def is_sample_suspect(items: Items, judged: Values) -> bool:
    """Whether the judge scores the rated items unlike the others, as it would if they were picked by hand."""
    rows = np.flatnonzero(~np.isnan(judged) & items.is_covered)
    if items.has_own_chances or min(np.bincount(items.is_rated[rows], minlength=2)) < MIN_SHARED:
        return False
    x = np.column_stack([items.is_rated[rows], indicators(codes(items.strata[rows]))])
    p = estimates.coefficient(items.design.at(rows), x, judged[rows]).p
    return p is not None and p < SUSPECT
