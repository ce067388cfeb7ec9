"""A Celery worker, with the threads that run beside it."""

import itertools
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.db import connections
from django.db.models import Q, QuerySet

from agents import tasks
from agents.jobs import health
from agents.lib.errors import describe
from agents.models import AgentVersion
from agents.turn.toolkit import load_models
from agents.work import Queue
from evalsite.celery import app
from evalsite.runtime import jobs, logs
from evalsite.studies.judging import running, verdicts
from evalsite.studies.models import Participant, Study
from evalsite.studies.monitoring import safety_mail, spending
from evalsite.studies.participation import reminders

logger = logging.getLogger(__name__)

SWEEP_INTERVAL = 1.0
DISPATCH_REST = 0.05  # seconds, so that a crowd's wake-up calls share one look at the queue
PRELOAD_INTERVAL = 30

_judges, _jobs = running.Runner(), jobs.Runner()


def run(threads: int, queue: str, *, as_child: bool) -> None:
    logs.log_threads_errors()
    tasks.process.shares.threads, tasks.process.woken = threads, (woken := threading.Event())
    tasks.process.shares.other_work = verdicts.running_on
    chores: list[Callable[[], None]] = [partial(_dispatch, queue, woken), partial(_sweep, queue)]
    if queue == Queue.PEOPLE:
        chores += [_preload, partial(_regularly, spending.announce_spent_budgets, "announce a spent budget")]
        chores.append(_judge)
        if settings.MAIL_URL:
            chores.append(partial(_regularly, reminders.send_due, "send reminders"))
            chores.append(partial(_regularly, safety_mail.send_due, "send safety mails", safety_mail.INTERVAL))
    if as_child:
        chores.append(_end_with_parent)
    for chore in chores:
        threading.Thread(target=chore, daemon=True).start()
    # Its task only passes a wake-up call on. The work has threads, since CUDA does not survive a fork.
    worker = app.Worker(
        pool="solo",
        queues=[queue],
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        redirect_stdouts=False,
    )
    worker.start()
    _hand_back()
    health.sign_off()
    sys.exit(worker.exitcode)


def run_job(pk: int) -> None:
    """As the child of the worker that has claimed it."""
    logs.log_threads_errors()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    jobs.run(pk)


def _dispatch(queue: str, woken: threading.Event) -> None:
    """The sweep wakes it too, so it needs no broker: a frozen one, or a Celery that stays deaf, costs time only."""
    while woken.wait():
        woken.clear()
        try:
            tasks.dispatch(queue)
            if queue == Queue.PEOPLE:
                time.sleep(DISPATCH_REST)
        except Exception as error:
            logger.warning("Could not look for work, and will look again: %s", error)
            connections.close_all()
            time.sleep(SWEEP_INTERVAL)


def _sweep(queue: str) -> None:
    for count in itertools.count():
        time.sleep(SWEEP_INTERVAL)
        try:
            if queue == Queue.PEOPLE and count % (health.BEAT.total_seconds() // SWEEP_INTERVAL) == 0:
                health.beat(tasks.process.shares.threads, len(tasks.process.in_progress))
            if any(2 * stuck >= share.most for share, stuck in tasks.sweep(queue).items()):
                _start_afresh()
            if queue == Queue.PEOPLE:
                _jobs.step()
        except Exception as error:
            # This thread keeps the leases alive, so it outlasts anything, such as a database that restarts.
            logger.warning("The sweep failed, and will run again: %s", error)
            connections.close_all()


def _judge() -> None:
    while True:
        try:
            _judges.step(running.unfinished())
        except Exception as error:
            logger.warning("Could not look for items to judge, and will look again: %s", error)
            connections.close_all()
            time.sleep(SWEEP_INTERVAL)


def _hand_back() -> None:
    tasks.hand_back()
    _judges.hand_back()
    _jobs.hand_back()


def _regularly(chore: Callable[[], object], purpose: str, seconds: float = 60) -> None:
    while True:
        try:
            chore()
        except Exception as error:
            logger.warning("Could not %s, and will try again: %s", purpose, error)
        connections.close_all()
        time.sleep(seconds)


def _start_afresh() -> None:
    """A thread cannot be stopped, so this is the only way to get back those that a model has hung in."""
    logger.warning("Half of a model's threads hang in it. The worker starts again.")
    _hand_back()
    os.execv(sys.executable, sys.orig_argv)


def versions_in_use() -> QuerySet[AgentVersion]:
    """Those that someone who joins now would get, and those that active participants have, in closed studies too."""
    offered = [study.current_protocol().pk for study in Study.objects.filter(status=Study.Status.OPEN)]
    held = Participant.objects.filter(status=Participant.Status.ACTIVE, pilot=False).values("protocol")
    return AgentVersion.objects.filter(Q(protocols__in=offered) | Q(protocols__in=held)).distinct().order_by("pk")


def _preload() -> None:
    """So that the first participant's first reply is no slower than anyone's, also in a study that opens later."""
    tried: set[int] = set()
    while True:
        try:
            configs = {each.pk: each.running_config for each in versions_in_use().exclude(pk__in=tried)}
        except Exception as error:
            configs = {}
            logger.warning("Could not look for models to load, and will look again: %s", error)
        connections.close_all()
        tried.update(configs)
        for config in configs.values():
            try:
                load_models(config)
            except Exception as error:
                # In its own words, since loading involves no participant.
                logger.warning("Could not load the models of %s: %s", config.model.name, describe(error))
        time.sleep(PRELOAD_INTERVAL)


def _end_with_parent() -> None:
    """The parent holds the other end of standard input, so this also notices a parent that was killed."""
    os.read(sys.stdin.fileno(), 1)
    try:
        _hand_back()
        health.sign_off()
    finally:
        os._exit(0)
