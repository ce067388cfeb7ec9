"""What each of gunicorn's processes runs.

Gunicorn's own threads wait on a slow client. Waitress reads a whole request before it gives that a thread, and buffers
the response, so a few threads and database connections serve any number of people.
"""

import os
import signal
import sys
import threading
import time
from functools import partial
from typing import Any

from django.conf import settings
from django.db import connection
from gunicorn.arbiter import Arbiter
from gunicorn.workers.base import Worker
from waitress.server import create_server

from evalsite.runtime.event_loop import EventLoop
from evalsite.runtime.turns import TakingTurns

_STOPS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}


class WebProcess(Worker):  # type: ignore[misc]
    @staticmethod
    def take_socket(arbiter: Arbiter, new: Worker) -> None:
        """One that no other process has, if there is one. What comes while a process is replaced waits there."""
        taken = [each for process in arbiter.WORKERS.values() for each in process.sockets]
        new.sockets = [min(new.sockets, key=taken.count)]

    @staticmethod
    def hold_signals_at_forks(_arbiter: Arbiter) -> None:
        """A process that was told to stop before it had its own handlers would never hear of it."""
        block, unblock = (
            partial(signal.pthread_sigmask, how, _STOPS) for how in (signal.SIG_BLOCK, signal.SIG_UNBLOCK)
        )
        os.register_at_fork(before=block, after_in_parent=unblock)

    def init_signals(self) -> None:
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)

    def run(self) -> None:
        # After each query a thread waits for the interpreter: 5 ms by default, while it holds the database's locks.
        sys.setswitchinterval(0.0002)
        threading.Thread(target=self._end_with_parent, daemon=True).start()
        loop, threads = EventLoop(), 8 if settings.WEB_PROCESSES == 1 else 4
        server = create_server(
            self.wsgi,
            sockets=[listener.sock for listener in self.sockets],
            threads=threads,
            _dispatcher=TakingTurns(threads) if connection.vendor == "sqlite" else None,  # type: ignore[arg-type]
            connection_limit=1000,  # each browser keeps several open
            map=loop.sockets,
            max_request_body_size=10 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
            ident="",
            **_proxy_options(),
        )
        try:
            loop.run()
        finally:
            server.task_dispatcher.shutdown()  # which lets the requests under way end

    def handle_exit(self, sig: object, frame: object) -> None:
        sys.exit(0)

    def _end_with_parent(self) -> None:
        """Soon, or it would hold the port when a killed `serve` is started again."""
        while os.getppid() == self.ppid:
            time.sleep(0.1)
        os._exit(0)


def _proxy_options() -> dict[str, Any]:
    """Waitress drops forwarding headers, unless they come from the proxy that the operator has named."""
    # It speaks no TLS itself, so behind a proxy that is not named or says nothing, `http` would redirect for ever.
    options: dict[str, Any] = {"url_scheme": "https" if settings.SECURE_SSL_REDIRECT else "http"}
    if settings.TRUSTED_PROXY:
        options.update(trusted_proxy=settings.TRUSTED_PROXY, trusted_proxy_headers="x-forwarded-for x-forwarded-proto")
    return options
