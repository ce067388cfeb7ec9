"""What `serve` promises of its processes and of its connections."""

import os
import signal
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support import servers
from tests.support.person import Person
from tests.support.programs import children
from tests.support.servers import wait_for
from tests.support.site import Site
from tests.support.studies import source

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("serving")) as site:
        site.env["EVALSITE_WEB_PROCESSES"] = "1"
        site.load(source())
        site.server = site.serve()
        yield site


@pytest.mark.parametrize(
    "half_sent",
    [
        b"",
        b"GET /health HTTP/1.1\r\n",
        b"POST /api/v1/studies/study/return HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{",
    ],
    ids=["nothing", "headers", "body"],
)
def test_slow_clients_hold_no_thread(served, half_sent):
    with ExitStack() as slow:
        for _ in range(150):
            slow.enter_context(socket.create_connection(("127.0.0.1", served.port))).sendall(half_sent)
        assert served.fetch("/s/study/")[0] == 200


def test_a_request_past_the_size_limit_is_refused_unread(served):
    with closing(HTTPConnection("127.0.0.1", served.port, timeout=60)) as connection:
        connection.request("POST", "/admin/", headers={"Content-Length": "10000001"})
        assert connection.getresponse().status == 413


def test_a_web_process_and_the_worker_are_replaced_when_they_die(served):
    first = children(served.server.pid)
    assert len(first) == 2
    for child in first:
        os.kill(child, signal.SIGKILL)
    wait_for(lambda: len(set(children(served.server.pid)) - set(first)) == 2)
    assert Person(site=served).say("Hi") == "You said: Hi"


def test_every_connection_is_answered_after_one_of_several_processes_is_replaced(site):
    site.env["EVALSITE_WEB_PROCESSES"] = "2"
    server = site.serve("--no-worker")
    wait_for(lambda: len(children(server.pid)) == 2)
    os.kill(min(children(server.pid)), signal.SIGKILL)
    assert [site.fetch("/admin/login/")[0] for _ in range(20)] == [200] * 20


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_stopping_leaves_no_process_behind(site, how):
    def is_running(pid):
        return Path(f"/proc/{pid}/cmdline").exists() and Path(f"/proc/{pid}/cmdline").read_text()

    if signal.getsignal(how) is signal.SIG_IGN:
        pytest.skip("The tests were started with this signal ignored.")
    server = site.serve()
    started = children(server.pid)
    server.send_signal(how)
    assert server.wait(60) == (-how if how == signal.SIGHUP else 0)
    wait_for(lambda: not any(map(is_running, started)), 60, OSError)
    assert "Traceback" not in site.log.read_text()
    assert "gunicorn" not in site.log.read_text()


@pytest.mark.parametrize("on_postgresql", [False, True])
def test_a_restore_is_refused_under_a_server_that_nobody_has_visited(site, request, on_postgresql):
    if on_postgresql:
        site.env["DATABASE_URL"] = servers.new_database(request.getfixturevalue("postgresql"))
        site.run("migrate")
    site.load(source())
    site.run("backup", "copy")
    site.serve("--no-worker")  # whose check for an answer needs no database
    assert "is using the database" in site.run("restore", "copy", "--replace", fails=True)
