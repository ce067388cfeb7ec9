"""Requests that go straight to the site's WSGI application, with what each costs."""

import gc
import io
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from email.message import Message
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, transaction

from benchmarks.harness.browser import Wire

COLUMNS = ("requests", "queries", "locked queries", "ms", "locked ms")


class Meter:
    """`locked` is inside a transaction, where on SQLite no other request can write. Times are the processor's."""

    def __init__(self, database_seconds: Callable[[], float] = float) -> None:
        self.costs: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by kind of request
        self.database_seconds, self.database_before = database_seconds, 0.0

    def start(self) -> None:
        gc.freeze()  # as `serve` does
        self.costs.clear()
        self.database_before = self.database_seconds()

    @contextmanager
    def measuring(self, kind: str) -> Iterator[None]:
        cost: Any = self.costs[kind]
        locked_at: list[float] = []

        def unlock() -> None:
            cost["locked ms"] += 1000 * (time.process_time() - locked_at.pop())

        def count(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
            if connection.in_atomic_block and not locked_at:
                locked_at.append(time.process_time())
                transaction.on_commit(unlock)
            cost["queries"] += not sql.startswith("BEGIN")
            cost["locked queries"] += connection.in_atomic_block
            return execute(sql, *details)

        start = time.process_time()
        with connection.execute_wrapper(count):
            yield
        cost["ms"] += 1000 * (time.process_time() - start)
        cost["requests"] += 1

    def report(self, title: str, times: int) -> None:
        """What has been measured since the start, for one of so many times."""
        print(f"{title:<28}", *(f"{column:>14}" for column in COLUMNS))
        total = {column: sum(cost[column] for cost in self.costs.values()) for column in COLUMNS}
        for kind, cost in (*self.costs.items(), ("together", total)):
            print(f"  {kind:<26}", *(f"{cost[column] / times:14.1f}" for column in COLUMNS), flush=True)
        if used := self.database_seconds() - self.database_before:
            print(f"  The database server took {1000 * used / times:.1f} ms more.")


class DirectWire(Wire):
    def __init__(self, application: WSGIHandler, meter: Meter) -> None:
        super().__init__(8000)  # which is only named in headers
        self.application, self.meter = application, meter

    def exchange(
        self, kind: str, method: str, path: str, body: bytes, headers: dict[str, str]
    ) -> tuple[int, Message, str]:
        path, _mark, query = path.partition("?")
        environ = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()} | {
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": headers.get("Content-Type", ""),
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_HOST": f"{self.connection.host}:{self.connection.port}",
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(body),
        }
        answered = Message()

        def start_response(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            for name, value in headers:
                answered[name] = value.strip()

        with self.meter.measuring(kind):
            response: Any = self.application(environ, start_response)
            response.close()
        return response.status_code, answered, response.content.decode()
