"""Corrected means, differences and win rates, beside what people alone and the judge alone say."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from django.utils.translation import gettext as _

from annotations.stats.records import Results
from annotations.stats.records.judges import (
    Corrected,
    CorrectedComparison,
    CorrectedMean,
    CorrectedWins,
    JudgedPairs,
    JudgeFindings,
)
from evalsite.results.report import plots
from evalsite.results.report.blocks import Block, Grid, Plot
from evalsite.results.report.numbers import Format, ci_heading, number, p_value, pair, percent, with_interval
from evalsite.results.report.sections.comparisons import explored

Figure = CorrectedMean | CorrectedComparison | CorrectedWins


def blocks(judge: JudgeFindings, found: Results) -> Iterator[Block]:
    outcomes, is_pairs = judge.outcomes(), isinstance(judge, JudgedPairs)
    write = number if "" in outcomes and not is_pairs else percent
    agents = {with_option(name, option): each for option in outcomes for name, each in _agents(outcomes[option])}
    tests = {with_option(pair(test), option): test for option in outcomes for test in outcomes[option].comparisons}
    if is_pairs:
        yield from _plot(tests, _("Win rate"), 0.5)
    else:
        yield from _plot(agents, _("Mean") if "" in outcomes else _("Share"), None)
    caption = (
        _("Corrected win rates") if is_pairs else _("Corrected means") if "" in outcomes else _("Corrected shares")
    )
    note = _(
        "A corrected figure is what people would say of all the items. The judge's own figure keeps its bias, so it "
        "has no interval. The gain is how many times their ratings people alone would need to be as precise."
    )
    rows = [[name, *_cells(each, write), *_apart(each, write)] for name, each in agents.items()]
    yield Grid(caption, [_("Agent"), _("Corrected"), ci_heading(), *_apart_headings()], rows, note)
    if not tests:
        return
    header = [_("Pair"), _("Corrected"), ci_heading(), "p", _("Holm's p"), _("Over all questions"), *_apart_headings()]
    rows = [
        [name, *_cells(test, write), *map(p_value, (test.p, test.p_holm, test.p_holm_all)), *_apart(test, write)]
        for name, test in tests.items()
    ]
    if all(test.p_holm == test.p_holm_all for test in tests.values()):
        header, *rows = ([*row[:5], *row[6:]] for row in (header, *rows))
    caption = _("Corrected win rates in each pair") if is_pairs else _("Corrected differences")
    note = _("Of the first agent of each pair. A tie is half a win.") if is_pairs else ""
    yield Grid(explored(caption, found), header, rows, note)


def with_option(name: str, option: str) -> str:
    return f"{name} ({option})" if option else name


def _agents(outcome: Corrected) -> Iterator[tuple[str, Figure]]:
    yield from outcome.agents.items()
    if outcome.overall and len(outcome.agents) != 1:
        yield _("Overall"), outcome.overall


def _cells(figure: Figure, write: Format) -> list[str]:
    return with_interval(figure.estimate.value, figure.ci, figure.note, write)


def _apart_headings() -> list[str]:
    return [_("People alone"), ci_heading(), _("Judge alone"), _("Gain")]


def _apart(figure: Figure, write: Format) -> list[str]:
    apart, people = figure.apart, figure.apart.people_only
    alone = with_interval(people.value, people.ci, people.estimate.note, write)
    return [*alone, write(apart.judge_only), number(apart.gain)]


def _plot(figures: Mapping[str, Figure], label: str, reference: float | None) -> Iterator[Plot]:
    known = {name: each for name, each in figures.items() if each.estimate.value is not None}
    if not known or len(known) > plots.MAX_PAIRS:
        return
    people = {name: each.apart.people_only for name, each in known.items()}
    judged = {name: each.apart.judge_only for name, each in known.items()}
    series: dict[str, dict[str, plots.Point]] = {
        _("Corrected"): {name: (each.estimate.value, each.ci) for name, each in known.items()},
        _("People alone"): {name: (each.value, each.ci) for name, each in people.items()},
        _("Judge alone"): {name: (math.nan if value is None else value, None) for name, value in judged.items()},
    }
    caption = _("Corrected figures with confidence intervals, beside people's and the judge's own")
    yield Plot(caption, partial(plots.rankings, series, label, reference))
