"""Write a study's tables and their codebook."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evalsite import api
from evalsite.management.base import AUTHOR, EvalsiteCommand, chosen
from evalsite.results.formats import WRITERS


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")
        parser.add_argument("--format", choices=list(WRITERS), default="csv", help="default: csv")
        parser.add_argument("--include-pilot", action="store_true", help="add previewed and simulated participants")
        parser.add_argument("--with-ids", action="store_true", help="add the table ids, with recruitment ids")

    def handle(self, *args: Any, slug: str, out: Path, **options: Any) -> None:
        exported = api.study(slug, author=AUTHOR).export(out, **chosen(options, "format", "include_pilot", "with_ids"))
        self.say(exported.summary)
        self.note(*exported.warnings)
