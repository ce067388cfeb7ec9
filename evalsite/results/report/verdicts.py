"""What was found and what it holds for, in sentences."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from annotations.stats.design import PERSONAS, RATERS, SCENARIOS
from annotations.stats.estimators.inference import CONSTANT, LEVEL
from annotations.stats.records import Contrast, Findings, Interaction, PrimaryResult, Results, Size, Test
from evalsite.results.report.numbers import Format, estimate, interval, listed, named, number, p_value, pair, percent
from evalsite.results.report.prose import enumerated, run_on

NAMED = 10  # pairs in a sentence


def counted(factors: Mapping[str, int]) -> str:
    names = {
        **{RATERS: _("raters"), "participants": _("people who chatted"), "conversations": _("conversations")},
        **{"items": _("items"), SCENARIOS: _("scenarios"), PERSONAS: _("personas")},
        "matched_chats": _("sets of chats that were paired"),
        "first_sides": _("chats on one side of the pairs"),
        "second_sides": _("chats on the other side"),
    }
    return enumerated(f"{names[name]} ({count:,})" for name, count in factors.items())


def scope(tests: Sequence[Contrast], findings: Findings) -> Iterator[str]:
    """What all of these tests generalize over, and what any of them takes as given."""
    if not (tests := [test for test in tests if test.p is not None]):
        return
    sizes = tests[0].units | tests[0].given if len(tests) == 1 else findings.design
    if sampled := {name: size for name, size in sizes.items() if all(name in test.units for test in tests)}:
        yield _("This allows for the variation among %(factors)s.") % {"factors": counted(sampled)}
    if given := [_these(name, size) for name, size in sizes.items() if name not in sampled]:
        yield _("It holds for %(given)s only.") % {"given": enumerated(given)}
    if findings.independent_items:
        yield _("It holds with items taken as independent.")
    if any(test.fixed_order for test in tests):
        yield _("It holds for this order of the agents only, and includes any effect of that order.")


def _these(factor: str, count: int) -> str:
    if factor != RATERS:
        return _("these scenarios") if factor == SCENARIOS else _("these personas")
    few = {1: _("this one rater"), 2: _("these two raters")}
    return few.get(count) or _("these %(count)d raters") % {"count": count}


def exploratory(found: Results) -> list[Contrast]:
    """The comparisons that are corrected together."""
    return [test for *_place, each in found.findings() for test in each.tests() if test.p_holm_all is not None]


def of_question(tests: Sequence[Contrast], findings: Findings) -> str:
    tested = [test for test in tests if test.p_holm_all is not None]
    if not tested:
        if any(test.note == CONSTANT for test in tests):
            return _("The answers do not vary, so no test is possible.")
        return _("There is too little data to compare the agents.")
    clear = [_ranked(test) for test in tested if test.p_holm_all is not None and test.p_holm_all < LEVEL]
    if not clear and findings.factors:
        text = _("No factor, interaction or pair of agents has a clear effect. That does not show that there is none.")
    elif not clear:
        text = _("No pair of agents differs clearly. That does not show that they are equal: see the intervals.")
    elif len(clear) > NAMED and findings.factors:
        text = _("%(clear)d of %(all)d tests have Holm's p < 0.05.") % {"clear": len(clear), "all": len(tested)}
    elif len(clear) > NAMED:
        text = _("%(clear)d of %(all)d pairs differ at Holm's p < 0.05.") % {"clear": len(clear), "all": len(tested)}
    else:
        text = _("These differ at Holm's p < 0.05: %(pairs)s.") % {"pairs": listed(clear)}
    return run_on([text, *scope(tested, findings)])


def _ranked(test: Contrast) -> str:
    if isinstance(test, Interaction):
        return _("the interaction %(pair)s") % {"pair": pair(test)}
    return named(test, " > ".join(test.ranking()))


def in_sessions(title: str, sessions: Sequence[int] | None) -> str:
    if not sessions:
        return title
    text = _("%(title)s in session %(sessions)s") if len(sessions) == 1 else _("%(title)s in sessions %(sessions)s")
    return text % {"title": title, "sessions": enumerated(map(str, sessions))}


def primary_findings(found: Results) -> Findings | None:
    question = found.primary and found.primary.question
    return next((findings for _section, key, findings in found.findings() if key == question), None)


def has_primary_apart(findings: Findings, found: Results) -> bool:
    """Whether the primary test is about some of this question's sessions, and so none of its main comparisons."""
    is_tested = bool(found.primary and found.primary.test) and primary_findings(found) is findings
    return is_tested and all(test.exploratory for test in findings.tests())


def of_primary(primary: PrimaryResult, found: Results) -> Iterator[str]:
    test, findings = primary.test, primary_findings(found)
    about = {"question": in_sessions(primary.question, primary.sessions)}
    if primary.a is None:
        yield _("The primary contrast, on %(question)s, would give the codes away. Unblinding shows it.") % about
        return
    if test and test.p is None and test.note == CONSTANT:
        yield _("The primary test, on %(question)s, is not possible, since the answers do not vary.") % about
        return
    if not test or not findings or test.p is None:
        yield _("There is too little data for the primary test, on %(question)s.") % about
        return
    write = number if primary.section == "questions" else percent
    text = _("Primary test, on %(question)s: %(pair)s is %(value)s %(interval)s, with a p of %(p)s.")
    yield text % (about | {"pair": pair(test)} | _figures(test, write))
    if primary.factor:
        yield _("Each level is the mean of its agents.")
    if test.p < LEVEL:
        # On a scale of symptoms, a higher score is no lead.
        lead = _("%(agent)s has the higher score.") if primary.section == "questions" else _("%(agent)s is ahead.")
        yield lead % {"agent": test.ranking()[0]}
    elif not primary.margin:
        yield _("No difference is shown.")
    yield from _equivalence(primary, write)
    yield from scope([test], findings)
    for factor in (SCENARIOS, PERSONAS, RATERS):
        if factor in test.units and (narrower := primary.sensitivity.get(f"these_{factor}")) and narrower.p is not None:
            text = _("For %(given)s only, it is %(value)s %(interval)s, with a p of %(p)s.")
            yield text % ({"given": _these(factor, test.units[factor])} | _figures(narrower, write))
    if primary.fixed_size:
        text = _(
            "The study was closed short of its planned size. If that had nothing to do with its results, the ordinary "
            "test applies: %(value)s %(interval)s, with a p of %(p)s."
        )
        yield text % _figures(primary.fixed_size, write)


def _figures(test: Test, write: Format) -> dict[str, str]:
    value, ends = estimate(test, write)
    return {"value": value, "interval": ends if test.ci else f"({ends})", "p": p_value(test.p)}


def _equivalence(primary: PrimaryResult, write: Format) -> Iterator[str]:
    if not (found := primary.equivalence):
        return
    if found.p is not None and found.p < LEVEL:
        text = _("The agents are equivalent within ±%(margin)s: the %(level)s interval is %(interval)s, p %(p)s.")
    else:
        text = _("Equivalence within ±%(margin)s is not shown: the %(level)s interval is %(interval)s, p %(p)s.")
    figures = {"margin": write(primary.margin), "level": "90%", "interval": interval(found.ci, write)}
    yield text % (figures | {"p": p_value(found.p) if (found.p or 0) < 0.001 else f"= {p_value(found.p)}"})


def of_size(size: Size, primary: PrimaryResult | None) -> Iterator[str]:
    counts = {"planned": size.planned, "done": size.done}
    if size.unit == "participants":
        yield _("The planned size is %(planned)d participants, and %(done)d count towards it so far.") % counts
    else:
        yield _("The planned size is %(planned)d judgments, and %(done)d count towards it so far.") % counts
    if primary and primary.interim:
        yield _(
            "This is an interim look. Until that size is reached, the primary test has a wider interval and a larger "
            "p, which stay valid however often you look."
        )
