"""A model behind an OpenAI-compatible server."""

import json
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from agents.backends.base import Generation, Model, OnText, Request, Sampling
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt, PromptTooLong
from agents.schema import Language

if TYPE_CHECKING:
    from openai import OpenAI

AT_ONCE = 8
_CONTEXT_ERROR = re.compile(r"context[ _](length|size|window)|prompt is too long", re.IGNORECASE)
_REFUSED = re.compile(r"content[ _](filter|policy|management)", re.IGNORECASE)


class ServerModel(Model):
    base_url: str
    api_key_env: str | None = None
    context_tokens: int | None = Field(None, ge=16)

    @field_validator("base_url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.password:
            raise ValueError("write the server's address with no password in it, such as `http://127.0.0.1:8080/v1`.")
        return url

    @field_validator("api_key_env")
    @classmethod
    def _is_variable(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Za-z_]\w*", name):
            raise ValueError("write the name of the environment variable that holds the key, not the key itself.")
        return name

    def warm_up(self) -> None:
        self._client()

    def generate(self, request: Request, on_text: OnText) -> Generation:
        from openai import BadRequestError

        prompt = request.prompt
        if self.context_tokens:
            room = self.context_tokens - request.sampling.max_tokens
            prompt = prompt.shortened(lambda shorter: _estimate_tokens(shorter) <= room)
        while True:
            try:
                listener = on_text if request.stream else None
                return replace(self._ask(prompt.as_messages(), request.sampling, request.seed, listener), given=prompt)
            except BadRequestError as error:
                if not _CONTEXT_ERROR.search(str(error)):
                    raise
                if not prompt.spare:
                    raise PromptTooLong from error
                prompt = prompt.without(max(1, prompt.spare // 4))

    def complete(
        self, prompts: Sequence[FewShot], sampling: Sampling, *, seed: int, language: Language, urgent: bool
    ) -> list[Generation]:
        # A server batches the requests that reach it together.
        with ThreadPoolExecutor(AT_ONCE) as pool:
            return list(pool.map(lambda prompt: self._complete(prompt, sampling, seed), prompts))

    def _complete(self, prompt: FewShot, sampling: Sampling, seed: int) -> Generation:
        """What would fail the same way every time is an unusable answer, or the participant could never go on."""
        from openai import BadRequestError

        while prompt.question:
            try:
                if not self.context_tokens or _estimate_tokens(prompt) + sampling.max_tokens <= self.context_tokens:
                    return self._ask(prompt.as_messages(), sampling, seed, None)
            except BadRequestError as error:
                if _REFUSED.search(str(error)):
                    break
                if not _CONTEXT_ERROR.search(str(error)):
                    raise
            prompt = prompt.shorter()
        return Generation(text="", prompt=prompt.as_text(), revision="", cut_short=True)

    def _ask(self, messages: list[dict[str, str]], sampling: Sampling, seed: int, on_text: OnText | None) -> Generation:
        # OpenAI's newer models refuse max_tokens, and Ollama knows nothing else.
        limit = "max_completion_tokens" if urlsplit(self.base_url).hostname == "api.openai.com" else "max_tokens"
        options: dict[str, Any] = {
            "model": self.name,
            "messages": messages,
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "seed": seed,
            limit: sampling.max_tokens,
            **({"stop": sampling.stop} if sampling.stop else {}),
        }
        completions = self._client().chat.completions
        text, reason = "", None
        if on_text:
            with completions.create(stream=True, **options) as chunks:
                for answer in chunks:
                    for choice in answer.choices:
                        text += choice.delta.content or ""
                        reason = choice.finish_reason or reason
                    on_text(text)
            if reason is None:
                raise ConnectionError("The model server broke off its answer.")
        else:
            answer = completions.create(**options)
            text, reason = answer.choices[0].message.content or "", answer.choices[0].finish_reason
        return Generation(
            text=text,
            prompt=json.dumps(messages, ensure_ascii=False),
            revision=" ".join(filter(None, [answer.model, answer.system_fingerprint])),
            cut_short=reason == "length",
        )

    def _client(self) -> "OpenAI":
        if self.api_key_env and not os.environ.get(self.api_key_env):
            raise LookupError(f"Set {self.api_key_env} in the worker's environment.")
        # Given no key, the SDK would send OPENAI_API_KEY to whatever server this is.
        key = os.environ[self.api_key_env] if self.api_key_env else "none"
        return _connect(self.base_url, key, self.timeout.total_seconds())


@cache
def _connect(base_url: str, key: str, timeout: float) -> "OpenAI":
    from openai import OpenAI

    return OpenAI(base_url=base_url, api_key=key, timeout=timeout)


def _estimate_tokens(prompt: Prompt | FewShot) -> int:
    """The server's tokenizer is out of reach. A token for three bytes is high for English and fair for Japanese."""
    return sum(len(message["content"].encode()) // 3 + 8 for message in prompt.as_messages())
