"""End a study's blind analysis, and print each agent's code. It is logged and cannot be undone."""

from argparse import ArgumentParser
from typing import Any

from evalsite import api
from evalsite.management.base import AUTHOR, EvalsiteCommand
from evalsite.markdown import printable


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        study = api.study(slug, author=AUTHOR)
        for code, name in study.unblind().items():
            self.say(f"{code}: {printable(name)}")
        if not study.has_participants():
            self.note("There are only pilots so far. The first participant makes the analysis blind again.")
