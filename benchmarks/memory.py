"""Every memory method on the labelled lives, from chat to facts. docs/memory.md says what counts as right."""

import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import yaml

from agents.memory import parse_memory
from agents.turn.toolkit import Cache, DictCache, Toolkit, load_models
from benchmarks.harness.labelled_set import AT_ONCE, LANGUAGES, MODEL, open_cache, toolkit
from benchmarks.harness.lives import Life, lives, outcomes

METHODS = (
    *("grounded", "{method: grounded, version: 1}", "absorb", "history", "retrieve"),
    *("summary", "accumulate", "track", "classify", "generate"),
)
COLUMNS = {
    "Right": ("right", "topics"),
    **{language: (f"right {language}", f"topics {language}") for language in LANGUAGES},
    "Has the latest": ("latest", "topics"),
    "Never stored": ("never stored", "storable"),
    "Still-true lost": ("lost", "stored"),
    "Outdated kept": ("outdated", "changed"),
    "Small talk stored": ("idle stored", "idle"),
}


def with_method(life: Life, method: str, cache: Cache, model: str = MODEL) -> Toolkit:
    config = toolkit(life.language, cache, model).config
    return Toolkit(config.model_copy(update={"memory": parse_memory(yaml.safe_load(method))}), cache)


def counted(life: Life, models: Toolkit) -> Counter[str]:
    by_topic, of_turns = outcomes(life, models)
    counts = sum(by_topic.values(), of_turns)
    return counts + Counter({f"{name} {life.language}": counts[name] for name in ("right", "topics")})


def scored(method: str, model: str, cache_file: str | None, life: Life) -> Counter[str]:
    """Each thread needs a cache of its own."""
    return counted(life, with_method(life, method, open_cache(cache_file), model))


def cells(counts: Counter[str]) -> list[str]:
    return [
        f"{counts[part] / counts[whole]:.1%} ({counts[part]}/{counts[whole]})" if counts[whole] else ""
        for part, whole in COLUMNS.values()
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=["held_out", "validation", "tuning"], default="held_out")
    parser.add_argument("--methods", nargs="+", default=METHODS, help="each as in a study file")
    parser.add_argument("--limit", type=int, help="of the lives in each language, the first so many")
    parser.add_argument("--model", default=MODEL, help="the transformers model that completes the prompts")
    parser.add_argument("--cache", metavar="FILE", help="keep the models' outputs here between runs")
    options = parser.parse_args()
    everyone = lives(options.part)
    chosen = [
        life for code in LANGUAGES for life in [each for each in everyone if each.language == code][: options.limit]
    ]
    print("", "Method", "Lives", *COLUMNS, "Processor time", "", sep=" | ")
    for method in options.methods:
        load_models(with_method(chosen[0], method, DictCache(), options.model).config)  # which is not to be timed
        start = time.process_time()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            counts = sum(pool.map(partial(scored, method, options.model, options.cache), chosen), Counter[str]())
        print(
            "", method, len(chosen), *cells(counts), f"{time.process_time() - start:.0f} s", "", sep=" | ", flush=True
        )


if __name__ == "__main__":
    main()
