"""What every backend is asked, and what it answers."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, ValidationInfo, field_validator

from agents.dialogue import Speaker
from agents.lib.schema import Duration, Language, Schema, Text, fold
from agents.lib.schema import gettext_noop as _
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt


class Sampling(Schema):
    """None leaves a value to the server or the checkpoint."""

    temperature: float | None = Field(
        0.7,
        ge=0,
        le=2,
        title=_("Temperature"),
        description=_("Higher values give more varied replies, and 0 always takes the likeliest word."),
    )
    top_p: float | None = Field(
        1.0,
        gt=0,
        le=1,
        title=_("Top-p"),
        description=_("Words are drawn only from the likeliest ones that together have this probability."),
    )
    max_tokens: int | None = Field(
        2048, ge=1, le=32_768, title=_("Longest reply"), description=_("The most tokens in a reply.")
    )
    stop: list[Annotated[str, Field(min_length=1)]] = Field(
        [], max_length=4, title=_("Stop at"), description=_("A reply ends where one of these texts would begin.")
    )
    seed: Literal["auto"] | None = Field(
        "auto", title=_("Seed"), description=_("With auto, each reply has its own, derived from the study's.")
    )

    @field_validator("*", mode="before")
    @classmethod
    def _read_null(cls, value: object, info: ValidationInfo) -> object:
        if fold(value) in (None, "null", "~"):
            return [] if info.field_name == "stop" else None
        return fold(value)

    def reserve(self, context: int) -> int:
        """How many tokens of a context the prompt leaves free. A generous limit must not crowd the prompt out."""
        return min(self.max_tokens or context, context // 2)


# `length`: cut by a limit. `content_filter`: stopped by the provider's filter. `refusal`: the model declined.
FinishReason = Literal["stop", "length", "content_filter", "refusal"]


@dataclass(frozen=True)
class Request:
    prompt: Prompt
    sampling: Sampling
    seed: int
    language: Language
    stream: bool = False
    state: Mapping[Speaker, str] = field(default_factory=dict)  # JSON
    conversation: str = ""  # whose next turn may use again what the model reads now
    persona: tuple[str, ...] = ()  # the agent's facts that the study wrote, so that reading them can serve everyone


@dataclass(frozen=True)
class Generation:
    text: str
    prompt: str  # exactly what the model was given
    revision: str
    given: Prompt | None = None  # the reply's prompt, after any shortening
    state: Mapping[Speaker, str] = field(default_factory=dict)
    finish_reason: FinishReason = "stop"
    reasoning: str = ""  # for the researcher alone
    tokens_in: int | None = None
    tokens_out: int | None = None  # with those of the reasoning
    sent: Mapping[str, Any] = field(default_factory=dict)  # the parameters that the model really got
    refused: Mapping[str, str | None] = field(default_factory=dict)  # each with what was sent in its place, if anything
    served_model: str = ""  # the name that a server gave for what answered
    prompt_cut: bool = False  # by the server, which did not say so
    setback: str = ""  # what held it up, such as a rate limit


@dataclass(frozen=True)
class Score:
    """How likely a model finds a given reply. The token that would end the reply does not count."""

    log_probability: float
    tokens: int
    dropped_facts: int  # to make the prompt fit


Trouble = Literal["rate_limited", "silent", "error"]


class CannotScore(Exception):
    """Its text says why."""


# Called with the whole text so far, or with none as a sign of life. It raises when the reply is no longer wanted.
OnText = Callable[[str], None]


_WAYS_TO_REACH = ("base_url", "api_key_env", "device", "device_map", "timeout", "silence", "concurrency")


class Model(Schema):
    """An entry of a study's `models`. Subclasses import their library on first use, so only workers pay for it."""

    usual_concurrency: ClassVar[int | None] = None  # with none, as many as a worker has threads
    reads_ahead: ClassVar[bool] = False  # `read_ahead` does something

    backend: str = Field(
        title=_("Backend"),
        description=_("How the model is reached: on a server, on this machine, or as a Python function."),
    )
    name: Text = Field(
        title=_("Model name"),
        description=_(
            "The server's name for the model; a name on the Hugging Face hub or a folder; or module.function."
        ),
    )
    timeout: Duration = Field(
        timedelta(minutes=5),
        gt=timedelta(0),
        title=_("Time limit"),
        description=_("The longest that one reply may take."),
    )
    concurrency: int | None = Field(
        None, ge=1, le=10_000, title=_("Concurrency"), description=_("The most requests that it gets at once.")
    )

    @property
    def key(self) -> str:
        """The same for all agents and studies that use this model in the same place."""
        return json.dumps(self.model_dump(include={"backend", "name", "base_url", "api_key_env"}))

    def reached_like(self, other: "Model | None") -> "Model":
        """With `other`'s address, key, device and time limit, if that is the same model."""
        if other is None or (other.backend, other.name) != (self.backend, self.name):
            return self
        return self.model_copy(update={key: value for key, value in other if key in _WAYS_TO_REACH})

    def fingerprint(self) -> str:
        """A hash of its files, if its name stands for some that a researcher may edit."""
        return ""

    def warm_up(self) -> None:
        """Do now whatever would otherwise slow the first reply."""

    def read_ahead(self, prompt: Prompt) -> None:
        """Read its wording and its persona now, so that a reply that starts with them is no slower than another."""

    def generate(self, request: Request, on_text: OnText) -> Generation:
        raise NotImplementedError

    def complete(
        self, prompts: Sequence[FewShot], sampling: Sampling, *, seed: int, language: Language, urgent: bool
    ) -> list[Generation]:
        """One line in answer to each few-shot prompt. `urgent` means that someone is waiting for it."""
        raise NotImplementedError

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        """For each prompt and the reply to it."""
        raise CannotScore(f"the `{self.backend}` backend gives text, and no probabilities")


def before_stop(text: str, stops: list[str]) -> str:
    for stop in stops:
        text = text.partition(stop)[0]
    return text
