"""Running a transformers model as one entry of `models` asks. Only workers import this, since it imports torch."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from pydantic import JsonValue

from agents.backends import reasoning
from agents.backends.base import Generation, OnText, Request, Sampling, Score
from agents.backends.torch_engine import checkpoints, kv_cache, likelihood, runner
from agents.backends.torch_engine.batches import RunningBatch
from agents.backends.torch_engine.chat_templates import Template
from agents.backends.torch_engine.json_schemas import HeldToSchema
from agents.backends.torch_engine.sequence import Writing
from agents.dialogue import Utterance
from agents.memory.base import Recall
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt
from agents.prompts.wording import one_line


def _bare(prompt: Prompt, persona: tuple[str, ...] = ()) -> Prompt:
    """With nothing in it that comes from a participant."""
    return Prompt(prompt.wording, Recall(persona), (Utterance("participant", ""),), prompt.shots)


class Engine:
    def __init__(
        self, source: checkpoints.Source, context: int | None, template_options: dict[str, JsonValue], day: date | None
    ) -> None:
        self.thinks = template_options["enable_thinking"]
        self.checkpoint = checkpoints.load(source)
        self.vocabulary = self.checkpoint.vocabulary
        self.encoder_decoder = bool(self.checkpoint.model.config.is_encoder_decoder)
        self.context = min(context or self.checkpoint.context, self.checkpoint.context)
        self.template = Template(self.vocabulary, template_options, day)

    def generate(self, request: Request, on_text: OnText) -> Generation:
        room = self._room_for_prompt(request.sampling, self.context)
        prompt = request.prompt.shortened(lambda shorter: self._length(shorter) <= room)
        rendered = self.template.render(prompt)
        writing = self._writing(rendered, _bare(prompt), request.sampling, request.seed, urgent=True)
        self._share_persona(writing, _bare(prompt, request.persona))
        writing.owner = request.conversation
        self._write([writing], on_text)
        return replace(self._generation(writing, rendered), given=prompt)

    def read_ahead(self, prompt: Prompt) -> None:
        """Have its wording and its persona in the KV cache."""
        bare, batch = _bare(prompt, prompt.recall.own_facts), self.checkpoint.batch
        writing = self._writing(self.template.render(bare), _bare(prompt), Sampling(max_tokens=1), 0, urgent=True)
        self._share_persona(writing, bare)
        if isinstance(batch, RunningBatch) and writing.shared and len(writing.prompt) < self.context:
            writing.room = 1
            if not kv_cache.kept.renew(batch, writing.prompt[: writing.shared[-1]]):
                self._write([writing], lambda text: None)

    def _share_persona(self, writing: Writing, bare: Prompt) -> None:
        """It ends where two prompts with that persona part, so that its end does not depend on what follows it."""
        if bare.recall.own_facts:
            other = replace(bare, recall=replace(bare.recall, own_facts=(*bare.recall.own_facts, "?")))
            first, second = (self.vocabulary.encode(self.template.render(each)) for each in (bare, other))
            end = kv_cache.common_start(first, second) - 1  # its last token may merge with the next character
            if max(writing.shared, default=0) < end <= kv_cache.common_start(first, writing.prompt[:-1]):
                writing.shared += (end,)

    def complete(self, prompts: Sequence[FewShot], sampling: Sampling, seed: int, urgent: bool) -> list[Generation]:
        sampling = sampling.model_copy(update={"stop": []})
        room = self._room_for_prompt(sampling, self.checkpoint.context)
        fitted = [self._fitted(prompt, room) for prompt in prompts]
        rendered, writings = [self.template.render(prompt) for prompt in fitted], []
        for prompt, text in zip(fitted, rendered, strict=True):
            writings.append(self._writing(text, replace(prompt, question=""), sampling, seed, urgent=urgent))
            if prompt.json_schema and self.vocabulary.tokenizer.is_fast:  # llguidance reads no other kind
                writings[-1].schema = HeldToSchema(self.vocabulary.tokenizer, prompt.json_schema)
        self._write(writings, lambda text: None)
        return [self._generation(writing, text) for writing, text in zip(writings, rendered, strict=True)]

    def _room_for_prompt(self, sampling: Sampling, context: int) -> int:
        if self.encoder_decoder:
            return context
        reserve = sampling.reserve(context)
        if self.thinks:
            reserve = min(reserve + reasoning.ALLOWANCE, context // 2)
        return context - reserve

    def _length(self, prompt: Prompt | FewShot) -> int:
        return len(self.vocabulary.encode(self.template.render(prompt)))

    def _fitted(self, prompt: FewShot, room: int) -> FewShot:
        while self._length(prompt) > room and prompt.question:
            prompt = prompt.shorter()
        return prompt

    def _writing(self, text: str, wording: Prompt | FewShot, sampling: Sampling, seed: int, *, urgent: bool) -> Writing:
        """`wording` is the prompt of `text` with nobody's own words in it."""
        checkpoint, vocabulary = self.checkpoint, self.vocabulary
        changes = {name: own for name, own in checkpoint.sampling.items() if getattr(sampling, name) is None}
        sampling = sampling.model_copy(update=changes)
        if not vocabulary.chats:  # a plain model would go on to write the other speaker's line
            sampling = sampling.model_copy(update={"stop": [*sampling.stop, "\n"]})
        tokens = vocabulary.encode(text)
        shared = kv_cache.common_start(tokens[:-1], vocabulary.encode(self.template.render(wording)))
        free = checkpoint.context - (1 if self.encoder_decoder else len(tokens))
        return Writing(
            tokens,
            sampling,
            seed,
            vocabulary.decode,
            checkpoint.endings,
            urgent,
            (shared,) if shared else (),
            room=max(1, min(free, (sampling.max_tokens or free) + reasoning.ALLOWANCE)),
            starts_reasoning=self.template.is_opened(text),
        )

    def _write(self, writings: list[Writing], on_text: OnText) -> None:
        try:
            self.checkpoint.batch.start(writings)
            for writing in writings:
                writing.follow(on_text)
        finally:
            for writing in writings:
                writing.end()

    def _generation(self, writing: Writing, prompt: str) -> Generation:
        sampling = {name: value for name, value in writing.sampling if value not in (None, [])}
        return Generation(
            text=writing.text,
            prompt=prompt,
            revision=self.checkpoint.revision,
            finish_reason="length" if writing.cut_short else "stop",
            reasoning=writing.thoughts,
            tokens_in=len(writing.prompt),
            tokens_out=len(writing.written),
            sent=sampling | {"seed": writing.seed},
            refused={"system": "user"} if self.template.refuses_system else {},
        )

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        def fitted(prompt: Prompt, reply: str) -> Prompt:
            return prompt.shortened(lambda shorter: sum(map(len, self._split(shorter, reply))) <= self.context)

        given = [fitted(prompt, reply) for prompt, reply in replies]
        rows = [self._split(prompt, reply) for prompt, (_whole, reply) in zip(given, replies, strict=True)]
        compute = likelihood.of_seq2seq if self.encoder_decoder else likelihood.of_causal
        found = runner.submit(partial(compute, self.checkpoint.model, rows), urgent=False).result()
        scored = zip(found, rows, given, strict=True)
        return [Score(value, len(reply), len(prompt.dropped_facts)) for value, (_asked, reply), prompt in scored]

    def _split(self, prompt: Prompt, reply: str) -> likelihood.Row:
        vocabulary = self.vocabulary
        rendered, reply = self.template.render(prompt), vocabulary.defuse(reply)
        if self.encoder_decoder:
            return vocabulary.encode(rendered), vocabulary.tokenizer(reply, add_special_tokens=False)["input_ids"]
        # Encoded together, since a reply alone would be cut into other tokens than the model would write there.
        whole = vocabulary.encode(rendered + (reply if vocabulary.chats else f" {one_line(reply)}"))
        shared = kv_cache.common_start(vocabulary.encode(rendered), whole)
        return whole[:shared], whole[shared:]
