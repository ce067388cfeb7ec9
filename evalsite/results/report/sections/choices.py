"""The sections about line-ups, pairs and questions with options."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.records import Counts, IdentificationFindings, OptionFindings, PairFindings, Results, Wins
from evalsite.results.report import plots
from evalsite.results.report.blocks import Block, Grid, Plot
from evalsite.results.report.numbers import ci_heading, estimate, number, p_value, pair, percent
from evalsite.results.report.prose import run_on
from evalsite.results.report.sections import comparisons, leaderboard
from evalsite.results.report.sections.agreement import agreement

RATES = (0, 1)


def identification(title: str, findings: IdentificationFindings, found: Results) -> Iterator[Block]:
    agents, overall, named = findings.agents, {_("Overall"): findings.overall}, {"title": title}
    points = {name: (each.accuracy, each.ci) for name, each in (agents or overall).items()}
    caption = _("Accuracy with confidence intervals; the dashed line is chance")
    yield Plot(caption, partial(plots.intervals, points, _("Accuracy"), findings.overall.chance, RATES))
    yield from comparisons.primary(title, findings, found, percent)
    yield Grid(
        comparisons.explored(_("%(title)s: accuracy against chance") % named, found),
        [_("Agent"), _("Correct"), _("Chance"), *comparisons.headings(_("Accuracy")), _("Confidence")],
        [
            [
                *(name, f"{each.correct}/{each.n}", percent(each.chance)),
                *(*comparisons.cells(each, percent), number(each.confidence, 1)),
            ]
            for name, each in (*agents.items(), *([] if len(agents) == 1 else overall.items()))
        ],
    )
    yield from comparisons.generality(findings)
    yield from _differences(title, findings, found, _("In percentage points of accuracy above chance."))
    yield from comparisons.by_session(title, findings, found, percent)
    yield Grid(
        comparisons.explored(_("%(title)s: position bias") % named, found),
        [_("Position"), _("Chosen"), _("Held the target"), *comparisons.headings(_("Bias"))],
        [[each.position, each.chosen, each.target, *comparisons.cells(each, percent)] for each in findings.positions],
    )
    yield from comparisons.sensitivity(title, findings, found, percent)


def pairwise(title: str, findings: PairFindings, found: Results) -> Iterator[Block]:
    tests, named = findings.comparisons, {"title": title}
    points = {pair(test): (test.win_rate, test.ci) for test in tests}
    caption = _("The first agent's win rate, with confidence intervals")
    yield from comparisons.primary(title, findings, found, percent)
    yield from leaderboard.leaderboard(title, findings, found)
    if len(tests) <= plots.MAX_PAIRS:
        yield Plot(caption, partial(plots.intervals, points, _("Win rate"), 0.5, RATES))
    rows = [[pair(test), *_record(test), p_value(test.p), p_value(test.p_holm)] for test in tests]
    note = _("Of the first agent of each pair. A tie is half a win.")
    if findings.votes < findings.n:
        several = _("A vote among several sides counts for the winner against each other side (%(count)d votes).")
        note = run_on([note, several % {"count": findings.votes}])
    grid = Grid(_("%(title)s: pairs") % named, [_("Pair"), *_record_headings(), "p", _("Holm's p")], rows, note)
    yield comparisons.with_verdicts(grid, tests, found)
    yield from comparisons.generality(findings)
    rows = [[name, *_record(each)] for name, each in findings.agents.items()]
    yield Grid(_("%(title)s: agents") % named, [_("Agent"), *_record_headings()], rows)
    yield from comparisons.by_session(title, findings, found, percent)
    if first := findings.first_shown:
        row = [_("The side shown first"), *_record(first), p_value(first.p)]
        caption = comparisons.explored(_("%(title)s: position bias") % named, found)
        yield Grid(caption, ["", *_record_headings(), "p"], [row])
    yield from comparisons.sensitivity(title, findings, found, percent)


def options(title: str, findings: OptionFindings, found: Results) -> Iterator[Block]:
    overall = {_("Overall"): Counts(findings.n, findings.distribution)}
    groups = [*findings.agents.items(), *overall.items()]
    yield _shares(findings.options, findings.agents or overall)
    rows = [
        [option, *(share(each.distribution.get(option, 0), each.n) for _name, each in groups)]
        for option in findings.options
    ]
    yield Grid(_("%(title)s: answers") % {"title": title}, [_("Answer"), *(name for name, _each in groups)], rows)
    if findings.comparisons:
        yield from comparisons.generality(findings)
    yield from _differences(title, findings, found, _("In percentage points of those who gave this answer."))
    yield from comparisons.by_session(title, findings, found, percent)
    yield from agreement(title, findings.agreement)
    yield from comparisons.sensitivity(title, findings, found, percent)


def share(count: int, whole: int) -> str:
    return f"{count} ({percent(count / whole)})"


def _shares(options: list[str], groups: dict[str, Counts]) -> Plot:
    shares = {name: [100 * each.distribution.get(one, 0) / each.n for one in options] for name, each in groups.items()}
    return Plot(_("Shares of the answers"), partial(plots.bars, shares, options, "%"))


def _differences(
    title: str, findings: IdentificationFindings | OptionFindings, found: Results, note: str
) -> Iterator[Block]:
    """With the two rates that each test compared, which are adjusted as means are."""
    yield from comparisons.of_factors(title, findings, found, percent)
    if tests := findings.comparisons:
        rows = [
            [pair(test), " − ".join(map(percent, test.adjusted_means.values())), *comparisons.cells(test, percent)]
            for test in tests
        ]
        header = [_("Pair"), _("Compared"), *comparisons.headings(_("Difference"))]
        grid = Grid(_("%(title)s: differences") % {"title": title}, header, rows, note)
        yield comparisons.with_verdicts(grid, tests, found)


def _record_headings() -> list[str]:
    return [_("Wins"), _("Ties"), _("Losses"), _("Win rate"), ci_heading()]


def _record(record: Wins) -> list[object]:
    return [record.wins, record.ties, record.losses, *estimate(record, percent)]
