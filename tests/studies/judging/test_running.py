"""Running a judge: stopping, going on, and giving way."""

from datetime import timedelta

import pytest
from django.utils import timezone

from agents.jobs import health
from agents.lib.refusals import Conflict
from annotations.items.blackout import Search
from annotations.models import Judge, Verdict
from evalsite.studies.judging import running, verdicts, versions
from evalsite.studies.judging.running import run_judges
from evalsite.studies.rating import redactions
from tests.support.judging import judged, load_judged, says
from tests.support.person import Person
from tests.support.rating import Rater, replies
from tests.support.studies import chat, load, tables, work

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def server(serve, monkeypatch):
    monkeypatch.setattr(verdicts, "FIRST_REST", timedelta(0))
    monkeypatch.setattr(running, "INTERVAL", 0.05)
    return serve(reply=says(relevance=2))


def test_after_an_outage_it_goes_on_and_asks_about_no_item_twice(server):
    study = load_judged(server, replies(6), model={"concurrency": 1})
    server.script = [{}, {}]
    server.script += [{"status": 400}] * 50
    with pytest.raises(Conflict, match=r"(?s)2 of 6 judged.*gets errors from its model"):
        run_judges(study)
    server.script.clear()
    server.requests.clear()
    assert sorted(row["item"] for row in judged(study)["model_ratings"]) == [f"i{n}" for n in range(6)]
    assert len(server.requests) == 4


def test_what_a_dead_worker_held_is_judged_by_the_next(server):
    study = load_judged(server)
    verdicts.plan(judge := Judge.objects.get())
    [lost] = verdicts.claim(judge, 1)
    Verdict.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    assert verdicts.claim(judge, 1) == []  # until it has been given up
    run_judges(study)
    server.play(reply=says(relevance=1))
    verdicts.make(lost)  # it was only slow
    assert [row["score"] for row in tables(study)["model_ratings"]] == [2] * 4


def test_it_waits_while_a_participant_waits_for_its_model(server):
    load(chat(), slug="chat", agents={"only": {"model": server.model()}})
    load_judged(server)
    health.beat(1, 0)
    Person("chat").send()
    runner = running.Runner()
    for _ in range(2):
        runner.step(running.unfinished())
    assert set(Verdict.objects.values_list("status", "attempt")) == {("pending", 0)}
    work()
    while running.unfinished().exists() or runner.is_busy:
        runner.step(running.unfinished())
    assert set(Verdict.objects.values_list("status", flat=True)) == {"done"}


def test_a_worker_leaves_a_paused_judge_and_a_study_that_was_never_opened(server):
    study = load_judged(server)
    assert running.unfinished().exists()
    type(study).objects.update(status="draft")
    assert not running.unfinished().exists()
    versions.start(study, judge := Judge.objects.get(), "test")
    assert running.unfinished().exists()
    versions.pause(study, judge, "test")
    assert not running.unfinished().exists()


def test_it_stops_at_the_budget(server):
    study = load_judged(server, replies(6), model={"concurrency": 1}, budget={"tokens": 10})
    with pytest.raises(Conflict, match=r"(?s)1 of 6 judged.*budget is spent"):
        run_judges(study)


def test_other_instructions_are_another_version_and_another_address_is_not(server, serve):
    run_judges(load_judged(server, replies(1)))
    Rater().rate()
    moved = serve(reply=says(relevance=1))
    run_judges(load_judged(moved, replies(1), amend=True))
    assert not moved.requests
    rows = judged(load_judged(moved, replies(1), judge={"instructions": "Be kind."}, amend=True))["model_ratings"]
    assert [(row["rater"], row["score"], row["excluded"]) for row in rows] == [("strict", 2, 1), ("strict@2", 1, 0)]


def test_two_models_behind_one_name_are_never_mixed(server):
    study = load_judged(server, model={"concurrency": 1})
    server.script = [{"served": "older"}]
    with pytest.raises(Conflict, match="no longer older"):
        run_judges(study)
    found = [(row["rater"], row["excluded"]) for row in judged(study)["model_ratings"]]
    assert found == [("strict", 1), *[("strict@2", 0)] * 4]


def test_a_redacted_item_is_judged_again_as_raters_will_see_it(server):
    study = load_judged(server, [*replies(1, response="I am Zebedee"), *replies(1, name="other")])
    run_judges(study)
    redactions.redact(study, Search("Zebedee"), "test", redactions.sources(study))
    assert "Zebedee" not in str(list(Verdict.objects.values()))
    assert (run_judges(study)[0].done, len(server.requests), "Zebedee" in str(server.requests[-1])) == (2, 3, False)
