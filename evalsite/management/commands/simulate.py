"""Test the models, then send scripted pilot participants through a whole study, skipping the waits."""

from argparse import ArgumentParser
from dataclasses import replace
from typing import Any

from evalsite import api
from evalsite.arguments import positive
from evalsite.management.base import AUTHOR, EvalsiteCommand
from evalsite.markdown import printable
from evalsite.results.report.blocks import Block, Text


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--participants", type=positive, default=2, metavar="N", help="default: 2")

    def handle(self, *args: Any, slug: str, participants: int, **options: Any) -> None:
        api.study(slug, author=AUTHOR).simulate(participants, show=self._show)
        self.say(f"For their rows: evalsite export {slug} --out DIR --include-pilot")

    def _show(self, block: Block) -> None:
        if not isinstance(block, Text):
            self.say(f"\n{replace(block, caption='').for_terminal()}\n\n")
        elif block.is_warning:
            self.note(printable(block.text))
        else:
            self.say(printable(block.text))
