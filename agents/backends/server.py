"""A model behind an OpenAI-compatible server."""

import json
import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from agents.backends.base import CannotScore, Generation, Model, OnText, Request, Sampling, Score
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt, PromptTooLong
from agents.schema import Language

if TYPE_CHECKING:
    from openai import OpenAI

T = TypeVar("T")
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
        def ask(prompt: Prompt) -> Generation:
            listener = on_text if request.stream else None
            return replace(self._ask(prompt.as_messages(), request.sampling, request.seed, listener), given=prompt)

        return self._shortening(request.prompt, request.sampling.max_tokens, ask)

    def _shortening(self, prompt: Prompt, reply_tokens: int, ask: Callable[[Prompt], T]) -> T:
        """Ask with as much of the prompt as the server takes."""
        from openai import BadRequestError

        if self.context_tokens:
            room = self.context_tokens - reply_tokens
            prompt = prompt.shortened(lambda shorter: _estimate_tokens(shorter) <= room)
        while True:
            try:
                return ask(prompt)
            except BadRequestError as error:
                if not _CONTEXT_ERROR.search(str(error)):
                    raise
                if not prompt.spare:
                    raise PromptTooLong from error
                prompt = prompt.without(max(1, prompt.spare // 4))

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        with ThreadPoolExecutor(AT_ONCE) as pool:
            return list(pool.map(lambda pair: self._score(*pair), replies))

    def _score(self, prompt: Prompt, reply: str) -> Score:
        def ask(given: Prompt) -> Score:
            asked = given.as_messages()
            whole = self._prompt_logprobs([*asked, {"role": "assistant", "content": reply}])
            tokens = whole[len(self._prompt_logprobs(asked)) :]
            total = sum(each["logprob"] for token in tokens for each in token.values())
            return Score(total, len(tokens), len(given.dropped_facts))

        return self._shortening(prompt, len(reply.encode()) // 3 + 1, ask)

    def _prompt_logprobs(self, messages: list[Any]) -> list[Any]:
        """An extension of vLLM's. With no alternatives asked for, each place holds only the token that was there."""
        from openai import BadRequestError, UnprocessableEntityError

        has_reply = messages[-1]["role"] == "assistant"
        extra = {"prompt_logprobs": 0, "continue_final_message": has_reply, "add_generation_prompt": not has_reply}
        reason = "its server does not give `prompt_logprobs`, as vLLM does"
        try:
            create = self._client().chat.completions.create
            answer = create(model=self.name, messages=messages, max_tokens=1, extra_body=extra)
        except (BadRequestError, UnprocessableEntityError) as error:
            if _CONTEXT_ERROR.search(str(error)):
                raise
            raise CannotScore(f"{reason} ({error.message[:200]})") from error
        if not (found := getattr(answer, "prompt_logprobs", None)):
            raise CannotScore(reason)
        return list(found)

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
                    return self._ask(prompt.as_messages(), sampling, seed, None, prompt.json_schema)
            except BadRequestError as error:
                if _REFUSED.search(str(error)):
                    break
                if not _CONTEXT_ERROR.search(str(error)):
                    raise
            prompt = prompt.shorter()
        return Generation(text="", prompt=prompt.as_text(), revision="", cut_short=True)

    def _ask(
        self, messages: list[dict[str, str]], sampling: Sampling, seed: int, on_text: OnText | None, schema: str = ""
    ) -> Generation:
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
        if schema:
            form = {"name": "answer", "strict": True, "schema": json.loads(schema)}
            options["response_format"] = {"type": "json_schema", "json_schema": form}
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
