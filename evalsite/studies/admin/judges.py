"""A study's page for its judges: how far each has come, and what it was asked and wrote."""

from dataclasses import dataclass, replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from agents.jobs import health
from annotations.items.blackout import blacked_out
from annotations.models import Item, Judge, Verdict
from annotations.questions.base import whole_number
from evalsite.studies.admin.base import PagedAdmin
from evalsite.studies.admin.items import hidden_in
from evalsite.studies.blind_codes import Coding
from evalsite.studies.judging import running, versions
from evalsite.studies.judging.briefs import brief_of
from evalsite.studies.judging.progress import FLAWS, Progress, latest_error
from evalsite.studies.models import Study

EXAMPLES = 3  # of usable verdicts, and of unusable ones


@dataclass(frozen=True)
class Example:
    id: int
    flaw: str
    reason: str
    prompt: str
    output: str


@dataclass(frozen=True)
class JudgeCard:
    id: int
    model: str
    progress: Progress
    is_running: bool
    is_waiting: bool  # for the study to be opened
    can_start: bool
    trouble: str
    error: str
    examples: list[Example]


def _shown(text: str, item: Item | None, coding: Coding) -> str:
    """Also inside words, since in JSON a word may follow the letter of an escape."""
    return str(blacked_out(text, [replace(each, whole_words=False) for each in hidden_in(item, coding)]))


def _example(verdict: Verdict, coding: Coding) -> Example:
    texts = [_shown(text, verdict.item, coding) for text in (verdict.reason, verdict.prompt, verdict.output)]
    return Example(verdict.pk, str(FLAWS[Verdict.Flaw(verdict.flaw)]) if verdict.flaw else "", *texts)


def _card(judge: Judge, coding: Coding) -> JudgeCard:
    progress, is_running = Progress.of(judge), running.unfinished().filter(pk=judge.pk).exists()
    done = judge.verdicts.filter(status=Verdict.Status.DONE, item__withheld=False).order_by("rank", "showing")
    examples = [*done.filter(flaw="")[:EXAMPLES], *done.exclude(flaw="")[:EXAMPLES]]
    is_unfinished, error = progress.done < progress.total, latest_error(judge)
    return JudgeCard(
        id=judge.pk,
        model=brief_of(judge).model.name,
        progress=progress,
        is_running=is_running and not running.is_out_of_budget(judge),
        is_waiting=is_unfinished and judge.state == Judge.State.WAITING and coding.study.status == Study.Status.DRAFT,
        can_start=is_unfinished and bool(not is_running or judge.setbacks),
        trouble=running.why_unfinished(judge),
        error=_shown(error, None, coding),
        examples=[_example(verdict, coding) for verdict in examples],
    )


class JudgePages(PagedAdmin):
    def judges(self, request: HttpRequest, study: Study) -> HttpResponse:
        judges = versions.current(study)
        if request.method == "POST":
            judge = get_object_or_404(judges, pk=whole_number(request.POST.get("judge")) or 0)
            change = versions.pause if "pause" in request.POST else versions.start
            change(study, judge, request.user.get_username())
            return self.go(study, "judges")
        coding = Coding.of(study)
        cards = [_card(judge, coding) for judge in judges]
        return self.show(
            request,
            "judge_cards" if "HX-Request" in request.headers else "judges",
            study,
            _("Judges"),
            cards=cards,
            is_running=any(card.is_running for card in cards),
            has_worker=health.workers().exists(),
        )
