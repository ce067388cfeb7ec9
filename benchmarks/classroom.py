"""Simulated people chat at once with a real model, through the API and the worker, against plain `generate`."""

import json
import random
import time
import uuid
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import mean, median
from typing import Any, NamedTuple

from agents.prompts.wording import default_prompts
from benchmarks.harness.labelled_set import MODEL
from tests.support.deployment import Site
from tests.support.life import script
from tests.support.plain_generate import Plain

TOKENS = 40
PROMPT = "You are a talkative person in a relaxed chat. Always answer at length, in five sentences or more."
LINES = [line["say"] for week in script("en") for line in week["lines"]]
PERSONA = [fact for shot in default_prompts("en").reply_shots or () for fact in shot.own_facts]
QUESTIONS = ["Tell me all about your week.", "What is a day in your life like?", "Describe the place where you live."]


class Load(NamedTuple):
    shots: bool
    turns: int  # of each chat
    lines: int  # of each message
    years: int = 0  # of the persona's life story


LOADS = {
    # The instruction and five examples are most of the prompt. All that follows differs from person to person.
    "chats": Load(shots=True, turns=3, lines=1),
    # A long persona is most of the prompt.
    "persona": Load(shots=False, turns=3, lines=1, years=26),
    # The worst case: each chat is one long message, so next to nothing has been read before.
    "unshared": Load(shots=False, turns=1, lines=33),
}


def study(slug: str, model: dict[str, str], load: Load) -> str:
    persona = [*PERSONA[:4], *(f"In {2000 + year} I wrote: {LINES[year % len(LINES)]}" for year in range(load.years))]
    agent = {"model": model, "memory": "fixed", "shots": load.shots, "persona": persona, "prompt": PROMPT}
    return json.dumps(
        {
            "slug": slug,
            "title": "Classroom",
            "consent": "Simulated participants only.",
            "seed": 1,
            "replies": {"show": "stream"},
            "agents": {"zq": agent | {"sampling": {"max_tokens": TOKENS}}},
            "sessions": [{"steps": [{"chat": {"turns": load.turns}}] * 50}],
        }
    )


def call(site: Site, token: str, method: str, path: str, **body: object) -> Any:
    status, answer = site.request(method, f"/api/v1/{path}", body or None, token)
    if status >= 300:
        raise RuntimeError(f"{method} {path} was refused: {status} {answer}")
    return answer


def take_part(site: Site, token: str, messages: Iterator[str], until: float, poll: float) -> list[tuple[float, float]]:
    """With no time to think. For each message, the seconds until some of its reply is seen, and all of it."""
    waits: list[tuple[float, float]] = []
    me = call(site, token, "GET", "me")
    while not waits or time.perf_counter() < until:
        if not me["conversations"][0]["turns_left"]:
            me = call(site, token, "POST", "me/advance", step=me["step"])
        start, first, chat = time.perf_counter(), 0.0, me["conversations"][0] | {"replying": True}
        call(site, token, "POST", f"conversations/{chat['id']}/messages", text=next(messages), key=uuid.uuid4().hex)
        while chat["replying"]:
            time.sleep(poll)
            me = call(site, token, "GET", "me?recent=true")
            chat = me["conversations"][0]
            if chat["failed"]:
                raise RuntimeError("A reply failed.")
            if not first and (chat["draft"] or not chat["replying"]):
                first = time.perf_counter() - start
        waits.append((first, time.perf_counter() - start))
    return waits


def messages(person: int, lines: int) -> Iterator[str]:
    rng = random.Random(person)
    while True:
        yield " ".join([*rng.choices(LINES, k=lines), rng.choice(QUESTIONS)])


def enrol(site: Site, slug: str) -> str:
    return str(call(site, "", "POST", f"studies/{slug}/enrol", consent=True)["token"])


def measure(site: Site, plain: Plain, slug: str, options: Namespace) -> None:
    tokens, start = [enrol(site, slug) for _ in range(options.people)], time.perf_counter()
    with ThreadPoolExecutor(options.people) as pool:
        people = [
            pool.submit(take_part, site, token, messages(n, LOADS[slug].lines), start + options.seconds, options.poll)
            for n, token in enumerate(tokens)
        ]
    waits, seconds = [wait for person in people for wait in person.result()], time.perf_counter() - start
    replies = {row["item"]: row["text"] for row in site.table(slug, "messages") if row["speaker"] == "agent"}
    asked = [(rendered(plain, row["prompt"]), plain.count(replies[row["item"]])) for row in site.table(slug, "replies")]
    rate = sum(length for _prompt, length in asked) / seconds
    # Spread over the replies' lengths, since a prompt's cost weighs more on a short one.
    by_length = sorted(asked, key=lambda each: each[1])
    sample = [by_length[len(asked) * (2 * eighth + 1) // 16] for eighth in range(8)]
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
    parser.add_argument("--dtype", default="auto", help="of the study's model; the baseline keeps the checkpoint's")
    parser.add_argument("--loads", nargs="+", choices=LOADS, default=list(LOADS))
    parser.add_argument("--seconds", type=float, default=45, help="for which each load goes on")
    parser.add_argument("--poll", type=float, default=0.5, help="seconds between a person's requests for news")
    options = parser.parse_args()
    local = {"backend": "transformers", "dtype": options.dtype}
    model = {"name": options.model} | ({"backend": "openai", "base_url": options.server} if options.server else local)
    with ExitStack() as running:
        site = Site("sqlite", running)
        for slug, load in {"first": LOADS["unshared"], **{name: LOADS[name] for name in options.loads}}.items():
            site.load(study(slug, model, load))
        site.serve("--no-worker")
        site.start_worker("--threads", str(options.people))
        plain = Plain(options.model)
        take_part(site, enrol(site, "first"), iter(["Is the model loaded?"]), 0, options.poll)
        for slug in options.loads:
            measure(site, plain, slug, options)


if __name__ == "__main__":
    main()
