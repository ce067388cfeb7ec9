"""Simulated people chat at once with a real model, through the API and the worker, against plain `generate`."""

import json
import random
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from statistics import mean, median
from typing import Any

from agents.prompts.wording import default_prompts
from benchmarks.labelled_set import MODEL
from benchmarks.life import script
from benchmarks.plain import Plain
from benchmarks.site import Site

POLL = 0.3  # as the chat page does
TOKENS = 40
PROMPT = "You are a talkative person in a relaxed chat. Always answer at length, in five sentences or more."
LINES = [line["say"] for week in script("en") for line in week["lines"]]
PERSONA = [fact for shot in default_prompts("en").reply_shots or () for fact in shot.own_facts]


def study(slug: str, model: dict[str, str], turns: int, shots: bool) -> str:
    agent = {"model": model, "memory": "fixed", "shots": shots, "persona": PERSONA[:4], "prompt": PROMPT}
    return json.dumps(
        {
            "slug": slug,
            "title": "Classroom",
            "consent": "Simulated participants only.",
            "seed": 1,
            "replies": {"show": "stream"},
            "agents": {"zq": agent | {"sampling": {"max_tokens": TOKENS}}},
            "sessions": [{"steps": [{"chat": {"turns": turns}}]}],
        }
    )


def call(site: Site, token: str, method: str, path: str, **body: object) -> Any:
    status, answer = site.request(method, f"/api/v1/{path}", body or None, token)
    if status >= 300:
        raise RuntimeError(f"{method} {path} was refused: {status} {answer}")
    return answer


def chat(site: Site, token: str, messages: Sequence[str]) -> list[tuple[float, float]]:
    """With no time to think. For each message, the seconds until the page shows some of its reply, and all."""
    waits, state = [], call(site, token, "GET", "me")["conversations"][0]
    for turn, text in enumerate(messages):
        start, first = time.perf_counter(), 0.0
        call(site, token, "POST", f"conversations/{state['id']}/messages", text=text, key=f"turn-{turn}")
        while True:
            time.sleep(POLL)
            state = call(site, token, "GET", "me")["conversations"][0]
            if state["failed"]:
                raise RuntimeError("A reply failed.")
            if not first and (state["draft"] or not state["replying"]):
                first = time.perf_counter() - start
            if not state["replying"]:
                break
        waits.append((first, time.perf_counter() - start))
    return waits


def measure(site: Site, plain: Plain, slug: str, scripts: list[list[str]]) -> None:
    tokens = [call(site, "", "POST", f"studies/{slug}/enrol", consent=True)["token"] for _ in scripts]
    start = time.perf_counter()
    with ThreadPoolExecutor(len(scripts)) as pool:
        waits = [wait for each in pool.map(partial(chat, site), tokens, scripts) for wait in each]
    seconds = time.perf_counter() - start
    replies = {row["item"]: row["text"] for row in site.table(slug, "messages") if row["speaker"] == "agent"}
    asked = [(rendered(plain, row["prompt"]), plain.count(replies[row["item"]])) for row in site.table(slug, "replies")]
    rate = sum(length for _prompt, length in asked) / seconds
    sample = random.Random(1).sample(asked, min(len(asked), 8))
    baseline = sum(length for _prompt, length in sample) / sum(plain.seconds(*each) for each in sample)
    print(
        f"{slug}: {len(asked)} replies of {mean(length for _prompt, length in asked):.0f} tokens,"
        f" to prompts of {mean(plain.count(prompt) for prompt, _length in asked):.0f}.\n"
        f"  {rate:.1f} tokens/s, {rate / baseline:.1f} times plain generate's {baseline:.1f} on {len(sample)}.\n"
        f"  Median wait: {median(first for first, _all in waits):.1f} s for the first words,"
        f" {median(whole for _first, whole in waits):.1f} s for the reply.",
        flush=True,
    )


def rendered(plain: Plain, prompt: str) -> str:
    """A server is sent messages, and applies the template itself."""
    if not prompt.startswith("["):
        return prompt
    return str(plain.tokenizer.apply_chat_template(json.loads(prompt), tokenize=False, add_generation_prompt=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=8)
    parser.add_argument("--model", default=MODEL, help="a chat model; default: %(default)s")
    parser.add_argument(
        "--server", metavar="URL", help="an OpenAI-compatible server of that model, to use in its place"
    )
    parser.add_argument("--loads", nargs="+", choices=["chats", "unshared"], default=["chats", "unshared"])
    options, rng = parser.parse_args(), random.Random(1)
    model = {"name": options.model} | (
        {"backend": "openai", "base_url": options.server} if options.server else {"backend": "transformers"}
    )
    people = range(options.people)
    loads = {
        # Five examples make up most of the prompt, and all that follows them differs from person to person.
        "chats": [rng.sample(LINES, 5) for _ in people],
        # The worst case: one long message each, so that next to nothing has been read before.
        "unshared": [[" ".join(rng.choices(LINES, k=33))] for _ in people],
    }
    with ExitStack() as running:
        site = Site("sqlite", running)
        site.load(study("first", model, 1, shots=False))
        for slug in options.loads:
            site.load(study(slug, model, len(loads[slug][0]), shots=slug == "chats"))
        site.serve("--no-worker")
        site.start_worker("--threads", str(max(8, options.people)))
        plain = Plain(options.model)
        chat(site, call(site, "", "POST", "studies/first/enrol", consent=True)["token"], ["Is the model loaded?"])
        for slug in options.loads:
            measure(site, plain, slug, loads[slug])


if __name__ == "__main__":
    main()
