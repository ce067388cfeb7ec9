import sys
from collections.abc import Mapping
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from evalsite.api.errors import Error, as_errors

AUTHOR = "command line"


class EvalsiteCommand(BaseCommand):
    """The docstring of a command's module is its help, which `evalsite --help` can list without importing it."""

    requires_system_checks = ()
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color", "--force-color")
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        self.help = sys.modules[self.__module__].__doc__ or ""
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # For the help only: `cli` takes it out of the arguments, before the settings are read.
        parser.add_argument("--home", metavar="DIR", help="use the database in this folder")
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            with as_errors():
                return super().execute(*args, **options)
        except Error as error:
            raise CommandError(str(error)) from None

    def say(self, text: str) -> None:
        """At once, also when the output goes to a file or a pipe."""
        self.stdout.write(text)
        self.stdout.flush()

    def note(self, *texts: str) -> None:
        for text in texts:
            self.stderr.write(text, style_func=self.style.WARNING)


def chosen(options: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """The options that `evalsite.api` takes under the same names."""
    return {name: options[name] for name in names}
