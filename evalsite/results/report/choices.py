"""The sections about line-ups, pairs and questions with options."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.inference import Figures
from evalsite.results.report import contrasts, plots
from evalsite.results.report.agreement import agreement
from evalsite.results.report.blocks import Block, Grid, Plot
from evalsite.results.report.figures import ci_heading, estimate, number, p_value, pair, percent


def identification(title: str, figures: Figures, found: Figures) -> Iterator[Block]:
    agents, named = figures["agents"], {"title": title}
    points = {name: (each["accuracy"], each["ci"]) for name, each in (agents or {_("Overall"): figures}).items()}
    caption = _("Accuracy with confidence intervals; the dashed line is chance")
    yield Plot(caption, partial(plots.intervals, points, _("Accuracy"), figures["chance"]))
    yield Grid(
        contrasts.explored(_("%(title)s: accuracy against chance") % named, found),
        [_("Agent"), _("Correct"), _("Accuracy"), ci_heading(), _("Chance"), "p", _("Holm's p"), _("Confidence")],
        [
            [
                *(
                    name,
                    f"{each['correct']}/{each['n']}",
                    *estimate(each, "accuracy", percent),
                    percent(each["chance"]),
                ),
                *(p_value(each["p"]), p_value(each.get("p_holm")), number(each["confidence"], 1)),
            ]
            for name, each in (*agents.items(), *([] if len(agents) == 1 else [(_("Overall"), figures)]))
        ],
    )
    yield from contrasts.generality(figures)
    if tests := figures["comparisons"]:
        rows = [[pair(test), *_tested(test, "difference")] for test in tests]
        header = [_("Pair"), _("Difference"), ci_heading(), "p", _("Holm's p")]
        note = _("In percentage points of accuracy above chance.")
        yield contrasts.with_roles(Grid(_("%(title)s: differences") % named, header, rows, note), tests)
    yield Grid(
        contrasts.explored(_("%(title)s: position bias") % named, found),
        [_("Position"), _("Chosen"), _("Held the target"), _("Bias"), ci_heading(), "p", _("Holm's p")],
        [[each["position"], each["chosen"], each["target"], *_tested(each, "bias")] for each in figures["positions"]],
    )
    yield from contrasts.sensitivity(title, figures, found, percent)


def pairwise(title: str, figures: Figures, found: Figures) -> Iterator[Block]:
    agents, tests, named = figures["agents"], figures["comparisons"], {"title": title}
    record = [_("Wins"), _("Ties"), _("Losses"), _("Win rate"), ci_heading()]
    points = {pair(test): (test["win_rate"], test["ci"]) for test in tests}
    yield Plot(
        _("The first agent's win rate, with confidence intervals"), partial(plots.intervals, points, _("Win rate"), 0.5)
    )
    rows = [[pair(test), *_record(test), p_value(test["p"]), p_value(test["p_holm"])] for test in tests]
    note = _("Of the first agent of each pair. A tie is half a win.")
    grid = Grid(_("%(title)s: pairs") % named, [_("Pair"), *record, "p", _("Holm's p")], rows, note)
    yield contrasts.with_roles(grid, tests)
    yield from contrasts.generality(figures)
    strengths = {name: (each["bradley_terry"]["score"], each["bradley_terry"]["ci"]) for name, each in agents.items()}
    if exists := all(score is not None for score, _ci in strengths.values()):
        yield Plot(
            _("Bradley-Terry scores with confidence intervals"), partial(plots.intervals, strengths, _("Log-odds"), 0)
        )
    yield Grid(
        _("%(title)s: agents") % named,
        [_("Agent"), *record, "Bradley-Terry", ci_heading()],
        [[name, *_record(each), *estimate(each["bradley_terry"], "score")] for name, each in agents.items()],
        "" if exists else _("Bradley-Terry scores do not exist while some agents have never lost to the others."),
    )
    if first := figures["first_shown"]:
        row = [_("The side shown first"), *_record(first), p_value(first["p"])]
        yield Grid(contrasts.explored(_("%(title)s: position bias") % named, found), ["", *record, "p"], [row])
    yield from contrasts.sensitivity(title, figures, found, percent)


def options(title: str, figures: Figures, found: Figures) -> Iterator[Block]:
    groups = [*figures["agents"].items(), (_("Overall"), figures)]
    rows = [
        [
            option,
            *(f"{(n := each['distribution'].get(option, 0))} ({percent(n / each['n'])})" for _name, each in groups),
        ]
        for option in figures["distribution"]
    ]
    yield Grid(_("%(title)s: answers") % {"title": title}, [_("Answer"), *(name for name, _each in groups)], rows)
    yield from agreement(title, figures)


def _tested(test: Figures, key: str) -> list[str]:
    return [*estimate(test, key, percent), p_value(test["p"]), p_value(test["p_holm"])]


def _record(figures: Figures) -> list[str]:
    return [figures["wins"], figures["ties"], figures["losses"], *estimate(figures, "win_rate", percent)]
