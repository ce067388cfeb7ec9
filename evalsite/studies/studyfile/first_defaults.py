"""A study that was stored before some defaults changed keeps the old values for whatever its file leaves out.

Its stored protocols state them. Without this, loading the same file again would change the treatment.
"""

from typing import TypeVar

from agents.backends.base import Model
from agents.backends.local import LocalModel
from agents.backends.server import ServerModel
from agents.lib.schema import Schema
from agents.memory.grounded import Grounded
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.agents import AgentSpec
from evalsite.studies.spec.safety import Safety

S = TypeVar("S", bound=Schema)


def applied(spec: StudySpec) -> StudySpec:
    replies = _unless_given(spec.replies, format="text")
    if "delay" not in replies.model_fields_set:
        replies = replies.model_copy(update={"adaptive": False})
    agents = {
        name: _agent(agent).model_copy(update={"sampling": {"max_tokens": 80} | agent.sampling})
        for name, agent in spec.agents.items()
    }
    parts = {
        "replies": replies,
        "models": {name: _model(model) for name, model in spec.models.items()},
        "agents": agents,
        "decoys": {name: _agent(decoy) for name, decoy in spec.decoys.items()},
    }
    old = {"max_message_length": 2_000, "attention_misses": 0, "safety": Safety(check=False)}
    return _unless_given(spec, **old).model_copy(update=parts)


def _agent(agent: AgentSpec) -> AgentSpec:
    own_models = {key: _model(value) for key, value in agent if isinstance(value, Model)}
    if isinstance(agent.memory, Grounded):
        agent = agent.model_copy(update={"memory": _unless_given(agent.memory, version=1)})
    if agent.recent_utterances and agent.recent_utterances % 2 == 0:
        agent = _unless_given(agent, whole_turns=False)
    return agent.model_copy(update=own_models)


def _model(model: Model) -> Model:
    if isinstance(model, LocalModel):
        old = {"template_options": {"enable_thinking": None}, "template_date": "today", "checkpoint_rules": True}
        return _unless_given(model, **old)
    return _unless_given(model, silence=model.timeout) if isinstance(model, ServerModel) else model


def _unless_given(part: S, **old: object) -> S:
    return part.model_copy(update={key: value for key, value in old.items() if key not in part.model_fields_set})
