"""Two ways to have a local model write several texts at once."""

import threading
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
import transformers

from agents.backends.torch_engine import attention, cpu, kv_cache, runner
from agents.backends.torch_engine.attention import Context, Piece
from agents.backends.torch_engine.sequence import Writing

ROWS = 16  # of one call at a time, and of all calls together unless someone is waiting
READ = 256  # prompt tokens in one pass: more would make every stream stutter
READ_ASIDE = 48  # of them for memory work, while someone waits for a text


class RunningBatch:
    """Texts join and leave between any two passes. A pass writes a token of each, and reads on in new prompts."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self._writings: list[Writing] = []
        self._lock = threading.Lock()  # for that list, which is empty unless a pass is due
        self._contexts: dict[Writing, Context] = {}

    def start(self, writings: Sequence[Writing]) -> None:
        with self._lock:
            is_running = bool(self._writings)
            self._writings += writings
            if not is_running:
                self._go_on()

    def _go_on(self) -> None:
        if self._writings:
            runner.submit(self._step, urgent=any(writing.urgent for writing in self._writings))

    def _step(self) -> None:
        with self._lock:
            waiting = sorted(self._writings, key=lambda writing: not writing.urgent)
        try:
            self._advance([writing for writing in waiting if not writing.has_ended])
        except Exception as error:
            for writing in waiting:
                writing.end(error)
        with self._lock:
            ended = {writing for writing in self._writings if writing.has_ended}
            self._writings = [writing for writing in self._writings if writing not in ended]
            for writing in ended & self._contexts.keys():
                kv_cache.kept.offer(self, writing, self._contexts.pop(writing))
            self._go_on()

    def _advance(self, writings: list[Writing]) -> None:
        if not (pieces := self._next_pieces(writings)):
            return
        for (writing, piece), logits in zip(
            pieces.items(), attention.read(self.model, [*pieces.values()]), strict=True
        ):
            if len(piece.context.tokens) in writing.shared:
                kv_cache.kept.offer(self, writing, piece.context)
            elif len(piece.context.tokens) >= len(writing.prompt) and not writing.has_ended:
                writing.choose(logits)

    def _next_pieces(self, writings: list[Writing]) -> dict[Writing, Piece]:
        pieces, room = {}, READ
        for writing in writings:
            if writing.written:
                pieces[writing] = Piece(self._contexts[writing], writing.written[-1:])
                continue
            if not writing.urgent and writings[0].urgent:
                room = min(room, READ_ASIDE)
            if not room or not (writing.urgent or writing in self._contexts or len(self._contexts) < ROWS):
                continue
            if writing not in self._contexts:
                self._contexts[writing] = kv_cache.kept.take(self, writing)
            context = self._contexts[writing]
            start = len(context.tokens)
            shared_end = next((end for end in writing.shared if end > start), None)
            pieces[writing] = Piece(context, writing.prompt[start:shared_end][:room])
            # After shared text the others wait a pass, and then find it read.
            room = 0 if shared_end else room - len(pieces[writing].tokens)
        return pieces


class Rounds:
    """For models that cannot be packed, such as encoder-decoder and recurrent ones: a `generate` for each call."""

    def __init__(self, model: Any, padding: int) -> None:
        self.model, self.padding = model, padding

    def start(self, writings: Sequence[Writing]) -> None:
        by_length = sorted(writings, key=lambda writing: len(writing.prompt))
        for start in range(0, len(writings), ROWS):
            runner.submit(partial(self._write, by_length[start : start + ROWS]), urgent=writings[0].urgent)

    def _write(self, writings: list[Writing]) -> None:
        def choose(_tokens: Any, scores: torch.Tensor) -> torch.Tensor:
            forced = torch.full_like(scores, -torch.inf)
            for row, writing in enumerate(writings):
                if not writing.has_ended:
                    writing.choose(scores[row])
                forced[row, writing.written[-1] if writing.written else self.padding] = 0
            return forced

        def have_ended(tokens: Any, _scores: Any, **_options: Any) -> torch.Tensor:
            return torch.tensor([writing.has_ended for writing in writings], device=tokens.device)

        def padded(rows: list[list[int]], value: int) -> torch.Tensor:
            side = "right" if self.model.config.is_encoder_decoder else "left"
            tensors = [cpu.tensor(self.model, row) for row in rows]
            return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=value, padding_side=side)

        room = min(writing.room for writing in writings)  # a row that has ended still takes up positions
        for writing in writings:
            writing.room = room
        try:
            self.model.generate(
                input_ids=padded([writing.prompt for writing in writings], self.padding),
                attention_mask=padded([[1] * len(writing.prompt) for writing in writings], 0),
                logits_processor=[choose],
                stopping_criteria=transformers.StoppingCriteriaList([have_ended]),
                max_new_tokens=room,
                pad_token_id=self.padding,
                # Sampling is each writing's own, even if the checkpoint's rules are kept.
                do_sample=False,
                num_beams=1,
                repetition_penalty=1.0,
            )
        except Exception as error:
            for writing in writings:
                writing.end(error)
        for writing in writings:
            writing.end()
