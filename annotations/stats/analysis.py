"""The whole analysis of a study's tables, or of one table alone. Its result is what `analyze --json` prints."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

import pandas as pd

from annotations.stats import IDENTIFICATION, flow, soundness
from annotations.stats.choices import choice_figures
from annotations.stats.identification import Identification
from annotations.stats.inference import TOO_FEW, Figures
from annotations.stats.pairwise import Pairwise
from annotations.stats.replies import reply_figures
from annotations.stats.scores import Scores, z_scores

Standardize = Literal["rater", "rater_and_question"]
Method = Callable[[pd.DataFrame], Scores | Identification | Pairwise]

_UNANSWERED: Figures = {
    **{"n": 0, "raters": 0, "note": TOO_FEW, "shared_items": 0, "comparisons": []},
    **{name: {} for name in ("distribution", "design", "agents", "sessions")},
    **{name: dict.fromkeys(("nominal", "ordinal", "interval", "ratio")) for name in ("alpha", "alpha_ci")},
    **dict.fromkeys(("mean", "sd", "ci", "trend", "order_effect", "fleiss_kappa", "cohen_kappa", "icc")),
}


class NotComparable(Exception):
    """Most raters met one agent, so z-scores would take the agents' differences away."""


@dataclass(frozen=True)
class Plan:
    primary: tuple[str, str | None, str | None] | None = None  # a question and, if they may be known, two agents
    z_scores: Standardize | None = None
    include_pilot: bool = False
    types: Mapping[str, str] = field(default_factory=dict)  # of questions; `check` for an attention check


def analyze(tables: Mapping[str, pd.DataFrame], plan: Plan) -> Figures:
    """`tables` has all of `annotations.frames.SHAPES`, though any may be empty."""
    pilots = sum(int(tables[name]["pilot"].sum()) for name in soundness.ANSWERS)
    tables = {name: table if plan.include_pilot else table[~table["pilot"]] for name, table in tables.items()}
    ratings, trials, choices = (tables[name] for name in soundness.ANSWERS)
    is_recorded = not tables["participants"].empty
    people = (
        flow.from_records(tables["participants"], tables["sessions"]) if is_recorded else flow.from_ratings(ratings)
    )
    ratings = ratings[~ratings["question"].isin([name for name, kind in plan.types.items() if kind == "check"])]
    asked = ratings["question"]
    written = asked.isin(asked[ratings["text"] != ""]) & ~asked.isin(asked[ratings["score"].notna()])
    trials = trials.assign(question=IDENTIFICATION)
    is_pair = (choices["agent_a"] != choices["agent_b"]) & (choices[["agent_a", "agent_b"]] != "").all(axis=1)
    replies = reply_figures(*(tables[name][~tables[name]["excluded"]] for name in ("replies", "messages")))
    excluded = sum(int(each["excluded"].sum()) for each in (ratings, trials, choices))
    found: Figures = {
        "questions": _each(_with_values(ratings[~written], plan), Scores, "score", people),
        "choices": dict(_choices(ratings[written & ~ratings["excluded"]], plan)),
        IDENTIFICATION: _each(trials, Identification, "chosen_position", people),
        "pairwise": _each(choices[is_pair], Pairwise, "choice", people),
        "flow": flow.flow(people),
        "replies": replies,
        "left_out": {"pilot": 0 if plan.include_pilot else pilots, "excluded": excluded},
        "z_scores": plan.z_scores,
    }
    found["primary"] = _primary(found, *plan.primary) if plan.primary else None
    notes = [
        {"code": "pilots_included", "count": pilots if plan.include_pilot else 0},
        {"code": "no_pair", "count": int((~is_pair).sum())},
        {"code": "no_scores", "count": int((written & ~asked.isin(list(plan.types))).sum())},
    ]
    return found | {"warnings": [*(note for note in notes if note["count"]), *soundness.warnings(found, tables)]}


def _with_values(ratings: pd.DataFrame, plan: Plan) -> pd.DataFrame:
    named = ratings[ratings["agent"] != ""]
    if plan.z_scores and named["agent"].nunique() > 1 and named.groupby("rater")["agent"].nunique().mean() < 1.5:
        raise NotComparable
    by = ["rater", "excluded", *(["question"] if plan.z_scores == "rater_and_question" else [])]
    return ratings.assign(value=z_scores(ratings, by) if plan.z_scores else ratings["score"])


def _apart(frame: pd.DataFrame) -> Iterator[tuple[str, Figures, pd.DataFrame]]:
    """Each question's rows. Participants' own answers are never pooled with those of third parties."""
    for question, rows in frame.groupby("question"):
        own = rows["rater"] == rows["participant"]
        if own.any():
            yield str(question), {"question": question, "rated_by": "participants"}, rows[own]
        if not own.all():
            known = own.any() or (rows["participant"] != "").any() or (rows["pool"] != "").any()
            key = f"{question} (third parties)" if own.any() else str(question)
            yield key, {"question": question, "rated_by": "third_parties" if known else None}, rows[~own]


def _each(frame: pd.DataFrame, method: Method, answer: str, people: pd.DataFrame) -> dict[str, Figures]:
    found = {}
    for key, about, rows in _apart(frame):
        is_missing = rows[answer].isna() | (rows[answer] == "")
        missing, rows = int((is_missing & ~rows["excluded"]).sum()), rows[~is_missing]
        counted = rows[~rows["excluded"]]
        if not counted.empty:
            others = soundness.other_samples(rows, people)
            checks = {name: {"n": len(each), "comparisons": method(each).comparisons()} for name, each in others}
            found[key] = about | method(counted).figures() | {"missing": missing, "sensitivity": checks}
        elif method is Scores:
            found[key] = about | _UNANSWERED | {"missing": missing, "sensitivity": {}}
    return found


def _choices(ratings: pd.DataFrame, plan: Plan) -> Iterator[tuple[str, Figures]]:
    for key, about, rows in _apart(ratings[ratings["text"] != ""]):
        if (kind := plan.types.get(about["question"])) in ("choice", "labels"):
            yield key, about | choice_figures(rows, several=kind == "labels")


def _primary(found: Figures, question: str, a: str | None, b: str | None) -> Figures:
    """Also marks every comparison as `exploratory` or not."""
    primary = {"question": question, "a": a, "b": b, "section": None, "test": None}
    for section in ("questions", IDENTIFICATION, "pairwise"):
        for key, figures in found[section].items():
            for sample in (figures, *figures["sensitivity"].values()):
                for test in sample["comparisons"]:
                    test["exploratory"] = key != question or {test["a"], test["b"]} != {a, b}
                    if sample is figures and not test["exploratory"]:
                        primary |= {"section": section, "test": test}
    return primary
