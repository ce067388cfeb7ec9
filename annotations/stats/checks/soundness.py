"""What could make a result misleading."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

import pandas as pd

from annotations.stats.checks import attrition
from annotations.stats.design import PERSONAS, RATERS, SCENARIOS, Design, has_doubtful_ids
from annotations.stats.estimators.inference import LEVEL
from annotations.stats.notices import Notice
from annotations.stats.records import (
    Contrast,
    Findings,
    Flow,
    IdentificationFindings,
    PairFindings,
    Results,
    ScoreFindings,
    Test,
)
from annotations.stats.sessions import session_numbers

ANSWERS = ("ratings", "identifications", "comparisons")
NARROWER = "these_"  # begins the name of a narrower claim, so it is no fault if that finds more
FEW_RATERS = 20  # up to which allowing for their tastes can cost a tenth of the power
VISIBLE_OVERRUNS = 0.1  # the gap between two agents' shares of late replies


def other_samples(rows: pd.DataFrame, people: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """The other reasonable choices of rows, where they make a difference."""
    counted, unfinished = ~rows["excluded"], people.index[people["fate"] != "finished"]
    versions = pd.to_numeric(rows["agent_version"], errors="coerce")
    samples = {
        "with_excluded": counted | rows["excluded"],
        "finishers_only": counted & ~rows["rater"].isin(unfinished),
        "without_flagged": counted & (rows["flags"] == ""),
        "first_versions": counted & ~(versions > versions.where(counted).groupby(rows["agent"]).transform("min")),
    }
    yield from ((name, rows[kept]) for name, kept in samples.items() if kept.any() and not kept.equals(counted))


def narrower(design: Design, tests: Sequence[Contrast]) -> list[str]:
    """The factors for whose own levels a result is worth giving too, since generalizing over few is costly."""
    few_raters = design.is_crossed and RATERS not in design.given and design.sizes[RATERS] <= FEW_RATERS
    names = [name for name in (SCENARIOS, PERSONAS) if name in design.factors] + [RATERS] * few_raters
    return [name for name in names if not all(name in test.given for test in tests)]


def warnings(results: Results, tables: Mapping[str, pd.DataFrame], *, is_blind: bool) -> Iterator[Notice]:
    if results.flow:
        yield from _about_people(results.flow)
    yield from _about_replies(results, is_blind)
    if has_doubtful_ids(tables["ratings"][~tables["ratings"]["baseline"]]):
        yield {"code": "doubtful_ids"}
    sessions = {label for findings in results.questions.values() for label in findings.sessions}
    if len(sessions) > 1 and not session_numbers(sessions):
        yield {"code": "unnumbered_sessions"}
    answers = pd.concat([tables[name][["agent", "agent_version", "excluded"]] for name in ANSWERS[:2]])
    known = answers[~answers["excluded"] & (answers["agent_version"] != "")]
    for agent, versions in known.groupby("agent")["agent_version"].unique().items():
        if len(versions) > 1:
            yield {"code": "pooled_versions", "agent": str(agent), "versions": sorted(versions)}
    for _section, key, findings in results.findings():
        yield from _about_question(key, findings, results)
    yield from _about_order(results)
    yield from _about_grids(results)
    if results.z_scores == "rater":
        scores = ([*map(float, each.summary.distribution)] for each in results.questions.values() if each.n)
        spans = [max(each) - min(each) for each in scores]
        if spans and max(spans) > 1.5 * min(spans):
            yield {"code": "mixed_scales"}


def _shares(counts: Mapping[str, tuple[int, int]]) -> list[str]:
    return [f"{name}: {part}/{whole}" for name, (part, whole) in counts.items()]


def _about_people(flow: Flow) -> Iterator[Notice]:
    arms = flow.compared()
    losses = {
        "unequal_attrition": {name: (arm.dropped, arm.began) for name, arm in arms.items()},
        "unequal_exclusion": {name: (arm.excluded, arm.began) for name, arm in arms.items()},
    }
    for code, counts in losses.items():
        if attrition.is_unequal(counts.values()):
            yield {"code": code, "arms": _shares(counts)}
    if active := sum(arm.active for arm in flow.arms.values()):
        yield {"code": "still_running", "count": active}


def _about_replies(results: Results, is_blind: bool) -> Iterator[Notice]:
    agents, endings = {name: each for name, each in results.replies.items() if each.n}, results.conduct.endings
    faults = {
        "flagged_replies": {name: (each.flagged, each.n) for name, each in agents.items()},
        "unfinished_replies": {
            name: (each.cut + each.filtered + each.refused, each.n) for name, each in endings.items()
        },
        "cut_prompts": {name: (each.cut_prompts, each.n) for name, each in endings.items()},
    }
    for code, counts in faults.items():
        if found := _shares({name: each for name, each in counts.items() if each[0]}):
            yield {"code": code, "agents": found}
    late = [each.overruns / each.n for each in agents.values()]
    if late and max(late) - min(late) >= VISIBLE_OVERRUNS:
        named = _shares({name: (each.overruns, each.n) for name, each in agents.items()})
        yield {"code": "visible_speed_while_blind"} if is_blind else {"code": "visible_speed", "agents": named}


def _about_grids(results: Results) -> Iterator[Notice]:
    """An item that clearly runs against the others was probably meant to be reversed, or not to be."""
    for name, grid in results.reliability.items():
        occasion = grid.fullest()
        chance = 2 / math.sqrt(occasion.raters)
        if items := [item for item, each in occasion.items.items() if (each.rest_correlation or 0) < -chance]:
            yield {"code": "contrary_items", "question": name, "items": items}


def _about_question(key: str, findings: Findings, results: Results) -> Iterator[Notice]:
    if findings.missing:
        yield {"code": "missing_scores", "question": key, "count": findings.missing}
    named = sum(agent.summary.n for agent in findings.agents.values()) if isinstance(findings, ScoreFindings) else 0
    if 0 < named < findings.n:
        yield {"code": "no_agent", "question": key, "count": findings.n - named}
    fragile = _is_fragile(findings.tests(), {name: each.tests() for name, each in findings.sensitivity.items()})
    if (primary := results.primary) and primary.test and primary.question == key:
        fragile |= _is_fragile([primary.test], {name: [test] for name, test in primary.sensitivity.items()})
    if fragile:
        yield {"code": "fragile", "question": key}
    if any(test.fixed_order for test in findings.comparisons):
        yield {"code": "fixed_order", "question": key}


def _about_order(results: Results) -> Iterator[Notice]:
    """With Bonferroni's correction, or a long questionnaire would usually get a warning by chance."""
    least: list[tuple[str, float]] = []
    for _section, key, findings in results.findings():
        ps = (test.p if test.p_holm is None else test.p_holm for test in _tests_of_order(findings) if test)
        if tested := [p for p in ps if p is not None]:
            least.append((key, min(tested)))
    for key, p in least:
        if p < LEVEL / len(least):
            yield {"code": "order_effect", "question": key}


def _tests_of_order(findings: Findings) -> Iterable[Test | None]:
    match findings:
        case ScoreFindings():
            return [findings.order_effect]
        case PairFindings():
            return [findings.first_shown]
        case IdentificationFindings():
            return findings.positions
    return []


def _is_fragile(tests: Iterable[Contrast], samples: Mapping[str, Iterable[Contrast]]) -> bool:
    verdicts = _verdicts(tests)
    others = [_verdicts(each) for name, each in samples.items() if not name.startswith(NARROWER)]
    return any(other.get(subject, verdict) != verdict for other in others for subject, verdict in verdicts.items())


def _verdicts(tests: Iterable[Contrast]) -> dict[tuple[str, ...], str | None]:
    """For each comparison that could be tested: who is ahead, or None for no difference."""
    tested = (test for test in tests if test.differs() is not None)
    return {test.subject(): test.ranking()[0] if test.differs() else None for test in tested}
