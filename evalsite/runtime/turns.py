"""Has a web process's requests run one after another on one thread, for as long as they are quick.

Python runs one thread at a time anyway. But `sqlite3` hands the interpreter on several times in each query, so a
request that holds the write lock would wait for its neighbours again and again, and every other writer with it.
Nothing relies on this for safety, and nobody waits for a slow request.
"""

import logging
import threading
import time
from collections import deque
from typing import Protocol

logger = logging.getLogger(__name__)

LONGEST_TURN = 0.1  # seconds, after which another thread begins the next request
LAST_WAIT = 5  # seconds for the requests under way when the process ends


class Request(Protocol):
    def service(self) -> None: ...


class TakingTurns:
    """In place of waitress's pool of threads."""

    def __init__(self, threads: int) -> None:
        self._waiting: deque[Request] = deque()
        self._changed = threading.Condition()
        self._turn_ends_at, self._is_open = 0.0, True
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    def add_task(self, request: Request) -> None:
        with self._changed:
            self._waiting.append(request)
            if len(self._waiting) == 1:  # otherwise the idle threads are watching the clock already
                self._changed.notify_all()

    def shutdown(self) -> None:
        with self._changed:
            self._is_open = False
            self._changed.notify_all()
        until = time.monotonic() + LAST_WAIT
        for thread in self._threads:
            thread.join(until - time.monotonic())

    def _serve(self) -> None:
        own_end = 0.0
        while turn := self._next(own_end):
            request, own_end = turn
            try:
                request.service()
            except BaseException:
                logger.exception("A request could not be served.")

    def _next(self, own_end: float) -> tuple[Request, float] | None:
        """And when its turn ends. The thread whose turn it was goes straight on."""
        with self._changed:
            if self._turn_ends_at == own_end:
                self._turn_ends_at = 0.0
            while self._is_open:
                left = self._turn_ends_at - time.monotonic()
                if self._waiting and left <= 0:
                    self._turn_ends_at = time.monotonic() + LONGEST_TURN
                    return self._waiting.popleft(), self._turn_ends_at
                self._changed.wait(left if self._waiting else None)
            return None
