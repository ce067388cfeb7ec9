"""Loading and running transformers models. Only workers import this, since it imports torch."""

import copy
import hashlib
import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import torch
import transformers
from jinja2 import TemplateError
from transformers.cache_utils import DynamicLayer

from agents.backends import likelihood
from agents.backends.base import Generation, OnText, Request, Sampling, Score, before_stop
from agents.backends.schemas import HeldToSchemas
from agents.backends.turnstile import Turnstile
from agents.prompts.few_shot import FewShot
from agents.prompts.reply import Prompt
from agents.prompts.wording import one_line

# torch has one random generator, so replies take turns: only then does a seed decide its reply.
_generating = Turnstile()
_loading = threading.Lock()
_UNSTATED_CONTEXT = 2048
BATCH = 16


class Engine:
    def __init__(self, name: str, revision: str | None, device: str, dtype: str) -> None:
        transformers.logging.disable_progress_bar()
        config_file = transformers.utils.cached_file(name, "config.json", revision=revision)
        if config_file is None:
            raise FileNotFoundError(f"{name} has no config.json, so it is not a transformers model.")
        folder = Path(config_file).parent
        # A hub model's files lie in a folder that is named after their commit.
        self.revision = fingerprint(folder) if Path(name).is_dir() else folder.name
        config = transformers.AutoConfig.from_pretrained(name, revision=revision)
        self.encoder_decoder = bool(config.is_encoder_decoder)
        loader = transformers.AutoModelForSeq2SeqLM if self.encoder_decoder else transformers.AutoModelForCausalLM
        if device == "auto":
            device = str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        self.model = loader.from_pretrained(name, revision=revision, dtype=dtype).to(device)
        if dtype == "auto" and device == "cpu" and _is_faster_in_float32(self.model):
            self.model.float()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
        self.chats = bool(self.tokenizer.chat_template)
        limits = (getattr(config.get_text_config(), "max_position_embeddings", None), self.tokenizer.model_max_length)
        self.context = min((limit for limit in limits if limit and limit < 10**9), default=_UNSTATED_CONTEXT)
        self._read_shots = lru_cache(maxsize=8)(self._prefill)
        added = self.tokenizer.added_tokens_decoder.values()
        self.control_tokens = [token.content for token in added if token.special and len(token.content) > 1]

    def generate(self, request: Request, on_text: OnText, context: int | None) -> Generation:
        sampling = request.sampling
        room = min(context or self.context, self.context) - (0 if self.encoder_decoder else sampling.max_tokens)
        # A plain model would go on to write the other speaker's line.
        stops = sampling.stop if self.chats else [*sampling.stop, "\n"]
        with _generating.turn(urgent=True):
            on_text("")
            prompt = request.prompt.shortened(lambda shorter: len(self._encode(self._render(shorter))) <= room)
            rendered = self._render(prompt)
            tokens = torch.tensor([self._encode(rendered)], device=self.model.device)
            start = 1 if self.encoder_decoder else tokens.shape[1]

            def text_of(output: Any) -> str:
                return str(self.tokenizer.decode(output[0, start:], skip_special_tokens=True)).lstrip()

            def has_stopped(output: Any, scores: Any, **kwargs: Any) -> Any:
                text = text_of(output)
                # A token can end in the middle of a Japanese character.
                on_text(before_stop(text, stops).rstrip("\ufffd"))
                return torch.tensor([any(stop in text for stop in stops)], device=output.device)

            torch.manual_seed(request.seed)
            output = self.model.generate(
                input_ids=tokens,
                attention_mask=torch.ones_like(tokens),
                stopping_criteria=transformers.StoppingCriteriaList([has_stopped]),
                **self._options(sampling),
            )
            text = text_of(output)
        return Generation(
            text=before_stop(text, stops).rstrip("\ufffd"),
            prompt=rendered,
            revision=self.revision,
            given=prompt,
            cut_short=output.shape[1] - start >= sampling.max_tokens,
        )

    def complete(self, prompts: Sequence[FewShot], sampling: Sampling, seed: int, urgent: bool) -> list[Generation]:
        """The prompts have the same shots, and go through the model in batches of similar length."""
        found: dict[int, Generation] = {}
        by_length = sorted(range(len(prompts)), key=lambda index: len(prompts[index].question))
        for start in range(0, len(prompts), BATCH):
            batch = by_length[start : start + BATCH]
            with _generating.turn(urgent=urgent), torch.inference_mode():
                torch.manual_seed(seed)
                found.update(zip(batch, self._complete([prompts[index] for index in batch], sampling), strict=True))
        return [found[index] for index in range(len(prompts))]

    def _complete(self, prompts: list[FewShot], sampling: Sampling) -> list[Generation]:
        options = self._options(sampling)
        room = self.context - (0 if self.encoder_decoder else sampling.max_tokens)
        rendered = [self._render(self._fitted(prompt, room)) for prompt in prompts]
        rows = [self._encode(text) for text in rendered]
        # What the rows share with a prompt that has no question holds the shots, and nobody's own words.
        shots = self._encode(self._render(replace(prompts[0], question="")))
        columns = zip(shots[:-1], *(row[:-1] for row in rows), strict=False)
        shared = 0 if self.encoder_decoder else len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
        width = max(map(len, rows))
        tokens = [row[:shared] + [options["pad_token_id"]] * (width - len(row)) + row[shared:] for row in rows]
        mask = [[1] * shared + [0] * (width - len(row)) + [1] * (len(row) - shared) for row in rows]
        if shared and (cache := self._read_shots(tuple(shots[:shared]))):
            options["cache"] = copy.deepcopy(cache)
            options["cache"].batch_repeat_interleave(len(rows))
        start = 1 if self.encoder_decoder else width
        if prompts[0].json_schema:
            options["logits_processor"] = [HeldToSchemas(self.tokenizer, [prompt.json_schema for prompt in prompts])]

        def lines(output: Any) -> list[str]:
            texts = self.tokenizer.batch_decode(output[:, start:], skip_special_tokens=True)
            return [text.lstrip() for text in texts]

        def have_ended(output: Any, scores: Any, **kwargs: Any) -> Any:
            return torch.tensor([not self.chats and "\n" in text for text in lines(output)], device=output.device)

        output = self.model.generate(
            input_ids=torch.tensor(tokens, device=self.model.device),
            attention_mask=torch.tensor(mask, device=self.model.device),
            stopping_criteria=transformers.StoppingCriteriaList([have_ended]),
            **options,
        )
        endings = {options["pad_token_id"], *self.tokenizer.all_special_ids}
        return [
            Generation(
                text=text if self.chats else text.partition("\n")[0],
                prompt=prompt,
                revision=self.revision,
                cut_short=len(row) - start >= sampling.max_tokens and int(row[-1]) not in endings,
            )
            for text, prompt, row in zip(lines(output), rendered, output, strict=True)
        ]

    def score(self, replies: Sequence[tuple[Prompt, str]], context: int | None) -> list[Score]:
        room = min(context or self.context, self.context)

        def fitted(prompt: Prompt, reply: str) -> Prompt:
            return prompt.shortened(lambda shorter: sum(map(len, self._split(shorter, reply))) <= room)

        with _generating.turn(urgent=False), torch.inference_mode():
            given = [fitted(prompt, reply) for prompt, reply in replies]
            rows = [self._split(prompt, reply) for prompt, (_whole, reply) in zip(given, replies, strict=True)]
            found = (likelihood.of_seq2seq if self.encoder_decoder else likelihood.of_causal)(self.model, rows)
        scored = zip(found, rows, given, strict=True)
        return [Score(value, len(reply), len(prompt.dropped_facts)) for value, (_asked, reply), prompt in scored]

    def _split(self, prompt: Prompt, reply: str) -> likelihood.Row:
        rendered, reply = self._render(prompt), self._defuse(reply)
        if self.encoder_decoder:
            return self._encode(rendered), self.tokenizer(reply, add_special_tokens=False)["input_ids"]
        # Encoded together, since a reply alone would be cut into other tokens than the model would write there.
        whole = self._encode(rendered + (reply if self.chats else f" {one_line(reply)}"))
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(self._encode(rendered), whole, strict=False))))
        return whole[:shared], whole[shared:]

    def _fitted(self, prompt: FewShot, room: int) -> FewShot:
        while len(self._encode(self._render(prompt))) > room and prompt.question:
            prompt = prompt.shorter()
        return prompt

    def _prefill(self, tokens: tuple[int, ...]) -> Any:
        """The key-value cache after `tokens`, if it is of the plain kind that can be repeated for a batch."""
        output = self.model(input_ids=torch.tensor([tokens], device=self.model.device), use_cache=True)
        cache = getattr(output, "cache", None)
        is_plain = cache is not None and all(type(layer) is DynamicLayer for layer in getattr(cache, "layers", [None]))
        return cache if is_plain else None

    def _options(self, sampling: Sampling) -> dict[str, Any]:
        # Checkpoints bring sampling defaults of their own, which would make equal settings mean different things.
        options: dict[str, Any] = {"max_new_tokens": sampling.max_tokens, "num_beams": 1, "repetition_penalty": 1.0}
        options["do_sample"] = sampling.temperature > 0
        if options["do_sample"]:
            options |= {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": 0}
        pad = self.tokenizer.pad_token_id
        return options | {"pad_token_id": self.tokenizer.eos_token_id if pad is None else pad}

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


def _is_faster_in_float32(model: Any) -> bool:
    """A processor with no 16-bit instructions emulates them slowly. A large model could not afford twice the memory."""
    native = model.dtype == torch.bfloat16 and any(
        has for name, has in torch.cpu.get_capabilities().items() if "bf16" in name
    )
    return not native and model.num_parameters() < 2e9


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
