"""The section about one question's scores."""

import math
from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.inference import Figures
from evalsite.results.report import contrasts, plots
from evalsite.results.report.agreement import agreement
from evalsite.results.report.blocks import Block, Grid, Plot, Text
from evalsite.results.report.figures import ci_heading, estimate, fine, number, p_value, pair

MAX_POINTS = 11  # of a distribution, beyond which scores are put into bins


def scores(title: str, figures: Figures, found: Figures) -> Iterator[Block]:
    if not figures["n"]:
        yield Text(_("There is no score to analyze."))
        return
    agents, named = figures["agents"] or {_("Overall"): figures}, {"title": title}
    measure = _("Mean z-score") if found["z_scores"] else _("Mean")
    points = {name: (agent["mean"], agent["ci"]) for name, agent in agents.items()}
    yield Plot(_("Means with confidence intervals"), partial(plots.intervals, points, measure))
    yield Grid(
        _("%(title)s: scores") % named,
        [_("Agent"), "n", _("Raters"), measure, ci_heading(), "SD"],
        [
            [name, f"{agent['n']:,}", agent["raters"], *estimate(agent, "mean"), number(agent["sd"])]
            for name, agent in agents.items()
        ],
        _("Missing scores: %(count)d.") % {"count": figures["missing"]} if figures["missing"] else "",
    )
    yield from contrasts.generality(figures)
    if tests := figures["comparisons"]:
        yield contrasts.with_roles(_comparisons(title, figures), tests)
    bins = _bins(figures)
    yield from _distribution(title, agents, bins)
    if len(figures["sessions"]) > 1:
        yield from _sessions(title, figures, measure, bins)
    if figures["trend"]:
        yield _trend(title, figures["trend"], found)
    if order := figures["order_effect"]:
        row = [_("Each place later in a session"), *estimate(order, "slope"), p_value(order["p"])]
        caption = contrasts.explored(_("%(title)s: the effect of order") % named, found)
        yield Grid(caption, ["", _("Change in score"), ci_heading(), "p"], [row])
    yield from agreement(title, figures)
    yield from contrasts.sensitivity(title, figures, found)


def _comparisons(title: str, figures: Figures) -> Grid:
    tests, means = figures["comparisons"], {name: agent["mean"] for name, agent in figures["agents"].items()}
    notes = [_("d is the difference over the pooled SD of single ratings.")]
    if any(test["paired"] for test in tests):
        notes.append(_("Paired tests use the people who rated both agents."))
    if any(abs(test["difference"] - means[test["a"]] + means[test["b"]]) > 0.005 for test in tests):
        notes.append(_("Each person counts once in a difference, so it is not exactly that of the means above."))
    return Grid(
        _("%(title)s: differences") % {"title": title},
        [_("Pair"), _("Difference"), ci_heading(), "d", "df", "p", _("Holm's p")],
        [
            [
                *(pair(test), *estimate(test, "difference"), number(test["effect_size"]), number(test["df"], 1)),
                *(p_value(test["p"]), p_value(test["p_holm"])),
            ]
            for test in tests
        ],
        " ".join(notes),
    )


def _bins(figures: Figures) -> dict[str, str]:
    """What each score is counted under: itself or, if there are many, a round range that holds its lower end."""
    given = list(figures["distribution"])
    if len(given) <= MAX_POINTS:
        return dict(zip(given, given, strict=True))
    low, high = float(given[0]), float(given[-1])
    unit = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(unit * times for times in (1, 2, 5, 10) if (high - low) / (unit * times) <= 6)
    places = (min(math.floor(round(float(score) / step, 9)), math.ceil(high / step) - 1) for score in given)
    return {score: f"{at * step:g}–{(at + 1) * step:g}" for score, at in zip(given, places, strict=True)}


def _counts(summary: Figures, bins: dict[str, str]) -> list[int]:
    counts = dict.fromkeys(bins.values(), 0)
    for score, count in summary["distribution"].items():
        counts[bins[score]] += count
    return list(counts.values())


def _distribution(title: str, agents: dict[str, Figures], bins: dict[str, str]) -> Iterator[Block]:
    parts = list(dict.fromkeys(bins.values()))
    shares = {name: [100 * count / agent["n"] for count in _counts(agent, bins)] for name, agent in agents.items()}
    yield Plot(_("Distribution of scores"), partial(plots.stacks, shares, parts, "%", is_scale=True))
    rows = [[name, *_counts(agent, bins)] for name, agent in agents.items()]
    yield Grid(_("%(title)s: how often each score was given") % {"title": title}, [_("Agent"), *parts], rows)


def _sessions(title: str, figures: Figures, measure: str, bins: dict[str, str]) -> Iterator[Block]:
    series: dict[str, dict[str, Figures]] = {name: {} for name in figures["agents"]}
    for label, session in figures["sessions"].items():
        for name, summary in (session["agents"] or {_("Overall"): session}).items():
            series.setdefault(name, {})[label] = summary
    points = {name: {at: (each["mean"], each["ci"]) for at, each in own.items()} for name, own in series.items()}
    yield Plot(_("By session"), partial(plots.lines, points, list(figures["sessions"]), _("Session"), measure))
    rows = [
        [
            name,
            label,
            f"{each['n']:,}",
            each["raters"],
            *estimate(each, "mean"),
            " / ".join(map(str, _counts(each, bins))),
        ]
        for name, own in series.items()
        for label, each in own.items()
    ]
    header = [
        _("Agent"),
        _("Session"),
        "n",
        _("Raters"),
        measure,
        ci_heading(),
        " / ".join(dict.fromkeys(bins.values())),
    ]
    yield Grid(_("%(title)s: by session") % {"title": title}, header, rows, labels=2)


def _trend(title: str, trend: Figures, found: Figures) -> Grid:
    slopes = {_("Overall"): trend} | (trend["agents"] if len(trend["agents"]) > 1 else {})
    tests = [(name, "slope", each) for name, each in slopes.items()]
    tests += [(pair(test), "difference", test) for test in trend["comparisons"]]
    return Grid(
        contrasts.explored(_("%(title)s: the trend over sessions") % {"title": title}, found),
        ["", _("Change per session"), ci_heading(), "p", _("Holm's p")],
        [
            [name, *estimate(each, key, fine), p_value(each["p"]), p_value(each.get("p_holm"))]
            for name, key, each in tests
        ],
        _("From the change within each person, so that who leaves does not make a trend."),
    )
