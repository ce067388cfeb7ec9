"""Asking for a job, and the steps in its life. `evalsite.runtime.jobs` runs them.

A job is never repeated by itself, since it may spend tokens. One whose worker is lost has failed.
"""

import hashlib
import json
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from agents.lib.text import storable
from evalsite.site.models import Job

Status = Job.Status

LEASE = timedelta(seconds=60)
KEPT = 10  # finished jobs of each kind, for each study


@transaction.atomic
def submit(kind: str, study: int | None, author: str, arguments: dict[str, Any], *, is_personal: bool = False) -> Job:
    """In the language that is active. If the same is already asked for and unfinished, that job is returned."""
    language = translation.get_language()
    digest = hashlib.sha256(json.dumps([kind, study, language, arguments], sort_keys=True).encode()).hexdigest()
    old = of_kind(kind, study).exclude(status__in=Job.UNFINISHED).values_list("pk", flat=True)[KEPT:]
    Job.objects.filter(pk__in=list(old)).delete()
    fields = {"kind": kind, "study_id": study, "language": language, "arguments": arguments, "author": author}
    return unfinished().get_or_create(digest=digest, defaults=fields | {"is_personal": is_personal})[0]


def of_kind(kind: str, study: int | None) -> QuerySet[Job]:
    """The newest first."""
    return Job.objects.filter(kind=kind, study=study).order_by("-pk")


def unfinished() -> QuerySet[Job]:
    return Job.objects.filter(status__in=Job.UNFINISHED)


def claim(job: Job) -> bool:
    waiting = Job.objects.filter(pk=job.pk, status=Status.PENDING)
    return bool(waiting.update(status=Status.RUNNING, lease_until=timezone.now() + LEASE))


def renew(job: Job) -> None:
    _running(job).update(lease_until=timezone.now() + LEASE)


def report(job: Job, stage: str, done: int, total: int | None) -> bool:
    """False if it is no longer wanted."""
    return bool(_running(job).update(stage=stage[:200], done=done, total=total))


def finish(job: Job, result: Any) -> None:
    _running(job).update(status=Status.DONE, result=result, finished_at=timezone.now())


def fail(job: Job, error: str) -> None:
    _running(job).update(status=Status.FAILED, error=storable(error), finished_at=timezone.now())


def lose(job: Job) -> None:
    """Its worker or its process has ended before it did."""
    with translation.override(job.language):
        fail(job, _("The worker stopped before this was finished. Please start it again."))


def stop(job: Job) -> None:
    unfinished().filter(pk=job.pk).update(status=Status.STOPPED, finished_at=timezone.now())


def _running(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, status=Status.RUNNING)
