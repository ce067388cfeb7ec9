"""Simulated participants who each send a message every 30 s, poll as the chat page does, and rate the reply.

The model is on a mock server. The processor time of each part of the site is given for one exchange: a message, its
reply and its two ratings.
"""

import json
import random
import re
import sys
import time
import uuid
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from typing import get_args

from benchmarks.harness.browser import Browser, Refused, Wire, p95, spread
from tests.support import programs
from tests.support.deployment import NO_ANSWER, Name, Site, cpu_seconds
from tests.support.mock_provider import Json, ModelServer

SLUG = "crowd"
QUESTIONS = ["relevance", "consistency"]
EVERY = 30
TURNS = 10
GIVE_UP = 60
REST_SHARE, LONGEST_REST = 1 / 15, 1.5  # as in chat.js
MODEL_SECONDS, PIECE = 1, 4  # the mock server's wait, and the characters in each chunk of its stream
IDLE = 4  # seconds, in which the site's cost with nobody on it is measured
FEW = 10  # participants, for the baseline


class Chatter(Browser):
    def __init__(self, wire: Wire, number: int) -> None:
        super().__init__(wire)
        self.number, self.rng = number, random.Random(number)
        self.sent: list[str] = []
        self.scores: list[int] = []
        self.error = ""
        self.join(SLUG)

    def take_part(self, start: float, seconds: float) -> None:
        due = start + self.rng.uniform(0, EVERY)
        try:
            while due < start + seconds:
                time.sleep(max(0.0, due - time.perf_counter()))
                self.exchange()
                due += EVERY
        except NO_ANSWER as error:
            self.error = repr(error)

    def exchange(self) -> None:
        self.say()
        deadline = time.perf_counter() + GIVE_UP
        while interval := re.search(r'hx-trigger="every (\d+)ms"', self.page):
            self.page = self.poll(self.tail(), int(interval[1]) / 1000, deadline)
        self.rate()

    def tail(self) -> str:
        address = re.findall(r'hx-get="([^"]+)"', self.page)[-1]
        return f"{address}?seen={self.field('seen')}"

    def say(self) -> None:
        self.sent.append(f"p{self.number}m{len(self.sent)}")
        form = {"text": self.sent[-1], "key": uuid.uuid4().hex, "seen": self.field("seen")}
        self.page = self.request("send", self.tail().partition("?")[0] + "/send", script=True, **form)

    def rate(self) -> None:
        if f"About {self.sent[-1]}:" not in self.page:
            raise Refused("the reply is not the one to this message")
        for question in self.questions()[-len(QUESTIONS) :]:
            self.answer(question, score := self.rng.randint(1, 3))
            self.scores.append(score)
        if len(self.sent) % TURNS == 0:
            self.advance()

    def poll(self, path: str, period: float, deadline: float) -> str:
        """Until there is news. htmx polls by the clock, and drops a poll that is due during another or in a pause."""
        since, in_vain_since = time.perf_counter(), 0.0
        time.sleep(sum(map(int, re.findall(r'data-quiet-ms="(\d+)"', self.page))) / 1000)
        while time.perf_counter() < deadline:
            time.sleep(period - (time.perf_counter() - since) % period)
            if news := self.request("poll", path, script=True):
                return news
            in_vain_since = in_vain_since or time.perf_counter()
            time.sleep(min(REST_SHARE * (time.perf_counter() - in_vain_since), LONGEST_REST))
        raise Refused("no reply came")


def reply(asked: Json) -> str:
    return f"About {asked['messages'][-1]['content']}: that sounds lovely. What did you like most about it?"


def source(model: Json, chats: int = 2) -> str:
    """Replies are shown whole and after the default delay, of 2 to 4 s."""
    chat = {"chat": {"turns": TURNS, "rate_each_reply": QUESTIONS, "rate_when": "during"}}
    agents, sessions = {"zq": {"model": model}}, [{"steps": [chat] * chats}]
    return json.dumps({"slug": SLUG, "title": "Crowd", "consent": "Simulated.", "agents": agents, "sessions": sessions})


def go_ahead(site: Site, number: int) -> Chatter:
    """One of the few who have the site to themselves."""
    time.sleep(0.3 * number)
    person = Chatter(Wire(site.port), number)
    person.exchange()
    person.times.clear()  # the first requests also compile templates and queries
    person.exchange()
    return person


def run(site: Site, people: list[Chatter], seconds: int, name: Name) -> None:
    with ExitStack() as running:
        pool, start = running.enter_context(ThreadPoolExecutor(len(people))), time.perf_counter() + 1
        futures = [pool.submit(person.take_part, start, seconds) for person in people]
        if name == "postgresql":
            watcher, counts = running.enter_context(programs.connect(site.database_port)), []
            others = (
                "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
            )
            counts.append(watcher.execute(others).rowcount)
            while wait(futures, 0.25).not_done:
                counts.append(watcher.execute(others).rowcount)
            print(f"Database connections: {max(counts)} at the peak")
    for future in futures:
        future.result()


def report_times(people: list[Chatter], few: list[Chatter]) -> None:
    def times(those: list[Chatter], *kinds: str) -> list[float]:
        return [each for person in those for kind in kinds or person.times for each in person.times[kind]]

    print(f"{FEW} participants, {len(times(few))} requests: {spread(times(few))}")
    ratio = p95(times(people)) / p95(times(few))
    print(f"{len(people)} participants, {len(times(people))} requests: {spread(times(people))} ({ratio:.1f}x that)")
    for kind in people[0].times:
        print(f"  {kind}: {spread(times(people, kind))}")


def used_by(parts: dict[str, list[int]]) -> dict[str, float]:
    return {name: sum(map(cpu_seconds, pids)) for name, pids in parts.items()}


def rates(parts: dict[str, list[int]], work: Callable[[], object]) -> tuple[dict[str, float], float]:
    """The cores that each part used during the work, and how many seconds that took."""
    start, before = time.perf_counter(), used_by(parts)
    work()
    seconds = time.perf_counter() - start
    return {name: (used - before[name]) / seconds for name, used in used_by(parts).items()}, seconds


def report_cost(people: list[Chatter], idle: dict[str, float], busy: dict[str, float], seconds: float) -> None:
    exchanges = sum(len(person.sent) for person in people)
    polls = sum(len(person.times["poll"]) for person in people)
    costs = {name: (busy[name] - idle[name]) * seconds / exchanges for name in busy}
    costs, idle = costs | {"together": sum(costs.values())}, idle | {"together": sum(idle.values())}
    print(f"One of {exchanges} exchanges, with {polls / exchanges:.1f} polls:")
    for name, cost in costs.items():
        cores = f"{idle[name]:.3f} cores when idle, and {cost * 1000 / EVERY:.2f} more for each 1,000 participants"
        print(f"  {name}: {cost * 1000:.1f} ms of CPU; {cores}")


def audit(site: Site, model: ModelServer, people: list[Chatter]) -> bool:
    errors, sent = Counter(person.error for person in people if person.error), [t for p in people for t in p.sent]
    calls = [[said["content"] for said in asked["messages"] if said["role"] == "user"] for asked in model.requests]
    answered = Counter(heard[-1] for heard in calls)
    not_once = sum(answered[text] != 1 for text in sent)
    before = {text: p.sent[n - n % TURNS : n] for p in people for n, text in enumerate(p.sent)}
    out_of_order = sum(heard[:-1] != before.get(heard[-1]) for heard in calls)
    stored = Counter((row["rater"], row["score"]) for row in site.table(SLUG, "ratings"))
    lost = (Counter((p.home.split("/")[2], score) for p in people for score in p.scores) - stored).total()
    replies = [row for row in site.table(SLUG, "replies") if row["status"] == "done"]
    print(f"A reply is ready after: {spread([row['ready_after'] for row in replies])}")
    print(f"Messages: {len(sent)}; not answered exactly once: {not_once}; answered out of order: {out_of_order}")
    print(f"Failed requests: {dict(errors) or 0}. Answers stored: {stored.total()}; acknowledged but lost: {lost}")
    return not (errors or not_once or out_of_order or lost) and len(replies) == len(sent)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stack", choices=get_args(Name), default="postgresql", help="postgresql has Redis too")
    parser.add_argument("--participants", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--workers", type=int, default=2, help="with postgresql (default: 2)")
    options = parser.parse_args()
    with ExitStack() as running:
        model = running.enter_context(ModelServer(reply=reply, seconds=MODEL_SECONDS, piece=PIECE))
        site = Site(options.stack, running)
        site.env["EVALSITE_RATE_LIMIT"] = str(600 + options.participants)  # they all join from one address
        site.load(source(model.model(), options.seconds // (EVERY * TURNS) + 2))
        workers = [site.start_worker() for _ in range(options.workers if options.stack == "postgresql" else 0)]
        web = site.serve(*(["--no-worker"] if workers else []))
        servers = {"web, with its worker": [web]}
        if workers:
            servers = {"web": [web], "workers": workers, "PostgreSQL": [site.database], "Redis": [site.redis]}
        parts = {name: [server.process.pid for server in each] for name, each in servers.items()}
        site.warm_up(workers=len(workers) or 1)
        with ThreadPoolExecutor(FEW) as pool:
            few = list(pool.map(lambda number: go_ahead(site, number), range(FEW)))
        with ThreadPoolExecutor(4) as pool:
            people = list(
                pool.map(lambda number: Chatter(Wire(site.port), number), range(FEW, FEW + options.participants))
            )
        idle, _seconds = rates(parts, lambda: time.sleep(IDLE))
        busy, seconds = rates(parts, lambda: run(site, people, options.seconds, options.stack))
        report_times(people, few)
        report_cost(people, idle, busy, seconds)
        is_sound = audit(site, model, few + people)
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
