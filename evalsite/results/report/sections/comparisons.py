"""Tables about tests between agents, whatever was measured."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.estimators.inference import TOO_FEW
from annotations.stats.records import Comparison, Contrast, Findings, Results, Test
from evalsite.results.report import plots, verdicts
from evalsite.results.report.blocks import Block, Grid, Plot, Text
from evalsite.results.report.numbers import NONE, Format, ci_heading, estimate, number, p_value, pair
from evalsite.results.report.prose import enumerated, run_on


def explored(caption: str, found: Results) -> str:
    return _("%(caption)s (exploratory)") % {"caption": caption} if found.primary else caption


def cells(test: Test, write: Format = number) -> list[str]:
    """The cells under `headings`."""
    return [*estimate(test, write), p_value(test.p), p_value(test.p_holm)]


def headings(value: str) -> list[str]:
    return [value, ci_heading(), "p", _("Holm's p")]


def with_verdicts(grid: Grid, tests: Sequence[Contrast], found: Results) -> Grid:
    """Adds what the summary goes by: the correction over all questions, and which test is the primary one."""
    columns: dict[str, Callable[[Contrast], str]] = {}
    if len(verdicts.exploratory(found)) > sum(test.exploratory and test.p is not None for test in tests):
        columns[_("Over all questions")] = lambda test: p_value(test.p_holm_all)
    if found.primary:
        columns[_("Role")] = role
    rows = [[*row, *(cell(test) for cell in columns.values())] for row, test in zip(grid.rows, tests, strict=True)]
    return replace(grid, header=[*grid.header, *columns], rows=rows)


def of_factors(title: str, findings: Findings, found: Results, write: Format = number) -> Iterator[Block]:
    if not (tests := findings.effects()):
        return
    if write is number and len(tests) <= plots.MAX_PAIRS:
        points = {pair(test): (test.difference, test.ci) for test in tests}
        caption = _("Main effects and interactions with confidence intervals")
        yield Plot(caption, partial(plots.intervals, points, _("Difference"), 0))
    rows = [[pair(test), " − ".join(map(write, _means(test).values())) or NONE, *cells(test, write)] for test in tests]
    notes = [_("A level is the mean of its agents, each of which counts equally.")]
    if findings.interactions:
        notes.append(_("An interaction is how much the first difference changes with the second factor."))
    header = [_("Effect"), _("Compared"), *headings(_("Difference"))]
    grid = Grid(_("%(title)s: main effects and interactions") % {"title": title}, header, rows, run_on(notes))
    yield with_verdicts(grid, tests, found)


def role(test: Contrast) -> str:
    return _("exploratory") if test.exploratory else _("primary")


def primary(title: str, findings: Findings, found: Results, write: Format = number) -> Iterator[Grid]:
    if not (found.primary and (test := found.primary.test) and verdicts.has_primary_apart(findings, found)):
        return
    samples = {_("As reported"): test} | {sample_name(key): each for key, each in found.primary.sensitivity.items()}
    rows = [
        [name, *map(write, _means(each).values()), *estimate(each, write), p_value(each.p)]
        for name, each in samples.items()
    ]
    caption = _("%(title)s: the primary test") % {"title": verdicts.in_sessions(title, found.primary.sessions)}
    yield Grid(
        caption, [_("Rows"), *_means(test), _("Difference") if _means(test) else pair(test), ci_heading(), "p"], rows
    )


def _means(test: Contrast) -> dict[str, float]:
    return test.adjusted_means if isinstance(test, Comparison) else {}


def by_session(title: str, findings: Findings, found: Results, write: Format = number) -> Iterator[Grid]:
    tests = [(label, test) for label, session in findings.sessions.items() for test in session.tests()]
    if len(findings.sessions) > 1 and tests:
        with_roles = bool(found.primary)
        rows = [[pair(test), label, *cells(test, write), *[role(test)] * with_roles] for label, test in tests]
        header = [_("Pair"), _("Session"), *headings(_("Estimate")), *[_("Role")] * with_roles]
        caption = _("%(title)s: comparisons in each session") % {"title": title}
        yield Grid(caption, header, _by_pair(rows), labels=2)


def _by_pair(rows: list[list[str]]) -> list[list[str]]:
    """The rows of each pair together, with the pairs in the order in which they first come."""
    places = {name: place for place, name in enumerate(dict.fromkeys(row[0] for row in rows))}
    return sorted(rows, key=lambda row: places[row[0]])


def sample_name(key: str) -> str:
    names = {
        "with_excluded": _("With the excluded"),
        "finishers_only": _("Finishers only"),
        "without_flagged": _("Without flagged replies"),
        "first_versions": _("Each agent's first version only"),
        "these_scenarios": _("For these scenarios only"),
        "these_personas": _("For these personas only"),
        "these_raters": _("For these raters only"),
    }
    return names[key]


def sensitivity(title: str, findings: Findings, found: Results, write: Format = number) -> Iterator[Grid]:
    samples = {_("As reported"): findings, **{sample_name(key): each for key, each in findings.sensitivity.items()}}
    rows = [
        [pair(test), name, f"{sample.n:,}", *cells(test, write)]
        for name, sample in samples.items()
        for test in sample.tests()
    ]
    if len(samples) > 1 and rows:
        header = [_("Pair"), _("Rows"), "n", *headings(_("Estimate"))]
        caption = explored(_("%(title)s: how much other choices matter") % {"title": title}, found)
        yield Grid(caption, header, _by_pair(rows), labels=2)


def generality(findings: Findings) -> Iterator[Text]:
    """Which design was recognized, since a missing column would make every interval too narrow."""
    design = _("The design has: %(factors)s.") % {"factors": verdicts.counted(findings.design)}
    sentences = list(verdicts.scope(findings.comparisons, findings)) or [design]
    if findings.independent_items:
        sentences.append(_("If several items are from one chat, add the column `conversation`."))
    if any(test.note == TOO_FEW for test in findings.comparisons):
        sentences.append(
            _(
                "A test needs three of each for each agent and five in all, or a few raters who rated both agents. If "
                "ids start again for each person, make them unique or add the column `participant`."
            )
        )
    yield Text(run_on(sentences))


def adjustments(questions: Sequence[Findings]) -> Iterator[str]:
    names = {
        "session": _("the session"),
        "baseline": _("the answer from before any chat"),
        "strata": _("the strata of the allocation"),
        "raters": _("the raters' leniency"),
        "order": _("the order of the agents"),
    }
    if used := [name for key, name in names.items() if any(key in each.adjusted_for for each in questions)]:
        yield _("Means were adjusted for %(terms)s.") % {"terms": enumerated(used)}
