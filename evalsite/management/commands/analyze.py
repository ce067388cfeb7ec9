"""Give the statistics of a study, of an exported folder, or of any table of ratings."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from evalsite import api
from evalsite.arguments import column_names, encoding_name, entries, positive, within
from evalsite.management.base import EvalsiteCommand, chosen
from evalsite.markdown import printable

OPTIONS = ("include_pilot", "z_scores", "language", "encoding", "scale", "missing", "judge")
PRIMARY = ("primary", "contrast", "sessions", "margin", "planned")


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="SLUG|FILE|DIR")
        parser.add_argument("--json", action="store_true", help="print every figure as JSON")
        parser.add_argument("--report", type=Path, metavar="FILE.html", help="also write a report with plots")
        parser.add_argument("--include-pilot", action="store_true", help="add previewed and simulated participants")
        z_scores = parser.add_mutually_exclusive_group()
        for flag, by, text in (
            ("--z-scores", "rater", "standardize each rater's scores, over all questions"),
            ("--z-scores-by-question", "rater_and_question", "the same, for each question apart"),
        ):
            z_scores.add_argument(flag, dest="z_scores", action="store_const", const=by, help=text)
        parser.add_argument("--language", choices=list(dict(settings.LANGUAGES)), default="en", help="default: en")
        parser.add_argument("--encoding", type=encoding_name, help="the file's encoding, if it is not recognized")
        for flag, kind, example, text in (
            ("--columns", column_names, "item=id,agent=model", "which of a table's columns is which"),
            ("--scale", entries, "Poor,Fair,Good", "the words that stand for scores, from the lowest"),
            ("--missing", entries, "99,Unsure", "the codes that stand for no answer, or `none`"),
        ):
            parser.add_argument(flag, type=kind, action="extend", metavar=example, help=text)
        text = "this rater of your own table is a model, which the other raters' answers correct"
        parser.add_argument("--judge", action="append", metavar="RATER", help=text)
        group = parser.add_argument_group("the primary test of your own table")
        group.add_argument("--primary", metavar="QUESTION", help="the one test that is read with no correction")
        group.add_argument("--contrast", nargs=2, metavar="NAME", help="two agents, or two levels of a factor")
        group.add_argument("--sessions", nargs="+", type=positive, metavar="N", help="default: all")
        group.add_argument("--margin", type=within(1e-6, 1e6), help="makes it a test of equivalence")
        group.add_argument("--planned", type=positive, metavar="N", help="people; with fewer, it is an interim look")

    def handle(self, *args: Any, name: str, report: Path | None, **options: Any) -> None:
        results = api.analyze(name, columns=dict(options["columns"] or ()), **chosen(options, *OPTIONS, *PRIMARY))
        if report:
            results.save(report)
            self.note(f"Wrote {report}.")
        self.say(results.to_json() if options["json"] else str(results))
        if options["json"]:
            self.note(*(f"Warning: {printable(warning)}" for warning in results.warnings))
