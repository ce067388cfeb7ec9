"""The loop in which a web process waits for its sockets.

Waitress's own asks every connection what it is waiting for, several times for each request. In a crowd nearly all are
idle, so a request would cost the more, the more people there are. This one asks only those that are in use.
"""

import time
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

ROUND = 1.0  # seconds after which all are asked, since waitress marks the stale ones to be closed


class EventLoop:
    def __init__(self) -> None:
        self.sockets: dict[int, Any] = {}  # by descriptor; waitress adds and removes them
        self._selector = DefaultSelector()
        self._in_use: set[int] = set()
        self._asked_for: dict[int, tuple[Any, int]] = {}  # as the selector has it, which is slow to say

    def run(self) -> None:
        while self.sockets:
            self._in_use.update(self.sockets)
            until = time.monotonic() + ROUND
            while (left := until - time.monotonic()) > 0:
                self._turn(left)

    def _turn(self, seconds: float) -> None:
        for descriptor in list(self._in_use):
            if descriptor in self._asked_for or not _is_queued(self.sockets.get(descriptor)):
                self._ask(descriptor)
        for key, events in self._selector.select(seconds):
            each: Any = key.data
            self._in_use.add(key.fd)
            for event, handle in ((EVENT_READ, wasyncore.read), (EVENT_WRITE, wasyncore.write)):
                if events & event and each is self.sockets.get(key.fd, False):
                    handle(each)
            if each.accepting:
                self._in_use.add(next(reversed(self.sockets)))  # the one that it has just accepted

    def _ask(self, descriptor: int) -> None:
        each, wanted = self.sockets.get(descriptor), 0
        if each is not None:
            wanted = EVENT_READ * bool(each.readable()) | EVENT_WRITE * bool(each.writable() and not each.accepting)
        if each is None or (isinstance(each, HTTPChannel) and wanted == EVENT_READ):
            self._in_use.discard(descriptor)
        else:
            self._in_use.add(descriptor)
        if self._asked_for.get(descriptor) != (each, wanted):
            if self._asked_for.pop(descriptor, None):
                self._selector.unregister(descriptor)
            if wanted:
                self._selector.register(descriptor, wanted, each)
                self._asked_for[descriptor] = each, wanted


def _is_queued(each: Any) -> bool:
    """Its request waits for a thread or for its response, so there is nothing to read or to write."""
    return isinstance(each, HTTPChannel) and bool(each.requests) and not (each.total_outbufs_len or each.will_close)
