"""Print a personal link for each of these people, as CSV. It is shown only now."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from agents.lib.refusals import Refusal
from evalsite.management.base import AUTHOR, EvalsiteCommand
from evalsite.operations.finding import find_study
from evalsite.results.formats import csv_lines
from evalsite.studies.participation import invitations, links, tokens


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("ids", metavar="ID", nargs="+", help="what you call each person, such as a number")

    def handle(self, *args: Any, slug: str, ids: list[str], **options: Any) -> None:
        study = find_study(slug)
        secret = tokens.new()
        try:
            invitations.store(study, invitations.digests(study, ids, secret), AUTHOR)
        except Refusal as refusal:
            raise CommandError(f"{refusal.detail} Nobody was invited.") from None
        rows = ((name, links.invitation_link(token)) for name, token in invitations.unused(study, secret))
        self.stdout.write("".join(csv_lines(["id", "link"], rows)).removeprefix("\ufeff"))
