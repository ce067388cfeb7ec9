"""Whether people's messages are being answered."""

import json
import os
import socket
from dataclasses import dataclass
from datetime import timedelta
from statistics import median
from typing import Self

from django.db.models import QuerySet
from django.utils import timezone

from agents.backends import traffic
from agents.backends.base import Model, Trouble
from agents.models import MemoryJob, Reply, Worker
from agents.queue import LEASE, ready_replies
from agents.work import Queue, Work

BEAT = timedelta(seconds=5)
STALLED = timedelta(seconds=30)
LATEST = 200  # replies


def beat(threads: int, busy: int) -> None:
    now = timezone.now()
    state = {"threads": threads, "busy": busy, "troubles": traffic.troubles(), "seen_at": now}
    Worker.objects.update_or_create(name=_name(), defaults=state)
    Worker.objects.filter(seen_at__lt=now - timedelta(days=1)).delete()


def sign_off() -> None:
    Worker.objects.filter(name=_name()).delete()


def workers() -> QuerySet[Worker]:
    return Worker.objects.filter(seen_at__gte=timezone.now() - LEASE).order_by("name")


def _name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


@dataclass(frozen=True)
class Health:
    workers: list[Worker]
    waiting: int  # replies
    longest_wait: float  # of one that could be begun, in seconds

    @classmethod
    def now(cls) -> Self:
        now, first = timezone.now(), ready_replies(Queue.PEOPLE).values_list("requested_at", flat=True).first()
        return cls(list(workers()), _pending(Reply.objects.all()), (now - (first or now)).total_seconds())

    @property
    def status(self) -> str:
        """`stalled` if a reply waits while every worker is idle."""
        if not self.workers:
            return "no_worker"
        is_idle = not any(worker.busy for worker in self.workers)
        if is_idle and self.longest_wait > STALLED.total_seconds():
            return "stalled"
        return "model_failing" if self.troubles else "ok"

    @property
    def troubles(self) -> dict[str, Trouble]:
        """By the key of each model that is failing."""
        return {key: trouble for worker in self.workers for key, trouble in worker.troubles.items()}

    def failing_models(self) -> list[str]:
        return sorted(json.loads(key)["name"] for key in self.troubles)

    def trouble_with(self, model: Model) -> Trouble | None:
        return self.troubles.get(model.key)

    def jobs(self) -> int:
        return _pending(MemoryJob.objects.all())

    def latest(self) -> dict[str, float] | None:
        ended = Reply.objects.filter(queue=Queue.PEOPLE, finished_at__isnull=False).order_by("-pk")[:LATEST]
        rows = list(ended.values_list("status", "requested_at", "finished_at"))
        if not (seconds := [(end - start).total_seconds() for _status, start, end in rows if end]):
            return None
        failed = sum(status == Work.Status.FAILED for status, _start, _end in rows)
        return {"count": len(rows), "median": median(seconds), "slowest": max(seconds), "failed": failed}


def _pending(rows: QuerySet) -> int:
    return rows.filter(queue=Queue.PEOPLE, status=Work.Status.PENDING).count()
