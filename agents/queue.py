"""Pending replies and memory jobs as a queue in the database.

A worker claims a row with a conditional UPDATE and holds it on a lease. Every later write names the attempt that it
belongs to, so a worker that was given up for dead can change nothing.

A memory and its copies share a lane. A lane's jobs run one at a time, in order, and its replies wait for all of them:
load never changes what an agent knows, and in a line-up no partner is ready sooner than another.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from celery import current_app
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value
from django.utils import timezone

from agents.lib import sql
from agents.lib.text import storable
from agents.models import MemoryJob, Reply
from agents.turn.calls import Usage
from agents.work import ATTEMPTS, Leased, Work

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=20)
RENEW_BEFORE = timedelta(seconds=16)  # its end
RETRY_JOBS_AFTER = timedelta(minutes=5)
MAX_UNASKED_ATTEMPTS = 12
REPLY = "reply"  # beside the kinds of job

Status = Work.Status


def unfinished_jobs() -> QuerySet[MemoryJob]:
    return MemoryJob.objects.filter(status__in=[Status.PENDING, Status.RUNNING, Status.FAILED])


def ready_replies(queue: str) -> QuerySet[Reply]:
    waits = unfinished_jobs().filter(lane=OuterRef("lane"))
    return Reply.objects.filter(~Exists(waits), status=Status.PENDING, queue=queue).order_by("requested_at")


def ready_jobs(queue: str) -> QuerySet[MemoryJob]:
    earlier = unfinished_jobs().filter(lane=OuterRef("lane"), pk__lt=OuterRef("pk"))
    # A prepared memory is everyone's, so any worker that needs it may build it.
    needed = Q(queue=queue) | Q(pk__in=unfinished_jobs().filter(queue=queue).values("after"))
    jobs = MemoryJob.objects.filter(~Exists(earlier), needed, status=Status.PENDING)
    # Preparing a memory that nobody needs yet comes after everything that somebody will need soon.
    return jobs.filter(Q(after=None) | Q(after__status=Status.DONE)).order_by("-urgent", "ahead_of_need", "pk")


class Ready(NamedTuple):
    pk: int
    attempt: int
    version: int
    kind: str = REPLY
    urgent: bool = True

    @property
    def model(self) -> type[Work]:
        return Reply if self.kind == REPLY else MemoryJob


@sql.Select
def _ready_replies(queue: str) -> QuerySet[Reply, Any]:
    return ready_replies(queue).values_list("pk", "attempt", "message__conversation__version")


@sql.Select
def _ready_jobs(queue: str) -> QuerySet[MemoryJob, Any]:
    return ready_jobs(queue).values_list("pk", "attempt", "version", "kind", "urgent")


def ready(queue: str) -> list[Ready]:
    """The replies, the oldest first, and then the jobs."""
    return [Ready(*row) for row in (*_ready_replies(queue), *_ready_jobs(queue))]


def running() -> list[tuple[int, str]]:
    """The agent version and the kind of all that any worker is doing."""
    replies = Reply.objects.filter(status=Status.RUNNING).values_list("message__conversation__version", Value(REPLY))
    return [*replies, *MemoryJob.objects.filter(status=Status.RUNNING).values_list("version", "kind")]


def claim(queue: str) -> Reply | MemoryJob | None:
    """The first that is ready."""
    return next((row for each in ready(queue) for _ready, row in take([each])), None)


def take(rows: Sequence[Ready]) -> Iterator[tuple[Ready, Reply | MemoryJob]]:
    """Without those that another worker was quicker to claim, or that their participant has just erased.

    They are claimed together, since in a crowd each write waits in line behind the participants' own.
    """
    now = timezone.now()
    with transaction.atomic() if len(rows) > 1 else nullcontext():
        won = [row for row in rows if _claim(row.pk, row.attempt, now, now + LEASE, model=row.model)]
    for row in won:
        if found := (_reply if row.model is Reply else _job).first(row.pk, row.attempt + 1):
            yield row, found


@sql.Select
def _reply(pk: int, attempt: int) -> QuerySet[Reply]:
    related = ("message__conversation__memory", "message__conversation__version__agent")
    return Reply.objects.filter(pk=pk, attempt=attempt).select_related(*related)


@sql.Select
def _job(pk: int, attempt: int) -> QuerySet[MemoryJob]:
    return MemoryJob.objects.filter(pk=pk, attempt=attempt).select_related("version", "memory", "conversation")


@sql.Update
def _claim(pk: int, attempt: int, now: datetime, until: datetime, *, model: Any) -> tuple[QuerySet, dict[str, Any]]:
    row = model.objects.filter(pk=pk, attempt=attempt, status=Status.PENDING)
    counts = {"attempt": F("attempt") + 1, "attempts_left": F("attempts_left") - 1}
    return row, {"status": Status.RUNNING, "started_at": now, "lease_until": until, **counts}


def _is_current(row: Leased) -> dict[str, Any]:
    return {"pk": row.pk, "attempt": row.attempt, "status": Status.RUNNING}


def held(row: Leased) -> QuerySet[Any]:
    """The row, for as long as this attempt is the current one."""
    return type(row)._default_manager.filter(**_is_current(row))


def write(row: Leased, **values: Any) -> bool:
    """False, with nothing written, unless this attempt is still the current one."""
    return bool(sql.change(type(row), _is_current(row), values))


def renew(rows: Sequence[Leased]) -> None:
    """Extend the leases of a worker's rows, and mark those that it no longer holds."""
    now = timezone.now()
    for model in dict.fromkeys(type(row) for row in rows):
        own = [row for row in rows if isinstance(row, model)]
        current = model._default_manager.filter(status=Status.RUNNING).values_list("pk", "attempt", "lease_until")
        leases = {(pk, attempt): until for pk, attempt, until in current}
        for row in own:
            row.is_lost = (row.pk, row.attempt) not in leases
        if any(not row.is_lost and (leases[row.pk, row.attempt] or now) < now + RENEW_BEFORE for row in own):
            _extend([row for row in own if not row.is_lost], now + LEASE)


@transaction.atomic
def _extend(rows: Sequence[Leased], until: datetime) -> None:
    for row in sorted(rows, key=lambda row: row.pk):  # in the order in which drafts lock them
        write(row, lease_until=until)


def spending(row: Leased, usage: Usage) -> dict[str, Any]:
    """The row's fields, with what this attempt has taken added to what earlier ones did."""
    total = Usage(row.tokens_in, row.tokens_out, dict(row.refused))
    total.add(usage)
    return {"tokens_in": total.tokens_in, "tokens_out": total.tokens_out, "refused": total.refused}


def _no_draft(rows: QuerySet[Any]) -> dict[str, str]:
    return {"text": ""} if rows.model is Reply else {}


def fail(rows: QuerySet[Any], error: str) -> None:
    rows.update(status=Status.FAILED, error=storable(error), finished_at=timezone.now(), **_no_draft(rows))


def put_back(rows: QuerySet[Any], error: str) -> None:
    """Let running rows be claimed again, or fail those that have used up their attempts."""
    rows.filter(attempts_left__gt=0).update(status=Status.PENDING, error=error, **_no_draft(rows))
    fail(rows.filter(attempts_left=0), error)


def release(row: Leased) -> None:
    """Undo a claim. It costs no attempt, since the row is not at fault."""
    rows = held(row)
    rows.update(status=Status.PENDING, attempts_left=F("attempts_left") + 1, **_no_draft(rows))


def unclaim(row: Leased) -> None:
    """Undo a claim of which nothing has come, so that waiting for room does not change a reply's seed."""
    held(row).update(status=Status.PENDING, attempts_left=F("attempts_left") + 1, attempt=F("attempt") - 1)


def _jobs_before(lane: str) -> QuerySet[MemoryJob]:
    """What a reply in this lane waits for: its jobs, and the preparation of any memory that they copy."""
    own = unfinished_jobs().filter(lane=lane)
    return unfinished_jobs().filter(Q(lane=lane) | Q(pk__in=own.values("after")))


def hurry(reply: Reply) -> None:
    """Put the jobs that `reply` waits for first, and give those that have failed another go."""
    if _any_job(reply.lane):
        jobs = _jobs_before(reply.lane)
        jobs.filter(status=Status.FAILED).update(status=Status.PENDING, attempts_left=ATTEMPTS)
        jobs.update(urgent=True)


@sql.Select
def _any_job(lane: str) -> QuerySet[MemoryJob, tuple[int]]:
    return unfinished_jobs().filter(lane=lane).values_list("pk")[:1]


def fail_blocked_replies() -> None:
    """A reply is never made from a memory that lacks something. It fails, and a retry retries the job."""
    failed = MemoryJob.objects.filter(status=Status.FAILED)
    if failed.exists():
        for reply in Reply.objects.filter(status=Status.PENDING):
            if job := _jobs_before(reply.lane).filter(status=Status.FAILED).first():
                fail(Reply.objects.filter(pk=reply.pk, status=Status.PENDING), f"The memory failed. {job.error}")


def put_back_abandoned(model: type[Leased]) -> None:
    abandoned = model._default_manager.filter(status=Status.RUNNING, lease_until__lt=timezone.now())
    if abandoned.exists():
        put_back(abandoned, "The worker stopped in the middle of this.")


def recover() -> None:
    now = timezone.now()
    for model in (Reply, MemoryJob):
        put_back_abandoned(model)
    fail_blocked_replies()
    # So that an outage between two sessions is made good before the participant is back.
    rested = MemoryJob.objects.filter(
        status=Status.FAILED, finished_at__lt=now - RETRY_JOBS_AFTER, attempt__lt=MAX_UNASKED_ATTEMPTS
    )
    if rested.exists():
        rested.update(status=Status.PENDING, attempts_left=1, urgent=False)


def wake_worker(queue: str) -> None:
    try:
        current_app.send_task("agents.tasks.work", args=[str(queue)], queue=str(queue), retry=False, ignore_result=True)
    except Exception as error:
        # Whatever the broker raises, the row is committed and a sweep will find it.
        logger.warning("Could not reach the broker: %s", error)
