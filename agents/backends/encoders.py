"""Embedding and NLI models, one copy of each in a worker. Only workers import this, since it imports torch."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
import transformers

from agents.memory.working import LABELS

BATCH = 16
_running = threading.Lock()  # a fast tokenizer cannot be shared between threads


def _split(name: str) -> tuple[str, str | None]:
    """`org/model@commit` names a revision."""
    model, at, revision = name.rpartition("@")
    return (model, revision) if at and "/" not in revision else (name, None)


def _device() -> str:
    return str(torch.accelerator.current_accelerator(check_available=True) or "cpu")


@cache
def _embedder(name: str) -> Any:
    from sentence_transformers import SentenceTransformer

    transformers.logging.disable_progress_bar()
    model, revision = _split(name)
    return SentenceTransformer(model, revision=revision, device=_device())


def embed(name: str, texts: Sequence[str]) -> np.ndarray:
    with _running:
        vectors = _embedder(name).encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
    return np.asarray(vectors, dtype=np.float32)


@cache
def _classifier(name: str) -> tuple[Any, Any, list[int]]:
    transformers.logging.disable_progress_bar()
    path, revision = _split(name)
    loader = transformers.AutoModelForSequenceClassification
    model = loader.from_pretrained(path, revision=revision, dtype="float32").to(_device())
    # Models number the labels differently.
    columns = {label.lower(): int(index) for index, label in model.config.id2label.items()}
    if not set(LABELS) <= set(columns):
        raise ValueError(f"{name} is no NLI model: its labels are {', '.join(columns)}, not {', '.join(LABELS)}.")
    return (
        model,
        transformers.AutoTokenizer.from_pretrained(path, revision=revision),
        [columns[each] for each in LABELS],
    )


def infer(name: str, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
    """For each pair, the probabilities of `LABELS` and then the last hidden state of its first token."""
    rows: dict[int, np.ndarray] = {}
    by_length = sorted(range(len(pairs)), key=lambda index: sum(map(len, pairs[index])))
    for start in range(0, len(pairs), BATCH):
        batch = by_length[start : start + BATCH]
        with _running, torch.inference_mode():
            model, tokenizer, columns = _classifier(name)
            premises, hypotheses = ([pairs[index][side] for index in batch] for side in (0, 1))
            inputs = tokenizer(premises, hypotheses, padding=True, truncation=True, max_length=512, return_tensors="pt")
            output = model(**inputs.to(model.device), output_hidden_states=True)
            state = (getattr(output, "hidden_states", None) or output.decoder_hidden_states)[-1][:, 0]
            found = torch.cat([output.logits.softmax(-1)[:, columns], state], dim=1).cpu().numpy()
        rows.update(zip(batch, found, strict=True))
    return np.array([rows[index] for index in range(len(pairs))], dtype=np.float32)
