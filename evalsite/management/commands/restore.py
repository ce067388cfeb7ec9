"""Make the database what it was when a backup was taken. Later erasures and bonuses are applied again."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError

from evalsite import home
from evalsite.db import outages
from evalsite.management.base import EvalsiteCommand
from evalsite.operations.writing import writing_to
from evalsite.runtime.restoring import restore


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--replace", action="store_true", help="replace a database with data, after backing it up")
        parser.add_argument("--ledger", type=Path, metavar="FILE", help="the ledger.jsonl of an earlier EVALSITE_HOME")

    def handle(self, *args: Any, file: Path, replace: bool, ledger: Path | None, **options: Any) -> None:
        try:
            with writing_to(home.HOME, "Set EVALSITE_HOME to a folder that you can write to."):
                done = restore(file, replace=replace, other_ledger=ledger)
        except DatabaseError as error:
            cure = "If it is damaged, move its files away, or name an empty database. Keep ledger.jsonl where it is."
            raise CommandError(outages.cure(error) or f"Cannot open the database: {error}. {cure}") from None
        self.say(f"Restored {file}." + (f" What it replaced is kept as {done.kept}." if done.kept else ""))
        if again := done.replayed:
            self.say(f"Applied again from the ledger: erasures {again.erasures}, bonuses {again.bonuses}.")
        elif not done.kept:
            self.note(
                "No erasure or bonus is known here. If there were any after this backup, restore it again with "
                "--replace --ledger FILE, where FILE is the ledger.jsonl of the earlier EVALSITE_HOME."
            )
