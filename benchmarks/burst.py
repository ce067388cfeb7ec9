"""Simulated participants who all send at the same moment to a slow model server, with default settings."""

import json
import sys
import threading
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from typing import get_args

from benchmarks.crowd import SLUG, TURNS, Chatter
from benchmarks.harness.browser import Wire, p95, spread
from tests.support import programs
from tests.support.deployment import Name, Site, cpu_seconds
from tests.support.mock_provider import Json, ModelServer

TARGET = 1.3  # times the server's own wait


def reply(asked: Json) -> str:
    return f"About {asked['messages'][-1]['content']}: " + "so much can be said. " * 10


def source(model: Json, show: str) -> str:
    study = {"slug": SLUG, "title": "Burst", "consent": "Simulated.", "replies": {"show": show}}
    return json.dumps(
        study | {"agents": {"zq": {"model": model}}, "sessions": [{"steps": [{"chat": {"turns": TURNS}}]}]}
    )


def send_together(people: list[Chatter], connections: Callable[[], int]) -> tuple[list[float], int]:
    """How long each waited from pressing Send to seeing the whole reply, and the peak of database connections."""
    start, peak = threading.Barrier(len(people)), 0

    def exchange(person: Chatter) -> float:
        start.wait()
        began = time.perf_counter()
        person.exchange()
        return time.perf_counter() - began

    with ThreadPoolExecutor(len(people)) as pool:
        waits: list[Future[float]] = [pool.submit(exchange, person) for person in people]
        while wait(waits, 1).not_done:
            peak = max(peak, connections())
    return [each.result() for each in waits], peak


def count_connections(site: Site, name: Name, web: int) -> int:
    """Of the web processes and the worker together."""
    if name == "postgresql":
        with programs.connect(site.database_port) as watcher:
            clients = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'"
            return watcher.execute(clients).rowcount - 1
    files = (file for pid in (web, *programs.children(web)) for file in Path(f"/proc/{pid}/fd").iterdir())
    return sum(map(_is_database, files))


def _is_database(descriptor: Path) -> bool:
    try:
        return descriptor.readlink().name == "evalsite.sqlite3-wal"
    except FileNotFoundError:  # it has just been closed
        return False


def report_work(people: list[Chatter], used: float) -> None:
    sends, polls = ([each for person in people for each in person.times.pop(kind, [])] for kind in ("send", "poll"))
    print(f"  sending: {spread(sends)}; {len(polls)} polls: {spread(polls)}; evalsite used {used:.1f} s of CPU")


def run(name: Name, participants: int, seconds: float, rounds: int, show: str) -> bool:
    with ExitStack() as running:
        model, site = running.enter_context(ModelServer(reply=reply, seconds=seconds, piece=20)), Site(name, running)
        site.env["EVALSITE_RATE_LIMIT"] = str(600 + participants)  # they all join from one address
        site.load(source(model.model(), show))
        web = site.serve()
        site.warm_up(workers=1)
        with ThreadPoolExecutor(4) as pool:
            people = list(pool.map(lambda number: Chatter(Wire(site.port), number), range(participants)))
        ratios = []
        for number in range(1, rounds + 1):
            used = cpu_seconds(web.process.pid)
            waits, peak = send_together(people, lambda: count_connections(site, name, web.process.pid))
            ratios.append(p95(waits) / seconds)
            print(f"{name}, message {number}: {spread(waits)}; p95 is {ratios[-1]:.2f}x; {peak} database connections")
            report_work(people, cpu_seconds(web.process.pid) - used)
        made = [row["ready_after"] for row in site.table(SLUG, "replies") if row["status"] == "done"]
        print(f"{name}: {len(made)} replies, {model.most_busy} at the server at once, stored after {spread(made)}")
    return max(ratios) <= TARGET and len(made) == rounds * participants


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stack", choices=get_args(Name), help="default: both; postgresql has Redis too")
    parser.add_argument("--participants", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=8, help="that the server takes (default: 8)")
    parser.add_argument("--rounds", type=int, default=2, help="from the second on, the delay follows the server's time")
    parser.add_argument("--show", choices=["whole", "stream"], default="whole")
    options = parser.parse_args()
    names = [options.stack] if options.stack else get_args(Name)
    met = [run(name, options.participants, options.seconds, options.rounds, options.show) for name in names]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
