"""A worker as a child process, started again whenever it dies."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

RESTART_DELAY = 1.0

# A web process that is forked while Popen starts a child would keep open the pipe for whose end Popen waits.
_starting = threading.Lock()
os.register_at_fork(before=_starting.acquire, after_in_parent=_starting.release, after_in_child=_starting.release)


def start_child(*arguments: str) -> subprocess.Popen[bytes]:
    """A worker that ends when its standard input is closed."""
    # -P keeps a researcher's own `agents.py`, in the folder that they work in, from shadowing ours.
    command = [sys.executable, "-P", "-m", "evalsite", "worker", "--as-child", *arguments]
    with _starting:
        # In a session of its own, Ctrl-C does not reach it.
        return subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)


@contextmanager
def child_worker(*arguments: str) -> Iterator[None]:
    stopping = threading.Event()

    def supervise() -> None:
        while not stopping.is_set():
            with start_child(*arguments) as process:
                while process.poll() is None and not stopping.wait(0.2):
                    pass
            if not stopping.wait(RESTART_DELAY):
                logger.warning("The worker has ended. Starting another.")

    thread = threading.Thread(target=supervise, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
