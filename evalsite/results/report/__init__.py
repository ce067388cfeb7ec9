"""An analysis in words, tables and plots, in the active language."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from annotations.stats import IDENTIFICATION
from annotations.stats.records import Comments, Findings, PairFindings, Results, Topic
from evalsite.results.description.records import Description
from evalsite.results.report import judges, verdicts, warning_texts
from evalsite.results.report.blocks import Block, Section, Text
from evalsite.results.report.methods.datasheet import datasheet
from evalsite.results.report.methods.narrative import methods
from evalsite.results.report.numbers import listed
from evalsite.results.report.prose import as_shown, run_on
from evalsite.results.report.sections import choices, comparisons, leaderboard, people, reliability
from evalsite.results.report.sections.scores import scores
from evalsite.results.report.sections.soundness import soundness

_WRITERS: dict[str, Callable[[str, Any, Results], Iterator[Block]]] = {
    "questions": scores,
    IDENTIFICATION: choices.identification,
    "pairwise": choices.pairwise,
    "choices": choices.options,
    "comments": people.comments,
}


@dataclass(frozen=True)
class Report:
    title: str
    about: Description | None
    found: Results

    def sections(self) -> list[Section]:
        sheet = [datasheet(self.about, self.found)] if self.about else []
        return [
            self._summary(),
            *self._results(),
            Section(_("Methods"), [*methods(self.about, self.found), *sheet]),
        ]

    def parts(self) -> list[dict[str, str]]:
        return as_parts(self.sections())

    def html(self) -> str:
        """One file that needs no other, and has no script."""
        return render_to_string("report/file.html", {"report": self})

    def json(self) -> str:
        warnings = [warning | {"text": warning_texts.worded(warning)} for warning in self.found.warnings]
        return json.dumps(self.found.to_dict() | {"warnings": warnings}, indent=1, allow_nan=False)

    def warnings(self) -> list[str]:
        return [warning_texts.worded(warning) for warning in self.found.warnings]

    def for_terminal(self) -> str:
        """The summary comes last, where it is seen."""
        return "\n\n".join(section.for_terminal() for section in (*self._results(), self._summary()))

    def _place(self, question: str) -> int:
        """In the study file."""
        names = [each.name for each in self.about.questions] if self.about else []
        return names.index(question) if question in names else 0

    def _questions(self) -> list[tuple[str, str, Findings | Comments]]:
        """The kind, title and findings of each. The primary one comes first."""
        questions = [
            (kind, _title(kind, each.topic), each)
            for kind in _WRITERS
            for each in sorted(getattr(self.found, kind).values(), key=lambda each: self._place(each.topic.question))
        ]
        primary = verdicts.primary_findings(self.found)
        return sorted(questions, key=lambda each: each[2] is not primary)

    def _results(self) -> Iterator[Section]:
        asked = self.about.questions if self.about else []
        for kind, title, findings in self._questions():
            wording = " / ".join(as_shown(each.text) for each in asked if each.name == findings.topic.question)
            yield Section(title, list(_WRITERS[kind](title, findings, self.found)), wording)
            if isinstance(findings, Findings):
                yield from judges.sections(findings, self.found)
        if baselines := dict(sorted(self.found.baselines.items(), key=lambda each: self._place(each[0]))):
            yield Section(_("Who took part"), [people.who_took_part(baselines)])
        if self.found.reliability:
            yield Section(_("Reliability"), [*reliability.of_grids(self.found.reliability)])
        if blocks := list(soundness(self.found)):
            yield Section(_("Soundness"), blocks)

    def _summary(self) -> Section:
        found, texts = self.found, []
        if self.about and self.about.is_blind:
            texts.append(_("This analysis is blind: codes stand for the agents."))
        if found.primary:
            texts.append(run_on(verdicts.of_primary(found.primary, found)))
        texts += self._verdicts()
        texts += self._leaderboards()
        texts += judges.in_brief(self.found)
        if not (any(each.n for _kind, _key, each in found.findings()) or found.comments):
            texts.append(_("There are no answers to analyze."))
        texts = texts or [_("There is only one agent, so nothing is compared.")]
        if found.size:
            texts.append(run_on(verdicts.of_size(found.size, found.primary)))
        return Section(_("Summary"), [*map(Text, texts), *(Text(each, is_warning=True) for each in self.warnings())])

    def _verdicts(self) -> Iterator[str]:
        """Questions with the same verdict share a line."""
        titles = defaultdict(list)
        for _kind, title, findings in self._questions():
            if isinstance(findings, Comments):
                continue
            if verdicts.has_primary_apart(findings, self.found):
                title = _("%(title)s in all sessions") % {"title": title}
            if tests := [test for test in findings.tests() if test.exploratory]:
                titles[verdicts.of_question(tests, findings)].append(title)
        for verdict, own in titles.items():
            yield f"{comparisons.explored(listed(own), self.found)}: {verdict}"

    def _leaderboards(self) -> Iterator[str]:
        for _kind, title, findings in self._questions():
            if isinstance(findings, PairFindings):
                yield from leaderboard.in_brief(comparisons.explored(title, self.found), findings)


def as_parts(sections: Iterable[Section]) -> list[dict[str, str]]:
    """Each one's title and HTML, for `report/sections.html`."""
    return [
        {"title": each.title, "html": render_to_string("report/section.html", {"section": each, "number": number})}
        for number, each in enumerate(sections, start=1)
    ]


def _title(kind: str, topic: Topic) -> str:
    title = _("Identification") if kind == IDENTIFICATION else topic.question
    return _("%(title)s (third parties)") % {"title": title} if topic.rated_by == "third_parties" else title
