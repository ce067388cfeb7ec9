"""Write a commented study file, NAME.yaml, with any files that it needs."""

from argparse import ArgumentParser
from typing import Any

from agents import languages
from evalsite import api
from evalsite.management.base import EvalsiteCommand
from evalsite.studies import starters


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--template", choices=starters.names(), default="two-weeks", help="default: two-weeks")
        parser.add_argument("--language", choices=languages.codes(), default=languages.DEFAULT, help="default: en")

    def handle(self, *args: Any, name: str, template: str, language: str, **options: Any) -> None:
        files = api.new(name, template=template, language=language)
        for file in files:
            self.say(f"Wrote {file}")
        self.say(f"Edit it, then run `evalsite load {files[0]}`.")
