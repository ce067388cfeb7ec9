"""Celery only wakes a worker. What there is to do is in the database, so a lost or doubled task does no harm."""

import threading
from dataclasses import dataclass, field
from datetime import timedelta

from celery import shared_task
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, connections
from django.utils import timezone

from agents import queue
from agents.memory_jobs import run_job
from agents.models import MemoryJob, Reply
from agents.replies import make_reply
from agents.waking import wake_worker


@dataclass
class _Process:
    threads: int = 1
    in_progress: dict[int, Reply | MemoryJob] = field(default_factory=dict)  # by thread
    claiming: threading.Lock = field(default_factory=threading.Lock)
    starts_threads: bool = False  # a worker does, for the work that it finds by itself

    def is_full(self) -> bool:
        return self.starts_threads and len(self.in_progress) >= self.threads

    def has_room_for_upkeep(self) -> bool:
        """Memory work that nobody waits for never takes the last free thread."""
        return self.threads == 1 or len(self.in_progress) < self.threads - 1


process = _Process()


@shared_task
def work(name: str) -> None:
    """Do the most urgent thing in the queue `name`."""
    thread = threading.get_ident()
    with process.claiming:
        if process.is_full():
            return  # the next thread to finish looks again
        row = queue.claim(name, only_urgent=not process.has_room_for_upkeep())
        if row is None:
            return
        process.in_progress[thread] = row
    try:
        if isinstance(row, Reply):
            make_reply(row)
        else:
            run_job(row)
    except (ObjectDoesNotExist, IntegrityError):
        if type(row).objects.filter(pk=row.pk).exists():  # or its participant has just erased it
            raise
    finally:
        del process.in_progress[thread]
    _wake_free_threads(name)


def sweep(name: str) -> int:
    """Keep this process's leases alive, recover other workers' rows, and fill free threads with waiting work.

    Returns how many threads are still busy with work that has timed out.
    """
    stuck = 0
    for row in list(process.in_progress.values()):
        try:
            limit = _time_limit(row)
        except ObjectDoesNotExist:
            continue
        if timezone.now() - (row.progressed_at or row.started_at or timezone.now()) > limit:
            queue.fail(queue.held(row), f"The model did not answer within {limit.total_seconds():g} s.")
            stuck += 1
        else:
            queue.renew(row)
    queue.recover()
    _wake_free_threads(name)
    return stuck


def _time_limit(row: Reply | MemoryJob) -> timedelta:
    if isinstance(row, Reply):
        return row.message.conversation.version.running_config.model.timeout
    config = row.version.running_config
    # For one batch, which also waits for every reply.
    return 3 * max(model.timeout for model in filter(None, (config.model, config.memory_model)))


def _wake_free_threads(name: str) -> None:
    for _ in range(queue.count_ready(name, process.threads - len(process.in_progress))):
        if process.starts_threads:
            # Not through the broker: a frozen one would hold the sweep up, and Celery can stay deaf after an outage.
            threading.Thread(target=_work_here, args=[name], daemon=True).start()
        else:
            wake_worker(name)


def _work_here(name: str) -> None:
    try:
        work(name)
    finally:
        connections.close_all()


def hand_back() -> None:
    """Give up this process's rows now, so that they need not wait out their leases."""
    for row in list(process.in_progress.values()):
        queue.release(row)
