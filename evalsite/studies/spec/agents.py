"""An agent or a decoy as a study file gives it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny

from agents.backends import parse_model
from agents.backends.base import Model, Sampling
from agents.config import AgentConfig
from agents.memory import AnyMemory
from agents.prompts import default_wording
from agents.schema import Language, Schema, Text

Persona = Annotated[list[Text], Field(max_length=200)]
Heading = Literal["own_facts", "participant_facts", "earlier", "participant", "agent"]


def _name_or_model(value: object) -> str | Model:
    return value if isinstance(value, str) else parse_model(value)


def _given_sampling(values: dict[str, Any]) -> dict[str, Any]:
    return Sampling.model_validate(values).model_dump(exclude_unset=True)


class AgentSpec(Schema):
    """What is left out comes from the defaults or, for a decoy, from its target."""

    model: Annotated[str | SerializeAsAny[Model], BeforeValidator(_name_or_model)] | None = None
    memory: AnyMemory | None = None
    sampling: Annotated[dict[str, Any], AfterValidator(_given_sampling)] = {}
    prompt: Text | None = None
    wording: dict[Heading, Text] = {}
    persona: Persona | None = None
    recent_utterances: int | None = Field(None, ge=1)
    flag_words: list[Text] = []

    def changed_by(self, decoy: "AgentSpec") -> "AgentSpec":
        given = {name: value for name, value in decoy if value is not None}
        given["sampling"] = self.sampling | decoy.sampling
        given["wording"] = self.wording | decoy.wording
        given["flag_words"] = self.flag_words + decoy.flag_words
        return self.model_copy(update=given)

    def config(self, language: Language, models: Mapping[str, Model]) -> AgentConfig:
        wording = default_wording(language)
        return AgentConfig.model_validate(
            {
                "language": language,
                "model": models[self.model] if isinstance(self.model, str) else self.model,
                "memory": self.memory or "fixed",
                "sampling": self.sampling,
                "wording": {**dict(wording), **self.wording, "prompt": self.prompt or wording.prompt},
                "persona": self.persona,
                "recent_utterances": self.recent_utterances,
                "flag_words": self.flag_words,
            }
        )
