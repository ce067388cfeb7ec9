"""Celery only wakes a worker. What there is to do is in the database, so a lost or doubled task does no harm."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

from celery import shared_task
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, connections
from django.utils import timezone

from agents import queue
from agents.backends.traffic import gate_of
from agents.jobs import drafts
from agents.jobs.remembering import run_job
from agents.jobs.replying import make_reply
from agents.jobs.shares import Share, Shares
from agents.lib import db_threads
from agents.models import MemoryJob, Reply
from agents.queue import wake_worker

Row = Reply | MemoryJob


@dataclass
class _Process:
    shares: Shares = field(default_factory=Shares)
    in_progress: dict[object, tuple[Row, Share]] = field(default_factory=dict)
    woken: threading.Event | None = None  # in a worker, whose dispatcher waits for it
    is_stopping: bool = False
    may_lack_room: bool = True  # for something that is ready

    def wake(self, name: str) -> None:
        if self.woken:
            self.woken.set()
        elif queue.ready(name):
            wake_worker(name)

    def underway(self) -> list[tuple[Row, Share]]:
        return list(self.in_progress.values())


process = _Process()


@shared_task
def work(name: str) -> None:
    """Have the queue `name` looked at. Outside a worker, do the most urgent thing in it."""
    if process.woken:
        process.woken.set()
    elif row := queue.claim(name):
        _do(_begin(row, process.shares.of_row(row)), name)


def dispatch(name: str) -> None:
    """Start a thread for everything that is ready and whose model has room. One thread alone may call this."""
    process.may_lack_room = True
    chosen = _with_room(candidates := queue.ready(name))
    process.may_lack_room = len(chosen) < len(candidates)
    if process.is_stopping or not chosen:
        return
    for ready, row in queue.take(list(chosen)):
        # Counted after the claim, so that two workers who claim at once cannot both miss the other.
        if process.shares.is_exceeded(chosen[ready]):
            queue.unclaim(row)
        else:
            threading.Thread(target=_do_on_own_thread, args=[_begin(row, chosen[ready]), name], daemon=True).start()


def _with_room(candidates: list[queue.Ready]) -> dict[queue.Ready, Share]:
    shares, chosen = {each: process.shares.of(each.version, each.kind) for each in candidates}, {}
    busy = Counter(share.key for _row, share in process.underway())
    if limited := {share.key for share in shares.values() if share.is_for_all_workers}:
        busy |= Counter(key for key in process.shares.running() if key in limited)
    for ready, share in shares.items():
        if share.admits(busy[share.key], ready.urgent):
            busy[share.key] += 1
            chosen[ready] = share
    return chosen


def _begin(row: Row, share: Share) -> object:
    process.in_progress[ticket := object()] = row, share
    return ticket


def _do_on_own_thread(ticket: object, name: str) -> None:
    db_threads.borrow_connections()
    try:
        _do(ticket, name)
    finally:
        connections.close_all()  # a researcher's function may have opened one


def _do(ticket: object, name: str) -> None:
    row, share = process.in_progress[ticket]
    try:
        if isinstance(row, Reply):
            make_reply(row)
        else:
            run_job(row)
    except (ObjectDoesNotExist, IntegrityError):
        if _exists(row):  # or its participant has just erased it
            raise
    finally:
        del process.in_progress[ticket]
    # Nothing waits for a reply that is done, except for its place. The jobs that it adds send their own call.
    if (
        not (isinstance(row, Reply) and row.status == row.Status.DONE)
        or process.may_lack_room
        or share.is_for_all_workers
    ):
        process.wake(name)


@db_threads.uses_database
def _exists(row: Row) -> bool:
    return type(row).objects.filter(pk=row.pk).exists()


def sweep(name: str) -> Counter[Share]:
    """Keep this process's leases alive, recover other workers' rows, and have waiting work begun.

    Returns how many threads of each share are still busy with work that has timed out.
    """
    now, underway, stuck = timezone.now(), process.underway(), Counter[Share]()
    for row, share in underway:
        limit = _time_limit(row, share)
        if now - (row.progressed_at or row.started_at or now) > limit:
            queue.fail(queue.held(row), f"The model did not answer within {limit.total_seconds():g} s.")
            if share.model and not row.is_lost:
                gate_of(share.model).failed("silent")
            stuck[share] += 1
    queue.renew([row for row, _share in underway])
    drafts.write()
    queue.recover()
    process.shares.forget()
    process.wake(name)
    return stuck


def _time_limit(row: Row, share: Share) -> timedelta:
    # A job's is for one batch, which also waits for every reply.
    return share.timeout if isinstance(row, Reply) else 3 * share.timeout


def hand_back() -> None:
    """Claim nothing more, and give up this process's rows now, so that they need not wait out their leases."""
    process.is_stopping = True
    for row, _share in process.underway():
        queue.release(row)
