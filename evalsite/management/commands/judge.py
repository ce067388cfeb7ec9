"""Let a study's judges rate every item that they have not rated yet. It needs no `serve`."""

from argparse import ArgumentParser
from typing import Any

from evalsite import api
from evalsite.management.base import AUTHOR, EvalsiteCommand


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        for judge in api.study(slug, author=AUTHOR).judge():
            self.say(str(judge))
