"""Model judges: how far each can be trusted, and its results as people's ratings of a random part correct them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from annotations.stats.answers.choices import chosen_in
from annotations.stats.answers.multiplicity import correct, holm
from annotations.stats.answers.scores import unanswered
from annotations.stats.checks import factors
from annotations.stats.design import Codes
from annotations.stats.estimators.inference import UNBOUNDED, Bounds
from annotations.stats.judges import alternative, bias, spans
from annotations.stats.judges.agreement import agreement
from annotations.stats.judges.corrected import RATES, Means, WinRates
from annotations.stats.judges.items import Items, in_one_order
from annotations.stats.notices import Notice
from annotations.stats.plan import Asked, Plan
from annotations.stats.records import Contrast, Findings, OptionFindings, Results, ScoreFindings, Topic
from annotations.stats.records.judges import (
    CorrectedMean,
    Coverage,
    Judge,
    JudgedOptions,
    JudgedPairs,
    JudgedScores,
    JudgeFindings,
)

_WON = {"a": 1, "tie": 0.5, "b": 0}


def add_to(results: Results, tables: Mapping[str, pd.DataFrame], plan: Plan) -> None:
    """Give each question the findings of its judges. People's own findings stay as they are."""
    marked = {name: list(asked.options) for name, asked in plan.questions.items() if asked.type == "spans"}
    results.spans = spans.findings(tables, marked) if marked else {}
    results.judges = _described(tables["judges"])
    sample = tables["sample"][~tables["sample"]["excluded"]]
    exploratory: dict[str, list[Contrast]] = defaultdict(list)
    for question, judge, people, answers in _judged(tables):
        named: Notice = {"question": question, "judge": judge}
        if not (findings := _findings_of(results, question, people, answers, plan.asked(question))):
            if people.empty and ("choice" in answers or plan.asked(question).type in ("choice", "labels")):
                results.warnings.append({"code": "judge_unchecked"} | named)
            continue
        if findings.topic.rated_by == "third_parties":
            people = people[people["rater"] != people["participant"]]
        found, is_suspect = _judge(findings, people, answers, sample, plan.asked(question))
        findings.judges[judge] = found
        if plan.is_blind:
            _hide_sizes(found)
        correct(found.tests())
        exploratory[judge] += found.tests()
        results.warnings += [warning | named for warning in _warnings(found, is_suspect and sample.empty)]
    for tests in exploratory.values():
        for test, p in zip(tests, holm([test.p for test in tests]), strict=True):
            test.p_holm_all = p


def _described(judges: pd.DataFrame) -> list[Judge]:
    current = judges.loc[~judges["excluded"], ["judge", "judge_version", "model", "instructions"]].drop_duplicates()
    return [Judge(name, int(version), *more) for name, version, *more in current.itertuples(index=False)]


def _hide_sizes(found: JudgeFindings) -> None:
    """People get as many of each agent's items, but the researcher knows how many each has in all."""
    for outcome in found.outcomes().values():
        if outcome.overall:
            means = outcome.agents.items()
            outcome.agents = {
                name: replace(each, items=None) for name, each in means if isinstance(each, CorrectedMean)
            }


def _judged(tables: Mapping[str, pd.DataFrame]) -> Iterator[tuple[str, str, pd.DataFrame, pd.DataFrame]]:
    """Each question and judge, with people's rows and the judge's."""
    for name in ("ratings", "comparisons"):
        if tables[f"model_{name}"].empty:
            continue
        people, models = (_counted(tables[each]) for each in (name, f"model_{name}"))
        for (question, judge), answers in models.groupby(["question", "judge"]):
            yield str(question), str(judge), people[people["question"] == question], answers


def _counted(rows: pd.DataFrame) -> pd.DataFrame:
    rows = rows[~rows["excluded"]]
    return factors.settled(rows[~rows["baseline"]], []) if "baseline" in rows else _pairs(rows)


def _pairs(rows: pd.DataFrame) -> pd.DataFrame:
    return in_one_order(rows[(rows["agent_a"] != rows["agent_b"]) & (rows[["agent_a", "agent_b"]] != "").all(axis=1)])


def _findings_of(
    results: Results, question: str, people: pd.DataFrame, answers: pd.DataFrame, asked: Asked
) -> Findings | None:
    """A judge is compared with third parties, if there are any. Scores are shown even before people have given any."""
    sections = ["pairwise"] if "choice" in answers else ["questions", "choices"]
    own = [
        each for section, _key, each in results.findings() if section in sections and each.topic.question == question
    ]
    if own:
        return min(own, key=lambda each: each.topic.rated_by == "participants")
    if "choice" in answers or asked.type == "check" or not people.empty or answers["score"].isna().all():
        return None
    results.questions[question] = unanswered(Topic(question, "third_parties" if asked.type else None))
    return results.questions[question]


def _judge(
    findings: Findings, people: pd.DataFrame, answers: pd.DataFrame, sample: pd.DataFrame, asked: Asked
) -> tuple[JudgeFindings, bool]:
    """Also whether the rated items look like no random sample."""
    if isinstance(findings, ScoreFindings):
        items = Items.of(people[people["score"].notna()], answers, sample)
        return of_scores(items, asked.limits or findings.scale or UNBOUNDED)
    if isinstance(findings, OptionFindings):
        return of_options(Items.of(people[people["text"] != ""], answers, sample), findings.options, asked)
    return of_pairs(Items.of(people[people["choice"] != ""], answers, _pairs(sample)))


def of_scores(items: Items, scale: Bounds) -> tuple[JudgedScores, bool]:
    values, given = (rows["score"].to_numpy(float) for rows in (items.people, items.answers))
    judged = items.per_item(given)
    found = JudgedScores(
        **_counts(items, ~np.isnan(given)),
        agreement=agreement(items, *_numbered(values, judged), (values, judged)),
        alt_test=alternative.of_scores(items, values, judged),
        corrected=Means(items, values, judged, scale).corrected(),
    )
    return found, bias.is_sample_suspect(items, judged)


def of_pairs(items: Items) -> tuple[JudgedPairs, bool]:
    """The judge's answer is the mean of its two orders. As a choice, two that contradict each other are a tie."""
    values, given = (np.asarray(rows["choice"].map(_WON), float) for rows in (items.people, items.answers))
    judged = items.per_item(given)
    choices = _numbered(values, (1 + np.sign(judged - 0.5)) / 2)
    found = JudgedPairs(
        **_counts(items, ~np.isnan(given)),
        agreement=agreement(items, *choices, (values, judged)),
        alt_test=alternative.of_answers(items, *choices),
        corrected=WinRates(items, values, judged, RATES).corrected(),
        position=bias.by_position(items, given),
    )
    return found, bias.is_sample_suspect(items, judged)


def of_options(items: Items, options: list[str], asked: Asked) -> tuple[JudgedOptions, bool]:
    """Of two options, each is the other's mirror image, so only the first is given."""
    own, given = items.people["text"], items.answers["text"]
    last = given.mask(given == "").groupby(items.answered).last().reindex(range(len(items)))
    choices = _numbered(own.to_numpy(object), last.to_numpy(object))
    outcomes = {
        option: (chosen_in(own, option, asked), items.per_item(chosen_in(given, option, asked)))
        for option in (options[:1] if len(options) == 2 and asked.type != "labels" else options)
    }
    found = JudgedOptions(
        **_counts(items, (given != "").to_numpy()),
        agreement=agreement(items, *choices),
        alt_test=alternative.of_answers(items, *choices),
        options={option: Means(items, *both, RATES).corrected() for option, both in outcomes.items()},
    )
    return found, any(bias.is_sample_suspect(items, judged) for _values, judged in outcomes.values())


def _numbered(own: np.ndarray, judged: np.ndarray) -> tuple[Codes, Codes]:
    """The same number for the same answer, and -1 for none."""
    numbers = pd.factorize(np.append(own, judged))[0]
    return numbers[: len(own)], numbers[len(own) :]


def _counts(items: Items, is_usable: np.ndarray) -> dict[str, Any]:
    is_judged = np.bincount(items.answered, is_usable, len(items))
    coverage = Coverage(
        items=len(items),
        judged=int(np.count_nonzero(is_judged)),
        unusable=int((~is_usable).sum()),
        rated=int(items.is_rated.sum()),
        shared=int(np.count_nonzero(is_judged[items.is_rated])),
        unchecked=int((~items.is_covered).sum()),
    )
    return {"n": len(items.people), "coverage": coverage}


def _warnings(found: JudgeFindings, is_suspect: bool) -> Iterator[Notice]:
    coverage = found.coverage
    if coverage.unchecked == coverage.items:
        yield {"code": "judge_unchecked"}
    elif coverage.unchecked:
        yield {"code": "judge_partly_checked", "count": coverage.unchecked}
    if coverage.rated and coverage.judged and not coverage.shared:
        yield {"code": "judge_shares_nothing"}
    if coverage.unusable:
        yield {"code": "judge_unusable", "count": coverage.unusable}
    if is_suspect:
        yield {"code": "sample_not_random"}
