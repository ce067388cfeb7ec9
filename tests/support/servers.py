"""PostgreSQL and Redis of the tests' own, on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis


def program(*names):
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *debian])):
            return found
    pytest.skip(f"{names[0]} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=120, errors=()):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := condition():
                return result
        except errors:
            pass
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


@contextmanager
def _running(command, stop, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.send_signal(stop)


@contextmanager
def postgresql():
    initdb, port = program("initdb"), free_port()
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # as which PostgreSQL refuses to run
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        create = [initdb, "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **options)
        serve = [program("postgres"), "-D", "data", "-p", str(port), "-h", "127.0.0.1", "-k", "", "-F"]
        with _running(serve, signal.SIGINT, **options):
            wait_for(lambda: _connect(port).close() or True, errors=psycopg.OperationalError)
            yield port


def _connect(port):
    return psycopg.connect(host="127.0.0.1", port=port, user="postgres", autocommit=True)


def new_database(port):
    name = f"site_{time.time_ns()}"
    with _connect(port) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"postgres://postgres@127.0.0.1:{port}/{name}"


@contextmanager
def redis_server(port):
    command = [program("redis-server"), "--port", str(port), "--bind", "127.0.0.1", "--save", ""]
    with _running(command, signal.SIGKILL), redis.Redis("127.0.0.1", port) as client:
        wait_for(client.ping, errors=redis.ConnectionError)
        yield client
