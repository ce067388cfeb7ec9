"""The models that a memory method uses, behind a cache."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from agents.backends import extra, torch_engine
from agents.backends.base import Sampling, Score
from agents.backends.local import LocalModel
from agents.config import AgentConfig
from agents.memory.working import Completion, Inference
from agents.prompts.few_shot import FewShot, Fields, few_shot
from agents.prompts.reply import Prompt
from agents.turn import calls

if TYPE_CHECKING:
    from numpy import ndarray

T = TypeVar("T")
CHUNK = 32  # results are cached this often, so an interrupted job loses little


class Cache(Protocol):
    def get(self, keys: Sequence[str]) -> dict[str, bytes]: ...

    def put(self, values: Mapping[str, bytes]) -> None: ...


class DictCache:
    def __init__(self) -> None:
        self.values: dict[str, bytes] = {}

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        return {key: self.values[key] for key in keys if key in self.values}

    def put(self, values: Mapping[str, bytes]) -> None:
        self.values.update(values)


class FileCache:
    """Keeps the models' outputs between runs."""

    def __init__(self, path: str | Path) -> None:
        self.database = sqlite3.connect(path, timeout=60)
        self.database.execute("CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value BLOB)")

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        return dict(row for key in keys for row in self.database.execute("SELECT * FROM cache WHERE key = ?", [key]))

    def put(self, values: Mapping[str, bytes]) -> None:
        with self.database:
            self.database.executemany("REPLACE INTO cache VALUES (?, ?)", values.items())

    def close(self) -> None:
        self.database.close()


class Toolkit:
    """`agents.memory.working.Models`, for one agent's config."""

    def __init__(
        self, config: AgentConfig, cache: Cache, *, urgent: bool = False, on_use: Callable[[], None] = lambda: None
    ) -> None:
        self.config, self.cache, self.urgent, self.on_use = config, cache, urgent, on_use

    def embed(self, texts: Sequence[str]) -> "list[ndarray]":
        return self._vectors("embed", self.config.embedding_model, texts)

    def infer(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        rows = self._vectors("infer", self.config.nli_model, pairs)
        return [Inference(float(row[0]), float(row[1]), float(row[2]), row[3:].tolist()) for row in rows]

    def _vectors(self, function: str, model: str, inputs: Sequence[Any]) -> "list[ndarray]":
        import numpy as np

        def compute(batch: list[Any]) -> list[bytes]:
            extra.require(f"The model {model}")
            with torch_engine.importing("encoders"):
                from agents.backends.torch_engine import encoders

            rows = getattr(encoders, function)(model, batch, urgent=self.urgent, device=self._device())
            return [row.tobytes() for row in rows]

        return [np.frombuffer(value, np.float32) for value in self._cached([function, model], inputs, compute)]

    def _device(self) -> str:
        models = (self.config.model, self.config.memory_model)
        return next((each.device for each in models if isinstance(each, LocalModel) and each.device != "auto"), "auto")

    def complete(self, task: str, inputs: Sequence[Fields]) -> list[Completion]:
        name, _colon, direct = task.partition(":")
        model, prompt = self.config.memory_model or self.config.model, self.config.tasks[name]
        left_to_server = {key: None for key in ("top_p", "seed") if getattr(self.config.sampling, key) is None}
        sampling = Sampling(temperature=0, max_tokens=prompt.max_tokens).model_copy(update=left_to_server)

        def compute(batch: list[FewShot]) -> Iterable[bytes]:
            answers = calls.complete(model, batch, sampling, seed=0, language=self.config.language, urgent=self.urgent)
            return [json.dumps([answer.text, answer.finish_reason != "stop"]).encode() for answer in answers]

        prompts = [few_shot(prompt, fields, direct=bool(direct)) for fields in inputs]
        scope = ["complete", model.model_dump_json(), sampling.max_tokens]
        return [Completion(*json.loads(value)) for value in self._cached(scope, prompts, compute)]

    def score(self, replies: Sequence[tuple[Prompt, str]]) -> list[Score]:
        """By the reply model. They are cached together, since rounding in the model depends on the whole batch."""
        model = self.config.model

        def compute(_batch: object) -> list[bytes]:
            return [json.dumps(model.score(replies), default=vars).encode()]

        (value,) = self._cached(["score", model.model_dump_json()], [replies], compute)
        return [Score(**fields) for fields in json.loads(value)]

    def _cached(
        self, scope: list[Any], inputs: Sequence[T], compute: Callable[[list[T]], Iterable[bytes]]
    ) -> list[bytes]:
        keys = [hashlib.sha256(json.dumps([scope, each], default=vars).encode()).hexdigest() for each in inputs]
        found = self.cache.get(keys)
        missing = list({key: each for key, each in zip(keys, inputs, strict=True) if key not in found}.items())
        for start in range(0, len(missing), CHUNK):
            chunk = dict(missing[start : start + CHUNK])
            computed = dict(zip(chunk, compute(list(chunk.values())), strict=True))
            self.cache.put(computed)
            self.on_use()
            found |= computed
        return [found[key] for key in keys]


def load_models(config: AgentConfig) -> None:
    """Do now whatever would otherwise slow an agent's first reply."""
    for model in filter(None, (config.model, config.memory_model)):
        model.warm_up()
    models = Toolkit(config, DictCache())
    if config.memory.needs("embedding"):
        models.embed(["ready"])
    if config.memory.needs("nli"):
        models.infer([("ready", "ready")])
