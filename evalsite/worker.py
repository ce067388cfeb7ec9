"""A Celery worker, with the threads that run beside it."""

import itertools
import logging
import os
import sys
import threading
import time

from django.conf import settings
from django.db import connections

from agents import health, tasks
from agents.models import AgentVersion
from agents.toolkit import load_models
from agents.work import Queue
from evalsite.celery import app
from evalsite.studies import reminders
from evalsite.studies.models import Study

logger = logging.getLogger(__name__)

SWEEP_INTERVAL = 1.0
REMINDER_INTERVAL = 60


def run(threads: int, queue: str, *, as_child: bool) -> None:
    tasks.process.threads, tasks.process.starts_threads = threads, True
    chores = [lambda: _sweep(queue)]
    if queue == Queue.PEOPLE:
        chores += [_preload, *([_remind] if settings.MAIL_URL else [])]
    if as_child:
        chores.append(_end_with_parent)
    for chore in chores:
        threading.Thread(target=chore, daemon=True).start()
    # Threads, since CUDA does not survive a fork and one copy of each model is enough.
    worker = app.Worker(
        pool="threads",
        concurrency=threads,
        queues=[queue],
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        redirect_stdouts=False,
    )
    worker.start()
    tasks.process.threads = 0  # so that nothing more is claimed
    tasks.hand_back()
    health.sign_off()
    sys.exit(worker.exitcode)


def _sweep(queue: str) -> None:
    for count in itertools.count():
        time.sleep(SWEEP_INTERVAL)
        try:
            if queue == Queue.PEOPLE and count % (health.BEAT.total_seconds() // SWEEP_INTERVAL) == 0:
                health.beat(tasks.process.threads, len(tasks.process.in_progress))
            if 2 * tasks.sweep(queue) >= tasks.process.threads > 0:
                _start_afresh()
        except Exception as error:
            # This thread keeps the leases alive, so it outlasts anything, such as a database that restarts.
            logger.warning("The sweep failed, and will run again: %s", error)
            connections.close_all()


def _remind() -> None:
    while True:
        try:
            reminders.send_due()
        except Exception as error:
            logger.warning("Could not send reminders, and will try again: %s", error)
        connections.close_all()
        time.sleep(REMINDER_INTERVAL)


def _start_afresh() -> None:
    """A thread cannot be stopped, so this is the only way to get back those that a model has hung in."""
    logger.warning("Half of the worker's threads hang in a model. It starts again.")
    tasks.hand_back()
    os.execv(sys.executable, sys.orig_argv)


def _preload() -> None:
    """So that the first participant's first reply is no slower than anyone's."""
    versions: list[AgentVersion] = []
    for study in Study.objects.filter(status=Study.Status.OPEN):
        versions += study.current_protocol().versions.all()
    connections.close_all()
    for version in versions:
        try:
            load_models(version.config)
        except Exception as error:
            logger.warning("Could not load the models of %s: %s", version.config.model.name, error.__cause__ or error)


def _end_with_parent() -> None:
    """The parent holds the other end of standard input, so this also notices a parent that was killed."""
    os.read(sys.stdin.fileno(), 1)
    try:
        tasks.hand_back()
        health.sign_off()
    finally:
        os._exit(0)
