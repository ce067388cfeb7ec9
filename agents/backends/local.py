"""A transformers model that runs in the worker."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from agents.backends.base import Generation, Model, OnText, Request, Sampling
from agents.prompts.few_shot import FewShot
from agents.schema import Language, Text


class LocalModel(Model):
    revision: Text | None = None
    device: str = Field("auto", pattern=r"^(auto|cpu|mps|cuda(:\d+)?)$")
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    context_tokens: int | None = Field(None, ge=16)

    def warm_up(self) -> None:
        from agents.backends.engine import engine_for

        engine_for(self.name, self.revision, self.device, self.dtype)

    def generate(self, request: Request, on_text: OnText) -> Generation:
        from agents.backends.engine import engine_for

        engine = engine_for(self.name, self.revision, self.device, self.dtype)
        return engine.generate(request, on_text, self.context_tokens)

    def complete(
        self, prompts: Sequence[FewShot], sampling: Sampling, *, seed: int, language: Language, urgent: bool
    ) -> list[Generation]:
        from agents.backends.engine import engine_for

        return engine_for(self.name, self.revision, self.device, self.dtype).complete(prompts, sampling, seed, urgent)
