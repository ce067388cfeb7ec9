"""A study's results as a worker last computed them, and whether they still hold.

A copy is the result of a job. One from before newer answers is shown, with its time, until the next is ready. One from
before an erasure, a redaction or a change in the blinding is never shown, and is deleted.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Self

from django.db import transaction
from django.db.models import BigIntegerField, Count, F, Max, Q, QuerySet, Sum
from django.db.models.functions import Cast
from django.utils import translation

from agents.models import Reply
from annotations.models import Assignment, FinalAnswer, Item, Judge, Judgment, Verdict
from evalsite.site import jobs
from evalsite.site.models import Job
from evalsite.studies.models import Event, Participant, Session, Step, Study, lock_study
from evalsite.studies.participation import deadlines

KIND = "analyze"


@dataclass(frozen=True)
class Copies:
    """Of one study, with one set of options, in the active language."""

    study: Study
    arguments: dict[str, Any]  # of a job that is asked for now
    found: list[Job]  # the newest first

    @classmethod
    def of(cls, study: Study, options: dict[str, Any]) -> Self:
        deadlines.close_overdue([study])
        arguments = {"options": options, "secrecy": _digest(_secrecy(study)), "data": _digest(_data(study))}
        stored = list(jobs.of_kind(KIND, study.pk).defer("result"))
        if unsafe := [job.pk for job in stored if job.arguments["secrecy"] != arguments["secrecy"]]:
            Job.objects.filter(pk__in=unsafe).delete()
        own = (options, translation.get_language())
        found = [job for job in stored if job.pk not in unsafe and (job.arguments["options"], job.language) == own]
        return cls(study, arguments, found)

    @property
    def latest(self) -> Job | None:
        return next((job for job in self.found if job.status == Job.Status.DONE), None)

    @property
    def is_current(self) -> bool:
        return self.latest is not None and self.latest.arguments == self.arguments

    @transaction.atomic
    def update(self, author: str) -> Job:
        """One job at a time, however fast the answers come."""
        if self.found and not self.found[0].is_finished:
            return self.found[0]
        lock_study(self.study)  # so that an erasure either comes before the job, or finds it
        Job.objects.filter(pk__in=[job.pk for job in self.found if job != self.latest]).delete()
        return jobs.submit(KIND, self.study.pk, author, self.arguments, is_personal=True)


def _digest(parts: Iterator[object]) -> str:
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()


def _tally(rows: QuerySet[Any], *by: str, **figures: Any) -> object:
    figures = {"rows": Count("pk"), "last": Max("pk"), **figures}
    return sorted(map(repr, rows.values_list(*by).annotate(**figures).order_by())) if by else rows.aggregate(**figures)


def _secrecy(study: Study) -> Iterator[object]:
    """Whatever decides what may be shown. Its items can be transcripts of other studies."""
    involved = Study.objects.filter(Q(pk=study.pk) | Q(slug__in=study.origins()))
    yield study.is_blind()
    yield Participant.objects.filter(study__in=involved, status=Participant.Status.ERASED).count()
    yield _tally(Event.objects.filter(study__in=involved, action__in=(Event.Action.REDACTED, Event.Action.UNBLINDED)))


def _data(study: Study) -> Iterator[object]:
    """Counts and sums, of which some change with any row that the analysis reads. No row itself is fetched."""
    people, pools = study.participants.all(), study.pools.all()
    yield version("evalsite"), study.title, study.status
    yield _tally(study.protocols.all())
    yield _tally(study.events.all())
    yield _tally(people, "status", "holds_place", "rater__excluded_for", who=Sum("pk"), began=Count("began_at"))
    yield _tally(
        Session.objects.filter(participant__study=study), "missed", "empty", "wait_skipped", done=Count("finished_at")
    )
    yield _tally(Step.objects.filter(session__participant__study=study), done=Count("finished_at"))
    yield _tally(
        Reply.objects.filter(message__conversation__chat__step__session__participant__study=study),
        "status",
        attempts=Sum("attempt"),
    )
    # Changing an answer changes its seconds.
    milliseconds = Sum(Cast(F("seconds") * 1000, BigIntegerField()))
    yield _tally(
        Judgment.objects.filter(form__rater__participant__study=study), time=milliseconds, at=Max("answered_at")
    )
    yield _tally(Assignment.objects.filter(pool__in=pools), "status")
    yield _tally(Item.objects.filter(pool__in=pools), "withheld", "sampled", which=Sum("pk"))
    yield _tally(Judge.objects.filter(pool__in=pools), "is_current", which=Sum("pk"))
    yield _tally(Verdict.objects.filter(judge__pool__in=pools), "status", attempts=Sum("attempt"))
    yield _tally(FinalAnswer.objects.filter(item__pool__in=pools), at=Max("recorded_at"))
