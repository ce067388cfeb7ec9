"""A transformers model that runs in the worker."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from pydantic import Field, JsonValue, TypeAdapter, field_validator, model_validator

from agents.backends import extra, hub, torch_engine
from agents.backends.base import Generation, Model, OnText, Request, Sampling, Score
from agents.lib.schema import Language, Text, fold, raise_problems
from agents.lib.schema import gettext_noop as _
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt

if TYPE_CHECKING:
    from agents.backends.torch_engine.engine import Engine

DeviceMap = Literal["auto", "balanced", "balanced_low_0", "sequential"]

# transformers takes these for itself, and does not hand them to the template.
_NOT_FOR_TEMPLATES = {
    *("add_generation_prompt", "chat_template", "continue_final_message", "conversation", "conversations"),
    *("max_length", "messages", "padding", "return_assistant_tokens_mask", "return_dict", "return_tensors"),
    *("sanitize_control_tokens", "self", "strftime_now", "tokenize", "tokenizer_kwargs", "truncation"),
}


class LocalModel(Model):
    reads_ahead = True

    revision: Text | None = Field(
        None,
        title=_("Revision"),
        description=_("A commit, tag or branch on the hub. If you give none, today's commit is pinned."),
    )
    base_revision: Text | None = Field(
        None, title=_("Base model's revision"), description=_("The same for the model under an adapter.")
    )
    device: str = Field(
        "auto",
        pattern=r"^(auto|cpu|mps|cuda(:\d+)?)$",
        title=_("Device"),
        description=_("auto, cpu, mps, cuda or cuda:1. With auto, an accelerator is used if there is one."),
    )
    device_map: DeviceMap | None = Field(
        None,
        title=_("Device map"),
        description=_("In place of a device, it spreads a large model over the GPUs, the CPU and the disk."),
    )
    dtype: Literal["auto", "float32", "bfloat16", "float16", "int8"] = Field(
        "auto",
        title=_("Number format"),
        description=_(
            "The precision of its weights. With auto, it suits the checkpoint and the processor. "
            "int8 is faster on many CPUs, and changes the text a little."
        ),
    )
    context_tokens: int | None = Field(
        None,
        ge=16,
        title=_("Context length"),
        description=_("The most tokens in a prompt and its reply. With no number, it is the model's own."),
    )
    trust_remote_code: bool = Field(
        False,
        title=_("Trust remote code"),
        description=_("Runs the model's own Python code on the worker. Only a superuser can turn it on."),
    )
    checkpoint_rules: bool = Field(
        False,
        title=_("Apply the checkpoint's rules"),
        description=_("Applies its own least length and banned tokens, as BlenderBot is usually run."),
    )
    template_options: dict[str, JsonValue] = Field(
        {},
        validate_default=True,
        title=_("Chat template options"),
        description=_("Variables for its chat template, such as enable_thinking."),
    )
    template_date: date | Literal["today"] = Field(
        date(2026, 1, 1),
        title=_("Date in the chat template"),
        description=_("For templates that state a date. With today, the prompt changes every day."),
    )

    @field_validator("template_options")
    @classmethod
    def _thinks_only_if_asked(cls, options: dict[str, JsonValue]) -> dict[str, JsonValue]:
        taken = sorted(_NOT_FOR_TEMPLATES & options.keys())
        raise_problems(((name,), "this is no option of a chat template. Remove it.") for name in taken)
        thinks = fold(options.get("enable_thinking", False))
        try:
            thinks = None if thinks in (None, "null") else TypeAdapter(bool).validate_python(thinks)
        except ValueError:
            raise_problems([(("enable_thinking",), "write `true`, `false`, or `null` for the template's default.")])
        return options | {"enable_thinking": thinks}

    @field_validator("template_date", mode="before")
    @classmethod
    def _is_date(cls, value: object) -> object:
        try:
            return "today" if fold(value) == "today" else date.fromisoformat(fold(str(value)))
        except ValueError:
            raise ValueError("write a date such as 2027-04-01, or `today`.") from None

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if self.device_map and self.device != "auto":
            raise_problems([(("device_map",), "this chooses the devices, so leave `device` out.")])
        if self.dtype == "int8" and (self.device_map or self.device not in ("auto", "cpu")):
            raise_problems([(("dtype",), "`int8` runs on the CPU, so leave `device` and `device_map` out.")])
        return self

    @property
    def reference(self) -> str:
        return hub.join(self.name, self.revision)

    def pinned(self, pin: hub.Pin) -> Self:
        revisions = {
            "revision": pin.revision or self.revision,
            "base_revision": self.base_revision or pin.base_revision,
        }
        return self.model_copy(update=revisions)

    def fingerprint(self) -> str:
        return hub.fingerprint(Path(self.name)) if Path(self.name).is_dir() else ""

    def engine(self) -> "Engine":
        extra.require(f"The model {self.name}")
        with torch_engine.importing("engine"):
            from agents.backends.torch_engine.checkpoints import Source
            from agents.backends.torch_engine.engine import Engine

        source = Source(**{field.name: getattr(self, field.name) for field in fields(Source)})
        day = None if self.template_date == "today" else self.template_date
        return Engine(source, self.context_tokens, self.template_options, day)

    def warm_up(self) -> None:
        self.engine()

    def read_ahead(self, prompt: Prompt) -> None:
        self.engine().read_ahead(prompt)

    def generate(self, request: Request, on_text: OnText) -> Generation:
        return self.engine().generate(request, on_text)

    def complete(
        self, prompts: Sequence[FewShot], sampling: Sampling, *, seed: int, language: Language, urgent: bool
    ) -> list[Generation]:
        return self.engine().complete(prompts, sampling, seed, urgent)

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        return self.engine().score(replies)
