from argparse import SUPPRESS, ArgumentParser
from typing import Any

from evalsite import worker
from evalsite.management.base import EvalsiteCommand, positive


class Command(EvalsiteCommand):
    help = "Run a Celery worker, which makes the agents' replies."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--threads", type=positive, default=8, help="replies in progress at once (default: 8)")
        parser.add_argument("--no-preload", action="store_true", help="load each model on first use")
        parser.add_argument("--as-child", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, threads: int, no_preload: bool, as_child: bool, **options: Any) -> None:
        if not as_child:
            self.say("The worker is running. Ctrl-C stops it.")
        worker.run(threads, as_child=as_child, preload=not no_preload)
