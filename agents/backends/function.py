"""A researcher's own Python function as the model."""

import hashlib
import inspect
import json
import pkgutil
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import field_validator

from agents.backends.base import Generation, Model, OnText, Request, Sampling
from agents.dialogue import Speaker, Utterance
from agents.lib import user_code
from agents.lib.schema import Language, is_dotted_path
from agents.prompts.few_shot import FewShot

_END = object()


@dataclass(frozen=True)
class Turn:
    """What your function is called with. It returns the reply, or yields it in pieces.

    `state` and `own_state` are yours to change in place, with values that JSON can hold. They are stored for this
    participant together with the reply, so a call that fails changes nothing.
    """

    message: str
    """What the participant has just said. It is empty, like `dialogue`, if the agent is to speak first."""
    dialogue: tuple[Utterance, ...]
    """This conversation so far, ending with that message."""
    earlier: tuple[tuple[Utterance, ...], ...]
    """Earlier conversations, if the agent's memory method gives them."""
    persona: tuple[str, ...]
    """The agent's own facts, as its memory method gives them."""
    messages: list[dict[str, str]]
    """The prompt that a chat model would get, as `role` and `content`."""
    state: dict[str, Any]
    """What you know of the participant. A decoy that has heard the participant starts with a copy."""
    own_state: dict[str, Any]
    """What belongs to this agent alone. No decoy gets it."""
    language: str
    sampling: dict[str, Any]
    seed: int
    participant_facts: tuple[str, ...] = ()
    """What the agent's memory method recalls about the participant."""
    answers: dict[str, Any] = field(default_factory=dict)
    """The participant's latest answer to each question of a questionnaire, as it stood when this chat began."""
    summary: str = ""
    """A summary of earlier conversations, if the agent's memory method keeps one."""


class FunctionModel(Model):
    @field_validator("name")
    @classmethod
    def _is_dotted_path(cls, name: str) -> str:
        if not is_dotted_path(name):
            raise ValueError("write the function as `module.function`, such as `my_agent.reply`.")
        return name

    def fingerprint(self) -> str:
        return _resolve(self.name)[1]

    def warm_up(self) -> None:
        _resolve(self.name)

    def generate(self, request: Request, on_text: OnText) -> Generation:
        return self._call(_turn(request), on_text)

    def complete(
        self, prompts: Sequence[FewShot], sampling: Sampling, *, seed: int, language: Language, urgent: bool
    ) -> list[Generation]:
        def turn(prompt: FewShot) -> Turn:
            said, messages = Utterance("participant", prompt.question), prompt.as_messages()
            return Turn(said.text, (said,), (), (), messages, {}, {}, language, sampling.model_dump(), seed)

        return [self._call(turn(prompt), lambda text: None) for prompt in prompts]

    def _call(self, turn: Turn, on_text: OnText) -> Generation:
        function, revision = _resolve(self.name)
        prompt = json.dumps(turn.messages, ensure_ascii=False)
        text = ""
        for piece in self._pieces(function, turn):
            text += piece
            on_text(text)
        state: dict[Speaker, str] = {"participant": self._json(turn, "state"), "agent": self._json(turn, "own_state")}
        return Generation(text=text, prompt=prompt, revision=revision, state=state)

    def _pieces(self, function: Callable[[Turn], object], turn: Turn) -> Iterator[str]:
        """A tuple or a list is refused: it is more often a reply and something else than the pieces of a reply."""
        with user_code.running(self.name):
            result = function(turn)
        if inspect.iscoroutine(result):
            result.close()  # or Python warns that it was never awaited
        if not isinstance(result, str | Iterator):
            cure = " Define it with `def`, not `async def`." if isinstance(result, Awaitable | AsyncIterator) else ""
            raise TypeError(f"{self.name} must return text or yield pieces of text, not {type(result).__name__}.{cure}")
        pieces = iter([result]) if isinstance(result, str) else result
        while True:
            with user_code.running(self.name):
                piece = next(pieces, _END)
            if piece is _END:
                return
            if not isinstance(piece, str):
                raise TypeError(f"{self.name} must yield pieces of text, not {type(piece).__name__}.")
            yield piece

    def _json(self, turn: Turn, name: str) -> str:
        try:
            return json.dumps(getattr(turn, name))
        except (TypeError, ValueError) as error:
            raise TypeError(f"{self.name} put something into `turn.{name}` that JSON cannot hold.") from error


def _turn(request: Request) -> Turn:
    prompt = request.prompt
    return Turn(
        message=prompt.dialogue[-1].text if prompt.dialogue else "",
        dialogue=prompt.dialogue,
        earlier=prompt.recall.earlier,
        summary=prompt.recall.summary,
        persona=prompt.recall.own_facts,
        messages=prompt.as_messages(),
        state=json.loads(request.state.get("participant", "{}")),
        own_state=json.loads(request.state.get("agent", "{}")),
        language=request.language,
        sampling=request.sampling.model_dump(),
        seed=request.seed,
        participant_facts=prompt.recall.participant_facts,
        answers=dict(prompt.variables.get("answers", {})),
    )


@cache
def _resolve(path: str) -> tuple[Callable[[Turn], object], str]:
    """The function, and a hash of its module's file to record as the model's revision."""
    with user_code.running(f"Importing {path}"):
        function = pkgutil.resolve_name(path)
    if not callable(function):
        raise TypeError(f"{path} must be a function, not {type(function).__name__}.")
    source = getattr(inspect.getmodule(function), "__file__", None)
    return function, f"sha256:{hashlib.sha256(Path(source).read_bytes()).hexdigest()[:40]}" if source else ""
