"""The worker's time for a large study's results, and the page's. `--tenth` makes each study a tenth as large."""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.db import connection, transaction
from django.test import Client

from benchmarks.harness import own_database

PEOPLE, QUESTIONS, ANSWERERS = 5_000, 200, 50


def timed(function: Callable[[], Any]) -> tuple[Any, float]:
    start = time.process_time()
    return function(), time.process_time() - start


def measure(name: str, steps: list[Any], people: int, **keys: Any) -> None:
    studies, copies, jobs = (import_module(f"tests.support.{each}") for each in ("studies", "copies", "jobs"))
    agents = {"first": studies.agent(), "second": studies.agent(memory="history")}
    studies.load({"for_each_agent": steps}, agents=agents, design="within", **keys)
    copies.fill("study", 2, people // 2)
    with connection.cursor() as cursor:  # or every copy would give the same answers
        cursor.execute("UPDATE annotations_judgment SET score = 1 + id * id % 1009 % 3")
    client, users = Client(), import_module("django.contrib.auth.models").User.objects
    client.force_login(users.create_superuser("reader"), "django.contrib.auth.backends.ModelBackend")
    client.get("/admin/results/study")
    _nothing, worker = timed(jobs.do_jobs)
    page, web = timed(lambda: client.get("/admin/results/study").text)
    if "Nothing has changed since" not in page:
        raise RuntimeError("The page has no current results.")
    print(f"{name}: the worker takes {worker:.1f} s.")
    print(f"  The page takes {web:.2f} s, {web / worker:.1%} of that, and has {len(page.encode()) / 1000:.0f} kB.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tenth", action="store_true")
    people, count = (size // (10 if parser.parse_args().tenth else 1) for size in (PEOPLE, QUESTIONS))
    own_database.set_up()
    import_module("evalsite.results.sources")  # which is part of starting, and not of computing
    studies = import_module("tests.support.studies")
    questions = {f"q{n}": {"text": f"Question {n}?", "scale": [1, 5]} for n in range(count)}
    for name, steps, size, keys in (
        (f"{people:,} participants", [studies.rated(5)], people, {}),
        (f"{count} questions", [studies.chat(), studies.ask(*questions)], ANSWERERS, {"questions": questions}),
    ):
        with transaction.atomic():
            measure(name, steps, size, **keys)
            transaction.set_rollback(True)


if __name__ == "__main__":
    main()
