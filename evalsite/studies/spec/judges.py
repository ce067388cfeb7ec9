"""A model that rates items, as a study file gives it."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field, field_validator

from agents import languages
from agents.backends import AnyModel
from agents.backends.base import Model, Sampling
from agents.backends.local import LocalModel
from agents.lib.schema import Language, Problem, Schema, Text, unknown
from agents.lib.schema import gettext_noop as _
from agents.pins import Pins
from evalsite.studies.spec.agents import ModelChoice

WORDING = "judge.yaml"
_SAMPLING = {"temperature": 0}


class JudgeConfig(Schema):
    """A judge with nothing left to a default."""

    model: AnyModel
    instructions: str
    sampling: Sampling
    language: Language


class JudgeSpec(Schema):
    model: ModelChoice = Field(title=_("Model"), description=_("The name of an entry of `models`."))
    instructions: Text | None = Field(
        None, title=_("Instructions"), description=_("What the judge is told, on top of all that a rater is told.")
    )
    sampling: Sampling = Field(
        Sampling.model_validate(_SAMPLING),
        title=_("Sampling"),
        description=_("As for an agent, but the temperature is 0 unless you set it."),
    )
    language: Language | None = Field(
        None,
        title=_("Language"),
        description=_("That of the judge's prompt: the study's, or English if there is no prompt in that."),
    )

    @field_validator("sampling", mode="before")
    @classmethod
    def _is_greedy_by_default(cls, given: Any) -> Any:
        return _SAMPLING | given if isinstance(given, dict) else given

    def config(self, study_language: Language, models: Mapping[str, Model], pins: Pins) -> JudgeConfig:
        model = models[self.model] if isinstance(self.model, str) else self.model
        if isinstance(model, LocalModel) and (pin := pins.get(model.reference)):
            model = model.pinned(pin)
        usual = languages.DEFAULT if languages.lacks(study_language, WORDING) else study_language
        return JudgeConfig(
            model=model, instructions=self.instructions or "", sampling=self.sampling, language=self.language or usual
        )


def judge_problems(judges: Mapping[str, JudgeSpec], models: Mapping[str, Model]) -> Iterator[Problem]:
    for name, judge in judges.items():
        if isinstance(judge.model, str) and judge.model not in models:
            yield ("judges", name, "model"), unknown("model", judge.model, models)
        if judge.language and languages.lacks(judge.language, WORDING):
            cure = f"Choose {' or '.join(languages.codes(WORDING))}."
            yield ("judges", name, "language"), f"there is no prompt for judges in `{judge.language}`. {cure}"
