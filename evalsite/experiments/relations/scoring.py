"""The paper's scores. A record has its `gold`, its `labels`, and what was `predicted`: None if that is unparseable."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any

from evalsite.experiments.journal import Record

Figures = dict[str, Any]
CATEGORIES = ("c1", "c2", "c3")
BREAKDOWNS = ("replace", "delete", "keep", "self", "third", "direct", "indirect")


def score_queries(records: Sequence[Record]) -> Figures:
    return _broken_down(_of_queries, records, CATEGORIES)


def score_updates(records: Sequence[Record]) -> Figures:
    return _broken_down(of_updates, records, BREAKDOWNS)


def _broken_down(
    score: Callable[[Sequence[Record]], Figures], records: Sequence[Record], labels: Sequence[str]
) -> Figures:
    return score(records) | {label: score([each for each in records if label in each["labels"]]) for label in labels}


def _of_queries(records: Sequence[Record]) -> Figures:
    """Each is a mean over questions. An unparseable output scores as an empty one."""
    sets = [(set(each["predicted"] or ()), set(each["gold"])) for each in records]
    return {
        "n": len(records),
        "unparseable": sum(each["predicted"] is None for each in records),
        "precision": _mean(len(found & gold) / max(1, len(found)) for found, gold in sets),
        "recall": _mean(len(found & gold) / len(gold) for found, gold in sets),
        "f1": _mean(2 * len(found & gold) / (len(found) + len(gold)) for found, gold in sets),
        "exact": _mean(found == gold for found, gold in sets),
    }


def of_updates(records: Sequence[Record]) -> Figures:
    """`f1` is of telling that there is an update. `accuracy` is over the items that need one, and `right` over all."""
    needed = [each for each in records if each["gold"]]
    detected = sum(bool(each["predicted"]) for each in needed)
    false = sum(bool(each["predicted"]) for each in records) - detected
    return {
        "n": len(records),
        "unparseable": sum(each["predicted"] is None for each in records),
        "false_updates": false,
        "f1": 2 * detected / (detected + false + len(needed)) if needed else None,
        "accuracy": _mean(map(_is_right, needed)),
        "right": _mean(map(_is_right, records)),
    }


def _is_right(record: Record) -> bool:
    found, gold = record["predicted"], record["gold"]
    return found is not None and sorted(found[:2]) == sorted(gold[:2]) and found[2:] == gold[2:]


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None
