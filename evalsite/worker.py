"""A Celery worker, with the threads that run beside it."""

import logging
import os
import sys
import threading
import time

from django.db import connections

from agents import tasks
from agents.backends.base import Model
from agents.models import AgentVersion
from evalsite.celery import app
from evalsite.studies.models import Study

logger = logging.getLogger(__name__)

SWEEP_INTERVAL = 1.0


def run(threads: int, *, as_child: bool, preload: bool) -> None:
    chores = [lambda: _sweep(threads)]
    if preload:
        chores.append(_preload)
    if as_child:
        chores.append(_end_with_parent)
    for chore in chores:
        threading.Thread(target=chore, daemon=True).start()
    # Threads, since CUDA does not survive a fork and one copy of each model is enough.
    worker = app.Worker(
        pool="threads",
        concurrency=threads,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        redirect_stdouts=False,
    )
    worker.start()
    sys.exit(worker.exitcode)


def _sweep(threads: int) -> None:
    while True:
        time.sleep(SWEEP_INTERVAL)
        try:
            tasks.sweep(threads)
        except Exception as error:
            # This thread keeps the leases alive, so it outlasts anything, such as a database that restarts.
            logger.warning("The sweep failed, and will run again: %s", error)
            connections.close_all()


def _preload() -> None:
    """So that the first participant's first reply is no slower than anyone's."""
    models: dict[str, Model] = {}
    versions: list[AgentVersion] = []
    for study in Study.objects.filter(status=Study.Status.OPEN):
        versions += study.current_protocol().versions.all()
    connections.close_all()
    for version in versions:
        models[version.config.model.model_dump_json()] = version.config.model
    for model in models.values():
        try:
            model.warm_up()
        except Exception as error:
            logger.warning("Could not load %s: %s", model.name, error.__cause__ or error)


def _end_with_parent() -> None:
    """The parent holds the other end of standard input, so this also notices a parent that was killed."""
    os.read(sys.stdin.fileno(), 1)
    try:
        tasks.hand_back()
    finally:
        os._exit(0)
