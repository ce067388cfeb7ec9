"""What a request costs on `evalsite serve`, and on other servers of the same site, which take turns."""

import os
import shlex
import signal
import socket
import time
from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.crowd import Chatter, source
from benchmarks.harness.browser import Wire
from tests.support.deployment import EVALSITE, NO_ANSWER, Site, cpu_seconds
from tests.support.mock_provider import ModelServer
from tests.support.programs import Server

PEOPLE = 20
HALF_SENT = {
    "headers": b"GET /health HTTP/1.1\r\nHost: 127.0.0.1\r\n",
    "uploads": b"POST /s/crowd/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\nCookie: csrftoken="
    + b"a" * 32
    + b"\r\nContent-Type: application/x-www-form-urlencoded\r\n\r\nconsent=",
}


def browse(person: Chatter, until: float) -> int:
    """Nine polls for each page. Returns the number of requests."""
    person.times.clear()
    while time.perf_counter() < until:
        person.open()
        for _ in range(9):
            person.request("poll", person.tail(), script=True)
    return sum(map(len, person.times.values()))


def measure(people: list[Chatter], server: int, seconds: float) -> tuple[float, float]:
    """Requests a second, and the server's CPU seconds for each."""
    start, used = time.perf_counter(), cpu_seconds(server)
    with ThreadPoolExecutor(len(people)) as pool:
        requests = sum(pool.map(lambda person: browse(person, start + seconds), people))
    return requests / (time.perf_counter() - start), (cpu_seconds(server) - used) / requests


def answers_beside(site: Site, half_sent: bytes) -> bool:
    """Whether people on a poor connection leave a thread for someone else."""
    with ExitStack() as slow:
        for _ in range(2 * PEOPLE):
            slow.enter_context(socket.create_connection(("127.0.0.1", site.port))).sendall(half_sent)
            time.sleep(0.02)  # so that every process gets some
        try:
            return site.request("GET", "/health", timeout=1)[0] == 200
        except TimeoutError:
            return False


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND", help="with {port} in it")
    parser.add_argument("--seconds", type=float, default=4)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    commands = [shlex.join([*EVALSITE, "serve", "--no-worker", "--port"]) + " {port}", *options.peer]
    figures, held_up = defaultdict(list), {}
    with ExitStack() as running:
        site, people = Site("sqlite", running, log=Path(os.devnull)), list[Chatter]()
        site.load(source(running.enter_context(ModelServer()).model()))
        for command in commands * options.rounds:
            words = shlex.split(command.format(port=site.port))
            with Server(words, site.is_up, NO_ANSWER, signal.SIGTERM, **site.options) as server:
                site.warm_up(workers=0)
                people = people or [Chatter(Wire(site.port), number) for number in range(PEOPLE)]
                for person in people:
                    person.wire.connection.close()
                measure(people, server.process.pid, 0.5)  # the first requests also compile templates and queries
                figures[command].append(measure(people, server.process.pid, options.seconds))
                held_up[command] = [name for name, sent in HALF_SENT.items() if not answers_beside(site, sent)]
    for command, runs in figures.items():
        rate, cost = map(median, zip(*runs, strict=True))
        print(f"{command}\n  {rate:.0f} requests/s, {cost * 1000:.2f} ms of CPU each", end="; ")
        print("held up by slow", " and ".join(held_up[command]) or "clients: no")


if __name__ == "__main__":
    main()
