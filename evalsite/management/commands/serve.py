"""Run the site and a worker."""

from argparse import ArgumentParser
from typing import Any

from evalsite.management.base import EvalsiteCommand
from evalsite.runtime import server
from evalsite.site import logins
from evalsite.studies.models import Study
from evalsite.studies.participation import links


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        server.add_address_arguments(parser)
        parser.add_argument("--no-worker", action="store_true", help="leave replies to `evalsite worker`")

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        server.serve(host, port, with_worker=not no_worker, announce=self._announce)

    def _announce(self, site: str) -> None:
        for study in Study.objects.filter(status=Study.Status.OPEN).order_by("pk"):
            self.say(f"{study.slug}: {links.study_link(study, site)}")
        self.say(f"Admin: {site}/admin/")
        if path := logins.first_link():
            self.say(f"The site has no login yet. Make yours at this link, which works once:\n{site}{path}")
        self.say("Ctrl-C stops the server.")
