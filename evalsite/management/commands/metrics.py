"""Compute the automatic metrics of a study's replies, and correlate them with people's scores."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from agents.backends import extra
from evalsite.experiments.errors import BadExperiment
from evalsite.experiments.inputs import add_judge_argument
from evalsite.management.base import EvalsiteCommand
from evalsite.operations.finding import find_study
from evalsite.results.automatic import automatic_metrics


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--include-pilot", action="store_true", help="add previewed and simulated participants")
        add_judge_argument(parser)
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the bootstrap; default: 0")
        parser.add_argument("--out", type=Path, metavar="DIR", help="default: a folder under experiments/")
        parser.add_argument("--json", action="store_true", help="print the figures instead of the tables")

    def handle(self, *args: Any, slug: str, out: Path | None, **options: Any) -> None:
        extra.require("This command")
        given = {name: options[name] for name in ("include_pilot", "nli_model", "seed")}
        try:
            report = automatic_metrics(find_study(slug), out, **given)
        except BadExperiment as error:
            raise CommandError(str(error)) from error
        self.say(report.json() if options["json"] else report.markdown())
