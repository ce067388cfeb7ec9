"""Pending replies as a queue in the database.

A worker claims a row with a conditional UPDATE and holds it on a lease. Every later write names the attempt that it
belongs to, so a worker that was given up for dead can change nothing.
"""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from agents.models import Reply
from agents.text import storable

LEASE = timedelta(seconds=20)


def pending() -> QuerySet[Reply]:
    return Reply.objects.filter(status=Reply.Status.PENDING)


def claim() -> Reply | None:
    """Take the most urgent pending reply: people before scripts, then the longest wait."""
    urgent = pending().order_by("message__conversation__priority", "requested_at")
    while reply := urgent.select_related("message__conversation__version__agent").first():
        now = timezone.now()
        won = (
            pending()
            .filter(pk=reply.pk, attempt=reply.attempt)
            .update(
                status=Reply.Status.RUNNING,
                attempt=F("attempt") + 1,
                attempts_left=F("attempts_left") - 1,
                started_at=now,
                lease_until=now + LEASE,
            )
        )
        if won:
            reply.attempt, reply.started_at = reply.attempt + 1, now
            return reply
    return None


def held(reply: Reply) -> QuerySet[Reply]:
    """The reply's row, for as long as this attempt is the current one."""
    return Reply.objects.filter(pk=reply.pk, attempt=reply.attempt, status=Reply.Status.RUNNING)


def renew(reply: Reply) -> None:
    held(reply).update(lease_until=timezone.now() + LEASE)


def fail(rows: QuerySet[Reply], error: str) -> None:
    rows.update(status=Reply.Status.FAILED, text="", error=storable(error), finished_at=timezone.now())


def put_back(rows: QuerySet[Reply], error: str) -> None:
    """Let running replies be claimed again, or fail those that have used up their attempts."""
    rows.filter(attempts_left__gt=0).update(status=Reply.Status.PENDING, text="", error=error)
    fail(rows.filter(attempts_left=0), error)


def recover_abandoned() -> None:
    abandoned = Reply.objects.filter(status=Reply.Status.RUNNING, lease_until__lt=timezone.now())
    if abandoned.exists():
        put_back(abandoned, "The worker stopped while it was making this reply.")


def release(reply: Reply) -> None:
    """Undo a claim. It costs no attempt, since the reply is not at fault."""
    held(reply).update(status=Reply.Status.PENDING, text="", attempts_left=F("attempts_left") + 1)
