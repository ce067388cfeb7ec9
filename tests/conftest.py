import gc
import os
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import time_machine
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone, translation
from hypothesis import settings as hypothesis

from agents.backends import torch_engine
from agents.lib.schema import parse_duration
from tests.support import scripted as scripted_agents
from tests.support import servers
from tests.support.memory import ScriptedModels
from tests.support.model_servers import forget_models, serve
from tests.support.site import Site

__all__ = ["forget_models", "serve"]

hypothesis.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
hypothesis.load_profile("seeded")

NO_REFERENCE = "this test needs outside reference data, and EVALSITE_REFERENCE_DATA is not set"

# About races, erasure, SQL, migrations and what a database can hold, where each case can differ between the two.
EVERY_CASE = ("agents/lib/", "test_queue", "test_enrolment", "test_arms", "privacy/", "test_export", "upgrade/")


def pytest_collection_finish():
    """With torch and pandas imported, the collector's default pace takes much of the suite's time."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def pytest_collection_modifyitems(config, items):
    """The run on PostgreSQL repeats only the tests that use the database, and most of them with their first case."""

    def uses_database(item):
        return item.get_closest_marker("django_db") or {"db", "transactional_db", "live_server"} & {*item.fixturenames}

    if settings.ON_POSTGRESQL:
        chosen = {}
        for item in filter(uses_database, items):
            has_all = any(part in item.nodeid for part in EVERY_CASE)
            chosen.setdefault(item.nodeid if has_all else item.nodeid.partition("[")[0], item)
        kept = set(chosen.values())
    else:
        kept = {item for item in items if not item.get_closest_marker("postgresql")}
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = [item for item in items if item in kept]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("EVALSITE_TEST_NO_SKIPS") and NO_REFERENCE not in str(report.longrepr):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def postgresql():
    with servers.postgresql() as port:
        yield port


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if settings.ON_POSTGRESQL:
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("postgresql")


@pytest.fixture(autouse=True)
def _no_language_or_count_is_left():
    yield
    cache.clear()
    translation.deactivate()


@pytest.fixture(autouse=True)
def _storing_a_study_asks_no_hub(monkeypatch):
    monkeypatch.setattr("agents.backends.hub.look_up", lambda reference: None)


@pytest.fixture
def later():
    """`later("7d")` moves the clock, which otherwise stands still."""
    with time_machine.travel(timezone.now().replace(microsecond=0) + timedelta(seconds=1), tick=False) as clock:
        yield lambda duration: clock.shift(parse_duration(duration))


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as running:
        yield running


@pytest.fixture
def reference():
    if not (folder := os.environ.get("EVALSITE_REFERENCE_DATA")):
        pytest.skip(NO_REFERENCE)
    return Path(folder)


@pytest.fixture
def encoded(monkeypatch):
    """Stands in for the embedding and NLI models, and lists the texts that were embedded."""
    texts, scripted = [], ScriptedModels()

    def embed(name, batch, urgent=False, **options):
        texts.extend(batch)
        return np.array(scripted.embed(batch), np.float32)

    def infer(name, pairs, urgent=False, **options):
        return np.array([[0, 1, 0]] * len(pairs), np.float32)

    monkeypatch.setattr(torch_engine, "encoders", SimpleNamespace(embed=embed, infer=infer), raising=False)
    monkeypatch.setattr(scripted_agents, "CALLS", [])
    return texts
