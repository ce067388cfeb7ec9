"""The model-labelled set for memory, and the models that are run on it. docs/memory.md describes the set."""

import json
from pathlib import Path
from typing import Any, Literal

from agents import languages
from agents.config import AgentConfig
from agents.dialogue import Dialogue, Utterance
from agents.lib.schema import Language
from agents.prompts.wording import default_prompts, default_wording
from agents.turn.toolkit import Cache, DictCache, FileCache, Toolkit

MODEL = "ibm-granite/granite-4.0-350m"
LANGUAGES = languages.codes("grounded.yaml")
FOLDER = Path(__file__).parents[1] / "labelled"
AT_ONCE = 16  # threads, whose calls to a model are batched together
Item = dict[str, Any]


def items(task: Literal["extraction", "update"]) -> list[Item]:
    text = (FOLDER / f"{task}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def dialogue_of(item: Item) -> Dialogue:
    said = Utterance("participant", item["utterance"])
    return (Utterance("agent", item["context"]), said) if item["context"] else (said,)


def open_cache(path: str | None) -> Cache:
    return FileCache(path) if path else DictCache()


def toolkit(language: Language, cache: Cache, model: str = MODEL) -> Toolkit:
    config = {
        "language": language,
        "model": {"backend": "transformers", "name": model},
        "memory": "fixed",
        "sampling": {},
        "wording": default_wording(language),
        "tasks": default_prompts(language).tasks,
    }
    return Toolkit(AgentConfig.model_validate(config), cache)
