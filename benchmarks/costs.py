"""What one rating and one exchange cost: requests, queries, and processor time, in and outside the write lock.

The simulated people of `raters` and `crowd` take their turns in this one process, with no web server, so the counts are
exact. A busy machine makes the times longer, so compare two versions in one run.
"""

import os
from argparse import ArgumentParser
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from typing import get_args
from unittest.mock import patch

import django
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from django.utils import timezone

from benchmarks import crowd, raters
from benchmarks.harness.in_process import DirectWire, Meter
from tests.support.deployment import Name, Site, cpu_seconds
from tests.support.mock_provider import ModelServer

ITEMS, RATINGS, CHATS = 1_000, 40, 3


class Clock:
    """The site's, which stands still during an exchange, so that nobody has to wait for a reply's delay."""

    time = datetime.now(UTC)

    def now(self) -> datetime:
        return self.time


CLOCK = Clock()


def rate(wire: DirectWire) -> None:
    for way in raters.WAYS:
        rater = raters.Rater(wire)
        for _ in range(3):  # the first requests also compile templates and queries
            rater.rate(way)
        wire.meter.start()
        assert all(rater.rate(way) for _ in range(RATINGS))
        wire.meter.report(f"A rating, {way}", RATINGS)


def chat(wire: DirectWire) -> None:
    person = crowd.Chatter(wire, 0)
    for turn in range((1 + CHATS) * crowd.TURNS):
        if turn == crowd.TURNS:
            wire.meter.start()
        exchange(person, wire.meter)
    wire.meter.report("An exchange", CHATS * crowd.TURNS)


def exchange(person: crowd.Chatter, meter: Meter) -> None:
    """With one poll in vain. `crowd` counts how many a page makes."""
    from agents import tasks  # Django has to be set up first

    person.say()
    with meter.measuring("the worker and its mock"):
        tasks.work("celery")
    assert not person.request("poll in vain", person.tail(), script=True)
    CLOCK.time += timedelta(seconds=crowd.EVERY)
    person.page = person.request("poll with the reply", person.tail(), script=True)
    person.rate()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stack", choices=get_args(Name), default="sqlite")
    stack = parser.parse_args().stack
    with ExitStack() as running:
        site = Site(stack, running)
        raters.load(site, None, ITEMS)
        site.load(crowd.source(running.enter_context(ModelServer(reply=crowd.reply)).model(), CHATS + 2))
        running.enter_context(patch.dict(os.environ, site.env, clear=True))
        os.environ["DJANGO_SETTINGS_MODULE"] = "evalsite.settings"
        django.setup()
        running.callback(connections.close_all)
        meter = Meter() if stack == "sqlite" else Meter(lambda: cpu_seconds(site.database.process.pid))
        wire = DirectWire(WSGIHandler(), meter)
        rate(wire)
        running.enter_context(patch.object(timezone, "now", CLOCK.now))
        chat(wire)


if __name__ == "__main__":
    main()
