"""Storing a pool, and redacting it."""

import hashlib
import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from agents import compiled
from annotations.items.drafts import Draft
from annotations.models import Item, Pool
from annotations.tables import fold

REDACTED = "▇▇▇"
_IMPERSONAL = ("agent", "agents", "agent_version", "target", "pilot")


def author_mark(identity: str) -> str:
    """A hash, so that a recruitment id is not copied."""
    return f"|{hashlib.sha256(fold(identity).encode()).hexdigest()[:20]}|"


def create_pool(group: str, key: str, drafts: Sequence[Draft], seed: int) -> Pool:
    rng = random.Random(seed)
    pool = Pool.objects.create(group=group, key=key, strata=sorted(Counter(draft.stratum for draft in drafts).items()))
    for start in range(0, len(drafts), 2_000):
        Item.objects.bulk_create(
            Item(
                pool=pool,
                kind=draft.kind,
                name=draft.name,
                content=draft.content,
                details=draft.details,
                stratum=draft.stratum,
                authors="".join(map(author_mark, draft.authors)),
                answer_key=draft.answer_key,
                feedback=draft.feedback,
                rank=rng.random(),
            )
            for draft in drafts[start : start + 2_000]
        )
    return pool


def lock(pool_id: int) -> None:
    """All of its group, in one order, so that two raters can never each hold the pool that the other needs."""
    if connection.features.has_select_for_update:  # SQLite's transaction has the one write lock already
        _lock_group(pool_id)


@compiled.Select
def _lock_group(pool_id: int) -> QuerySet[Pool, tuple[int]]:
    group = Pool.objects.filter(group__in=Pool.objects.filter(pk=pool_id).values("group"))
    return group.select_for_update(no_key=True).order_by("pk").values_list("pk")


@transaction.atomic
def withhold_those_of(identity: str) -> QuerySet[Item]:
    items = Item.objects.filter(pool__isnull=False, authors__contains=author_mark(identity))
    for pool_id in sorted(set(items.values_list("pool", flat=True))):
        lock(pool_id)
    items.update(withheld=True)
    return items


@transaction.atomic
def erase_those_of(identity: str) -> None:
    """Raters' scores and progress stay. What they wrote goes, since it may quote the item."""
    for item in withhold_those_of(identity):
        item.content, item.name = _changed(item.content, lambda _text: REDACTED), item.public_id
        item.details = {key: value for key, value in item.details.items() if key in _IMPERSONAL}
        item.authors = ""
        item.save(update_fields=["content", "name", "details", "authors"])
        item.assignments.update(skip_reason="")
        for form in item.forms.all():
            written = [name for name, question in form.questions.items() if question.choices() is None]
            form.judgments.filter(question__in=written).update(text=REDACTED)


def _changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: each if key == "speaker" else _changed(each, change) for key, each in value.items()}
    return [_changed(each, change) for each in value] if isinstance(value, list) else change(value)


def _without(item: Item, text: str) -> Any:
    return _changed(item.content, lambda each: re.sub(re.escape(text), REDACTED, each, flags=re.IGNORECASE))


def containing(items: QuerySet[Item], text: str) -> list[int]:
    """In Python, since a database would search the JSON's escapes and keys."""
    return [item.pk for item in items.only("content").iterator() if _without(item, text) != item.content]


@transaction.atomic
def redact(pool: Pool, text: str) -> tuple[int, int]:
    """How many items lost `text`, and how many were withheld instead, since what a rater has seen cannot change."""
    lock(pool.pk)
    seen = set(pool.assignments.filter(tally="taken").values_list("item", flat=True))
    found = containing(pool.items.all(), text)
    for pk in found:
        item = pool.items.filter(pk=pk)
        item.update(**({"withheld": True} if pk in seen else {"content": _without(item.get(), text)}))
    return len(set(found) - seen), len(set(found) & seen)
