"""A model behind an OpenAI-compatible server."""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any, ClassVar, TypeVar
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, field_validator

from agents.backends import reasoning, tokens
from agents.backends.base import CannotScore, Generation, Model, OnText, Request, Sampling, Score
from agents.backends.server import parameters, wire
from agents.backends.server.asking import Asker, ContextFull
from agents.backends.server.delivery import Delivery
from agents.backends.server.habits import Habits, habits_of
from agents.backends.server.wire import Endpoint, ServerError, Silence
from agents.backends.traffic import gate_of
from agents.lib.addresses import is_web_address
from agents.lib.schema import Duration, Language, raise_problems
from agents.lib.schema import gettext_noop as _
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt, PromptTooLong

T = TypeVar("T")
AT_ONCE = 8  # of one batch of prompts
_OURS = {
    **dict.fromkeys(("model", "messages", "n", *parameters.STREAMING), "evalsite sets this itself."),
    **dict.fromkeys((*Sampling.model_fields, *parameters.LIMITS), "set this in the agent's `sampling`."),
}


class ServerModel(Model):
    usual_concurrency: ClassVar[int | None] = 256

    base_url: str = Field(
        title=_("Server address"),
        description=_("The address of an OpenAI-compatible server, which usually ends in /v1."),
    )
    api_key_env: str | None = Field(
        None,
        title=_("Key variable"),
        description=_("The name of the environment variable that holds the key. Never write the key itself."),
    )
    context_tokens: int | None = Field(
        None,
        ge=16,
        title=_("Context length"),
        description=_("The most tokens in a prompt and its reply. With no number, it is the model's own."),
    )
    silence: Duration = Field(
        timedelta(minutes=1),
        gt=timedelta(0),
        title=_("Longest silence"),
        description=_("How long the server may send nothing before it is asked again."),
    )
    extra_body: dict[str, JsonValue] = Field(
        {},
        title=_("Extra request fields"),
        description=_("These are sent along with each request, such as reasoning_effort."),
    )

    @field_validator("base_url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        if not is_web_address(url) or urlsplit(url).password:
            raise ValueError("write the server's address with no password in it, such as `http://127.0.0.1:8080/v1`.")
        return url

    @field_validator("api_key_env")
    @classmethod
    def _is_variable(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Za-z_]\w*", name):
            raise ValueError("write the name of the environment variable that holds the key, not the key itself.")
        return name

    @field_validator("extra_body")
    @classmethod
    def _adds_only(cls, extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
        raise_problems(((name,), _OURS[name]) for name in extra if name in _OURS)
        return extra

    def warm_up(self) -> None:
        self._endpoint()
        wire.client()

    def generate(self, request: Request, on_text: OnText) -> Generation:
        asker = self._asker(request.sampling, request.seed, still_wanted=lambda: on_text(""))
        asker.on_draft = on_text if request.stream else None

        def ask(prompt: Prompt) -> Generation:
            return replace(asker.ask(prompt.as_messages()), given=prompt)

        with self._watched([asker]):
            return self._shortening(request.prompt, self._reserve(request.sampling), ask)

    def _shortening(self, prompt: Prompt, reply_tokens: int, ask: Callable[[Prompt], T]) -> T:
        """Ask with as much of the prompt as the server takes."""
        prompt = prompt.shortened(lambda shorter: self._fits(shorter, reply_tokens))
        while True:
            try:
                return ask(prompt)
            except ContextFull as error:
                if not prompt.spare:
                    raise PromptTooLong from error.__cause__
                prompt = prompt.without(max(1, prompt.spare // 4))

    def _fits(self, prompt: Prompt | FewShot, reply_tokens: int) -> bool:
        context = self.context_tokens
        return not context or tokens.estimate_prompt(prompt.as_messages()) + reply_tokens <= context

    def _reserve(self, sampling: Sampling) -> int:
        if self._habits().reasons:
            sampling = Sampling(max_tokens=reasoning.ALLOWANCE)
        return sampling.reserve(self.context_tokens or 0)

    def complete(
        self, prompts: Sequence[FewShot], sampling: Sampling, *, seed: int, language: Language, urgent: bool
    ) -> list[Generation]:
        askers = [self._asker(sampling, seed, still_wanted=lambda: None) for _prompt in prompts]
        # A server batches the requests that reach it together.
        with self._watched(askers), ThreadPoolExecutor(AT_ONCE) as pool:
            return list(pool.map(self._complete, prompts, askers))

    def _complete(self, prompt: FewShot, asker: Asker) -> Generation:
        """What would fail the same way every time is an unusable answer, or the participant could never go on."""
        asker.json_schema = prompt.json_schema
        while prompt.question:
            with suppress(ContextFull):
                if self._fits(prompt, self._reserve(asker.sampling)):
                    return asker.ask(prompt.as_messages())
            prompt = prompt.shorter()
        return Generation(text="", prompt=prompt.as_text(), revision="", finish_reason="length")

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        with ThreadPoolExecutor(min(AT_ONCE, self.concurrency or AT_ONCE)) as pool:
            return list(pool.map(lambda pair: self._score(*pair), replies))

    def _score(self, prompt: Prompt, reply: str) -> Score:
        def ask(given: Prompt) -> Score:
            asked = given.as_messages()
            whole = self._prompt_logprobs([*asked, {"role": "assistant", "content": reply}])
            scored = whole[len(self._prompt_logprobs(asked)) :]
            total = sum(each["logprob"] for token in scored for each in token.values())
            return Score(total, len(scored), len(given.dropped_facts))

        return self._shortening(prompt, tokens.estimate(reply) + 1, ask)

    def _prompt_logprobs(self, messages: list[Any]) -> list[Any]:
        """An extension of vLLM's. With no alternatives asked for, each place holds only the token that was there."""
        has_reply = messages[-1]["role"] == "assistant"
        extra = {"prompt_logprobs": 0, "continue_final_message": has_reply, "add_generation_prompt": not has_reply}
        body = {"model": self.name, "messages": messages, "max_tokens": 1, **extra}
        reason = "its server does not give `prompt_logprobs`, as vLLM does"
        try:
            answer = self._delivery(lambda: None).send(lambda endpoint: endpoint.fetch(body))
        except ServerError as error:
            if parameters.is_context_full(error):
                raise ContextFull from error
            if error.status in (400, 422):
                raise CannotScore(f"{reason} ({error.text[:200]})") from error
            raise
        if not (found := answer.get("prompt_logprobs")):
            raise CannotScore(reason)
        return list(found)

    @contextmanager
    def _watched(self, askers: Sequence[Asker]) -> Iterator[None]:
        """An error takes along the `tokens` of the requests that were answered before it."""
        try:
            yield
        except Exception as error:
            if isinstance(error, ServerError | TimeoutError):
                gate_of(self).failed("silent" if isinstance(error, Silence | TimeoutError) else "error")
            if answered := [(asker.tokens_in, asker.tokens_out) for asker in askers if asker.tokens_in]:
                vars(error)["tokens"] = answered
            raise

    def _asker(self, sampling: Sampling, seed: int, still_wanted: Callable[[], None]) -> Asker:
        # OpenAI's newer models refuse max_tokens, and Ollama knows nothing else.
        limit = "max_completion_tokens" if urlsplit(self.base_url).hostname == "api.openai.com" else "max_tokens"
        return Asker(self.name, limit, self.extra_body, self._habits(), self._delivery(still_wanted), sampling, seed)

    def _habits(self) -> Habits:
        return habits_of(json.dumps([self.key, self.extra_body], sort_keys=True))

    def _delivery(self, still_wanted: Callable[[], None]) -> Delivery:
        most = self.concurrency or self.usual_concurrency
        return Delivery(self._endpoint(), gate_of(self), most, self.timeout.total_seconds(), still_wanted)

    def _endpoint(self) -> Endpoint:
        if self.api_key_env and not os.environ.get(self.api_key_env):
            gate_of(self).failed("error")
            raise LookupError(f"Set {self.api_key_env} in the worker's environment.")
        key = os.environ[self.api_key_env].strip() if self.api_key_env else "none"
        return Endpoint(self.base_url, key, min(self.silence, self.timeout).total_seconds())
