"""Everything that decides how an agent replies."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from agents.backends import AnyModel
from agents.backends.base import Sampling
from agents.memory import AnyMemory
from agents.prompts import Wording
from agents.schema import Language, Schema, Text


class AgentConfig(Schema):
    """One version of an agent, complete: it leans on no default that a later release could change."""

    language: Language
    model: AnyModel
    memory: AnyMemory
    sampling: Sampling
    wording: Wording
    persona: list[Text] | None = None
    recent_utterances: int | None = Field(None, ge=1)
    flag_words: list[Text] = []

    def settings(self) -> dict[str, Any]:
        """Every setting under its dotted name, for comparing agents or versions."""
        return dict(_flatten(self.model_dump(mode="json")))


def differences(configs: Mapping[str, AgentConfig]) -> dict[str, dict[str, Any]]:
    """For each setting that is not the same in all of `configs`, its value in each."""
    settings = {name: config.settings() for name, config in configs.items()}
    keys = dict.fromkeys(key for values in settings.values() for key in values)
    table = {key: {name: values.get(key) for name, values in settings.items()} for key in keys}
    return {key: row for key, row in table.items() if len({repr(value) for value in row.values()}) > 1}


def _flatten(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
