from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from evalsite.management.base import EvalsiteCommand, find_study


class Command(EvalsiteCommand):
    help = "Write who has completed which session, and who may be invited to the next. These files hold people's ids."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")

    def handle(self, *args: Any, slug: str, out: Path, **options: Any) -> None:
        from evalsite.results import payments

        files = payments.files(find_study(slug))
        try:
            out.mkdir(parents=True, exist_ok=True)
            for name, text in files.items():
                (out / name).write_text(text, encoding="utf-8", newline="")
                self.say(str(out / name))
        except OSError as error:
            raise CommandError(
                f"Cannot write to {out}: {error.strerror}. Close its files, or choose another."
            ) from None
