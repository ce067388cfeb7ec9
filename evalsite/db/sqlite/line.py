"""SQLite's writers try again after sleeps of up to 100 ms, so in a crowd the lock lies idle while some of them starve.

Here a writer first waits for a lock on a file, which the system hands on at once, also if its holder is killed.
That only orders the writers: SQLite's own lock is still what keeps them apart.
"""

import fcntl
import os
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import cache

MOMENT, PAUSE = 0.012, 0.0002  # seconds


class Line:
    """The writers of one process. Only the first of them waits for the file."""

    def __init__(self, file: str) -> None:
        self.is_stuck = False  # the last writer gave up
        self._file = file
        self._first = threading.Lock()
        self._descriptor: int | None = None

    def enter(self, seconds: float) -> bool:
        """Whether the turn came in time. If so, the caller must `leave`."""
        deadline = time.monotonic() + seconds
        if not self._first.acquire(timeout=seconds):
            return False
        try:
            self._descriptor = os.open(self._file, os.O_RDONLY | os.O_CREAT, 0o600)
            if self._try_for_a_moment(self._descriptor):
                return True
        except BaseException:
            self.leave()
            raise
        return self._wait_for_file(deadline - time.monotonic())

    def _try_for_a_moment(self, descriptor: int) -> bool:
        """Most turns are over sooner than a thread could be started and heard from."""
        until = time.monotonic() + MOMENT
        while time.monotonic() < until:
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return True
            time.sleep(PAUSE)
        return False

    def _wait_for_file(self, seconds: float) -> bool:
        """`flock` takes no time limit. So a thread waits in it, and passes the turn on if that comes too late."""
        locked: Future[None] = Future()

        def wait() -> None:
            assert self._descriptor is not None
            try:
                fcntl.flock(self._descriptor, fcntl.LOCK_EX)
            finally:
                locked.set_result(None)

        threading.Thread(target=wait, daemon=True).start()
        try:
            locked.result(max(seconds, 0))
        except BaseException as error:
            locked.add_done_callback(lambda _locked: self.leave())
            if isinstance(error, TimeoutError):
                return False
            raise
        return True

    def leave(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # closing is not enough if this process has forked
            os.close(descriptor)
        self._first.release()


@cache
def line_at(database: str) -> Line:
    return Line(f"{database}-turn")
