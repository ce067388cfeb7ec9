"""What the report says of judges, in sentences."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from annotations.stats.estimators.inference import LEVEL
from annotations.stats.records import Results, Test
from annotations.stats.records.judges import JudgedPairs, JudgeFindings
from evalsite.results.report.numbers import number, percent
from evalsite.results.report.prose import enumerated

WORTH_SAYING = 1.05  # the gain from which a judge is said to have helped

WARNINGS = {
    "judge_unchecked": gettext_lazy(
        "People have not yet checked the judge %(judge)s on %(question)s, so it gives no result that can be trusted."
    ),
    "judge_partly_checked": gettext_lazy(
        "The corrected figures of %(judge)s on %(question)s leave out the items of an agent or of an addition that "
        "people have not yet reached: %(count)d."
    ),
    "judge_shares_nothing": gettext_lazy(
        "No item has an answer to %(question)s from both %(judge)s and a person. Their ids and agents must be the same."
    ),
    "judge_unusable": gettext_lazy("Answers of the judge %(judge)s to %(question)s that cannot be used: %(count)d."),
    "sample_not_random": gettext_lazy(
        "On %(question)s, the judge %(judge)s scores the items that people rated unlike the others. The correction "
        "holds only if those were drawn at random. If their chances were unequal, give them in a column `chance`."
    ),
}


def coverage(judge: JudgeFindings) -> Iterator[str]:
    text = _(
        "The judge has a usable answer for %(judged)s of %(items)s items. People rated %(rated)s items, %(n)s times "
        "in all."
    )
    yield text % {name: f"{count:,}" for name, count in (vars(judge.coverage) | {"n": judge.n}).items()}


def trust(judge: JudgeFindings) -> Iterator[str]:
    yield from _agreement(judge)
    outcomes = judge.outcomes()
    # A question with options has a family of tests for each.
    level = LEVEL / max(1, len(outcomes))
    biases = [outcome.bias for outcome in outcomes.values()]
    tests = [test for bias in biases for test in bias.comparisons if test.p_holm is not None and test.p_holm < level]
    if tests and "" in outcomes:
        pairs = enumerated(" > ".join(test.ranking()) for test in tests[:3])
        yield _("Compared with people, the judge leans towards some agents (%(pairs)s).") % {"pairs": pairs}
    elif tests:
        yield _("The judge departs from people more for some agents than for others.")
    if "" in outcomes and (slope := biases[0].length) and _is_clear(slope):
        longer = _("Compared with people, it leans towards longer texts.")
        yield longer if (slope.slope or 0) > 0 else _("Compared with people, it leans towards shorter texts.")
    if isinstance(judge, JudgedPairs) and judge.position and _is_clear(first := judge.position.first_shown):
        yield _("The side that it was shown first won %(share)s of the time.") % {"share": percent(first.win_rate)}
    if judge.alt_test.passed is not None:
        passes = _("It passes the alternative annotator test.")
        yield passes if judge.alt_test.passed else _("It does not pass the alternative annotator test.")


def _is_clear(test: Test) -> bool:
    return test.p is not None and test.p < LEVEL


def _agreement(judge: JudgeFindings) -> Iterator[str]:
    if not judge.agreement:
        return
    measure, accord = ("r", r) if (r := judge.agreement.correlation) and r.judge else ("κ", judge.agreement.kappa)
    if not accord.judge:
        return
    figures = {"judge": f"{measure} = {number(accord.judge.value)}"}
    if accord.people:
        text = _("Within agents, the judge agrees with a person at %(judge)s, and two people agree at %(people)s.")
        yield text % (figures | {"people": f"{measure} = {number(accord.people.value)}"})
    else:
        yield _("Within agents, the judge agrees with a person at %(judge)s.") % figures


def worth(judge: JudgeFindings) -> Iterator[str]:
    """Of several options, the one that gained least."""
    outcomes = [outcome for outcome in judge.outcomes().values() if outcome.gain]
    if not outcomes:
        return
    least = min(outcomes, key=lambda outcome: outcome.gain or 0)
    if (least.gain or 0) < WORTH_SAYING:
        yield _("It adds little or no precision to people's ratings.")
        return
    text = _("It was worth about %(worth)s more ratings by people, who alone would need %(gain)s times as many.")
    yield text % {"worth": f"{float(f'{least.worth:.2g}'):,.0f}", "gain": number(least.gain, 1)}


def methods(found: Results) -> Iterator[str]:
    for judge in found.judges:
        text = _("The judge %(name)s was the model %(model)s, which saw what raters saw and no agent's name.")
        yield text % vars(judge)
        if judge.instructions:
            yield _("It was also told: “%(instructions)s”") % vars(judge)
        if judge.version > 1:
            yield _("This was its version %(version)d, and the answers of earlier ones were left out.") % vars(judge)
    judged = [each for *_place, findings in found.findings() for each in findings.judges.values()]
    if judged:
        yield _("Judges' answers were never pooled with people's.")
    if any(each.coverage.shared for each in judged):
        yield _(
            "Corrected figures are from prediction-powered inference (Angelopoulos, Duchi and Zrnic, PPI++), which "
            "takes the items that people rated as a random sample. Their standard errors are cluster-robust, and each "
            "judge's comparisons have Holm's correction among themselves."
        )
    if any(each.alt_test.raters for each in judged):
        yield _(
            "The alternative annotator test is Calderon, Reichart and Dror's, with Benjamini and Yekutieli's "
            "correction over raters."
        )
    if any(each.people.shared_items or each.judges for each in found.spans.values()):
        yield _("Agreement on marked passages was counted by character, with intervals from a jackknife.")
