"""The web process's loop, with a real waitress server on it."""

import socket
import threading
from http.client import HTTPConnection

import pytest
from waitress.channel import HTTPChannel
from waitress.server import create_server

from evalsite.runtime import event_loop

pytestmark = pytest.mark.standalone


def echo(environ, start_response):
    body = environ["wsgi.input"].read() * int(environ["PATH_INFO"][1:])
    start_response("200 OK", [("Content-Length", str(len(body)))])
    return [body]


@pytest.fixture
def serving(monkeypatch):
    """With no round in which all are asked, unless a test wants one: whatever is forgotten stays so."""
    started = []

    def start(every=600, **options):
        monkeypatch.setattr(event_loop, "ROUND", every)
        loop = event_loop.EventLoop()
        started.append(server := create_server(echo, map=loop.sockets, host="127.0.0.1", port=0, **options))
        threading.Thread(target=loop.run, daemon=True).start()
        return lambda: HTTPConnection("127.0.0.1", server.effective_port, timeout=30)

    yield start
    for server in started:
        server.trigger.pull_trigger(server.close)


def ask(connection, text, times=1):
    connection.request("POST", f"/{times}", text)
    return connection.getresponse().read()


def test_idle_connections_are_not_asked_and_are_still_heard(serving, monkeypatch):
    connect, asked, readable = serving(), [], HTTPChannel.readable
    idle, busy = [connect() for _ in range(60)], connect()
    assert all(ask(each, b"first") == b"first" for each in (*idle, busy))
    monkeypatch.setattr(HTTPChannel, "readable", lambda channel: asked.append(channel) or readable(channel))
    assert all(ask(busy, b"again") == b"again" for _ in range(5))
    assert len(set(asked)) < 10  # the last few may not have come to rest
    assert all(ask(each, b"back") == b"back" for each in idle)


def test_a_new_connection_may_get_a_closed_ones_descriptor_and_a_long_answer_arrives_whole(serving):
    connect = serving()
    for number in range(100):
        connection = connect()
        assert ask(connection, b"%d" % number) == b"%d" % number
        connection.close()
    assert ask(connect(), b"x" * 1000, 20_000) == b"x" * 20_000_000


def test_a_stale_connection_is_closed_which_makes_room_for_the_next(serving):
    connect = serving(every=0.05, channel_timeout=1, cleanup_interval=1, connection_limit=3)
    stale = connect()
    stale.connect()
    assert ask(connect(), b"next") == b"next"
    assert stale.sock.recv(1, socket.MSG_PEEK) == b""
