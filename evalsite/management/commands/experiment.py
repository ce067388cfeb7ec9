from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, get_args

from django.core.management import CommandError

from agents.failures import describe
from agents.schema import Language
from annotations.tables import BadFile
from evalsite.experiments import EXPERIMENTS, setups
from evalsite.experiments.base import BadExperiment, Experiment, Setup
from evalsite.experiments.journal import digest, open_journal
from evalsite.experiments.report import Report
from evalsite.management.base import EvalsiteCommand, positive


class Command(EvalsiteCommand):
    help = "Screen agents with one of the papers' automatic experiments. The same command again resumes a run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        commands = parser.add_subparsers(dest="name", metavar="NAME", required=True)
        for name, experiment in EXPERIMENTS.items():
            summary = (experiment.__doc__ or "").partition("\n")[0]
            command = commands.add_parser(name, help=summary, description=summary)
            _add_shared_arguments(command, experiment)
            experiment.add_arguments(command)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            report = self._run(Namespace(**options))
        except (BadExperiment, BadFile) as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}. Choose another --out.") from None
        self.say(report.json() if options["json"] else report.markdown())

    def _run(self, options: Namespace) -> Report:
        kind = EXPERIMENTS[options.name]
        experiment = kind(_setup(kind, options), options)
        settings = {"experiment": options.name} | setups.settings_of(experiment.setup) | experiment.settings()
        folder = options.out or Path("experiments", f"{options.name}-{digest(settings)}")
        with open_journal(folder, settings) as journal:
            self.note(f"Resuming {folder}: {len(journal.done):,} done." if journal.done else f"Writing to {folder}.")
            try:
                report = experiment.run(journal)
            except BadExperiment:
                raise
            except Exception as error:  # a model, its server or a researcher's own code can fail in any way
                cure = f"{len(journal.done):,} predictions are kept, and the same command goes on from there."
                raise CommandError(f"The run stopped. {describe(error)}\n{cure}") from error
            journal.finish(report)
        return report


def _add_shared_arguments(parser: ArgumentParser, experiment: type[Experiment]) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--study", metavar="FILE|SLUG", help="run the agents of a study file or a stored study")
    source.add_argument(
        "--model",
        default=setups.DEFAULT_MODEL,
        help=f"the transformers model of the built-in agents ({', '.join(experiment.default_agents)}); "
        "default: %(default)s",
    )
    parser.add_argument("--agents", nargs="+", metavar="NAME", help="only these agents")
    parser.add_argument("--language", choices=get_args(Language), help="default: the study's, or en")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--limit", type=positive, metavar="N", help=experiment.limit_help)
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a folder under experiments/, by settings")
    parser.add_argument("--json", action="store_true", help="print the figures instead of the table")


def _setup(experiment: type[Experiment], options: Namespace) -> Setup:
    spec = setups.read_study(options.study) if options.study else None
    language = spec.language if spec else options.language or "en"
    if spec:
        agents = setups.agents_of(spec, options.language)
    else:
        agents = setups.default_agents(experiment, options.model, language)
    personas = spec.personas if spec else {}
    return Setup(setups.chosen(agents, options.agents), language, options.seed, options.limit, personas)
