"""A transformers model that runs in the worker."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from agents.backends.base import Generation, Model, OnText, Request, Sampling, Score
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt
from agents.schema import Language, Text


class LocalModel(Model):
    revision: Text | None = None
    device: str = Field("auto", pattern=r"^(auto|cpu|mps|cuda(:\d+)?)$")
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    context_tokens: int | None = Field(None, ge=16)

    def fingerprint(self) -> str:
        if not Path(self.name).is_dir():
            return ""
        from agents.backends.engine import fingerprint

        return fingerprint(Path(self.name))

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

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        from agents.backends.engine import engine_for

        return engine_for(self.name, self.revision, self.device, self.dtype).score(replies, self.context_tokens)
