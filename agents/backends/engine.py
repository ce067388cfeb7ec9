"""Loading and running transformers models. This is the one module that imports torch."""

import hashlib
import re
import threading
from functools import cache
from pathlib import Path
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from agents.backends.base import Generation, OnText, Request, before_stop
from agents.prompts import Prompt

# torch has one random generator, so replies take turns: only then does a seed decide its reply.
_generating = threading.Lock()
_loading = threading.Lock()
_UNSTATED_CONTEXT = 2048


class Engine:
    def __init__(self, name: str, revision: str | None, device: str, dtype: str) -> None:
        transformers.logging.disable_progress_bar()
        config_file = transformers.utils.cached_file(name, "config.json", revision=revision)
        if config_file is None:
            raise FileNotFoundError(f"{name} has no config.json, so it is not a transformers model.")
        folder = Path(config_file).parent
        # A hub model's files lie in a folder that is named after their commit.
        self.revision = _fingerprint(folder) if Path(name).is_dir() else folder.name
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
        added = self.tokenizer.added_tokens_decoder.values()
        self.control_tokens = [token.content for token in added if token.special and len(token.content) > 1]

    def generate(self, request: Request, on_text: OnText, context: int | None) -> Generation:
        sampling = request.sampling
        room = min(context or self.context, self.context) - (0 if self.encoder_decoder else sampling.max_tokens)
        # A plain model would go on to write the other speaker's line.
        stops = sampling.stop if self.chats else [*sampling.stop, "\n"]
        with _generating:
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
                **self._options(request),
            )
            text = text_of(output)
        return Generation(
            text=before_stop(text, stops).rstrip("\ufffd"),
            prompt=rendered,
            revision=self.revision,
            dropped_turns=prompt.dropped_turns,
            cut_short=output.shape[1] - start >= sampling.max_tokens,
        )

    def _options(self, request: Request) -> dict[str, Any]:
        sampling = request.sampling
        # Checkpoints bring sampling defaults of their own, which would make equal settings mean different things.
        options: dict[str, Any] = {"max_new_tokens": sampling.max_tokens, "num_beams": 1, "repetition_penalty": 1.0}
        options["do_sample"] = sampling.temperature > 0
        if options["do_sample"]:
            options |= {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": 0}
        pad = self.tokenizer.pad_token_id
        return options | {"pad_token_id": self.tokenizer.eos_token_id if pad is None else pad}

    def _render(self, prompt: Prompt) -> str:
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


def _fingerprint(folder: Path) -> str:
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
