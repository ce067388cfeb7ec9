"""Print the study file's JSON Schema, with which an editor completes and checks it."""

from argparse import ArgumentParser
from typing import Any

from django.utils import translation

from evalsite.management.base import EvalsiteCommand
from evalsite.studies.editing.keys import json_schema, reference


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--markdown", action="store_true", help="print a reference of the keys instead")

    def handle(self, *args: Any, markdown: bool, **options: Any) -> None:
        with translation.override("en"):
            self.say(reference.markdown().rstrip() if markdown else json_schema.as_text())
