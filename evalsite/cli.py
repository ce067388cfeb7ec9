"""The `evalsite` command: Django's management commands, with the set-up that they need done first."""

import ast
import io
import os
import sys
from argparse import ArgumentParser
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path
from textwrap import fill

from django.core.management import execute_from_command_line
from platformdirs import user_data_dir

from evalsite.db import outages

COMMANDS = Path(__file__).with_name("management") / "commands"
WITHOUT_STORAGE = {"help", "new", "texts", "schema", "backup", "restore", "makemessages", "compilemessages"}


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a study's text may not fit the terminal's encoding
    try:
        _run(_choose_home(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except Exception as error:
        if cure := outages.cure(error):
            sys.exit(cure)
        raise


def _run(arguments: list[str]) -> None:
    if not arguments or arguments[0] in ("-h", "--help"):
        print(_usage())
    elif arguments[0] in ("version", "--version"):
        print(version("evalsite"))
    else:
        from evalsite.runtime.startup import start  # only now, since it reads the home from the environment

        # A researcher's own agent is a module in the folder that they work in. It goes last, so it shadows nothing.
        sys.path.append(str(Path.cwd()))
        wants_help = {"-h", "--help"} & set(takewhile(lambda each: each != "--", arguments))
        storage = arguments[0] not in WITHOUT_STORAGE and not wants_help
        start(storage=storage, check_schema=arguments[0] not in ("migrate", "makemigrations"))
        execute_from_command_line(["evalsite", *arguments])


def _usage() -> str:
    lines = ["usage: evalsite COMMAND [options]\n\nBlinded, multi-week human evaluation of chat agents.\n"]
    for file in sorted(COMMANDS.glob("[!_]*.py")):
        summary = ast.get_docstring(ast.parse(file.read_bytes()))
        lines.append(fill(f"  {file.stem:<12}{summary or ''}", 100, subsequent_indent=" " * 14))
    lines.append("\n`evalsite COMMAND --help` describes one command. Any takes --home DIR, for the database there.")
    lines.append("`evalsite help` adds Django's own, such as `createsuperuser` and `migrate`.")
    return "\n".join(lines)


def _choose_home(arguments: list[str]) -> list[str]:
    """The arguments without `--home`. The demo has a home of its own, so its login and studies reach no real site."""
    parser = ArgumentParser("evalsite", add_help=False, allow_abbrev=False)
    parser.add_argument("--home")
    given, rest = parser.parse_known_args(arguments)
    folder = given.home
    if not folder and rest[:1] == ["demo"] and not os.environ.get("EVALSITE_HOME"):
        folder = user_data_dir("evalsite-demo")
    if folder:
        os.environ["EVALSITE_HOME"] = folder
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
    return rest
