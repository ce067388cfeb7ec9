"""Write who has completed which session, and who may be invited to the next. These files hold people's ids."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evalsite import private
from evalsite.management.base import EvalsiteCommand
from evalsite.operations.finding import find_study
from evalsite.operations.writing import writing_to
from evalsite.results import payments


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")

    def handle(self, *args: Any, slug: str, out: Path, **options: Any) -> None:
        files = payments.files(find_study(slug))
        with writing_to(out, "Close its files, or choose another."):
            private.make_folder(out)
            for name, text in files.items():
                private.write_text(out / name, text)
                self.say(str(out / name))
