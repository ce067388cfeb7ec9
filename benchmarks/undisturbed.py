"""Whether simulated raters notice that a worker is computing a large study's results on the same two cores."""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from benchmarks import raters
from benchmarks.harness.browser import Wire, p95, spread
from benchmarks.harness.large_study import SLUG, LargeStudy
from tests.support.deployment import Site

RATERS, THINK, QUIET = 10, 0.5, 10  # people, and seconds


def waits_during(people: list[raters.Rater], work: Callable[[], None]) -> list[float]:
    """The time of each of their requests."""
    over = Event()

    def rate(rater: raters.Rater) -> list[float]:
        rater.times.clear()
        time.sleep(THINK * people.index(rater) / len(people))
        while rater.rate() and not over.wait(THINK):
            pass
        return [each for times in rater.times.values() for each in times]

    with ThreadPoolExecutor(len(people)) as pool:
        found = pool.map(rate, people)
        try:
            work()
        finally:
            over.set()
        return [each for times in found for each in times]


def compute(study: LargeStudy) -> None:
    start = time.perf_counter()
    while "Nothing has changed since" not in study.download(f"/admin/results/{SLUG}").read_text(encoding="utf-8"):
        time.sleep(5)
    print(f"The results were there within {time.perf_counter() - start:.0f} s.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--participants", type=int, default=1_000, help="of the large study, with 100 ratings each")
    participants = parser.parse_args().participants
    with ExitStack() as running:
        site = Site("sqlite", running)
        study = LargeStudy(site, "chats", participants)
        raters.load(site, None, 1_000)
        site.serve()
        site.warm_up(workers=1)
        people = [raters.Rater(Wire(site.port)) for _ in range(RATERS)]
        waits_during(people, lambda: time.sleep(2))  # the first requests also compile templates and queries
        quiet = waits_during(people, lambda: time.sleep(QUIET))
        busy = waits_during(people, lambda: compute(study))
    print(f"{len(quiet)} requests before: {spread(quiet)}")
    print(f"{len(busy)} requests meanwhile: {spread(busy)} ({p95(busy) / p95(quiet):.1f}x that)")


if __name__ == "__main__":
    main()
