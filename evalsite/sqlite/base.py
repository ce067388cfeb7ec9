"""SQLite's writers try again after sleeps of up to 100 ms, so in a crowd the lock lies idle while some of them starve.

Here a writer first waits for a lock on a file, which the system hands on at once, also if its holder is killed.
That only orders the writers: SQLite's own lock is still what keeps them apart.
"""

import fcntl
import os
from collections.abc import Callable
from typing import Any

from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: int | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute_in_turn)

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        """For a write outside any transaction, such as a worker's claim."""
        if self.connection.in_transaction or not sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return execute(sql, *details)
        try:
            self._wait_for_turn()
            return execute(sql, *details)
        finally:
            self._end_turn()

    def _start_transaction_under_autocommit(self) -> None:
        try:
            self._wait_for_turn()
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

    def _wait_for_turn(self) -> None:
        self._end_turn()
        self._turn = os.open(f"{self.settings_dict['NAME']}-turn", os.O_RDONLY | os.O_CREAT, 0o644)
        fcntl.flock(self._turn, fcntl.LOCK_EX)

    def _end_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn is not None:
            fcntl.flock(turn, fcntl.LOCK_UN)  # closing is not enough if this process has forked
            os.close(turn)
