"""The one thread on which a process runs its models.

torch gives each calling thread a team as large as the processor, and two teams only get in each other's way.
"""

import atexit
import itertools
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import PriorityQueue
from typing import Any, TypeVar

import torch

from agents.backends.torch_engine import loading

T = TypeVar("T")
PATIENCE = 0.5  # seconds for which urgent work overtakes other work

_STOP: Any = (float("-inf"),)
_waiting: PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
_arrivals = itertools.count()


def submit(work: Callable[[], T], *, urgent: bool) -> Future[T]:
    """`urgent` means that someone is waiting for it."""
    result: Future[T] = Future()
    _waiting.put((time.monotonic() + (0 if urgent else PATIENCE), next(_arrivals), work, result))
    return result


def once(load: Callable[..., T]) -> Callable[..., T]:
    """Keeps what `load` returns. Models load one at a time, and those that are loaded do not wait for them."""
    kept = cache(load)

    @cache
    def in_turn(*arguments: Any) -> T:
        with loading:
            return kept(*arguments)

    return in_turn


def _serve() -> None:
    while (item := _waiting.get()) is not _STOP:
        _due, _arrival, work, result = item
        try:
            with torch.inference_mode():
                result.set_result(work())
        except Exception as error:
            result.set_exception(error)


@atexit.register
def _stop() -> None:
    """A process that ends in the middle of a torch operator aborts."""
    _waiting.put(_STOP)
    _thread.join()


_thread = threading.Thread(target=_serve, name="models", daemon=True)
_thread.start()
