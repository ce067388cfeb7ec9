"""A worker as a child process, started again whenever it dies."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

RESTART_DELAY = 1.0


@contextmanager
def child_worker(*arguments: str) -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_supervise, args=(arguments, stopping), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _supervise(arguments: tuple[str, ...], stopping: threading.Event) -> None:
    # -P keeps a researcher's own `agents.py`, in the folder that they work in, from shadowing ours.
    command = [sys.executable, "-P", "-m", "evalsite", "worker", "--as-child", *arguments]
    while not stopping.is_set():
        # In a session of its own, Ctrl-C does not reach it. It ends when its standard input is closed.
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as child:
            while child.poll() is None and not stopping.wait(0.2):
                pass
        if not stopping.is_set():
            logger.warning("The worker ended with status %s. Starting another.", child.returncode)
            stopping.wait(RESTART_DELAY)
