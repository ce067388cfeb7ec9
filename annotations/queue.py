"""Handing a pool's items out, so that each gets exactly so many different raters.

An item's tally counts its open and done assignments, and only changes under the pool's lock. Scripts have a tally of
their own, and someone who previews a study has none.
"""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from annotations.items.storing import author_mark, lock
from annotations.judging import unanswered
from annotations.models import Assignment, Item, Pool, Rater
from annotations.quality import missed_checks

Status = Assignment.Status
HOLDING = (Status.OPEN, Status.DONE)


def unseen(pool: Pool, rater: Rater) -> QuerySet[Item]:
    had = Assignment.objects.filter(rater=rater, item=OuterRef("pk"))
    return pool.items.filter(~Exists(had), withheld=False)


def at_random(items: QuerySet[Item], rng: random.Random) -> Item | None:
    ranked = items.order_by("rank")
    return ranked.filter(rank__gte=rng.random()).first() or ranked.first()


def offerable(pool: Pool, rater: Rater, identities: Sequence[str], tally: str, places: int) -> QuerySet[Item]:
    items = unseen(pool, rater).filter(**({f"{tally}__lt": places} if tally else {}))
    for identity in identities:
        items = items.exclude(authors__contains=author_mark(identity))
    return items


def take(pool: Pool, rater: Rater, items: QuerySet[Item], tally: str, rng: random.Random) -> Item | None:
    """A place on one of the `offerable` items. The caller is in a transaction, and creates the assignment in it.

    It is from the stratum that this rater has had least of, and one with the fewest raters so far: otherwise the last
    places would lie on a few items, where they need as many more raters.
    """
    lock(pool.pk)
    had = Counter(rater.assignments.filter(pool=pool).values_list("item__stratum", flat=True))
    strata = sorted(rng.sample(pool.strata, len(pool.strata)), key=lambda each: (had[each[0]] + 0.5) / each[1])
    for stratum, _size in strata:
        if not tally:
            if item := at_random(items.filter(stratum=stratum), rng):
                return item
            continue
        free = items.filter(stratum=stratum)
        fewest = free.order_by(tally).values_list(tally, flat=True).first()
        if fewest is not None and (item := at_random(free.filter(**{tally: fewest}), rng)):
            Item.objects.filter(pk=item.pk).update(**{tally: F(tally) + 1})
            return item
    return None


@transaction.atomic(savepoint=False)
def expire(pool: Pool, now: datetime) -> None:
    """End the leases that have run out."""
    overdue = pool.assignments.filter(status=Status.OPEN, lease_until__lte=now).exclude(tally="")
    if overdue.exists():
        lock(pool.pk)
        for assignment in overdue.select_for_update():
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
    assignment.refresh_from_db(fields=["status"])
    tally, change = assignment.tally, (status in HOLDING) - (assignment.status in HOLDING)
    if tally and change:
        item = Item.objects.filter(pk=assignment.item_id, **({f"{tally}__lt": assignment.places} if change > 0 else {}))
        if not item.update(**{tally: F(tally) + change}):
            return False
    assignment.status = status
    assignment.save(update_fields=["status"])
    return True


def hand_back(rater: Rater) -> None:
    """Return an excluded rater's items to their queues. Their answers stay."""
    for assignment in _locked(rater):
        if assignment.status in HOLDING:
            move(assignment, Status.RETURNED if assignment.status == Status.DONE else Status.EXPIRED)


def take_again(rater: Rater) -> int:
    """Let a reinstated rater's answers count again. Returns how many cannot, since others have taken their place."""
    return sum(not move(each, Status.DONE) for each in _locked(rater) if each.status == Status.RETURNED)


def _locked(rater: Rater) -> list[Assignment]:
    assignments = rater.assignments.filter(role=Assignment.Role.ITEM)
    for pool_id in sorted(set(assignments.values_list("pool", flat=True))):
        lock(pool_id)
    return list(assignments.order_by("pk"))
