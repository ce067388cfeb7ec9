"""The one test that a study was run for."""

from collections.abc import Mapping
from dataclasses import replace

from annotations.stats.answers.looks import Sequential
from annotations.stats.answers.outcomes import Outcome
from annotations.stats.design import RATERS
from annotations.stats.estimators.inference import LEVEL, TOO_FEW, Estimate
from annotations.stats.plan import Primary
from annotations.stats.records import Contrast, Equivalence, Findings, PrimaryResult, Sample, Size, Test
from annotations.stats.sessions import session_numbers


def untested(primary: Primary, size: Size | None) -> PrimaryResult:
    return PrimaryResult(
        question=primary.question,
        a=primary.a,
        b=primary.b,
        sessions=list(primary.sessions) if primary.sessions else None,
        factor=primary.factor,
        margin=primary.margin,
        interim=bool(size and not size.is_reached),
    )


def with_test(
    result: PrimaryResult,
    findings: Findings,
    outcome: Outcome,
    others: Mapping[str, Outcome],
    size: Size | None,
    is_closed: bool,
) -> PrimaryResult:
    """Where the test is one of the comparisons in `findings`, that one is marked, and made sequential if need be."""
    labels = _labels(result, findings)
    main: Sample
    if labels is None:
        main, checks = findings, findings.sensitivity
    else:
        main = findings.sessions[labels[0]] if len(labels) == 1 else outcome.sample(labels)
        checks = {name: each.sample(labels) for name, each in others.items()}
    if not (test := _of_pair(main, result)):
        return result
    sensitivity = {name: found for name, each in checks.items() if (found := _of_pair(each, result))}
    for each in (test, *sensitivity.values()):
        each.exploratory = False
        if size and result.interim:
            each.estimate = _at_a_look(each.estimate, size, findings)
    equivalence = None
    if result.margin:
        equivalence = Equivalence(test.estimate.interval(2 * LEVEL), test.estimate.p_within(result.margin))
    fixed_size = None
    if size and result.interim and is_closed and size.begun == size.done:
        fixed_size = Test(estimate=test.estimate.at_fixed_size())
    return replace(result, test=test, sensitivity=sensitivity, equivalence=equivalence, fixed_size=fixed_size)


def _labels(result: PrimaryResult, findings: Findings) -> list[str] | None:
    """Those of the named sessions that have answers. None if that is all of them."""
    if not result.sessions:
        return None
    numbers = session_numbers(findings.sessions) or {}
    labels = [label for label, number in numbers.items() if number in result.sessions]
    return None if sum(findings.sessions[label].n for label in labels) == findings.n else labels


def _of_pair(sample: Sample, result: PrimaryResult) -> Contrast | None:
    tests = sample.comparisons
    if result.factor:
        tests = sample.factors[result.factor].comparisons if result.factor in sample.factors else []
    return next((test for test in tests if {test.a, test.b} == {result.a, result.b}), None)


def _at_a_look(estimate: Estimate, size: Size, findings: Findings) -> Estimate:
    # A result for the first few people alone answers another question than the one that more people will answer.
    if RATERS in estimate.given and findings.topic.rated_by == "participants":
        return Estimate(estimate.value, note=TOO_FEW, null=estimate.null)
    return Sequential.of(estimate, max(1, size.begun) / size.planned)
