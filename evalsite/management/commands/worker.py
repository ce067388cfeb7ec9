"""Run a Celery worker, which makes the agents' replies, keeps their memories and does the admin's long jobs."""

from argparse import SUPPRESS, ArgumentParser
from typing import Any

from agents.work import Queue
from evalsite.arguments import positive
from evalsite.management.base import EvalsiteCommand
from evalsite.runtime import worker


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        about = "replies and memory jobs at once, for each local model or function (default: 8)"
        parser.add_argument("--threads", type=positive, default=8, help=about)
        parser.add_argument("--queue", help=SUPPRESS)
        parser.add_argument("--as-child", action="store_true", help=SUPPRESS)
        parser.add_argument("--job", type=positive, help=SUPPRESS)

    def handle(self, *args: Any, threads: int, queue: str | None, as_child: bool, **options: Any) -> None:
        if options["job"]:
            worker.run_job(options["job"])
            return
        if not as_child:
            self.say("The worker is running. Ctrl-C stops it.")
        worker.run(threads, Queue(queue or Queue.PEOPLE).value, as_child=as_child)
