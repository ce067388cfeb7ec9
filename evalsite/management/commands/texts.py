"""Print the participant's interface texts, as a file to translate or reword."""

from argparse import ArgumentParser
from typing import Any

import yaml

from agents import languages
from evalsite.management.base import EvalsiteCommand
from evalsite.studies.spec import texts


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", choices=languages.codes(), default=languages.DEFAULT, help="default: en")

    def handle(self, *args: Any, language: str, **options: Any) -> None:
        self.say("# Change the text after each colon, and keep placeholders such as %(name)s. Entries can be left out.")
        self.say(yaml.safe_dump(texts.current(language), allow_unicode=True, sort_keys=False, width=10_000).rstrip())
