"""The scores that a planned study is expected to get: as someone states them, or as a pilot shows them."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from agents.lib.refusals import Invalid
from annotations.stats import IDENTIFICATION
from annotations.stats.answers.pairwise import Pairwise
from annotations.stats.design import MIN_TESTED, Values
from annotations.stats.estimators.model import Model
from annotations.stats.planning import variances
from annotations.stats.planning.populations import Population, Scale
from annotations.stats.sessions import session_numbers
from evalsite.results.planning import Test

UNSEEN = 0.5  # of an answer, spread over all points, since a point that the pilot missed can still be given


def stated(test: Test, parts: Mapping[str, float], mean: float | None, shares: Sequence[float] | None) -> Population:
    """Shares decide the whole variance, and so does a rate. The stated parts then only divide it."""
    _check_place(test, mean, shares)
    if test.points is None:
        return Population(parts, None, mean or 0)
    (low, high), total = test.ends, sum(parts.values())
    if len(test.points) == 2 and not shares:
        implied = 0.5 if test.is_choice else 0.5 + math.sqrt(max(0, 0.25 - total))
        rate = implied if mean is None else mean - low
        shares = [1 - rate, rate]
    if shares:
        given = Scale(test.points, np.array(shares) / sum(shares))
        return Population({name: size / total * given.variance for name, size in parts.items()}, given, given.mean)
    centre = (low + high) / 2 if mean is None else mean
    scale = Scale.with_moments(test.points, centre, min(total, 0.25) if test.is_choice else total)
    if scale is None and mean is not None:
        text = f"Scores from {low:g} to {high:g} with a mean of {mean:g} cannot have a variance of {total:g} in all."
        raise Invalid("no_scale", f"{text} Change --variances or --mean.")
    return Population(parts, scale, centre)


def _check_place(test: Test, mean: float | None, shares: Sequence[float] | None) -> None:
    low, high = test.ends
    if test.is_choice and (mean is not None or shares):
        raise Invalid("no_scale", "A win rate is compared with a half, so it takes no --mean or --shares.")
    if shares and test.points is None:
        raise Invalid("no_scale", f"`{test.question}` has too many possible answers for --shares.")
    if shares and test.points is not None and len(shares) != len(test.points):
        raise Invalid("no_scale", f"Give one share for each point from {low:g} to {high:g}.")
    if mean is not None and not low < mean < high:
        raise Invalid("no_scale", f"Give a --mean between {low:g} and {high:g}.")


def piloted(test: Test, tables: Mapping[str, pd.DataFrame], mean: float | None) -> tuple[Population, int]:
    """And from how many people."""
    _check_place(test, mean, None)
    rows = _real_answers(tables, test)
    found = variances.estimate(rows, rows["value"].to_numpy(float))
    if sum(found.values()) < 1e-12:
        text = f"The pilot's answers to `{test.question}` do not vary. State --variances instead."
        raise Invalid("constant_pilot", text)
    outcomes = _outcomes(rows, test)
    values, people = outcomes["value"].to_numpy(float), outcomes["rater"].nunique()
    values = np.append(values, 1 - values) if test.is_choice else values
    gap = _gap(outcomes, test) if mean is None and not test.is_choice else 0
    mean = float(values.mean()) if mean is None else mean
    return Population(found, _scale(test.points, values), mean, gap, _degrees(outcomes)), people


def _real_answers(tables: Mapping[str, pd.DataFrame], test: Test) -> pd.DataFrame:
    """Those of participants or of third parties, as in the planned study, if the pilot has any such."""
    people, question = tables["participants"], test.question
    rows = _answers(tables, question).dropna(subset="value")
    if rows.empty:
        asked = sorted({*tables["ratings"].dropna(subset="score")["question"], *tables["comparisons"]["question"]})
        raise Invalid("no_answers", f"The pilot has no answers to `{question}`. It has: {', '.join(asked) or 'none'}.")
    rows = rows[~rows["excluded"] & ~rows["rater"].isin(people["participant"][people["simulated"]])]
    if (wanted := (rows["rater"] == rows["participant"]) == test.is_own).any():
        rows = rows[wanted]
    if (count := rows["rater"][~rows["baseline"]].nunique()) < MIN_TESTED:
        text = f"A pilot needs {MIN_TESTED} people who answered `{question}`, and this one has {count}."
        raise Invalid("small_pilot", f"{text} Simulated participants do not count, since they answer at random.")
    return rows


def _answers(tables: Mapping[str, pd.DataFrame], question: str) -> pd.DataFrame:
    ratings, trials, choices = (tables[name] for name in ("ratings", "identifications", "comparisons"))
    if question == IDENTIFICATION:
        trials = trials.dropna(subset="chosen_position")
        is_right = trials["chosen_position"] == trials["target_position"]
        return trials.assign(value=is_right.astype(float), baseline=False)
    if not (choices := choices[(choices["question"] == question) & (choices["choice"] != "")]).empty:
        pairs = Pairwise(choices)
        return choices.assign(value=pairs.won, agent=(pairs.a * len(pairs.names) + pairs.b).astype(str), baseline=False)
    return ratings[ratings["question"] == question].assign(value=lambda rows: rows["score"])


def _outcomes(rows: pd.DataFrame, test: Test) -> pd.DataFrame:
    """Of the tested agents and sessions, as far as the pilot has enough of them."""
    rows = rows[~rows["baseline"]]
    numbers = session_numbers(set(rows["session"]) - {""}) or {}
    sessions = [label for label, number in numbers.items() if number in (test.sessions or [])]
    for column, wanted in (("agent", list(test.agents)), ("session", sessions)):
        if (tested := rows[rows[column].isin(wanted)])["rater"].nunique() >= MIN_TESTED:
            rows = tested
    return rows


def _scale(points: Values | None, values: Values) -> Scale | None:
    """None if the pilot was on another scale."""
    if points is None or not np.isin(values, points).all():
        return None
    given = (values[:, None] == points).sum(axis=0) + UNSEEN / len(points)
    return Scale(points, given / given.sum())


def _gap(outcomes: pd.DataFrame, test: Test) -> float:
    """Between the two agents, less what chance alone would show."""
    if not set(test.agents) <= set(outcomes["agent"]):
        return 0
    fit = Model(outcomes.assign(order=math.nan)).fit(outcomes["value"].to_numpy(float))
    found = fit.contrast(test.agents)
    return math.sqrt(max(0, found.value**2 - found.se**2)) if found.value and found.se else 0


def _degrees(outcomes: pd.DataFrame) -> float:
    """A variance over people has one fewer for each separate group of them."""
    groups = outcomes.groupby("rater")["agent"].agg(frozenset)
    is_between = (groups.map(len) == 1).all()
    return max(2, len(groups) - (groups.nunique() if is_between else 1))
