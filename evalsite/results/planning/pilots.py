"""The variances that a pilot shows."""

from collections.abc import Mapping

import pandas as pd

from agents.refusals import Invalid
from annotations.stats import IDENTIFICATION, variances
from annotations.stats.inference import MIN_TESTED
from annotations.stats.pairwise import Pairwise


def pilot_variances(tables: Mapping[str, pd.DataFrame], question: str, *, own: bool) -> tuple[dict[str, float], int]:
    """And from how many people. With `own`, participants' answers are preferred to third parties'."""
    people = tables["participants"]
    rows = _answers(tables, question).dropna(subset="value")
    if rows.empty:
        asked = sorted({*tables["ratings"].dropna(subset="score")["question"], *tables["comparisons"]["question"]})
        raise Invalid("no_answers", f"The pilot has no answers to `{question}`. It has: {', '.join(asked) or 'none'}.")
    rows = rows[~rows["excluded"] & ~rows["rater"].isin(people["participant"][people["simulated"]])]
    if (wanted := (rows["rater"] == rows["participant"]) == own).any():
        rows = rows[wanted]
    if (count := rows["rater"].nunique()) < MIN_TESTED:
        text = f"A pilot needs {MIN_TESTED} people who answered `{question}`, and this one has {count}."
        raise Invalid("small_pilot", f"{text} Simulated participants do not count, since they answer at random.")
    found = variances.estimate(rows, rows["value"].to_numpy(float))
    if sum(found.values()) < 1e-12:
        raise Invalid("constant_pilot", f"The pilot's answers to `{question}` do not vary. State --variances instead.")
    return found, count


def _answers(tables: Mapping[str, pd.DataFrame], question: str) -> pd.DataFrame:
    ratings, trials, choices = (tables[name] for name in ("ratings", "identifications", "comparisons"))
    if question == IDENTIFICATION:
        trials = trials.dropna(subset="chosen_position")
        return trials.assign(value=(trials["chosen_position"] == trials["target_position"]) - 1 / trials["lineup"])
    if not (choices := choices[choices["question"] == question]).empty:
        pairs = Pairwise(choices)
        return choices.assign(value=pairs.won, agent=pairs.a * len(pairs.names) + pairs.b)
    return ratings[ratings["question"] == question].assign(value=lambda rows: rows["score"])
