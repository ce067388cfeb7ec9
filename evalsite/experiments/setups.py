"""The agents that an experiment runs on: a study's, or its own on one model."""

from collections.abc import Collection
from typing import Any

from agents.config import AgentConfig
from agents.lib.errors import describe
from agents.lib.schema import Language, unknown
from agents.prompts.variables import fill
from evalsite.experiments.base import Experiment, Setup
from evalsite.experiments.errors import BadExperiment
from evalsite.studies.questionnaires.examples import example_variables
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.agents import AgentSpec


def agents_of(spec: StudySpec) -> dict[str, AgentConfig]:
    if not spec.agents:
        raise BadExperiment(f"The study {spec.slug} has no agents. Name one that has, or leave --study out.")
    return {name: _with_examples(spec.config(name), spec) for name in spec.agents}


def _with_examples(config: AgentConfig, spec: StudySpec) -> AgentConfig:
    """An experiment has no participant whose answers could go into the prompt."""
    wording = config.wording.model_copy(update={"prompt": fill(config.wording.prompt, example_variables(spec))})
    return config.model_copy(update={"wording": wording})


def language_of(agents: dict[str, AgentConfig], given: Language | None) -> Language:
    """The one that a study's agents share, since they all get the same corpus."""
    language, *others = sorted({config.language for config in agents.values()})
    if others:
        raise BadExperiment("The agents have different languages. Name those of one language with --agents.")
    if given not in (None, language):
        raise BadExperiment(f"Each of the study's agents has `language: {language}`. Leave --language out.")
    return language


def built_in_agents(experiment: type[Experiment], model: str, language: Language) -> dict[str, AgentConfig]:
    if not model.strip():
        raise BadExperiment("--model needs the name of a transformers model, or its folder.")
    shared = {"model": {"backend": "transformers", "name": model}}
    agents = experiment.default_agents | experiment.other_agents
    return {name: AgentSpec.model_validate(shared | own).config(language, {}) for name, own in agents.items()}


def chosen(agents: dict[str, AgentConfig], names: Collection[str]) -> dict[str, AgentConfig]:
    for name in names:
        if name not in agents:
            raise BadExperiment(f"--agents: {unknown('agent', name, agents)}")
    return {name: agents[name] for name in names}


def settings_of(setup: Setup) -> dict[str, Any]:
    settings = {"language": setup.language, "seed": setup.seed, "limit": setup.limit, "agents": list(setup.agents)}
    for name, config in setup.agents.items():
        try:
            files = [model.fingerprint() for model in (config.model, config.memory_model) if model]
        except Exception as error:
            # Importing a researcher's own module runs it.
            raise BadExperiment(f"The model of the agent {name} cannot be loaded. {describe(error)}") from error
        own = config.settings() | {"model files": files}
        # A longer time limit is the cure for a run that timed out, and changes no prediction.
        settings |= {f"agents.{name}.{key}": value for key, value in own.items() if not key.endswith("model.timeout")}
    return settings
