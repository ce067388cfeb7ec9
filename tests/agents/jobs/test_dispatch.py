"""A worker gives each model a share of its own."""

import threading

import pytest
from django.db.backends.signals import connection_created

from agents import queue, tasks
from agents.backends import traffic
from agents.chat import conversations
from agents.jobs import health
from agents.lib import db_threads
from agents.models import Reply
from agents.work import Queue
from evalsite.runtime.worker import versions_in_use
from evalsite.studies.research import controls
from tests.support.person import Person
from tests.support.servers import wait_for
from tests.support.studies import agent, load, request, source, store

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def worker(monkeypatch):
    """`worker(condition)` dispatches until that holds. No broker is involved."""

    def run(condition):
        wait_for(lambda: tasks.dispatch(Queue.PEOPLE) or condition())

    monkeypatch.setattr(tasks, "process", tasks._Process(woken=threading.Event()))
    monkeypatch.setattr("evalsite.celery.app.send_task", lambda *arguments, **options: None)
    yield run
    wait_for(lambda: not tasks.process.in_progress)


def study_of(model, slug, people):
    load(slug=slug, agents={"only": {"model": model}})
    for _ in range(people):
        Person(slug).send()


def done():
    return Reply.objects.filter(status="done").count()


def test_a_crowd_waits_for_a_server_together_on_a_few_connections(worker, serve):
    def note(**details):
        users.add(threading.current_thread())

    server, users = serve(fault="silence"), set()
    study_of(server.model(), "crowd", 24)
    connection_created.connect(note)
    worker(lambda: server.busy == 24)
    server.server_close()
    wait_for(lambda: not tasks.process.in_progress)
    assert len(users) <= db_threads.CONNECTIONS


def test_a_model_that_hangs_keeps_to_its_concurrency_and_holds_up_no_other(worker, serve):
    hanging = serve(fault="silence")
    study_of(hanging.model(concurrency=2), "hanging", 4)
    study_of(serve().model(), "well", 2)
    study_of(agent()["model"], "function", 2)
    worker(lambda: done() == 4 and hanging.busy == 2)
    assert (len(queue.ready(Queue.PEOPLE)), len(hanging.requests)) == (2, 2)
    hanging.server_close()


@pytest.mark.parametrize(
    ("fault", "trouble"), [({"status": 429, "retry_after": 0.1}, "rate_limited"), ({"fault": "silence"}, "silent")]
)
def test_one_arms_failing_server_holds_up_no_other_arm_and_its_people_can_try_again(worker, serve, fault, trouble):
    failing = serve(**fault)
    arms = {"failing": {"model": failing.model(silence="4s")}, "well": {"model": serve().model()}}
    load(design="between", agents=arms)
    people = [Person() for _ in range(4)]
    for person in people:
        person.send()
    worker(lambda: done() == 2 and Reply.objects.filter(status="failed").count() == 2)
    well, failed = (Reply.objects.filter(status=status) for status in ("done", "failed"))
    assert {reply.message.conversation.version.agent.name for reply in well} == {"well"}
    assert list(traffic.troubles().values()) == [trouble]
    failing.play(status=None, fault=None)
    for reply in failed:
        conversations.retry_reply(reply.message.conversation)
    worker(lambda: done() == 4)
    assert not traffic.troubles()


def test_concurrency_counts_what_other_workers_are_doing(worker, serve):
    server = serve(seconds=0.05)
    study_of(server.model(concurrency=2), "shared", 5)
    queue.claim(Queue.PEOPLE)
    worker(lambda: done() == 4)
    assert (server.most_busy, set(Reply.objects.values_list("attempt", flat=True))) == (1, {1})


def test_a_function_gets_no_more_threads_than_the_worker_is_given(worker, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # where `slow` notes its calls
    tasks.process.shares.threads = 2
    study_of(agent("slow")["model"], "slow", 3)
    tasks.dispatch(Queue.PEOPLE)
    assert len(queue.ready(Queue.PEOPLE)) == 1
    worker(lambda: done() == 3)


def test_health_names_a_failing_model_to_the_operator_alone_until_it_answers(worker, serve, settings):
    server = serve(status=500)
    study_of(server.model("plantedname"), "failing", 1)
    worker(lambda: Reply.objects.filter(status="failed").exists())
    health.beat(8, 0)
    status, body = request("GET", "/health/replies")
    assert (status, body["status"], body["failing"]) == (503, "model_failing", ["plantedname"])
    settings.PUBLIC_URL = "https://study.example.org"
    assert "plantedname" not in str(request("GET", "/health"))
    server.play(status=None)
    Person("failing").send()
    worker(done)
    health.beat(8, 0)
    assert request("GET", "/health/replies")[0] == 200


def test_models_are_preloaded_for_whoever_is_active_also_after_a_study_closes():
    closed, empty = load(slug="closed"), load(slug="empty")
    Person("closed")
    store(source(slug="closed", agents={"only": agent("parrot")}), amend=True)
    for study in (closed, empty):
        controls.set_open(study, False, "test")
    load(slug="open")
    assert [(each.agent.agent_set.study.slug, each.number) for each in versions_in_use()] == [
        ("closed", 1),
        ("open", 1),
    ]
