"""The site under gunicorn, for `serve` and `demo`."""

import gc
import signal
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import nullcontext, suppress

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import CommandError
from django.db import OperationalError, connection
from django.urls import reverse
from gunicorn.app.base import BaseApplication

from evalsite import celery
from evalsite.db.sqlite import wiping
from evalsite.runtime.supervisor import child_worker
from evalsite.runtime.web_process import WebProcess

EVERY_ADDRESS = ("0.0.0.0", "::")


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def serve(host: str, port: int, *, with_worker: bool, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the site's address once it is listening."""
    try:
        listeners = _listen(host, port)
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host.") from None
    name = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    # On every address and with no EVALSITE_URL, the names that people will type cannot be known.
    settings.ALLOWED_HOSTS.append("*" if host in EVERY_ADDRESS and not settings.PUBLIC_URL else name)
    with child_worker() if with_worker else nullcontext():
        announce(settings.PUBLIC_URL or f"http://{name}:{listeners[0].getsockname()[1]}")
        _prepare_to_fork()
        _Gunicorn(listeners).run()


def _listen(host: str, port: int) -> list[socket.socket]:
    """On Linux, one socket for each process. From a shared one, the first to wake takes most of a crowd."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    alone = socket.create_server((host, port), family=family)  # which fails if another site has the port
    if sys.platform != "linux":
        return [alone]
    with alone:
        address = alone.getsockname()
    return [socket.create_server(address, family=family, reuse_port=True) for _ in range(settings.WEB_PROCESSES)]


def application() -> WSGIHandler:
    settings.SERVES_REQUESTS = True
    with suppress(OperationalError):
        connection.ensure_connection()  # by which `restore` knows of a server that has had no request yet
    connection.close_if_unusable_or_obsolete()
    wiping.wipe()  # in case an earlier process ended while it waited to
    return WSGIHandler()


def _prepare_to_fork() -> None:
    """The web processes share what is imported by now, but must not share a database connection."""
    reverse("admin:index")  # imports every view
    # What the first message would otherwise wait for. Neither connects to anything.
    celery.app.connection_for_write()  # imports the broker's client
    celery.app.AsyncResult("none")  # searches all packages for a result backend
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]
    gc.freeze()  # what has been imported stays for good, so the collector need not go through it again and again


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, listeners: list[socket.socket]) -> None:
        self.listeners = listeners
        super().__init__()

    def load_config(self) -> None:
        on_hang_up = signal.getsignal(signal.SIGHUP)  # gunicorn would reload, and so outlive its terminal
        loggers = {"gunicorn.error": {"level": "WARNING", "propagate": True}}
        options = {
            "bind": [f"fd://{listener.detach()}" for listener in self.listeners],
            "workers": settings.WEB_PROCESSES,
            "worker_class": WebProcess,
            "on_starting": WebProcess.hold_signals_at_forks,
            "pre_fork": WebProcess.take_socket,
            "timeout": 0,  # for a heartbeat, which they do not send
            "graceful_timeout": 6,
            "control_socket_disable": True,
            # Through our own handler, which hides secret links.
            "logconfig_dict": settings.LOGGING | {"loggers": loggers},
            "when_ready": lambda _arbiter: signal.signal(signal.SIGHUP, on_hang_up),
            "post_worker_init": lambda _process: signal.signal(signal.SIGHUP, on_hang_up),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIHandler:
        return application()
