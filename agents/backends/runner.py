"""The one thread on which a process runs its models.

torch gives each calling thread a team as large as the processor, and two teams only get in each other's way.
"""

import itertools
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import PriorityQueue
from typing import Any, TypeVar

import torch

T = TypeVar("T")
PATIENCE = 0.5  # seconds for which urgent work overtakes other work

_thread = ThreadPoolExecutor(1, "models")
_waiting: PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
_arrivals = itertools.count()


def submit(work: Callable[[], T], *, urgent: bool) -> Future[T]:
    """`urgent` means that someone is waiting for it."""
    result: Future[T] = Future()
    _waiting.put((time.monotonic() + (0 if urgent else PATIENCE), next(_arrivals), work, result))
    _thread.submit(_do_next)
    return result


def _do_next() -> None:
    _due, _arrival, work, result = _waiting.get()
    try:
        with torch.inference_mode():
            result.set_result(work())
    except Exception as error:
        result.set_exception(error)
