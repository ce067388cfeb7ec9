"""The methods' account of the analysis. Each sentence is there only if that procedure ran."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from annotations.stats.records import Findings, PairFindings, PrimaryResult, Results, Test
from evalsite.results.description.records import Description
from evalsite.results.report import verdicts
from evalsite.results.report.prose import enumerated
from evalsite.results.report.sections import comparisons, leaderboard


def analysis_sentences(about: Description | None, found: Results) -> Iterator[str]:
    if found.left_out.excluded:
        yield _("Excluded answers were left out.")
    if found.flow and any(arm.dropped for arm in found.flow.arms.values()):
        yield _("The answers of people who dropped out were kept.")
    if found.z_scores:
        by_rater = _("Scores were standardized for each rater, over all questions.")
        yield by_rater if found.z_scores == "rater" else _("Scores were standardized for each rater and question.")
    yield from _about_models([each for section, _key, each in found.findings() if section != "pairwise" and each.n])
    yield from _about_errors([each for _section, _key, each in found.findings()])
    yield from _about_rates({test.method for test in _rates(found)})
    yield from _about_leaderboards(list(found.pairwise.values()))
    if any(each.factors for _section, _key, each in found.findings()):
        yield _(
            "Main effects and interactions are contrasts of the agents' adjusted means, in which every combination of "
            "levels counts equally. Arms without a level play no part in them."
        )
    if found.reliability:
        yield _(
            "The reliability of a grid's score is Cronbach's α at each occasion, with the wider of Feldt's interval "
            "and a jackknife's at each end."
        )
    scores = found.questions.values()
    if any(test.p is not None for each in scores for test in each.ordinal):
        yield _("Short scales were also analyzed with a proportional odds model of the adjusted distributions.")
    if any(test.effect_size_ci for each in scores for test in each.comparisons):
        yield _("The intervals of effect sizes are from the noncentral t distribution.")
    if any(any(each.agreement.alpha_ci.values()) for each in scores):
        yield _("The intervals of Krippendorff's α are from a jackknife.")
    if (count := len(verdicts.exploratory(found))) > 1:
        text = _("Verdicts have Holm's correction over all %(count)d exploratory comparisons of all questions.")
        yield text % {"count": count}
    if found.primary:
        yield from _about_primary(found.primary, is_fixed=bool(about and about.primary_question))
    if found.size:
        people = _("The planned size was %(count)d participants.")
        text = people if found.size.unit == "participants" else _("The planned size was %(count)d judgments.")
        yield text % {"count": found.size.planned}
    if about and about.unblinded_at:
        text = _("Results showed codes in place of the agents' names until %(time)s UTC.")
        yield text % {"time": f"{about.unblinded_at:%Y-%m-%d %H:%M}"}


def _about_models(questions: Sequence[Findings]) -> Iterator[str]:
    """Questions that were treated alike share their sentences."""
    models: dict[tuple[str, ...], list[str]] = {}
    for each in questions:
        if any(test.p is not None for test in each.comparisons):
            models.setdefault((_model(each), *comparisons.adjustments([each])), []).append(each.topic.question)
    for (model, *more), names in models.items():
        yield from (model % {"questions": enumerated(dict.fromkeys(names))}, *more)


def _model(findings: Findings) -> str:
    if findings.model == "crossed":
        return _(
            "For %(questions)s, agents were compared in a linear mixed model of single ratings, with random effects "
            "for the raters and the material, whose variances were estimated by the method of moments."
        )
    if findings.model == "repeated":
        return _(
            "For %(questions)s, agents were compared in a linear mixed model of each person's mean for each agent and "
            "session, with random effects for people, fitted by REML. It assumes that leaving depended only on "
            "answers already given."
        )
    return _("For %(questions)s, agents were compared by least squares on each person's means.")


def _about_leaderboards(questions: Sequence[PairFindings]) -> Iterator[str]:
    if any(each.leaderboard.n for each in questions):
        yield _(
            "Bradley-Terry scores were fitted by maximum likelihood, with a tie as half a win, and have cluster-robust "
            "standard errors. Ranks follow from their differences, with Holm's correction."
        )
    if held := [name for each in questions if (board := leaderboard.controlled(each)) for name in board.style]:
        text = _("The scores were fitted again with the log ratio of the two sides' %(features)s as covariates.")
        yield text % {"features": enumerated(leaderboard.features(dict.fromkeys(held)))}


def _about_errors(questions: Sequence[Findings]) -> Iterator[str]:
    tests = [test for each in questions for test in each.comparisons]
    if any(test.method == "t" for test in tests):
        yield _(
            "Differences have two-sided t-tests. Their standard errors are cluster-robust, with Bell and McCaffrey's "
            "correction, over the sources of variation that each verdict names, and do not assume equal variances."
        )
    if any(test.method == "permutation" for test in tests):
        yield _("Where everyone showed the very same difference, p is that of a permutation test.")


def _about_primary(primary: PrimaryResult, *, is_fixed: bool) -> Iterator[str]:
    named = {"question": verdicts.in_sessions(primary.question, primary.sessions)}
    if is_fixed:
        yield (
            _("The primary test, on %(question)s, was fixed before anyone enrolled. All others are exploratory.")
            % named
        )
    else:
        yield _("The primary test, on %(question)s, was named for this analysis. All others are exploratory.") % named
    if primary.margin:
        yield _("It tests equivalence within ±%(margin)s, by two one-sided tests.") % {"margin": f"{primary.margin:g}"}
    if primary.interim:
        yield _(
            "As the planned size was not reached, its interval and p are those of a confidence sequence that spends a "
            "fifth of the error rate on all interim looks together."
        )


def _rates(found: Results) -> Iterator[Test]:
    for lineups in found.identification.values():
        yield from (lineups.overall, *lineups.agents.values())
    for pairs in found.pairwise.values():
        yield from (*pairs.agents.values(), *filter(None, [pairs.first_shown]))
        yield from (test for family in pairs.families() for test in family)


def _about_rates(used: set[str | None]) -> Iterator[str]:
    if "t" in used:
        yield _(
            "Where chance is a half and there are ties, or trials that share a rater or an item, rates have t "
            "intervals and t-tests on the arcsine scale, if such an interval exists and lies between 0 and 1."
        )
    if used >= {"t", "binomial"}:
        yield _(
            "The other rates have Clopper-Pearson intervals and binomial tests at Korn and Graubard's effective "
            "sample size."
        )
    elif "binomial" in used:
        yield _("Rates have Clopper-Pearson intervals and binomial tests at Korn and Graubard's effective sample size.")
