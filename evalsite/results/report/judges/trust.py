"""The tables about how far a judge can be trusted."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from annotations.stats.judges.alternative import MIN_ITEMS
from annotations.stats.records import Test
from annotations.stats.records.judges import (
    Accord,
    AlternativeTest,
    Bias,
    Figure,
    JudgeAgreement,
    JudgedPairs,
    JudgeFindings,
    Positions,
)
from evalsite.results.report.blocks import Block, Grid, Text
from evalsite.results.report.judges.corrected import with_option
from evalsite.results.report.numbers import NONE, Format, ci_heading, estimate, interval, number, p_value, pair, percent
from evalsite.results.report.prose import run_on
from evalsite.results.report.sections.comparisons import cells, headings


def tables(judge: JudgeFindings) -> Iterator[Block]:
    if judge.agreement:
        yield _agreement(judge.agreement)
    yield from _bias(judge)
    if isinstance(judge, JudgedPairs) and judge.position:
        yield _position(judge.position)
    if judge.coverage.shared:
        yield _alternative(judge.alt_test)


def figure(found: Figure | None, write: Format = number) -> list[str]:
    return [write(found.value), interval(found.ci, write)] if found else [NONE, NONE]


def _agreement(found: JudgeAgreement) -> Grid:
    def row(name: str, accord: Accord, write: Format = number) -> list[str]:
        return [name, *figure(accord.judge, write), *figure(accord.people, write)]

    rows = [row(_("Correlation"), found.correlation)] if found.correlation else []
    if len(found.agents) > 1:
        rows += [row(_("Correlation for %(agent)s") % {"agent": name}, each) for name, each in found.agents.items()]
    if found.exact.judge:
        rows += [row(_("The same answer"), found.exact, percent), row("κ", found.kappa)]
    notes = [_("Each figure is within agents, so a judge gets no credit for telling a weak agent from a strong one.")]
    if found.with_mean is not None and len(found.agents) > 1:
        text = _("With people's mean for each item, r is %(within)s within agents, and %(pooled)s over all of them.")
        notes.append(text % {"within": number(found.with_mean), "pooled": number(found.pooled)})
    header = [_("Measure"), _("Judge and a person"), ci_heading(), _("Two people"), ci_heading()]
    return Grid(_("The judge's agreement with people"), header, rows, run_on(notes))


def _biases(bias: Bias, is_pairs: bool) -> Iterator[tuple[str, Test]]:
    yield from bias.agents.items()
    for test in bias.comparisons:
        yield f"{test.a} : {test.b}" if is_pairs else pair(test), test
    if bias.length:
        yield _("For each doubling of the length"), bias.length


def _bias(judge: JudgeFindings) -> Iterator[Grid]:
    outcomes, is_pairs = judge.outcomes(), isinstance(judge, JudgedPairs)
    write = number if "" in outcomes and not is_pairs else percent
    rows = [
        [with_option(name, option), *cells(test, write)]
        for option, outcome in outcomes.items()
        for name, test in _biases(outcome.bias, is_pairs)
    ]
    note = _("The judge's figure less people's, on the same items. The corrected figures are free of these biases.")
    if rows:
        yield Grid(_("The judge's bias by agent and length"), ["", *headings(_("Bias"))], rows, note)


def _position(found: Positions) -> Grid:
    first, note = found.first_shown, ""
    if found.both_orders:
        text = _("Of %(count)s pairs that it saw in both orders, it gave the same answer for %(share)s.")
        note = text % {"count": f"{found.both_orders:,}", "share": percent(found.consistent)}
    row = [_("The side shown first"), *estimate(first, percent), p_value(first.p)]
    return Grid(_("The judge's bias by position"), ["", _("Win rate"), ci_heading(), "p"], [row], note)


def _alternative(test: AlternativeTest) -> Block:
    if not test.raters:
        text = _("The alternative annotator test needs a rater who shares %(count)d items with the judge and others.")
        return Text(text % {"count": MIN_ITEMS})
    note = _(
        "Each rater is left out in turn, and they and the judge are scored against the others. The winning rate is "
        "the share of raters whose lead over the judge is clearly less than ε, and a half passes. The advantage "
        "probability is how often the judge is at least as near to the others as a rater is."
    )
    header = [_("Result"), _("Raters"), "ε", _("Winning rate"), _("Advantage probability")]
    result = _("Passes") if test.passed else _("Does not pass")
    row = [result, test.raters, number(test.epsilon), number(test.winning_rate), number(test.advantage_probability)]
    return Grid(_("The alternative annotator test"), header, [row], note)
