"""Answers from before any chat. They say who took part and sharpen later comparisons, and are never an outcome."""

from collections.abc import Iterator

import pandas as pd

from annotations.stats.answers.choices import has_options, tally
from annotations.stats.plan import Asked, Plan
from annotations.stats.records import Baseline, Profile


def with_earlier(later: pd.DataFrame, earlier: pd.DataFrame) -> pd.DataFrame:
    """Adds each person's baseline for the same question: that for the same agent, where each agent has its own."""
    if earlier.empty:
        return later
    found = [_matched(later, earlier, ["rater", "question", *more]) for more in (["agent"], [])]
    return later.assign(**{f"earlier_{name}": found[0][name].fillna(found[1][name]) for name in ("score", "text")})


def _matched(later: pd.DataFrame, earlier: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    answers = earlier.assign(text=earlier["text"].mask(earlier["text"] == ""))
    return later[keys].join(answers.groupby(keys).agg({"score": "mean", "text": "last"}), on=keys)


def profiles(
    earlier: pd.DataFrame, later: pd.DataFrame, people: pd.DataFrame, plan: Plan
) -> Iterator[tuple[str, Baseline]]:
    """For each question but those with written answers. Each person counts once."""
    earlier = earlier[~earlier["excluded"]]
    arms = _arms(pd.concat([earlier, later]), people) if len(earlier) else pd.Series()
    if (arms != "").any():  # those who left before the draw are in no arm, and so in no total
        earlier = earlier[~earlier["rater"].isin(arms.index[arms == ""])]
    for question, rows in earlier.groupby("question"):
        asked = plan.asked(str(question))
        answers = rows.dropna(subset="score").groupby("rater")["score"].mean()
        if answers.empty:
            answers = rows[rows["text"] != ""].groupby("rater")["text"].last()
            if answers.empty or not has_options(answers, asked):
                continue
        by_arm = {str(arm): _profile(own, asked) for arm, own in answers.groupby(arms.reindex(answers.index)) if arm}
        yield str(question), Baseline(_profile(answers, asked), by_arm)


def _arms(ratings: pd.DataFrame, people: pd.DataFrame) -> pd.Series:
    """Where no other table says, a person's arm is their agent, provided that nobody had more than one."""
    if not people.empty:
        return people["arm"]
    agents = ratings[ratings["agent"] != ""].groupby("rater")["agent"]
    return agents.first() if (agents.nunique() == 1).all() else pd.Series(dtype=object)


def _profile(answers: pd.Series, asked: Asked) -> Profile:
    if not pd.api.types.is_numeric_dtype(answers):
        return Profile(len(answers), None, None, tally(answers, asked))
    return Profile(len(answers), float(answers.mean()), float(answers.std()) if len(answers) > 1 else None, {})
