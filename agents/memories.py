"""Storing memories. A log only grows, so its first `reply.memory_size` entries are the memory at that reply."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import cast

from django.db import transaction

from agents.dialogue import Speaker
from agents.memory.base import Change, Operation
from agents.models import Memory, MemoryChange, Message


def new_memory(persona: Sequence[str]) -> Memory:
    memory = Memory.objects.create()
    append(memory.pk, [Change("add", "agent", fact) for fact in persona])
    return memory


def copy_memory(original: Memory) -> Memory:
    """A memory that starts out the same, and whose changes leave the original alone."""
    return _copy(original, Memory.objects.create(), original.changes.all())


def decoy_memory(original: Memory, persona: Sequence[str]) -> Memory:
    """A memory with a persona of its own, which has heard the participant's side of the original's history."""
    return _copy(original, new_memory(persona), original.changes.filter(owner="participant"))


def _copy(original: Memory, copy: Memory, changes: Iterable[MemoryChange]) -> Memory:
    original.refresh_from_db()
    copy.copy_of, copy.episodes = original, original.episodes
    copy.save()
    rows = sorted(changes, key=lambda change: change.position)
    for position, row in enumerate(rows, start=copy.changes.count()):
        row.pk, row.memory, row.position = None, copy, position
    MemoryChange.objects.bulk_create(rows)
    return copy


def read_log(memory_id: int, size: int | None = None) -> list[Change]:
    rows = MemoryChange.objects.filter(memory=memory_id).order_by("position")[:size]
    return [Change(cast(Operation, r.operation), cast(Speaker, r.owner), r.text, r.episode) for r in rows]


@transaction.atomic
def append(memory_id: int, changes: Sequence[Change], source: Message | None = None) -> None:
    memory = Memory.objects.select_for_update().get(pk=memory_id)
    MemoryChange.objects.bulk_create(
        MemoryChange(memory=memory, position=position, source=source, **asdict(change))
        for position, change in enumerate(changes, start=memory.changes.count())
    )
