"""Loading a checkpoint as researchers have them. Only workers import this, since it imports torch."""

import logging
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import transformers
from transformers.quantizers import AutoHfQuantizer

from agents.backends import hub
from agents.backends.torch_engine import attention, cpu, runner
from agents.backends.torch_engine.batches import Rounds, RunningBatch
from agents.backends.torch_engine.chat_templates import Vocabulary
from agents.lib import user_code

logger = logging.getLogger(__name__)

_UNSTATED_CONTEXT = 2048


@dataclass(frozen=True)
class Source:
    """All that decides which weights are loaded, and where to. Entries of `models` with the same share one copy."""

    name: str
    revision: str | None
    base_revision: str | None
    device: str
    device_map: str | None
    dtype: str
    trust_remote_code: bool
    checkpoint_rules: bool


@dataclass(frozen=True)
class _Files:
    """A folder, or one commit of a hub model."""

    name: str
    commit: str | None
    is_adapter: bool

    def has(self, file: str) -> bool:
        find = partial(transformers.utils.cached_file, _raise_exceptions_for_missing_entries=False)
        return bool(find(self.name, file, revision=self.commit))

    def revision(self) -> str:
        return self.commit or hub.fingerprint(Path(self.name))


class Checkpoint:
    def __init__(self, source: Source) -> None:
        transformers.logging.disable_progress_bar()
        own = _locate(source.name, source.revision)
        base = _locate_base(own, source.base_revision) if own.is_adapter else own
        self.revision = f"{own.revision()} on {base.revision()}" if own.is_adapter else own.revision()
        self.model = _load_model(base, source)
        has_tokenizer = own.is_adapter and own.has("tokenizer_config.json")
        self.tokenizer = _read(transformers.AutoTokenizer, own if has_tokenizer else base, source)
        if own.is_adapter:
            self.model = _adapted(self.model, own)
        self.endings = _endings(self.model, self.tokenizer)
        self.vocabulary = Vocabulary(self.tokenizer, self.endings)
        self.context = _context(self.model, self.tokenizer)
        self.sampling = _sampling(self.model.generation_config)
        if not source.checkpoint_rules:  # they would make equal settings mean different things
            self.model.generation_config = _without_rules(self.model.generation_config)
        runner.submit(partial(cpu.suit, self.model, source.dtype), urgent=True).result()
        self.batch = self._choose_batch(source.name)

    def _choose_batch(self, name: str) -> RunningBatch | Rounds:
        if runner.submit(partial(attention.enable, self.model), urgent=True).result():
            return RunningBatch(self.model)
        logger.warning("%s cannot share a batch, so it writes one reply at a time and keeps no KV cache.", name)
        known = (self.tokenizer.pad_token_id, self.tokenizer.eos_token_id, 0)
        return Rounds(self.model, padding=next(token for token in known if token is not None))


load = runner.once(Checkpoint)


def _locate(name: str, revision: str | None) -> _Files:
    if hub.is_folder(name, revision):
        files = _Files(name, None, hub.is_adapter_folder(Path(name)))
        if not files.is_adapter and not files.has("config.json"):
            raise FileNotFoundError(f"{name} has no config.json or {hub.ADAPTER_FILE}, so it is no transformers model.")
        return files
    if not hub.is_hub_name(name):
        raise FileNotFoundError(f"The folder {name} is not on the worker's machine.")
    adapter = transformers.utils.find_adapter_config_file(name, revision=revision)
    if not (found := adapter or transformers.utils.cached_file(name, "config.json", revision=revision)):
        raise FileNotFoundError(f"{name} has no config.json, so it is no transformers model.")
    # A hub model's files lie in a folder that is named after their commit. The rest must be of that one too.
    return _Files(name, Path(found).parent.name, is_adapter=bool(adapter))


def _locate_base(adapter: _Files, pinned: str | None) -> _Files:
    file = transformers.utils.cached_file(adapter.name, hub.ADAPTER_FILE, revision=adapter.commit)
    name, revision = hub.base_of(Path(file), is_from_hub=bool(adapter.commit))
    return _locate(name, pinned or revision)


def _read(loader: Any, files: _Files, source: Source, **options: Any) -> Any:
    try:
        with user_code.running(files.name):
            return loader.from_pretrained(
                files.name, revision=files.commit, trust_remote_code=source.trust_remote_code, **options
            )
    except ValueError as error:
        if "trust_remote_code" not in str(error):
            raise
        cure = "If you trust it, a superuser can give the model `trust_remote_code: true`."
        raise ValueError(f"{files.name} needs Python code of its own. {cure}") from None


def _load_model(files: _Files, source: Source) -> Any:
    config = _read(transformers.AutoConfig, files, source)
    loader = transformers.AutoModelForSeq2SeqLM if config.is_encoder_decoder else transformers.AutoModelForCausalLM
    options = {"dtype": source.dtype, "device_map": source.device_map or cpu.device(source.device)}
    quantization = getattr(config, "quantization_config", None)
    if source.dtype == "int8":
        if quantization:
            raise ValueError(f"{files.name} is quantized already, so leave `dtype: int8` out.")
        options = {"dtype": "auto", "device_map": "cpu"}
    if not quantization:
        return _read(loader, files, source, **options)
    method = "bitsandbytes" if "load_in_8bit" in quantization else quantization.get("quant_method")
    about = f"{files.name} is quantized with {method or 'a method that it does not name'}"
    if not (method and AutoHfQuantizer.supports_quant_method(quantization)):  # it would go on with random weights
        raise ValueError(f"{about}, which transformers cannot read. Serve it, and use the `openai` backend.")
    try:
        return _read(loader, files, source, **options)
    except ImportError as error:  # it names the package
        raise ImportError(f"{about}, and the worker lacks a package for that. {error}") from None


def _adapted(base: Any, adapter: _Files) -> Any:
    """The adapter is not merged into the weights, since 16 bits would round much of it away."""
    import peft

    config = peft.PeftConfig.from_pretrained(adapter.name, revision=adapter.commit)
    if config.is_prompt_learning:
        raise ValueError(f"{adapter.name} is a learnt prompt. Only adapters of weights, such as LoRA, can be used.")
    _fit_vocabulary(base, peft.load_peft_weights(adapter.name, device="cpu", revision=adapter.commit))
    model = peft.PeftModel(base, config)
    if missing := model.load_adapter(adapter.name, "default", revision=adapter.commit).missing_keys:
        raise ValueError(f"{adapter.name} does not fit its base model: it has no {missing[0]}.")
    return model.get_base_model().eval()


def _fit_vocabulary(base: Any, adapter_weights: dict[str, Any]) -> None:
    """An adapter whose training changed the number of tokens brings its own embeddings."""
    name = next(name for name, layer in base.named_modules() if layer is base.get_input_embeddings())
    for key, weights in adapter_weights.items():
        if key.endswith((f"{name}.weight", f"{name}.base_layer.weight")):
            base.resize_token_embeddings(len(weights), mean_resizing=False)


def _endings(model: Any, tokenizer: Any) -> set[int]:
    """Fine-tuning for chat often changes the tokenizer's end token, and leaves the model's as it was."""
    stated = model.generation_config.eos_token_id
    tokens = [*(stated if isinstance(stated, list) else [stated]), tokenizer.eos_token_id]
    return {token for token in tokens if token is not None}


def _context(model: Any, tokenizer: Any) -> int:
    limits = (getattr(model.config.get_text_config(), "max_position_embeddings", None), tokenizer.model_max_length)
    return min((limit for limit in limits if limit and limit < 10**9), default=_UNSTATED_CONTEXT)


def _sampling(settings: Any) -> dict[str, float]:
    """What a `null` in an agent's sampling stands for."""
    temperature = 1.0 if settings.temperature is None else settings.temperature
    return {"temperature": temperature if settings.do_sample else 0.0, "top_p": settings.top_p or 1.0}


def _without_rules(settings: Any) -> Any:
    starts = {name: getattr(settings, name) for name in ("bos_token_id", "decoder_start_token_id")}
    return transformers.GenerationConfig(**starts)
