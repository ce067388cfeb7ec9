"""The partial texts of streamed replies. All are written in one transaction, so that hundreds cost little."""

import threading
import time
from contextlib import suppress

from django.db import Error, transaction

from agents import queue
from agents.lib.db_threads import uses_database
from agents.lib.text import storable
from agents.models import Reply
from agents.turn.calls import Abandoned

INTERVAL = 0.2  # seconds

_unwritten: dict[tuple[int, int], "Draft"] = {}  # by reply and attempt
_writing = threading.Lock()


class Draft:
    """An `OnText` that shows partial text, and stops a generation that nobody waits for."""

    written_at = 0.0  # of all drafts

    def __init__(self, reply: Reply) -> None:
        self.reply, self.text = reply, ""

    def __call__(self, text: str) -> None:
        if self.reply.is_lost:
            raise Abandoned
        if text and text != self.text:
            is_first, self.text = not self.text, text
            _unwritten[self.reply.pk, self.reply.attempt] = self
            if is_first or time.monotonic() - Draft.written_at >= INTERVAL:
                write()


def write() -> None:
    """Unless another thread is at it."""
    if _unwritten and _writing.acquire(blocking=False):
        try:
            with suppress(Error):  # a lost draft is no reason to fail the reply whose thread wrote it
                _write_all([_unwritten.pop(key) for key in sorted(_unwritten)])
        finally:
            Draft.written_at = time.monotonic()
            _writing.release()


@uses_database
@transaction.atomic
def _write_all(drafts: list[Draft]) -> None:
    for draft in drafts:
        queue.write(draft.reply, text=storable(draft.text))
