"""Print a personal link for each of these people, as CSV. It is shown only now."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.db import transaction

from agents.lib.refusals import Refusal
from evalsite.management.base import EvalsiteCommand
from evalsite.operations.finding import find_study
from evalsite.results.formats import csv_lines
from evalsite.studies.participation import enrolment, external_ids, links


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("ids", metavar="ID", nargs="+", help="what you call each person, such as a number")

    def handle(self, *args: Any, slug: str, ids: list[str], **options: Any) -> None:
        study = find_study(slug)
        spec, rows = study.current_protocol().spec, {}
        with transaction.atomic():
            for given in ids:
                try:
                    name = external_ids.clean(given, spec)
                    rows[name.lower()] = name, links.invitation_link(enrolment.invite(study, name))
                except Refusal as refusal:
                    cause = refusal.detail if refusal.status == 409 else f"{given[:40]!r} cannot be an id."
                    raise CommandError(f"{cause} Nobody was invited.") from None
        self.stdout.write("".join(csv_lines(["id", "link"], rows.values())).removeprefix("\ufeff"))
