"""Holm's correction."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from annotations.stats.records import Results, Test


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """For the family of those that could be tested. statsmodels' collects garbage at each call, which takes 40 ms."""
    ranked = sorted((p, place) for place, p in enumerate(ps) if p is not None)
    steps = accumulate((min(1.0, p * (len(ranked) - rank)) for rank, (p, _place) in enumerate(ranked)), max)
    adjusted = {place: step for (_p, place), step in zip(ranked, steps, strict=True)}
    return [adjusted.get(place) for place in range(len(ps))]


def correct(family: Iterable[Test]) -> None:
    tests = list(family)
    for test, p in zip(tests, holm([test.p for test in tests]), strict=True):
        test.p_holm = p


def correct_comparisons(results: Results) -> None:
    """Within each question, and then over the exploratory comparisons of all questions, which verdicts rest on."""
    exploratory = []
    for _section, _key, findings in results.findings():
        for family in findings.families():
            correct(family)
        exploratory += [test for test in findings.tests() if test.exploratory]
    for test, p in zip(exploratory, holm([test.p for test in exploratory]), strict=True):
        test.p_holm_all = p
