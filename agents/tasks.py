"""Celery only wakes a worker. What there is to do is in the database, so a lost or doubled task does no harm."""

import logging

from celery import shared_task
from django.utils import timezone

from agents import queue
from agents.models import Reply
from agents.replies import make_reply

logger = logging.getLogger(__name__)

_in_progress: dict[int, Reply] = {}


@shared_task
def make_next_reply() -> None:
    if reply := queue.claim():
        _in_progress[id(reply)] = reply
        try:
            make_reply(reply)
        finally:
            del _in_progress[id(reply)]


def wake_worker() -> None:
    try:
        make_next_reply.delay()
    except Exception as error:
        # Whatever the broker raises, the message is committed and a sweep will find it.
        logger.warning("Could not reach the broker: %s", error)


def sweep(threads: int) -> None:
    """Keep this process's leases alive, recover other workers' rows, and fill free threads with waiting work."""
    running = list(_in_progress.values())
    for reply in running:
        timeout = reply.message.conversation.version.config.model.timeout
        if reply.started_at and timezone.now() - reply.started_at > timeout:
            queue.fail(queue.held(reply), f"The model did not answer within {timeout.total_seconds():g} s.")
        else:
            queue.renew(reply)
    queue.recover_abandoned()
    for _ in range(min(queue.pending().count(), threads - len(running))):
        wake_worker()


def hand_back() -> None:
    """Give up this process's replies now, so that they need not wait out their leases."""
    for reply in list(_in_progress.values()):
        queue.release(reply)
