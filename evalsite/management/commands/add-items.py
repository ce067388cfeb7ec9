"""Add the items of a table to a study's queue, also while people are rating."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evalsite import api
from evalsite.arguments import column_names, encoding_name
from evalsite.management.base import AUTHOR, EvalsiteCommand


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--step", metavar="NAME", help="which `rate` step, if there are several")
        parser.add_argument("--encoding", type=encoding_name, help="the file's encoding, if it is not recognized")
        text = "which column is which, if not as in the step's own table"
        parser.add_argument("--columns", type=column_names, action="extend", metavar="item=id,agent=model", help=text)

    def handle(self, *args: Any, slug: str, file: Path, step: str | None, encoding: str | None, **options: Any) -> None:
        columns = dict(options["columns"] or ())
        added = api.study(slug, author=AUTHOR).add_items(file, step=step, columns=columns, encoding=encoding)
        self.note(*added.warnings)
        self.say(added.summary)
