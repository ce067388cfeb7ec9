"""A writer that is suspended, a full disk, and an erasure in the middle of an export."""

import resource
import signal
import sqlite3
import subprocess
import urllib.error
import urllib.request
from contextlib import closing, contextmanager

import pytest

from tests.support.person import Person
from tests.support.programs import children
from tests.support.servers import wait_for
from tests.support.site import Site
from tests.support.studies import ask, at_once, source

pytestmark = pytest.mark.standalone
SUSPEND = """
import os, signal
from django.db import transaction
with transaction.atomic():
    print(flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("outages")) as site:
        # Under a limit on the size of files, Python would leave its compiled modules cut off.
        site.env.update(EVALSITE_WEB_PROCESSES="1", PYTHONDONTWRITEBYTECODE="1")
        site.tries = 1
        site.load(source(ask("comment"), questions={"comment": {"text": "Well?", "type": "text"}}))
        site.server, site.database = site.serve("--no-worker"), site.folder / "home" / "evalsite.sqlite3"
        yield site
        assert "Traceback" not in site.log.read_text()


def status_of(site):
    return site.request("GET", "/health")[1]["status"]


@contextmanager
def suspended_command(site):
    with subprocess.Popen([*site.command, "shell", "-v0", "-c", SUSPEND], env=site.env, stdout=subprocess.PIPE) as held:
        try:
            assert held.stdout.readline()
            yield
        finally:
            held.send_signal(signal.SIGKILL)


@contextmanager
def other_program(site):
    with closing(sqlite3.connect(site.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("holder", [suspended_command, other_program])
def test_while_a_writer_hangs_changes_get_a_503_and_all_else_goes_on(served, holder):
    person = Person(site=served)
    form = f"forms/{person.me['forms'][0]['id']}"
    with holder(served):
        answers = at_once(lambda _: person.call("PUT", form, {"answers": {"comment": "Lost"}}), range(200), 20)
        assert {(status, body["code"]) for status, body in answers} == {(503, "unavailable")}
        assert served.request("GET", "/health") == (200, {"status": "busy", "workers": 0, "waiting": 0})
        assert [served.fetch(path)[0] for path in ("/static/studies/chat.js", "/s/study/")] == [200, 200]
        assert person.me["forms"][0]["answers"] == {}
    wait_for(lambda: person.answer(comment="Kept")[0] == 200)
    assert person.me["forms"][0]["answers"] == {"comment": "Kept"}


def test_a_full_disk_is_named_and_loses_nothing(served):
    """A limit on the size of files stands for the disk's."""
    person, unlimited = Person(site=served), resource.RLIM_INFINITY
    assert person.answer(comment="Before")[0] == 200
    [web_process] = children(served.server.pid)
    resource.prlimit(web_process, resource.RLIMIT_FSIZE, (10_000, unlimited))
    try:
        assert served.request("GET", "/health") == (503, {"status": "disk_full"})
        assert person.answer(comment="During")[0] == 503
        with pytest.raises(urllib.error.HTTPError) as refusal:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{served.url}/health")
        assert refusal.value.headers["Retry-After"] == "5"
    finally:
        resource.prlimit(web_process, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert person.me["forms"][0]["answers"] == {"comment": "Before"}
    assert person.answer(comment="After")[0] == 200

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    for command in ("backup copy", "export study --out out --format xlsx", "invite study someone"):
        options = {"cwd": served.folder, "env": served.env, "preexec_fn": little_room, "text": True}
        failed = subprocess.run([*served.command, *command.split()], capture_output=True, **options)
        assert failed.returncode
        assert "The disk is full" in failed.stderr
        assert "Traceback" not in failed.stderr


def test_an_erasure_during_an_export_holds_nobody_up_and_is_wiped_when_that_ends(served):
    def holds_text():
        return any(b"plantedsecret" in file.read_bytes() for file in served.database.parent.glob("evalsite.*"))

    leaver, other = Person(site=served), Person(site=served)
    assert leaver.answer(comment="plantedsecret")[0] == 200
    with closing(sqlite3.connect(served.database)) as export:
        export.execute("BEGIN")
        export.execute("SELECT * FROM annotations_judgment").fetchall()
        assert leaver.call("POST", "me/stop", {"erase": True})[0] == 204
        assert [other.answer(comment=f"Answer {n}")[0] for n in range(10)] == [200] * 10
    wait_for(lambda: not holds_text(), 30)
