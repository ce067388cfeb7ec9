from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError

from evalsite.management.base import EvalsiteCommand


class Command(EvalsiteCommand):
    help = "Make the database what it was when a backup was taken."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--replace", action="store_true", help="replace a database in use, after backing it up")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        from evalsite import backups

        try:
            kept = backups.restore(file, replace=replace)
        except DatabaseError as error:
            cure = "If it is damaged, restore into a new EVALSITE_HOME or an empty database."
            raise CommandError(f"Cannot open the database: {error}. {cure}") from None
        self.say(f"Restored {file}." + (f" What it replaced is kept as {kept}." if kept else ""))
