"""Small studies, and ways to drive them in the test's own process."""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from threading import Barrier

import yaml
from django.core.signals import setting_changed
from django.db import connections
from django.test import Client

from agents import queue, tasks
from agents.work import Queue
from evalsite.results.export import export
from evalsite.studies import starters, studyfile
from evalsite.studies.piloting.simulation import simulate
from evalsite.studies.research import controls
from evalsite.studies.research.protocols import store_study
from evalsite.studies.studyfile.attachments import Attachments


def agent(function="echo", **settings):
    return {"model": {"backend": "python", "name": f"tests.support.scripted.{function}"}, **settings}


def learner(method, function="facts", **settings):
    return agent(function, memory=method, memory_model=agent("keeper")["model"], **settings)


def chat(turns=1, **options):
    return {"chat": {"turns": turns, **options}}


def rated(turns=1, **options):
    return chat(turns, rate_each_reply=["relevance", "consistency"], **options)


def ask(*questions, **options):
    return {"ask": {"questions": list(questions), **options}}


def source(*steps, **keys):
    study = {
        "slug": "study",
        "title": "A study",
        "consent": "We store what you type.",
        "seed": 7,
        "replies": {"delay": "0s"},
        "agents": {"only": agent()},
        "sessions": [{"steps": list(steps) or [rated()]}],
    }
    return yaml.safe_dump(
        {k: v for k, v in (study | keys).items() if v is not None}, allow_unicode=True, sort_keys=False
    )


def from_template(template, language, folder):
    for name, text in starters.other_files(template, language).items():
        (folder / name).write_text(text, encoding="utf-8")
    return studyfile.parse(starters.study_file(template, language, "mine"), "mine.yaml", Attachments(folder))


def store(text, amend=False):
    return store_study(studyfile.parse(text, "study.yaml"), text, author="test", amend=amend)


def load(*steps, **keys):
    study = store(source(*steps, **keys)).protocol.study
    controls.set_open(study, True, "test")
    return study


def work():
    """What a worker does when it is woken."""
    while names := [name for name in Queue if queue.ready_replies(name).exists() or queue.ready_jobs(name).exists()]:
        tasks.work(names[0])


def simulate_here(study, participants):
    for _ in simulate(study, participants):
        work()


@cache
def _handler():
    """A new one would build all the middleware again for each request."""
    return Client().handler


setting_changed.connect(lambda **_change: _handler.cache_clear(), weak=False)


def request(method, path, body=None, token=None):
    client = Client()
    client.handler = _handler()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    response = client.generic(
        method, path, "" if body is None else json.dumps(body), "application/json", headers=headers
    )
    return response.status_code, response.json() if response.content else None


def tables(study, include_pilot=False):
    with tempfile.TemporaryDirectory() as folder:
        export(study, Path(folder), "jsonl", include_pilot=include_pilot)
        return {
            path.stem: [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
            for path in Path(folder).glob("*.jsonl")
        }


def at_once(function, values, threads=10):
    """Calls `function` on threads that start together, each with its own connection."""
    values = list(values)
    start = Barrier(min(threads, len(values)))

    def call(pair):
        if pair[0] < start.parties:
            start.wait()
        try:
            return function(pair[1])
        finally:
            connections.close_all()

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(call, enumerate(values)))
