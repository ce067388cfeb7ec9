"""Embedding and NLI models, one copy of each in a worker. Only workers import this, since it imports torch."""

import threading
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import numpy as np
import torch
import transformers

from agents.backends.pooling import Pool
from agents.memory.working import LABELS

_loading = threading.Lock()


def _split(name: str) -> tuple[str, str | None]:
    """`org/model@commit` names a revision."""
    model, at, revision = name.rpartition("@")
    return (model, revision) if at and "/" not in revision else (name, None)


def _device() -> str:
    return str(torch.accelerator.current_accelerator(check_available=True) or "cpu")


@cache
def _embedder(name: str) -> Pool:
    from sentence_transformers import SentenceTransformer

    transformers.logging.disable_progress_bar()
    path, revision = _split(name)
    model = SentenceTransformer(path, revision=revision, device=_device())
    return Pool(partial(model.encode, normalize_embeddings=True, show_progress_bar=False), len)


def embed(name: str, texts: Sequence[str], *, urgent: bool = False) -> np.ndarray:
    with _loading:
        pool = _embedder(name)
    return np.array(pool(texts, urgent=urgent), dtype=np.float32)


@cache
def _classifier(name: str) -> Pool:
    transformers.logging.disable_progress_bar()
    path, revision = _split(name)
    loader = transformers.AutoModelForSequenceClassification
    model = loader.from_pretrained(path, revision=revision, dtype="float32").to(_device())
    # Models number the labels differently.
    columns = {label.lower(): int(index) for index, label in model.config.id2label.items()}
    if not set(LABELS) <= set(columns):
        raise ValueError(f"{name} is no NLI model: its labels are {', '.join(columns)}, not {', '.join(LABELS)}.")
    tokenizer = transformers.AutoTokenizer.from_pretrained(path, revision=revision)

    def classify(pairs: list[tuple[str, str]]) -> Any:
        premises, hypotheses = map(list, zip(*pairs, strict=True))
        inputs = tokenizer(premises, hypotheses, padding=True, truncation=True, max_length=512, return_tensors="pt")
        output = model(**inputs.to(model.device), output_hidden_states=True)
        state = (getattr(output, "hidden_states", None) or output.decoder_hidden_states)[-1][:, 0]
        chances = output.logits.softmax(-1)[:, [columns[label] for label in LABELS]]
        return torch.cat([chances, state], dim=1).cpu().numpy()

    return Pool(classify, lambda pair: sum(map(len, pair)))


def infer(name: str, pairs: Sequence[tuple[str, str]], *, urgent: bool = False) -> np.ndarray:
    """For each pair, the probabilities of `LABELS` and then the last hidden state of its first token."""
    with _loading:
        pool = _classifier(name)
    return np.array(pool(pairs, urgent=urgent), dtype=np.float32)
