"""Real processes, real brokers, and what happens when they die."""

import json
import signal
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support import instant_model, servers
from tests.support.models import CHAT_MODEL, hub_model
from tests.support.person import Person
from tests.support.programs import children
from tests.support.servers import wait_for
from tests.support.studies import agent, at_once, chat, rated, source

pytestmark = pytest.mark.standalone


@pytest.fixture
def redis_port():
    return servers.free_port()


@pytest.fixture
def big_site(site, postgresql, redis_port):
    site.env |= {"DATABASE_URL": servers.new_database(postgresql), "REDIS_URL": f"redis://127.0.0.1:{redis_port}/0"}
    return site


def holding(site, person):
    """Send a message whose reply stops halfway, and return the id of the process that is making it."""
    assert person.send(f"hold {site.folder}/go", key="k")[0] == 202
    return wait_for(lambda: int((site.folder / "go.pid").read_text()), errors=(OSError, ValueError))


def test_a_real_model_replies_through_postgresql_redis_and_a_separate_worker(big_site, redis_port):
    model = {"backend": "transformers", "name": hub_model(CHAT_MODEL)}
    with servers.redis_server(redis_port) as redis:
        assert "evalsite migrate" in big_site.run("export", "study", "--out", "out", fails=True)
        big_site.run("migrate")
        big_site.load(source(agents={"only": {"model": model, "sampling": {"temperature": 0, "max_tokens": 30}}}))
        web = big_site.serve("--no-worker")
        person = Person(site=big_site)
        person.send("What is the capital of France?")
        assert redis.llen("celery") == 1
        worker = big_site.start("worker")
        assert "Paris" in person.settled()["messages"][1]["text"]
        person.finish_step()
    assert len(big_site.export()["ratings"]) == 2
    if Path("/proc").is_dir():
        processes = [web.pid, *children(web.pid), worker.pid]
        assert [pid for pid in processes if "libtorch" in Path(f"/proc/{pid}/maps").read_text()] == [worker.pid]


def test_two_workers_share_the_replies_and_make_each_once_and_in_order(big_site, redis_port):
    def talk(number):
        person = Person(site=big_site)
        return [person.say(f"{number}.{turn}") for turn in range(3)]

    with servers.redis_server(redis_port):
        big_site.run("migrate")
        big_site.load(source(chat(3), agents={"only": agent("shared")}))
        workers = [big_site.start("worker", "--threads", "2") for _ in range(2)]
        big_site.serve("--no-worker")
        wait_for(lambda: big_site.request("GET", "/health")[1]["workers"] == 2)
        shown = at_once(talk, range(10))
    calls = [json.loads(line) for line in (big_site.folder / instant_model.CALLS).read_text().splitlines()]
    said = [[f"{number}.{turn}" for turn in range(3)] for number in range(10)]
    assert sorted(call["heard"] for call in calls) == [own[:turns] for own in said for turns in (1, 2, 3)]
    assert [[reply.partition(":")[0] for reply in own] for own in shown] == [
        [f"About {t}" for t in own] for own in said
    ]
    assert {call["worker"] for call in calls} == {worker.pid for worker in workers}


def test_a_further_web_process_answers_and_goes_with_a_killed_server(site):
    def answers():
        with suppress(TimeoutError), closing(HTTPConnection("127.0.0.1", site.port, timeout=1)) as connection:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200

    def is_free():
        with socket.create_server(("127.0.0.1", site.port)):
            return True

    site.env["EVALSITE_WEB_PROCESSES"] = "2"
    server = site.serve("--no-worker")
    wait_for(lambda: children(server.pid))
    server.send_signal(signal.SIGSTOP)
    assert wait_for(answers, 60)
    server.kill()
    assert wait_for(is_free, 120, OSError)


def test_a_killed_server_takes_its_worker_along_and_the_reply_is_handed_back(site):
    site.load(source(agents={"only": agent("obey")}))
    server = site.serve()
    holding(site, Person(site=site))
    server.kill()
    wait_for(lambda: site.export()["replies"][0]["status"] == "pending", 120)


def test_ten_people_who_finish_together_survive_a_kill(site):
    site.load(source(rated(2)))
    server = site.serve()
    people = at_once(lambda _: Person(site=site), range(10))
    at_once(Person.fill_step, people)
    assert {status for status, _ in at_once(Person.advance, people)} == {200}
    server.kill()
    exported = site.export()
    assert [row["status"] for row in exported["participants"]] == ["finished"] * 10
    assert (len(exported["ratings"]), len(exported["messages"])) == (40, 40)


def test_the_web_process_never_imports_torch(site):
    (site.folder / "torch.py").write_text("raise SystemExit('torch was imported')")
    site.env["PYTHONPATH"] = str(site.folder)
    site.load(source(agents={"only": {"model": {"backend": "transformers", "name": "org/tiny"}}}))
    site.serve("--no-worker")
    person = Person(site=site)
    assert person.send()[0] == 202
    assert [site.fetch(path)[0] for path in ("/s/study/", "/admin/", "/api/schema")] == [200] * 3
    assert len(site.export()["messages"]) == 1
    assert "torch" not in site.log.read_text()
