"""The whole analysis of a study's tables, or of one table alone."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from annotations.stats import IDENTIFICATION, judges, primary
from annotations.stats.answers import baselines, grids, looks
from annotations.stats.answers.choices import Choices, has_options
from annotations.stats.answers.identification import Identification
from annotations.stats.answers.multiplicity import correct_comparisons
from annotations.stats.answers.outcomes import Outcome
from annotations.stats.answers.pairwise import Pairwise
from annotations.stats.answers.scores import Scores, unanswered, z_scores
from annotations.stats.checks import factors, flow, soundness
from annotations.stats.checks.replies import reply_figures
from annotations.stats.conduct import conduct
from annotations.stats.notices import Notice
from annotations.stats.plan import Plan
from annotations.stats.records import Comment, Comments, Findings, LeftOut, Results, Size, Topic


class NotComparable(Exception):
    """Most raters met one agent, so z-scores would take the agents' differences away."""


def analyze(tables: Mapping[str, pd.DataFrame], plan: Plan) -> Results:
    """`tables` has all of `annotations.files.frames.SHAPES`, though any may be empty."""
    pilots = sum(int(tables[name]["pilot"].sum()) for name in soundness.ANSWERS)
    tables = {name: table if plan.include_pilot else table[~table["pilot"]] for name, table in tables.items()}
    ratings, trials, choices = (tables[name] for name in soundness.ANSWERS)
    notes: list[Notice] = []
    ratings, trials = (_with_strata(factors.settled(each, notes), tables["participants"]) for each in (ratings, trials))
    is_recorded = not tables["participants"].empty
    people = (
        flow.from_records(tables["participants"], tables["sessions"]) if is_recorded else flow.from_ratings(ratings)
    )
    scored_grids = list(grids.grids_in(ratings, plan))
    reliability = dict(grids.reliabilities(ratings, scored_grids))
    ratings = ratings[~ratings["question"].isin(_set_aside(scored_grids, plan))]
    earlier, later = ratings[ratings["baseline"]], ratings[~ratings["baseline"]]
    scored, chosen, written = _by_kind(baselines.with_earlier(later, earlier), plan)
    is_pair = (choices["agent_a"] != choices["agent_b"]) & (choices[["agent_a", "agent_b"]] != "").all(axis=1)
    size = looks.size(plan, people, pd.concat([each["rater"] for each in (ratings, trials, choices)]).nunique())
    questions = _Questions(plan, people, size)
    results = Results(
        questions=questions.of("questions", Scores, _with_z_scores(scored, plan)),
        identification=questions.of(IDENTIFICATION, Identification, trials.assign(question=IDENTIFICATION)),
        pairwise=questions.of("pairwise", Pairwise, choices[is_pair]),
        choices=questions.of("choices", Choices, chosen),
        primary=questions.primary,
        comments=dict(_comments(written, choices)),
        baselines=dict(baselines.profiles(earlier, later, people, plan)),
        reliability=reliability,
        flow=flow.flow(people),
        size=size,
        conduct=conduct(tables),
        replies=reply_figures(*(tables[name][~tables[name]["excluded"]] for name in ("replies", "messages"))),
        left_out=LeftOut(
            pilot=0 if plan.include_pilot else pilots,
            excluded=sum(int(each["excluded"].sum()) for each in (ratings, trials, choices)),
        ),
        z_scores=plan.z_scores,
    )
    correct_comparisons(results)
    counts = {
        "pilots_included": pilots if plan.include_pilot else 0,
        "no_pair": int((~is_pair).sum()),
        "no_scores": int((~written["question"].isin(list(plan.questions))).sum()),
    }
    notes += [{"code": code, "count": count} for code, count in counts.items() if count]
    results.warnings = [*notes, *soundness.warnings(results, tables, is_blind=plan.is_blind)]
    judges.add_to(results, tables, plan)
    return _blind(results) if plan.is_blind else results


def _blind(results: Results) -> Results:
    """The researcher knows which agent is slow and which is wordy, so times and lengths would give the codes away."""
    pairwise = {key: replace(each, style_controlled=None) for key, each in results.pairwise.items()}
    return replace(results, replies={}, pairwise=pairwise)


def _with_strata(answers: pd.DataFrame, participants: pd.DataFrame) -> pd.DataFrame:
    """Each rater's, where the study's arms were drawn within strata."""
    if "stratum" not in participants or (participants["stratum"] == "").all():
        return answers
    return answers.assign(stratum=answers["rater"].map(participants.set_index("participant")["stratum"]).fillna(""))


def _set_aside(scored_grids: list[grids.Grid], plan: Plan) -> set[str]:
    """The questions that are no outcomes: attention checks, and the items that make up a score."""
    checks = {name for name, each in plan.questions.items() if each.type == "check"}
    items = {name for grid in scored_grids for name in grid.questions}
    return checks | (items - {plan.primary and plan.primary.question})


def _by_kind(ratings: pd.DataFrame, plan: Plan) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """The rows of questions with scores, with options, and with written answers."""
    asked, has_text = ratings["question"], ratings["text"] != ""
    is_worded = asked.isin(asked[has_text]) & ~asked.isin(asked[ratings["score"].notna()])
    texts = ratings[is_worded & has_text].groupby("question")["text"]
    is_chosen = asked.isin([name for name, answers in texts if has_options(answers, plan.asked(str(name)))])
    return ratings[~is_worded], ratings[is_chosen & has_text], ratings[is_worded & ~is_chosen]


def _with_z_scores(ratings: pd.DataFrame, plan: Plan) -> pd.DataFrame:
    if not plan.z_scores:
        return ratings
    named = ratings[ratings["agent"] != ""]
    if named["agent"].nunique() > 1 and named.groupby("rater")["agent"].nunique().mean() < 1.5:
        raise NotComparable
    by = ["rater", "excluded", *(["question"] if plan.z_scores == "rater_and_question" else [])]
    return ratings.assign(z_score=z_scores(ratings, by))


def _apart(frame: pd.DataFrame) -> Iterator[tuple[str, Topic, pd.DataFrame]]:
    """Each question's rows. Participants' own answers are never pooled with those of third parties."""
    for question, rows in frame.groupby("question"):
        own = rows["rater"] == rows["participant"]
        if own.any():
            yield str(question), Topic(str(question), "participants"), rows[own]
        if not own.all():
            known = own.any() or (rows["participant"] != "").any() or (rows["pool"] != "").any()
            key = f"{question} (third parties)" if own.any() else str(question)
            yield key, Topic(str(question), "third_parties" if known else None), rows[~own]


def _comments(written: pd.DataFrame, choices: pd.DataFrame) -> Iterator[tuple[str, Comments]]:
    """The reason for a choice between two sides stands under the agent that was chosen."""
    reasons = choices.drop_duplicates(["rater", "item", "pool", "reason"])
    winner = reasons["agent_a"].where(reasons["choice"] == "a", reasons["agent_b"].where(reasons["choice"] == "b", ""))
    reasons = reasons.assign(question="reason", agent=winner, text=reasons["reason"])
    same = ["rater", "item", "pool", "question", "text"]  # a study's `ratings` have them too, with no agent
    is_copy = pd.MultiIndex.from_frame(written[same]).isin(list(reasons[same].itertuples(index=False, name=None)))
    texts = pd.concat([written[~is_copy], reasons])
    for key, topic, rows in _apart(texts[(texts["text"] != "") & ~texts["excluded"]]):
        answers = rows.sort_values("agent", kind="stable")[["agent", "session", "text"]]
        yield key, Comments(topic, [Comment(*row) for row in answers.itertuples(index=False)])


class _Questions:
    """Analyzes question after question, and takes the primary test from the one that it is about."""

    def __init__(self, plan: Plan, people: pd.DataFrame, size: Size | None) -> None:
        self.plan, self.people, self.size = plan, people, size
        self.primary = primary.untested(plan.primary, size) if plan.primary else None

    def of(self, section: str, kind: type[Outcome], frame: pd.DataFrame) -> dict[str, Any]:
        found: dict[str, Findings] = {}
        for key, topic, rows in _apart(frame):
            is_missing = rows[kind.answer].isna() | (rows[kind.answer] == "")
            if not (is_missing | rows["excluded"]).all():
                found[key] = self._findings(section, kind, key, topic, rows[~is_missing])
            elif kind is Scores:
                found[key] = unanswered(topic)
            else:
                continue
            found[key].missing = int((is_missing & ~rows["excluded"]).sum())
        return found

    def _findings(self, section: str, kind: type[Outcome], key: str, topic: Topic, rows: pd.DataFrame) -> Findings:
        asked = self.plan.asked(topic.question)
        outcome = kind(rows[~rows["excluded"]], asked)
        findings = outcome.findings(topic)
        others = {name: kind(each, asked) for name, each in soundness.other_samples(rows, self.people)}
        for name in soundness.narrower(outcome.design, findings.comparisons):
            others[soundness.NARROWER + name] = kind(outcome.frame, asked, [name])
        findings.sensitivity = {name: each.sample() for name, each in others.items()}
        if self.primary and self.primary.question == key:
            self.primary = primary.with_test(self.primary, findings, outcome, others, self.size, self.plan.is_closed)
            self.primary.section = section if self.primary.test else None
        return findings
