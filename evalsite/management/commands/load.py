"""Check a study file and store it."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evalsite import api
from evalsite.arguments import encoding_name
from evalsite.management.base import AUTHOR, EvalsiteCommand, chosen


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--open", action="store_true", help="let people join")
        parser.add_argument("--amend", action="store_true", help="change a study that has participants")
        parser.add_argument("--overwrite", action="store_true", help="undo the edits that were made in the admin")
        text = "let this login see the study; superusers always do"
        parser.add_argument("--researcher", action="append", default=[], metavar="USERNAME", help=text)
        parser.add_argument("--encoding", type=encoding_name, help="the file's encoding, if it is not recognized")

    def handle(self, *args: Any, file: Path, researcher: list[str], **options: Any) -> None:
        given = chosen(options, "open", "amend", "overwrite", "encoding")
        loaded = api.load(file, researchers=researcher, author=AUTHOR, quiet=True, **given).loaded
        assert loaded
        self.say(str(loaded))
        self.note(*loaded.warnings)
