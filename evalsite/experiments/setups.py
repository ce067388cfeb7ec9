"""The agents that an experiment runs on: a study's, or its own on one model."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from agents.config import AgentConfig
from agents.schema import Language, unknown
from evalsite.experiments.base import BadExperiment, Experiment, Setup
from evalsite.studies import studyfile
from evalsite.studies.attachments import Attachments
from evalsite.studies.models import Study
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.agents import AgentSpec

DEFAULT_MODEL = "ibm-granite/granite-4.0-350m"


def read_study(name: str) -> StudySpec:
    """A study file or, if there is none of that name, the current protocol of a stored study."""
    path = Path(name)
    if not path.is_file() and (study := Study.objects.filter(slug=name).first()):
        return study.current_protocol().spec
    try:
        with path.open("rb") as file:
            return studyfile.read(file, name, Attachments(path.parent)).spec
    except OSError as error:
        raise BadExperiment(f"Cannot read {name}: {error.strerror}. No stored study has that slug either.") from None
    except studyfile.BadStudyFile as error:
        raise BadExperiment(str(error)) from None


def agents_of(spec: StudySpec, language: Language | None) -> dict[str, AgentConfig]:
    if not spec.agents:
        raise BadExperiment(f"The study {spec.slug} has no agents. Name one that has, or leave --study out.")
    if language not in (None, spec.language):
        raise BadExperiment(f"The study {spec.slug} has `language: {spec.language}`. Leave --language out.")
    return {name: spec.config(name) for name in spec.agents}


def default_agents(experiment: type[Experiment], model: str, language: Language) -> dict[str, AgentConfig]:
    shared = {"model": {"backend": "transformers", "name": model}}
    specs = {name: AgentSpec.model_validate(shared | own) for name, own in experiment.default_agents.items()}
    return {name: spec.config(language, {}) for name, spec in specs.items()}


def chosen(agents: dict[str, AgentConfig], names: Sequence[str] | None) -> dict[str, AgentConfig]:
    for name in names or ():
        if name not in agents:
            raise BadExperiment(f"--agents: {unknown('agent', name, agents)}")
    return {name: agents[name] for name in names or agents}


def settings_of(setup: Setup) -> dict[str, Any]:
    shared = {"evalsite": version("evalsite"), "language": setup.language, "seed": setup.seed, "limit": setup.limit}
    own = {
        f"agents.{name}.{key}": value
        for name, config in setup.agents.items()
        for key, value in config.settings().items()
    }
    return shared | {"agents": list(setup.agents)} | own
