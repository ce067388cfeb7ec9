"""Write a file of `id,amount` lines for a session's bonus. Nobody is in two files for one session."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import ExitStack
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import transaction

from evalsite import private
from evalsite.arguments import positive
from evalsite.management.base import AUTHOR, EvalsiteCommand
from evalsite.operations.finding import find_study
from evalsite.operations.writing import writing_to
from evalsite.results import payments
from evalsite.studies.models import Bonus, Study


def _amount(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]{1,2})?", text) or not Decimal(text):
        raise ArgumentTypeError("write an amount above 0, such as 1.50")
    return Decimal(text)


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--out", type=Path, required=True, metavar="FILE")
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--session", type=positive, metavar="N", help="list those who have finished it")
        which.add_argument("--again", type=positive, metavar="NUMBER", help="write a lost file once more")
        parser.add_argument("--amount", type=_amount)

    def handle(self, *args: Any, slug: str, out: Path, again: int | None, **options: Any) -> None:
        study = find_study(slug)
        if bool(again) == bool(options["amount"]):
            raise CommandError("Give --session with --amount, or --again alone.")
        # Either the file is written and its people count as listed, or neither.
        with writing_to(out, "Give a new file's name."), ExitStack() as unless_stored, transaction.atomic():
            bonus = (
                _earlier(study, again)
                if again
                else payments.new_bonus(study, options["session"], options["amount"], AUTHOR)
            )
            with private.open_text(out, "x") as file:
                unless_stored.callback(out.unlink)
                file.write(payments.bonus_file(bonus))
            transaction.on_commit(unless_stored.pop_all)
        self.say(f"Bonus file {bonus}: {bonus.sessions.count()} × {bonus.amount:.2f} in {out}.")
        if again:
            self.note("Warning: these people were listed before. Paying this file too would pay them twice.")


def _earlier(study: Study, number: int) -> Bonus:
    if bonus := next((each for each in study.bonuses.all() if each.number == number), None):
        return bonus
    raise CommandError(f"There is no bonus file {number}. The study's log lists them.")
