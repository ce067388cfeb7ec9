"""The processor time of a rating through the API, with each part of `agents.lib.sql` and with Django's own way."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from statistics import median
from typing import Any
from unittest.mock import patch

from django.test.utils import override_settings

from benchmarks.harness import own_database

ROUNDS, RATINGS = 15, 20


def _insert(row: Any) -> Any:
    row.save()
    return row


@contextmanager
def without(part: str) -> Iterator[None]:
    from agents.lib import sql  # Django has to be set up first

    def select(query: Any, *arguments: Any, **shape: Any) -> list[Any]:
        return list(query.plain(*arguments, **shape))

    with ExitStack() as patches:
        if part == "Select":
            patches.enter_context(patch.object(sql.Select, "__call__", select))
        if part == "insert and save":
            patches.enter_context(patch.object(sql, "insert", _insert))
            patches.enter_context(patch.object(sql, "save", lambda row, *names: row.save(update_fields=names)))
        yield


def main() -> None:
    own_database.set_up()
    rating = import_module("tests.support.rating")
    times: dict[str, list[float]] = {part: [] for part in ("nothing", "Select", "insert and save")}
    with override_settings(RATE_LIMIT=0):
        for number in range(ROUNDS):
            rating.load_rating(rating.rate(), files={"items": rating.replies(RATINGS)}, slug=f"s{number}")
            for part, seconds in times.items():
                rater, start = rating.Rater(f"s{number}"), time.process_time()
                with without(part):
                    rater.rate_all()
                seconds.append((time.process_time() - start) / RATINGS)
    whole = median(times.pop("nothing"))
    print(f"A rating takes {whole * 1000:.1f} ms.")
    for part, seconds in times.items():
        print(f"Without {part}: {median(seconds) / whole:.2f} times that.")


if __name__ == "__main__":
    main()
