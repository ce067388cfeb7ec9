"""Handing a pool's items out, so that each gets exactly so many different raters.

An item's tally counts its open and done assignments, and only changes under the pool's lock. Scripts have a tally of
their own, and someone who previews a study has none.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Value

from agents.lib import sql
from annotations.forms import unanswered
from annotations.items.quality import missed_checks
from annotations.items.storing import lock, lock_all
from annotations.models import Assignment, Item, Pool, Rater

Status = Assignment.Status
HOLDING = (Status.OPEN, Status.DONE)
_UNPLACED = Q(status=Status.RETURNED) | Q(status=Status.EXPIRED, seconds__isnull=False)  # finished, yet not counted


def unseen(pool: Pool | int, rater: Rater | int) -> QuerySet[Item]:
    had = Assignment.objects.filter(rater=rater, item=OuterRef("pk"))
    return Item.objects.filter(~Exists(had), pool=pool, sampled=True, withheld=False)


def at_random(items: QuerySet[Item], rng: random.Random) -> Item | None:
    ranked = items.order_by("rank")
    return ranked.filter(rank__gte=rng.random()).first() or ranked.first()


@dataclass(frozen=True)
class Offer:
    """The items of a pool that a rater may get: unseen, not their own, and with a place left in `tally`."""

    pool: Pool
    rater: int
    marks: Sequence[str]  # of the authors that they are
    tally: str
    places: int
    in_order: bool = False  # the items rated so far must be a random sample, however early the raters stop

    def exists(self) -> bool:
        return any(self._fewest(stratum) is not None for stratum, _size in self.pool.strata)

    def take(self, rng: random.Random) -> Item | None:
        """A place on one of them. The caller is in a transaction, and creates the assignment in it.

        It is from the stratum that this rater has had least of, and one with the fewest raters so far: otherwise the
        last places would lie on a few items, where they need as many more raters. With `in_order`, items get their
        first rater by rank, so that one which was skipped or abandoned comes next, and does not stay behind.
        """
        lock(self.pool.pk)
        strata = self.pool.strata
        had = Counter(dict(_had(self.pool.pk, self.rater)) if len(strata) > 1 else {})
        if self.pool.sample_size:  # which has as many of each
            strata = [(stratum, min(size, self.pool.sample_size / len(strata))) for stratum, size in strata]
        for stratum, _size in sorted(rng.sample(strata, len(strata)), key=lambda each: (had[each[0]] + 0.5) / each[1]):
            if (fewest := self._fewest(stratum)) is None:
                continue
            for rank in (0,) if self.in_order and self.tally and not fewest else (rng.random(), 0):
                if item := _drawn.first(fewest, rank, *self._among(stratum), tally=self.tally):
                    if self.tally:
                        _count(item.pk, tally=self.tally)
                    return item
        return None

    def _fewest(self, stratum: str) -> int | None:
        found = _least_taken.first(self.places, *self._among(stratum), tally=self.tally)
        return found[0] if found else None

    def _among(self, stratum: str) -> tuple[Any, ...]:
        return self.pool.pk, self.rater, stratum, *self.marks


def _offerable(pool: int, rater: int, stratum: str, *marks: str) -> QuerySet[Item]:
    items = unseen(pool, rater).filter(stratum=stratum)
    for mark in marks:
        items = items.exclude(authors__contains=mark)
    return items


@sql.Select
def _least_taken(places: int, *among: Any, tally: str) -> QuerySet[Item, tuple[int]]:
    if not tally:
        return _offerable(*among).values_list(Value(0))[:1]
    return _offerable(*among).filter(**{f"{tally}__lt": places}).order_by(tally).values_list(tally)[:1]


@sql.Select
def _drawn(taken: int, rank: float, *among: Any, tally: str) -> QuerySet[Item]:
    return _offerable(*among).filter(rank__gte=rank, **({tally: taken} if tally else {})).order_by("rank")[:1]


@sql.Select
def _had(pool: int, rater: int) -> QuerySet[Assignment, tuple[str, int]]:
    return Assignment.objects.filter(rater=rater, pool=pool).values_list("item__stratum").annotate(Count("pk"))


@sql.Update
def _count(item: int, *, tally: str) -> tuple[QuerySet[Item], dict[str, Any]]:
    return Item.objects.filter(pk=item), {tally: F(tally) + 1}


def overdue(now: datetime) -> QuerySet[Assignment]:
    return Assignment.objects.filter(status=Status.OPEN, lease_until__lte=now).exclude(tally="")


@sql.Select
def _any_overdue(pool: int, now: datetime) -> QuerySet[Assignment, tuple[int]]:
    return overdue(now).filter(pool=pool).values_list("pk")[:1]


def expire(pool: Pool, now: datetime) -> None:
    """End the leases that have run out. With none it takes no lock, since pages that only read call it too."""
    if _any_overdue(pool.pk, now):
        with transaction.atomic(savepoint=False):
            lock(pool.pk)
            for assignment in overdue(now).filter(pool=pool).select_for_update():
                abandon(assignment)


def abandon(assignment: Assignment) -> None:
    """Someone who answered everything and then left has done the item."""
    form = assignment.form
    is_complete = form.judgments.exists() and not unanswered(form) and not missed_checks(form)
    move(assignment, Status.DONE if is_complete else Status.EXPIRED)


@transaction.atomic(savepoint=False)
def move(assignment: Assignment, status: str) -> bool:
    """False, with nothing changed, if that needs a place and the item has none left."""
    lock(assignment.pool_id)
    [assignment.status] = _status.get(assignment.pk)
    tally, change = assignment.tally, (status in HOLDING) - (assignment.status in HOLDING)
    if tally and change:
        item = Item.objects.filter(pk=assignment.item_id, **({f"{tally}__lt": assignment.places} if change > 0 else {}))
        if not item.update(**{tally: F(tally) + change}):
            return False
    assignment.status = status
    sql.save(assignment, "status")
    if tally and change < 0:
        _pass_on(assignment)
    return True


@sql.Select
def _status(assignment: int) -> QuerySet[Assignment, tuple[str]]:
    return Assignment.objects.filter(pk=assignment).values_list("status")


def _pass_on(given_up: Assignment) -> None:
    """A place that comes free goes first to a finished rating that has none, so that no work is lost to it."""
    waiting = Assignment.objects.filter(_UNPLACED, item=given_up.item_id, tally=given_up.tally, rater__excluded_for="")
    if first := next(filter(_is_whole, waiting.exclude(pk=given_up.pk).order_by("pk")), None):
        move(first, Status.DONE)


def _is_whole(finished: Assignment) -> bool:
    """Its rater may have gone back to it since, and left a follow-up unanswered."""
    return not unanswered(finished.form)


def hand_back(rater: Rater) -> None:
    """Return an excluded rater's items to their queues. Their answers stay."""
    for assignment in _locked(rater):
        if assignment.status in HOLDING:
            move(assignment, Status.RETURNED if assignment.status == Status.DONE else Status.EXPIRED)


def take_again(rater: Rater) -> int:
    """Let a reinstated rater's answers count again. Returns how many must wait, since others hold their places."""
    return sum(not move(each, Status.DONE) for each in _locked(rater, _UNPLACED) if _is_whole(each))


def _locked(rater: Rater, *only: Q) -> list[Assignment]:
    assignments = rater.assignments.filter(*only, role=Assignment.Role.ITEM)
    lock_all(assignments)
    return list(assignments.order_by("pk"))
