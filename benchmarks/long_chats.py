"""What a long chat and a long study cost against ones a tenth as long: storage, pages, polls and the worker's time."""

import re
import time
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from statistics import median
from typing import Any

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext, override_settings
from tabulate import tabulate

from benchmarks.harness import own_database

ROUNDS = 7


@dataclass(frozen=True)
class Shape:
    memory: Any
    turns: int
    days: int

    def shorter(self) -> "Shape":
        return Shape(self.memory, *((self.turns, self.days // 10) if self.days > 1 else (self.turns // 10, 1)))


SHAPES = {
    "chat": Shape("fixed", 300, 1),
    "history": Shape("history", 5, 60),
    "retrieve": Shape({"method": "retrieve", "embeddings": False}, 5, 60),
}


class Lived:
    """One participant, near the end of their last chat."""

    def __init__(self, slug: str, shape: Shape, researcher: Client) -> None:
        support = import_module("tests.support.long_chats")  # Django has to be set up first
        support.long_study(slug, shape.memory, shape.turns, shape.days, rate_when="during")
        before, start = support.stored_bytes(), time.process_time()
        person, browser = support.Talker(slug), Client()
        person.live(shape.turns, shape.days)
        self.turn_seconds = (time.process_time() - start) / (shape.turns * shape.days)
        self.bytes = support.stored_bytes() - before
        home = browser.post(person.link)["Location"]
        seen = re.findall(r'name="seen" value="(\d+)(\S+)"', browser.get(home).text)[0]
        chat = person.screen().conversations[0]
        tail, api = f"{home}chats/{chat.id}?seen=", Client(headers={"Authorization": f"Bearer {person.token}"})
        form, admin = person.screen().forms[-1].id, f"/admin/studies/participant/{person.participant.pk}/"
        self.requests: dict[str, Callable[[], Any]] = {
            "page": partial(browser.get, home),
            "poll": partial(browser.get, tail + "".join(seen)),
            "poll with a reply": partial(browser.get, f"{tail}{int(seen[0]) - 1}"),
            "answer": partial(browser.post, f"{home}forms/{form}", {"question": "relevance", "value": "2"}),
            "GET me?recent=true": partial(api.get, "/api/v1/me?recent=true"),
            "GET me": partial(api.get, "/api/v1/me"),
            "admin's page": partial(researcher.get, f"{admin}change/"),
            "admin's last prompt": partial(researcher.get, f"{admin}prompt/?reply={chat.messages[-1].id}"),
        }


def compare(short: Callable[[], Any], long: Callable[[], Any]) -> list[str]:
    """In turns, so that both meet the same load."""
    seconds: tuple[list[float], list[float]] = [], []
    sizes, queries = [], []
    for request in (short, long):
        request()
        with CaptureQueriesContext(connection) as made:
            response = request()
        if response.status_code >= 300:
            raise RuntimeError(f"{request} answered {response.status_code}")
        sizes.append(len(response.content))
        queries.append(len(made))
    for _ in range(ROUNDS):
        for request, times in zip((short, long), seconds, strict=True):
            start = time.process_time()
            request()
            times.append(time.process_time() - start)
    few, many = map(median, seconds)
    size = f"{sizes[1] / 1000:.0f} kB, {sizes[1] / sizes[0]:.1f}x" if sizes[0] else ""
    return [f"{many * 1000:.1f} ms, {many / few:.1f}x", size, f"{queries[1]} against {queries[0]}"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    names = parser.parse_args().shapes
    own_database.set_up()
    researcher, users = Client(), import_module("django.contrib.auth.models").User.objects
    researcher.force_login(users.create_superuser("reader"), "django.contrib.auth.backends.ModelBackend")
    with override_settings(RATE_LIMIT=0):
        for name in names:
            short, long = (
                Lived(f"{name}-short", SHAPES[name].shorter(), researcher),
                Lived(name, SHAPES[name], researcher),
            )
            print(f"\n{name}: {long.bytes / 1000:,.0f} kB stored, {long.bytes / short.bytes:.1f}x")
            print(f"A turn: {long.turn_seconds * 1000:.0f} ms, {long.turn_seconds / short.turn_seconds:.1f}x")
            rows = [[what, *compare(short.requests[what], request)] for what, request in long.requests.items()]
            print(tabulate(rows, ["", "Processor time", "Size", "Queries"]), flush=True)


if __name__ == "__main__":
    main()
