"""Screen agents with one of the papers' automatic experiments. The same command again resumes a run."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from agents import languages
from agents.backends import extra
from annotations.files.tables import BadFile
from evalsite.arguments import positive
from evalsite.experiments import EXPERIMENTS, setups
from evalsite.experiments.base import Experiment, Setup
from evalsite.experiments.errors import BadExperiment
from evalsite.experiments.journal import run_in
from evalsite.management.base import EvalsiteCommand
from evalsite.operations.finding import read_study_file
from evalsite.studies.models import Study

DEFAULT_MODEL = "ibm-granite/granite-4.0-350m"


class Command(EvalsiteCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        commands = parser.add_subparsers(dest="name", metavar="NAME", required=True)
        for name, experiment in EXPERIMENTS.items():
            summary = (experiment.__doc__ or "").partition("\n")[0]
            command = commands.add_parser(name, help=summary, description=summary)
            _add_shared_arguments(command, experiment)
            experiment.add_arguments(command)

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        kind, given = EXPERIMENTS[name], Namespace(**options)
        try:
            with redirect_stdout(sys.stderr):  # a researcher's module may print as it is imported
                experiment = kind(_setup(kind, given), given)
                if experiment.needs_extra():
                    extra.require("This experiment")
                settings = {"experiment": name} | setups.settings_of(experiment.setup) | experiment.settings()
                report = run_in(given.out, settings, experiment.run)
        except (BadExperiment, BadFile) as error:
            raise CommandError(str(error)) from error
        self.say(report.json() if given.json else report.markdown())


def _add_shared_arguments(parser: ArgumentParser, experiment: type[Experiment]) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--study", metavar="FILE|SLUG", help="run the agents of a study file or a stored study")
    source.add_argument(
        "--model", default=DEFAULT_MODEL, help="the built-in agents' transformers model; default: %(default)s"
    )
    others = f"; also built in: {' '.join(experiment.other_agents)}" if experiment.other_agents else ""
    agents = f"default: all of the study's, or {' '.join(experiment.default_agents)}{others}"
    parser.add_argument("--agents", nargs="+", metavar="NAME", help=agents)
    parser.add_argument("--language", choices=languages.codes(languages.PROMPTS), help="default: the agents', or en")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--limit", type=positive, metavar="N", help=experiment.limit_help)
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a folder under experiments/, by settings")
    parser.add_argument("--json", action="store_true", help="print the figures instead of the table")


def _setup(experiment: type[Experiment], options: Namespace) -> Setup:
    if options.study:
        if not (path := Path(options.study)).is_file() and (study := Study.objects.filter(slug=options.study).first()):
            spec = study.current_protocol().spec
        else:
            spec = read_study_file(path, None, "No stored study has that slug either.").spec
        agents = setups.chosen(setups.agents_of(spec), options.agents or spec.agents)
        return Setup(agents, setups.language_of(agents, options.language), options.seed, options.limit, spec.personas)
    language = options.language or languages.DEFAULT
    agents = setups.built_in_agents(experiment, options.model, language)
    agents = setups.chosen(agents, options.agents or experiment.default_agents)
    return Setup(agents, language, options.seed, options.limit)
