"""The section about one question's scores."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.estimators.inference import Bounds
from annotations.stats.records import Comparison, Means, Results, ScoreFindings, Summary, Test, Trend
from evalsite.results.report import plots
from evalsite.results.report.blocks import Block, Grid, Plot, Text
from evalsite.results.report.numbers import ci_heading, estimate, fine, interval, number, p_value, pair, with_interval
from evalsite.results.report.prose import run_on
from evalsite.results.report.sections import comparisons
from evalsite.results.report.sections.agreement import agreement

Bins = dict[str, str]  # what each score is counted under


def scores(title: str, findings: ScoreFindings, found: Results) -> Iterator[Block]:
    if not findings.n:
        yield Text(_("There is no score to analyze."))
        return
    agents, bins = _ranked(findings.agents) or _overall(findings.summary), _bins(findings)
    measure, scale = (_("Mean z-score"), None) if found.z_scores else (_("Mean"), findings.scale)
    pooled = "%(title)s"
    for grid in comparisons.primary(title, findings, found):
        pooled = _("%(title)s in all sessions")  # or these means would be taken for those of the primary test
        if found.primary and isinstance(test := found.primary.test, Comparison):
            yield from (replace(_differences([test]), caption=grid.caption), grid)
    for block in (*_means(title, findings, agents, measure, scale), *_comparisons(title, findings, found)):
        yield block if isinstance(block, Text) else replace(block, caption=pooled % {"title": block.caption})
    if findings.ordinal:
        yield _ordinal(title, findings, found)
    yield from _distribution(title, agents, bins)
    if len(findings.sessions) > 1:
        yield from _sessions(title, findings, list(agents), measure, scale, bins)
        yield from comparisons.by_session(title, findings, found)
    if findings.trend:
        yield _trend(title, findings.trend, found)
    if order := findings.order_effect:
        row = [_("Each place later in a session"), *estimate(order), p_value(order.p)]
        caption = comparisons.explored(_("%(title)s: the effect of order") % {"title": title}, found)
        yield Grid(caption, ["", _("Change in score"), ci_heading(), "p"], [row])
    yield from agreement(title, findings.agreement)
    yield from comparisons.sensitivity(title, findings, found)


def _ranked(agents: Mapping[str, Means]) -> dict[str, Means]:
    """Two stay in the order of their difference."""
    ranking = sorted(agents.items(), key=lambda each: -round(each[1].adjusted_mean or 0, 9))
    return dict(ranking if len(agents) > 2 else agents)


def _overall(summary: Summary) -> dict[str, Means]:
    return {_("Overall"): Means(summary, summary.mean, summary.ci)}


def _point(means: Means) -> plots.Point:
    plain = means.adjusted_mean is None
    return (means.summary.mean, means.summary.ci) if plain else (means.adjusted_mean, means.adjusted_ci)


def _is_adjusted(means: Means) -> bool:
    return number(_point(means)[0]) != number(means.summary.mean)


def _mean_headings(measure: str, with_plain: bool) -> list[str]:
    if with_plain:
        return ["n", _("Raters"), _("Adjusted mean"), ci_heading(), _("As given")]
    return ["n", _("Raters"), measure, ci_heading()]


def _mean_cells(means: Means, with_plain: bool) -> list[object]:
    summary, (value, ends) = means.summary, _point(means)
    adjusted = with_interval(value, ends, None if ends else summary.note)
    return [f"{summary.n:,}", summary.raters, *adjusted, *[number(summary.mean)] * with_plain]


def _means(
    title: str, findings: ScoreFindings, agents: dict[str, Means], measure: str, scale: Bounds | None
) -> Iterator[Block]:
    is_adjusted = any(map(_is_adjusted, agents.values()))
    points = {name: _point(each) for name, each in agents.items()}
    label = _("Adjusted mean") if is_adjusted else measure
    yield Plot(_("Means with confidence intervals"), partial(plots.intervals, points, label, None, scale))
    notes = []
    if is_adjusted:
        notes.append(_("The tests compare the adjusted means. The mean as given counts every rating alike."))
        notes += comparisons.adjustments([findings])
        if findings.model == "repeated":
            notes.append(_("Where people left, their earlier scores are allowed for."))
    if findings.missing:
        notes.append(_("Missing scores: %(count)d.") % {"count": findings.missing})
    yield Grid(
        _("%(title)s: scores") % {"title": title},
        [_("Agent"), *_mean_headings(measure, is_adjusted), "SD"],
        [[name, *_mean_cells(each, is_adjusted), number(each.summary.sd)] for name, each in agents.items()],
        run_on(notes),
    )


def _differences(tests: list[Comparison]) -> Plot:
    points, people = {pair(test): (test.difference, test.ci) for test in tests}, [test.by_person for test in tests]
    if any(map(len, people)):
        caption = _("Differences with confidence intervals; each dot is one person's difference")
    else:
        caption = _("Differences with confidence intervals")
    return Plot(caption, partial(plots.differences, points, people, _("Difference")))


def _comparisons(title: str, findings: ScoreFindings, found: Results) -> Iterator[Block]:
    yield from comparisons.generality(findings)
    yield from comparisons.of_factors(title, findings, found)
    if not (tests := findings.comparisons):
        return
    if len(tests) <= plots.MAX_PAIRS:
        yield _differences(tests)
    header = [_("Pair"), _("Difference"), ci_heading(), "d", ci_heading(), "df", "p", _("Holm's p")]
    rows = [
        [
            *(pair(test), *estimate(test), number(test.effect_size), interval(test.effect_size_ci)),
            *(number(test.df, 1), p_value(test.p), p_value(test.p_holm)),
        ]
        for test in tests
    ]
    note = _("d is the difference over the pooled SD of single ratings.")
    yield comparisons.with_verdicts(
        Grid(_("%(title)s: differences") % {"title": title}, header, rows, note), tests, found
    )


def _odds(log_odds: float | None) -> str:
    return number(None if log_odds is None else math.exp(min(log_odds, 20)))


def _ordinal(title: str, findings: ScoreFindings, found: Results) -> Grid:
    return Grid(
        comparisons.explored(_("%(title)s: the ordinal model") % {"title": title}, found),
        [_("Pair"), *comparisons.headings(_("Odds ratio"))],
        [[pair(test), *comparisons.cells(test, _odds)] for test in findings.ordinal],
        _("Above 1, the first agent has the higher scores. This does not take the scale's points as evenly spaced."),
    )


def _bins(findings: ScoreFindings) -> Bins:
    """Every point of a short scale, whether or not anyone chose it. Else round ranges, which hold their lower end."""
    given = list(findings.summary.distribution)
    low, high = findings.scale or (float(given[0]), float(given[-1]))
    if high - low < plots.MAX_POINTS and not any(float(score) % 1 for score in given):
        return {str(point): str(point) for point in range(math.ceil(low), int(high) + 1)}
    if len(given) <= plots.MAX_POINTS and (low, high) == (float(given[0]), float(given[-1])):
        return {score: f"{float(score):g}" for score in given}
    unit = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(unit * times for times in (1, 2, 5, 10) if (high - low) / (unit * times) <= 6)
    places = range(math.floor(round(low / step, 9)), math.ceil(round(high / step, 9)))
    labels = {at: f"{at * step:g}–{(at + 1) * step:g}" for at in places}
    under = {score: labels[min(math.floor(round(float(score) / step, 9)), places[-1])] for score in given}
    return {label: label for label in labels.values()} | under


def _counts(summary: Summary, bins: Bins) -> list[int]:
    counts = dict.fromkeys(bins.values(), 0)
    for score, count in summary.distribution.items():
        counts[bins[score]] += count
    return list(counts.values())


def _distribution(title: str, agents: dict[str, Means], bins: Bins) -> Iterator[Block]:
    parts = list(dict.fromkeys(bins.values()))
    counts = {name: _counts(each.summary, bins) for name, each in agents.items()}
    shares = {name: [100 * count / sum(own) for count in own] for name, own in counts.items()}
    yield Plot(_("Distribution of scores"), partial(plots.stacks, shares, parts, "%", is_scale=True))
    rows = [[name, *own] for name, own in counts.items()]
    yield Grid(_("%(title)s: how often each score was given") % {"title": title}, [_("Agent"), *parts], rows)


def _sessions(
    title: str, findings: ScoreFindings, names: list[str], measure: str, scale: Bounds | None, bins: Bins
) -> Iterator[Block]:
    series: dict[str, dict[str, Means]] = {name: {} for name in names}
    for label, session in findings.sessions.items():
        for name, means in (session.agents or _overall(session.summary)).items():
            series.setdefault(name, {})[label] = means
    is_adjusted = any(_is_adjusted(each) for own in series.values() for each in own.values())
    points = {name: {at: _point(each) for at, each in own.items()} for name, own in series.items()}
    labels = _("Session"), _("Adjusted mean") if is_adjusted else measure
    yield Plot(_("By session"), partial(plots.lines, points, list(findings.sessions), labels, scale))
    rows = [
        [name, label, *_mean_cells(each, is_adjusted), " / ".join(map(str, _counts(each.summary, bins)))]
        for name, own in series.items()
        for label, each in own.items()
    ]
    header = [_("Agent"), _("Session"), *_mean_headings(measure, is_adjusted), " / ".join(dict.fromkeys(bins.values()))]
    yield Grid(_("%(title)s: by session") % {"title": title}, header, rows, labels=2)


def _trend(title: str, trend: Trend, found: Results) -> Grid:
    tests: list[tuple[str, Test]] = [(_("Overall"), trend)]
    tests += trend.agents.items() if len(trend.agents) > 1 else []
    tests += [(pair(test), test) for test in trend.comparisons]
    return Grid(
        comparisons.explored(_("%(title)s: the trend over sessions") % {"title": title}, found),
        ["", *comparisons.headings(_("Change per session"))],
        [[name, *comparisons.cells(test, fine)] for name, test in tests],
        _("This allows for people who left because of scores that they gave, but not of scores that they never gave."),
    )
