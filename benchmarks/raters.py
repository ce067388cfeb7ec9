"""Simulated raters with no think time, on `evalsite serve` and SQLite. How many ratings a second, and is none lost?

One rating is one item with two questions, and the crowd goes through three rounds. In `at once`, Continue is pressed
before an answer has left the page, so a rating is one request, which also brings the next item. In `one by
one`, each answer is stored before the next is given, as for someone who pauses: two answers, and Continue.
In `API`, each answer is stored in the same way, and then `advance` gives the next item.
"""

import csv
import json
import random
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.harness.browser import Browser, Client, Wire, p95, spread
from tests.support.deployment import NO_ANSWER, Site, cpu_seconds

SLUG = "raters"
QUESTIONS = ["relevance", "consistency"]
RATERS_PER_ITEM = 3
MOST_A_SECOND = 400  # ratings, for which enough items are made up
LEASE = 20
WAYS = ("at once", "one by one", "API")

Question = tuple[str, str]  # its form and name


def score_of(question: Question) -> int:
    """The same again for someone who comes back to an item after a failed request."""
    return random.Random(":".join(question)).randint(1, 3)


class Rater:
    """Who can use both the pages and the API."""

    def __init__(self, wire: Wire) -> None:
        self.browser, self.client = Browser(wire), Client(wire)
        self.client.times = self.times = self.browser.times
        self.cycles: list[float] = []
        self.acknowledged: set[Question] = set()
        self.errors: Counter[str] = Counter()
        self.browser.join(SLUG)
        self.client.token = self.browser.cookies["participant"].partition("=")[2]
        self.screen: dict[str, Any] = {}  # the API's, until a page is used

    def rate(self, way: str = "one by one") -> bool:
        """False if no item is left."""
        start = time.perf_counter()
        if had_item := self._through_api() if way == "API" else self._through_pages(at_once=way == "at once"):
            self.cycles.append(time.perf_counter() - start)
        return had_item

    def _through_pages(self, *, at_once: bool) -> bool:
        browser, self.screen = self.browser, {}
        if not browser.questions():
            browser.open()
        if not (answers := {question: score_of(question) for question in browser.questions()}):
            return False
        if at_once:
            browser.advance(answers)
            self.acknowledged.update(answers)
        else:
            for question, score in answers.items():
                browser.answer(question, score)
                self.acknowledged.add(question)
            browser.advance()
        return True

    def _through_api(self) -> bool:
        screen, self.screen = self.screen or self.client.call("me", "GET", "me"), {}
        self.browser.page = ""  # which is out of date now
        if not screen["item"]:
            return False
        for name in QUESTIONS:
            form = screen["forms"][0]["id"]
            self.client.call("answer", "PUT", f"forms/{form}", answers={name: score_of((form, name))})
            self.acknowledged.add((form, name))
        self.screen = self.client.call("advance", "POST", "me/advance", step=screen["step"])
        return True

    def leave(self) -> None:
        """In the middle of an item."""
        self.browser.open()
        for question in self.browser.questions()[:1]:
            self.browser.answer(question, score_of(question))
            self.acknowledged.add(question)

    def answers(self) -> list[tuple[str, str, int]]:
        """Those that were acknowledged: the rater, the question and the score."""
        return [(self.browser.home.split("/")[2], each[1], score_of(each)) for each in self.acknowledged]

    def work(self, until: float = float("inf"), way: str = "at once") -> None:
        while time.perf_counter() < until and self.errors.total() < 10:
            try:
                if not self.rate(way):
                    return
            except NO_ANSWER as error:
                self.errors[repr(error)] += 1
                self.browser.page = ""


def load(site: Site, file: Path | None, items: int) -> None:
    if file is None:
        with (file := site.folder / "items.csv").open("w", encoding="utf-8", newline="") as opened:
            said = "週末に海の近くの町まで自転車で行ってきました。前に話した友達も一緒でした。"
            answer = "いいですね！その友達とは、学生のころからの付き合いだと言っていましたね。"
            rows = [(f"i{n}", f"agent{n % 3}", f"{said}（{n}）", answer) for n in range(items)]
            csv.writer(opened).writerows([("item", "agent", "context", "response"), *rows])
    queue = {"raters_per_item": RATERS_PER_ITEM, "lease": f"{LEASE}s"}
    steps = [{"rate": {"items": str(file.resolve()), "questions": QUESTIONS, **queue}}]
    site.load(json.dumps({"slug": SLUG, "title": "Raters", "consent": "Simulated.", "sessions": [{"steps": steps}]}))


def rush(raters: list[Rater], way: str, seconds: float, server: int) -> tuple[float, float]:
    """Ratings a second, and the p95 of one. Those under way at the end are finished and counted, with their time."""
    for rater in raters:
        rater.cycles.clear()
        rater.times.clear()
    start, used = time.perf_counter(), cpu_seconds(server)
    with ThreadPoolExecutor(len(raters)) as pool:
        list(pool.map(lambda rater: rater.work(start + seconds, way), raters))
    seconds, cycles = time.perf_counter() - start, [cycle for rater in raters for cycle in rater.cycles]
    print(f"{len(raters)} raters, {way}: {len(cycles) / seconds:.1f} ratings/s ({len(cycles)} in {seconds:.1f} s)")
    print(f"  a rating: {spread(cycles)}; {1000 * (cpu_seconds(server) - used) / len(cycles):.1f} ms of CPU")
    for kind in raters[0].times:
        print(f"  {kind}: {spread([each for rater in raters for each in rater.times[kind]])}", flush=True)
    return len(cycles) / seconds, p95(cycles)


def finish(site: Site, raters: list[Rater]) -> list[Rater]:
    """Every fifth leaves in the middle of an item. Returns those who come once these leases have run out."""
    for rater in raters[::5]:
        rater.leave()
    left_at, staying = time.perf_counter(), [rater for number, rater in enumerate(raters) if number % 5]
    with ThreadPoolExecutor(len(raters)) as pool:
        list(pool.map(Rater.work, staying))
    time.sleep(max(0.0, left_at + LEASE - time.perf_counter()))
    late = []
    for _ in range(RATERS_PER_ITEM):
        late.append(rater := Rater(Wire(site.port)))
        rater.work()
    return late


def audit(site: Site, raters: list[Rater], *, is_finished: bool) -> bool:
    rows, errors = site.table(SLUG, "ratings"), sum((rater.errors for rater in raters), Counter[str]())
    stored = Counter((row["rater"], row["question"], row["score"]) for row in rows)
    lost = Counter(answer for rater in raters for answer in rater.answers()) - stored
    print(f"Failed requests: {dict(errors) or 0}. Answers stored: {len(rows)}; acknowledged but lost: {lost.total()}")
    counted = [(row["item"], row["question"], row["rater"]) for row in rows if not row["excluded"]]
    is_sound = not errors and not lost and len(set(counted)) == len(counted)
    if not is_finished:
        return is_sound
    print("Assignments:", dict(Counter(row["status"] for row in site.table(SLUG, "assignments"))))
    ratings = Counter(Counter(row[:2] for row in counted).values())
    print("Items by their number of ratings:", {count: pairs // len(QUESTIONS) for count, pairs in ratings.items()})
    return is_sound and set(ratings) == {RATERS_PER_ITEM}


def compare(command: str, results: dict[str, tuple[float, float]]) -> None:
    peer = json.loads(subprocess.check_output(command, shell=True, text=True).splitlines()[-1])
    print(f"The peer: {peer['per_s']} ratings/s, p95 {peer['p95_ms']} ms")
    for way, (rate, slow) in results.items():
        print(f"  {way}: {rate / peer['per_s']:.2f}x its ratings/s, {slow * 1000 / peer['p95_ms']:.2f}x its p95")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="replies (default: made-up ones)")
    parser.add_argument("--raters", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=15, help="of each round (default: 15)")
    parser.add_argument("--peer", metavar="COMMAND", help="a baseline that prints JSON with `per_s` and `p95_ms`")
    parser.add_argument("--quick", action="store_true", help="do not go on until every item has its ratings")
    options = parser.parse_args()
    with ExitStack() as running:
        site = Site("sqlite", running)
        site.env["EVALSITE_RATE_LIMIT"] = "100000"  # which is counted as usual, but no script reaches
        load(site, options.file, round(MOST_A_SECOND * options.seconds * len(WAYS) / RATERS_PER_ITEM))
        server = site.serve().process.pid
        site.warm_up(workers=1)
        alone = Rater(Wire(site.port))
        for _ in range(40):
            alone.rate()
        print(f"One rater alone, one by one: {spread(alone.cycles)}", flush=True)
        alone.leave()
        raters = [Rater(Wire(site.port)) for _ in range(options.raters)]
        results = {way: rush(raters, way, options.seconds, server) for way in WAYS}
        late = [] if options.quick else finish(site, raters)
        is_sound = audit(site, [alone, *raters, *late], is_finished=not options.quick)
    if options.peer:
        compare(options.peer, results)
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
