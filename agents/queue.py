"""Pending replies and memory jobs as a queue in the database.

A worker claims a row with a conditional UPDATE and holds it on a lease. Every later write names the attempt that it
belongs to, so a worker that was given up for dead can change nothing.

A memory and its copies share a lane. A lane's jobs run one at a time, in order, and its replies wait for all of them:
load never changes what an agent knows, and in a line-up no partner is ready sooner than another.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from agents import compiled
from agents.models import MemoryJob, Message, Reply
from agents.text import storable
from agents.work import ATTEMPTS, Work

LEASE = timedelta(seconds=20)
RETRY_JOBS_AFTER = timedelta(minutes=5)
MAX_UNASKED_ATTEMPTS = 12

Status = Work.Status
W = TypeVar("W", Reply, MemoryJob)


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


@compiled.Select
def _ready(queue: str, *, among: Callable[[str], QuerySet], most: int) -> QuerySet[Any, tuple[int]]:
    return among(queue).values_list("pk")[:most]


def count_ready(queue: str, most: int) -> int:
    if most <= 0:
        return 0
    return min(most, sum(len(_ready(queue, among=rows, most=most)) for rows in (ready_replies, ready_jobs)))


@compiled.Select
def _next_reply(queue: str) -> QuerySet[Reply]:
    return ready_replies(queue)[:1]


@compiled.Select
def _message(pk: int) -> QuerySet[Message]:
    return Message.objects.filter(pk=pk).select_related("conversation__memory", "conversation__version__agent")


@compiled.Select
def _next_job(queue: str, *, only_urgent: bool) -> QuerySet[MemoryJob]:
    return ready_jobs(queue).filter(**({"urgent": True} if only_urgent else {}))[:1]


def claim(queue: str, *, only_urgent: bool = False) -> Reply | MemoryJob | None:
    """The oldest reply that is ready, or else a job."""
    if (reply := _claim_first(lambda: _next_reply.first(queue))) is None:
        return _claim_first(lambda: _next_job.first(queue, only_urgent=only_urgent))
    if message := _message.first(reply.message_id):  # unless its participant has just erased it
        reply.message = message
    return reply


def _claim_first(first: Callable[[], W | None]) -> W | None:
    while row := first():
        now = timezone.now()
        if _claim(row.pk, row.attempt, now, now + LEASE, model=type(row)):
            row.attempt, row.started_at = row.attempt + 1, now
            return row
    return None


@compiled.Update
def _claim(pk: int, attempt: int, now: datetime, until: datetime, *, model: Any) -> tuple[QuerySet, dict[str, Any]]:
    row = model.objects.filter(pk=pk, attempt=attempt, status=Status.PENDING)
    counts = {"attempt": F("attempt") + 1, "attempts_left": F("attempts_left") - 1}
    return row, {"status": Status.RUNNING, "started_at": now, "lease_until": until, **counts}


def held(row: Reply | MemoryJob) -> QuerySet[Any]:
    """The row, for as long as this attempt is the current one."""
    return type(row).objects.filter(pk=row.pk, attempt=row.attempt, status=Status.RUNNING)


def renew(row: Reply | MemoryJob) -> None:
    held(row).update(lease_until=timezone.now() + LEASE)


def _no_draft(rows: QuerySet[Any]) -> dict[str, str]:
    return {"text": ""} if rows.model is Reply else {}


def fail(rows: QuerySet[Any], error: str) -> None:
    rows.update(status=Status.FAILED, error=storable(error), finished_at=timezone.now(), **_no_draft(rows))


def put_back(rows: QuerySet[Any], error: str) -> None:
    """Let running rows be claimed again, or fail those that have used up their attempts."""
    rows.filter(attempts_left__gt=0).update(status=Status.PENDING, error=error, **_no_draft(rows))
    fail(rows.filter(attempts_left=0), error)


def release(row: Reply | MemoryJob) -> None:
    """Undo a claim. It costs no attempt, since the row is not at fault."""
    rows = held(row)
    rows.update(status=Status.PENDING, attempts_left=F("attempts_left") + 1, **_no_draft(rows))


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


@compiled.Select
def _any_job(lane: str) -> QuerySet[MemoryJob, tuple[int]]:
    return unfinished_jobs().filter(lane=lane).values_list("pk")[:1]


def fail_blocked_replies() -> None:
    """A reply is never made from a memory that lacks something. It fails, and a retry retries the job."""
    failed = MemoryJob.objects.filter(status=Status.FAILED)
    if failed.exists():
        for reply in Reply.objects.filter(status=Status.PENDING):
            if job := _jobs_before(reply.lane).filter(status=Status.FAILED).first():
                fail(Reply.objects.filter(pk=reply.pk, status=Status.PENDING), f"The memory failed. {job.error}")


def recover() -> None:
    now = timezone.now()
    for model in (Reply, MemoryJob):
        abandoned = model.objects.filter(status=Status.RUNNING, lease_until__lt=now)
        if abandoned.exists():
            put_back(abandoned, "The worker stopped in the middle of this.")
    fail_blocked_replies()
    # So that an outage between two sessions is made good before the participant is back.
    rested = MemoryJob.objects.filter(
        status=Status.FAILED, finished_at__lt=now - RETRY_JOBS_AFTER, attempt__lt=MAX_UNASKED_ATTEMPTS
    )
    if rested.exists():
        rested.update(status=Status.PENDING, attempts_left=1, urgent=False)
