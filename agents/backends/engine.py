"""Loading and running transformers models. Only workers import this, since it imports torch."""

import hashlib
import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import torch
import transformers
from jinja2 import TemplateError

from agents.backends import contexts, likelihood, packing, processor, runner
from agents.backends.base import Generation, OnText, Request, Sampling, Score
from agents.backends.batches import Rounds, RunningBatch
from agents.backends.schemas import HeldToSchema
from agents.backends.writing import Writing
from agents.dialogue import Utterance
from agents.memory.base import Recall
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt
from agents.prompts.wording import one_line

_loading = threading.Lock()
_UNSTATED_CONTEXT = 2048


class Engine:
    def __init__(self, name: str, revision: str | None, device: str, dtype: str) -> None:
        transformers.logging.disable_progress_bar()
        config_file = transformers.utils.cached_file(name, "config.json", revision=revision)
        if config_file is None:
            raise FileNotFoundError(f"{name} has no config.json, so it is not a transformers model.")
        folder = Path(config_file).parent
        if Path(name).is_dir():
            self.revision = fingerprint(folder)
        else:
            # A hub model's files lie in a folder that is named after their commit. The rest must be of that one too.
            self.revision = revision = folder.name
        config = transformers.AutoConfig.from_pretrained(name, revision=revision)
        self.encoder_decoder = bool(config.is_encoder_decoder)
        loader = transformers.AutoModelForSeq2SeqLM if self.encoder_decoder else transformers.AutoModelForCausalLM
        if device == "auto":
            device = str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        self.model = loader.from_pretrained(name, revision=revision, dtype=dtype).to(device)
        runner.submit(partial(processor.suit, self.model, choose_dtype=dtype == "auto"), urgent=True).result()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
        self.chats = bool(self.tokenizer.chat_template)
        limits = (getattr(config.get_text_config(), "max_position_embeddings", None), self.tokenizer.model_max_length)
        self.context = min((limit for limit in limits if limit and limit < 10**9), default=_UNSTATED_CONTEXT)
        added = self.tokenizer.added_tokens_decoder.values()
        self.control_tokens = [token.content for token in added if token.special and len(token.content) > 1]
        endings = self.model.generation_config.eos_token_id
        self.endings = endings if isinstance(endings, list) else [endings]
        self._encode("")  # a fast tokenizer's first call may change its settings; after it, threads can share it
        self.batch: RunningBatch | Rounds = RunningBatch(self.model)
        if not runner.submit(partial(packing.enable, self.model), urgent=True).result():
            known = (self.tokenizer.pad_token_id, self.tokenizer.eos_token_id, 0)
            padding = next(token for token in known if token is not None)
            self.batch = Rounds(self.model, padding)

    def generate(self, request: Request, on_text: OnText, context: int | None) -> Generation:
        room = self._room(request.sampling, context)
        prompt = request.prompt.shortened(lambda shorter: len(self._encode(self._render(shorter))) <= room)
        rendered = self._render(prompt)
        wording = Prompt(prompt.wording, Recall(), (Utterance("participant", ""),), prompt.shots)
        writing = self._writing(rendered, wording, request.sampling, request.seed, urgent=True)
        writing.owner = request.conversation
        self._write([writing], on_text)
        return Generation(writing.text, rendered, self.revision, prompt, writing.cut_short)

    def complete(self, prompts: Sequence[FewShot], sampling: Sampling, seed: int, urgent: bool) -> list[Generation]:
        sampling = sampling.model_copy(update={"stop": []})
        fitted = [self._fitted(prompt, self._room(sampling)) for prompt in prompts]
        rendered, writings = [self._render(prompt) for prompt in fitted], []
        for prompt, text in zip(fitted, rendered, strict=True):
            writings.append(self._writing(text, replace(prompt, question=""), sampling, seed, urgent=urgent))
            if prompt.json_schema:
                writings[-1].schema = HeldToSchema(self.tokenizer, prompt.json_schema)
        self._write(writings, lambda text: None)
        return [
            Generation(writing.text, text, self.revision, cut_short=writing.cut_short)
            for writing, text in zip(writings, rendered, strict=True)
        ]

    def _room(self, sampling: Sampling, context: int | None = None) -> int:
        return min(context or self.context, self.context) - (0 if self.encoder_decoder else sampling.max_tokens)

    def _writing(self, text: str, wording: Prompt | FewShot, sampling: Sampling, seed: int, *, urgent: bool) -> Writing:
        """`wording` is the prompt of `text` with nobody's own words in it."""
        if not self.chats:  # a plain model would go on to write the other speaker's line
            sampling = sampling.model_copy(update={"stop": [*sampling.stop, "\n"]})
        tokens, decode = self._encode(text), partial(self.tokenizer.decode, skip_special_tokens=True)
        shared = contexts.common_start(tokens[:-1], self._encode(self._render(wording)))
        return Writing(tokens, sampling, seed, decode, self.endings, urgent, shared)

    def _write(self, writings: list[Writing], on_text: OnText) -> None:
        try:
            self.batch.start(writings)
            for writing in writings:
                writing.follow(on_text)
        finally:
            for writing in writings:
                writing.end()

    def score(self, replies: Sequence[tuple[Prompt, str]], context: int | None) -> list[Score]:
        room = min(context or self.context, self.context)

        def fitted(prompt: Prompt, reply: str) -> Prompt:
            return prompt.shortened(lambda shorter: sum(map(len, self._split(shorter, reply))) <= room)

        given = [fitted(prompt, reply) for prompt, reply in replies]
        rows = [self._split(prompt, reply) for prompt, (_whole, reply) in zip(given, replies, strict=True)]
        compute = likelihood.of_seq2seq if self.encoder_decoder else likelihood.of_causal
        found = runner.submit(partial(compute, self.model, rows), urgent=False).result()
        scored = zip(found, rows, given, strict=True)
        return [Score(value, len(reply), len(prompt.dropped_facts)) for value, (_asked, reply), prompt in scored]

    def _split(self, prompt: Prompt, reply: str) -> likelihood.Row:
        rendered, reply = self._render(prompt), self._defuse(reply)
        if self.encoder_decoder:
            return self._encode(rendered), self.tokenizer(reply, add_special_tokens=False)["input_ids"]
        # Encoded together, since a reply alone would be cut into other tokens than the model would write there.
        whole = self._encode(rendered + (reply if self.chats else f" {one_line(reply)}"))
        shared = contexts.common_start(self._encode(rendered), whole)
        return whole[:shared], whole[shared:]

    def _fitted(self, prompt: FewShot, room: int) -> FewShot:
        while len(self._encode(self._render(prompt))) > room and prompt.question:
            prompt = prompt.shorter()
        return prompt

    def _render(self, prompt: Prompt | FewShot) -> str:
        if not self.chats:
            return self._defuse(prompt.as_text())
        system, first, *rest = [{**turn, "content": self._defuse(turn["content"])} for turn in prompt.as_messages()]
        try:
            return self._apply_template([system, first, *rest])
        except TemplateError:
            # Some chat templates have no system role.
            return self._apply_template([{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest])

    def _apply_template(self, messages: list[dict[str, str]]) -> str:
        return str(self.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))

    def _defuse(self, text: str) -> str:
        """Put a space into anything typed that the tokenizer would take for a control token."""
        if not self.control_tokens:
            return text
        pattern = "|".join(map(re.escape, self.control_tokens))
        return re.sub(pattern, lambda token: f"{token[0][0]} {token[0][1:]}", text)

    def _encode(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=not self.chats, verbose=False)["input_ids"])


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in (".json", ".jinja", ".safetensors", ".bin"):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return f"sha256:{digest.hexdigest()[:40]}"


_load = cache(Engine)


def engine_for(name: str, revision: str | None, device: str, dtype: str) -> Engine:
    """The worker's one copy of a model."""
    with _loading:
        return _load(name, revision, device, dtype)
