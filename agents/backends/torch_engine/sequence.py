"""One text that a local model is writing, with its own sampling, seed and stops."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

import torch

from agents.backends import reasoning
from agents.backends.base import OnText, Sampling, before_stop
from agents.backends.torch_engine.json_schemas import HeldToSchema

_SIGN_OF_LIFE = 1.0  # seconds after which a caller who is still waiting gets the chance to give up
_BLOCK = 256
_TAG_TOKENS = max(len(tag.encode()) for tag in reasoning.TAGS)  # the most that a tag can be written in


@dataclass(eq=False)
class Writing:
    """The models' thread calls `choose` and `end`. The caller's thread calls `follow`."""

    prompt: list[int]
    sampling: Sampling
    seed: int
    decode: Callable[[list[int]], str]
    endings: Collection[int]
    urgent: bool
    shared: tuple[int, ...] = ()  # where the study's own wording ends in the prompt, and then where its persona does
    owner: str = ""  # the only conversation that may use the rest again
    schema: HeldToSchema | None = None
    room: int = reasoning.ALLOWANCE  # how many tokens may follow the prompt, with those of any reasoning
    starts_reasoning: bool = False  # the prompt has opened it

    written: list[int] = field(default_factory=list, init=False)
    text: str = field(default="", init=False)  # the reply so far, which holds no reasoning
    thoughts: str = field(default="", init=False)
    cut_short: bool = field(default=False, init=False)
    has_ended: bool = field(default=False, init=False)
    error: Exception | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self._random = torch.Generator().manual_seed(self.seed)
        self._changed = threading.Event()
        self._is_reasoning = self.starts_reasoning
        self._said = 0  # the tokens that count towards `max_tokens`

    def choose(self, logits: torch.Tensor) -> None:
        """Write one more token."""
        try:
            self.written.append(token := self._draw(logits.to("cpu", torch.float32)))
            if self.schema and not self._is_reasoning:
                self.schema.advance(token)
            self._read(has_finished=token in self.endings)
        except Exception as error:
            self.end(error)
        self._changed.set()

    def _read(self, *, has_finished: bool) -> None:
        is_full = len(self.written) >= self.room
        if self._is_reasoning and not (has_finished or is_full or self._may_have_closed()):
            return  # decoding all of a long reasoning for each token would hold up the other texts
        whole = self.decode(self.written)
        parts = reasoning.split(whole, opened=self.starts_reasoning, is_whole=has_finished)
        reply = parts.reply.lstrip()
        if not (self._is_reasoning or parts.is_open):
            self._said += 1
        elif not reply:
            self._said = 0  # the start of the opening tag was counted
        self._is_reasoning, self.thoughts = parts.is_open, parts.reasoning
        kept = before_stop(reply, self.sampling.stop)
        is_complete = has_finished or kept != reply
        self.cut_short = not is_complete and (is_full or self._said == self.sampling.max_tokens)
        has_ended = is_complete or self.cut_short
        shown = kept if has_ended else reasoning.draft(whole, opened=self.starts_reasoning)
        self.text = shown.rstrip("\ufffd")  # a token can end in the middle of a Japanese character
        if has_ended:
            self.end()

    def _may_have_closed(self) -> bool:
        return reasoning.has_tag(self.decode(self.written[-_TAG_TOKENS:]))

    def _draw(self, logits: torch.Tensor) -> int:
        if self.schema and not self._is_reasoning:
            logits = self.schema.allowed(logits)
        if not self.sampling.temperature:
            return int(logits.argmax())
        chances = (logits / self.sampling.temperature).softmax(-1)
        if self.sampling.top_p and self.sampling.top_p < 1:
            chances = _nucleus(chances, self.sampling.top_p)
        # A block of tokens, then one of them: `multinomial` spends a random number on each choice that it is given.
        blocks = torch.nn.functional.pad(chances, (0, -len(chances) % _BLOCK)).view(-1, _BLOCK)
        block = int(torch.multinomial(blocks.sum(-1), 1, generator=self._random))
        return block * _BLOCK + int(torch.multinomial(blocks[block], 1, generator=self._random))

    def end(self, error: Exception | None = None) -> None:
        if not self.has_ended:
            self.error, self.has_ended = error, True
        self._changed.set()

    def follow(self, on_text: OnText) -> None:
        """Wait for the end. A slow `on_text` misses drafts, and never holds the model up."""
        while not self.has_ended:
            on_text(self.text)
            self._changed.wait(_SIGN_OF_LIFE)
            self._changed.clear()
        if self.error:
            raise self.error


def _nucleus(chances: torch.Tensor, top_p: float) -> torch.Tensor:
    """Only the likeliest tokens that together reach `top_p`. Sorting all of them is slow, and seldom needed."""
    best = chances.topk(min(_BLOCK, len(chances))).values
    if best.sum() < top_p:
        best = chances.sort(descending=True).values
    least = best[(best.cumsum(0)[:-1] < top_p).sum()]
    return chances.masked_fill(chances < least, 0)
