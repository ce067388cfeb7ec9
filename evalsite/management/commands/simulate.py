"""Test the models, then send simulated participants through a whole study, skipping the waits."""

from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from evalsite import api
from evalsite.arguments import positive
from evalsite.management.base import AUTHOR, EvalsiteCommand, chosen
from evalsite.markdown import printable
from evalsite.results.report.blocks import Block, Text


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--participants", type=positive, default=2, metavar="N", help="default: 2")
        parser.add_argument("--played-by", metavar="MODEL", help="the entry of the study's models that plays them")
        parser.add_argument("--people", type=Path, metavar="FILE", help="whom it plays: a description on each line")

    def handle(self, *args: Any, slug: str, participants: int, **options: Any) -> None:
        api.study(slug, author=AUTHOR).simulate(participants, **chosen(options, "played_by", "people"), show=self._show)
        self.say(f"For their rows: evalsite export {slug} --out DIR --include-pilot")

    def _show(self, block: Block) -> None:
        if not isinstance(block, Text):
            self.say(f"\n{replace(block, caption='').for_terminal()}\n\n")
        elif block.is_warning:
            self.note(printable(block.text))
        else:
            self.say(printable(block.text))
