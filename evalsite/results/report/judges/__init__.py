"""The sections about model judges, and about marked passages."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from annotations.stats.records import Findings, Results
from evalsite.results.report import verdicts
from evalsite.results.report.blocks import Section, Text
from evalsite.results.report.judges import corrected, spans, trust, wording
from evalsite.results.report.prose import run_on
from evalsite.results.report.sections.comparisons import explored


def sections(findings: Findings, found: Results) -> Iterator[Section]:
    """Those that follow one question's own."""
    question = findings.topic.question
    if question in found.spans:
        yield Section(_("%(title)s: marked passages") % {"title": question}, [*spans.tables(found.spans[question])])
    for name, judge in findings.judges.items():
        lead = Text(run_on([*wording.coverage(judge), *wording.trust(judge), *wording.worth(judge)]))
        blocks = [lead, *corrected.blocks(judge, found), *trust.tables(judge)]
        yield Section(_title(question, name), blocks)


def in_brief(found: Results) -> Iterator[str]:
    """For the summary. Corrected tests are never the primary one."""
    for _section, _key, findings in found.findings():
        for name, judge in findings.judges.items():
            if not judge.coverage.shared:
                continue
            verdict = []
            if tests := judge.tests():
                text = verdicts.of_question(tests, replace(findings, factors={}))
                verdict = [_("People's ratings correct its results."), text]
            title = explored(_title(findings.topic.question, name), found)
            yield f"{title}: {run_on([*verdict, *wording.trust(judge), *wording.worth(judge)])}"


def _title(question: str, judge: str) -> str:
    return _("%(question)s, by the judge %(judge)s") % {"question": question, "judge": judge}
