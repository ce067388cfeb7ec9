"""Running jobs, each in a process of its own.

So a long computation holds up no reply, a job can be stopped at any point, and its memory is given back.
"""

import logging
import os
import subprocess
import time

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from agents.lib.refusals import Refusal
from evalsite.operations import Failed
from evalsite.runtime import supervisor
from evalsite.runtime.jobs.kinds import COMPUTING, KINDS
from evalsite.site import jobs
from evalsite.site.models import Job

logger = logging.getLogger(__name__)

AT_ONCE = 3
REPORT_INTERVAL = 0.5
NICENESS = 5


class Runner:
    """A worker's jobs. One thread calls `step` about once a second."""

    def __init__(self) -> None:
        self._processes: dict[Job, subprocess.Popen[bytes]] = {}

    def step(self) -> None:
        ended = [job for job, process in self._processes.items() if process.poll() is not None]
        unfinished, now = list(jobs.unfinished().defer("arguments").order_by("pk")), timezone.now()
        for job in [job for job in self._processes if job in ended or job not in unfinished]:
            self._end(job)
        for job in unfinished:
            if job.lease_until is None:
                if len(self._processes) < AT_ONCE and jobs.claim(job):
                    self._processes[job] = _start(job)
            elif job in self._processes:
                if job.lease_until < now + jobs.LEASE * 0.75:
                    jobs.renew(job)
            elif job.lease_until < now:
                jobs.lose(job)

    def hand_back(self) -> None:
        for job in list(self._processes):
            self._end(job)

    def _end(self, job: Job) -> None:
        if process := self._processes.pop(job, None):
            with process:
                process.kill()
            jobs.lose(job)


def _start(job: Job) -> subprocess.Popen[bytes]:
    process = supervisor.start_child("--job", str(job.pk))
    if job.kind in COMPUTING:
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return process


class _Unwanted(Exception):
    pass


def run(pk: int) -> None:
    """Do a job that has been claimed, and store what came of it."""
    if (job := Job.objects.filter(pk=pk, status=Job.Status.RUNNING).first()) is None:
        return
    last = ("", 0.0)

    def progress(stage: str, done: int, total: int | None) -> None:
        nonlocal last
        if stage != last[0] or time.monotonic() - last[1] > REPORT_INTERVAL:
            last = stage, time.monotonic()
            if not jobs.report(job, _(stage), done, total):
                raise _Unwanted

    with translation.override(job.language):
        try:
            jobs.finish(job, KINDS[job.kind](job, progress))
        except _Unwanted:
            pass
        except (Refusal, Failed) as error:
            jobs.fail(job, str(error))
        except Exception:
            logger.exception("The job %s failed.", job)
            jobs.fail(job, _("Something went wrong on our side. The worker's log has the details."))
