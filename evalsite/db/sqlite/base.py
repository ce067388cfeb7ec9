from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import OperationalError
from django.db.backends.sqlite3 import base

from evalsite import private
from evalsite.db import outages
from evalsite.db.sqlite.line import Line, line_at

COMMAND_WAIT, REQUEST_WAIT, BRIEF_WAIT = 30, 3, 0.02  # seconds


def _usual_wait() -> float:
    return REQUEST_WAIT if settings.SERVES_REQUESTS else COMMAND_WAIT


@lru_cache(256)
def _with_question_marks(query: str) -> str:
    return base.FORMAT_QMARK_REGEX.sub("?", query).replace("%%", "%")


class _Cursor(base.SQLiteCursorWrapper):
    """Django rewrites a statement's placeholders each time, which for a long one takes longer than running it."""

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        return (
            _with_question_marks(query)
            if param_names is None
            else super().convert_query(query, param_names=param_names)
        )


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: Line | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute_in_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.is_in_memory_db():
            name = conn_params["database"]
            try:
                private.create(Path(name))  # SQLite gives its other files this one's mode
                for suffix in ("", "-wal", "-shm", "-turn"):
                    private.restrict(Path(f"{name}{suffix}"))
            except OSError as error:
                raise OperationalError(error.strerror) from error
        return super().get_new_connection(conn_params | {"timeout": _usual_wait()})

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)

    def cursor_for(self, sql: str) -> Any:
        """`sqlite3` keeps prepared statements by itself, so any cursor will do."""
        if self.connection is None:
            self.ensure_connection()
        return self._prepare_cursor(self.create_cursor())  # type: ignore[attr-defined]

    def empty_log(self) -> bool:
        """Whether the write-ahead log is now empty. It waits for no long reader, since writers would wait as well."""
        self.ensure_connection()
        try:
            with self._taking_turn(), self._briefly(), self.cursor() as cursor:
                is_blocked, *_pages = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            self._end_turn()
        return not is_blocked

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        """For a write outside any transaction, such as a worker's claim."""
        if self.connection.in_transaction or not sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return execute(sql, *details)
        try:
            with self._taking_turn():
                return execute(sql, *details)
        finally:
            self._end_turn()

    def _start_transaction_under_autocommit(self) -> None:
        try:
            with self._taking_turn():
                super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    @contextmanager
    def _taking_turn(self) -> Iterator[None]:
        """Around the statement that takes SQLite's lock.

        Once a request has waited in vain, the next ones hardly wait, or no thread would be left for those that read.
        """
        self._end_turn()
        line = line_at(str(self.settings_dict["NAME"]))
        is_brief = line.is_stuck and settings.SERVES_REQUESTS
        try:
            if not line.enter(BRIEF_WAIT if is_brief else _usual_wait()):
                raise outages.Busy("database is locked")
            self._turn = line
            with self._briefly() if is_brief else nullcontext():
                yield
        except OperationalError as error:
            line.is_stuck = outages.diagnose(error) is outages.Outage.BUSY
            raise
        line.is_stuck = False

    @contextmanager
    def _briefly(self) -> Iterator[None]:
        self.connection.execute(f"PRAGMA busy_timeout = {BRIEF_WAIT * 1000:.0f}")
        try:
            yield
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {_usual_wait() * 1000:.0f}")

    def _end_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn is not None:
            turn.leave()
