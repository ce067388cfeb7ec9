"""Storing a pool."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.lib import sql
from agents.lib.refusals import Conflict
from agents.lib.text import fold_name
from annotations.items.blackout import Search, blacked_out
from annotations.items.drafts import Draft, texts_in
from annotations.models import ErasedAuthor, Hold, Item, Pool, Rater

LOT = 250
LOT_CHARACTERS = 2_000_000


def author_mark(identity: str) -> str:
    """A hash, so that a recruitment id is not copied."""
    return f"|{hashlib.sha256(fold_name(identity).encode()).hexdigest()[:20]}|"


def add_items(pool: Pool, drafts: Sequence[Draft], seed: int, hidden: Sequence[Search] = ()) -> None:
    """A few at a time, each lot in a transaction of its own, so that nobody else waits for long.

    Those of an erased author are left out, and those of an excluded one withheld. If the pool has a sample, nobody
    gets them until it is drawn again.
    """
    rng, draw = random.Random(seed), pool.items.aggregate(last=Max("draw", default=0))["last"] + 1
    excluded = set(map(author_mark, Rater.objects.exclude(excluded_for="").values_list("public_id", flat=True)))
    for lot in _lots(without_erased(drafts)):
        items = [_item(pool, draft, draw, rng.random(), hidden) for draft in lot]
        holds = [
            Hold(item=item, cause=Hold.Cause.AUTHOR, key=mark)
            for item, draft in zip(items, lot, strict=True)
            for mark in excluded.intersection(map(author_mark, draft.authors))
        ]
        for hold in holds:
            hold.item.withheld = True
        with transaction.atomic():
            lock(pool.pk)
            if [list(each) for each in pool.strata] != Pool.objects.get(pk=pool.pk).strata:
                raise Conflict("busy", _("Someone else is adding items just now. Please try again in a moment."))
            Item.objects.bulk_create(items)
            Hold.objects.bulk_create(holds)
            pool.strata = sorted((Counter(dict(pool.strata)) + Counter(item.stratum for item in items)).items())
            pool.grown_at = timezone.now()
            pool.save(update_fields=["strata", "grown_at"])


def without_erased(drafts: Sequence[Draft]) -> list[Draft]:
    erased = set(ErasedAuthor.objects.values_list("mark", flat=True))
    return [draft for draft in drafts if not erased or erased.isdisjoint(map(author_mark, draft.authors))]


def _lots(drafts: Sequence[Draft]) -> Iterator[list[Draft]]:
    lot, characters = [], 0
    for draft in drafts:
        lot.append(draft)
        characters += sum(map(len, texts_in(draft.content)))
        if len(lot) == LOT or characters >= LOT_CHARACTERS:
            yield lot
            lot, characters = [], 0
    if lot:
        yield lot


def _item(pool: Pool, draft: Draft, draw: int, rank: float, hidden: Sequence[Search]) -> Item:
    content = blacked_out(draft.content, hidden) if hidden else draft.content
    return Item(
        pool=pool,
        kind=draft.kind,
        name=draft.name,
        content=content,
        original=None if content == draft.content else draft.content,
        details=draft.details,
        stratum=draft.stratum,
        authors="".join(map(author_mark, draft.authors)),
        answer_key=draft.answer_key,
        feedback=draft.feedback,
        rank=rank,
        draw=draw,
        sampled=pool.sample_size is None,
    )


def discard(pool: Pool) -> None:
    """A pool that no study has taken, in short transactions too."""
    while keys := list(pool.items.values_list("pk", flat=True)[:LOT]):
        Item.objects.filter(pk__in=keys).delete()
    pool.delete()


def lock(pool_id: int) -> None:
    """All of its group, in one order, so that two raters can never each hold the pool that the other needs."""
    sql.take_lock(_lock_group, pool_id)


def lock_all(*rows: QuerySet[Any]) -> None:
    """The pools of these items or assignments, with their groups, in the same order as `lock` takes them."""
    groups = {group for each in rows for group in each.values_list("pool__group", flat=True).distinct()}
    list(Pool.objects.filter(group__in=groups).select_for_update(no_key=True).order_by("pk").values_list("pk"))


@sql.Select
def _lock_group(pool_id: int) -> QuerySet[Pool, tuple[int]]:
    group = Pool.objects.filter(group__in=Pool.objects.filter(pk=pool_id).values("group"))
    return group.select_for_update(no_key=True).order_by("pk").values_list("pk")
