"""Reading and writing a memory's log. It only grows, so its first `reply.memory_size` entries are the memory then."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from agents.config import AgentConfig
from agents.dialogue import Dialogue, Speaker, Utterance
from agents.lib import sql
from agents.lib.db_threads import uses_database
from agents.lib.text import storable
from agents.memory import log
from agents.memory.log import Change, Operation
from agents.memory.working import WorkingMemory
from agents.models import Computed, Conversation, Memory, MemoryChange, Message, Reply
from agents.turn.toolkit import Toolkit


class Overtaken(Exception):
    """The log has grown since it was read."""


def to_change(row: MemoryChange) -> Change:
    source = (
        Utterance(cast(Speaker, row.source_speaker), row.source_text, row.source_id) if row.source_speaker else None
    )
    operation, owner = cast(Operation, row.operation), cast(Speaker, row.owner)
    return Change(operation, owner, row.text, row.episode, tuple(row.targets), row.reason, source, row.day)


@uses_database
def read_log(memory_id: int, size: int | None = None) -> list[Change]:
    return [to_change(row) for row in _changes(memory_id)[:size]]


@sql.Select
def _changes(memory: int) -> QuerySet[MemoryChange]:
    return MemoryChange.objects.filter(memory=memory).order_by("position")


def read_persona(memory_id: int) -> tuple[str, ...]:
    return log.persona([to_change(row) for row in _before_any_chat(memory_id)])


@sql.Select
def _before_any_chat(memory: int) -> QuerySet[MemoryChange]:
    return _changes.plain(memory).filter(episode=0)


def open_memory(
    memory: Memory, config: AgentConfig, episode: int, *, urgent: bool, on_use: Callable[[], None] = lambda: None
) -> WorkingMemory:
    models = Toolkit(config, StoredCache(memory), urgent=urgent, on_use=on_use)
    return WorkingMemory(read_log(memory.pk), models, config.language, episode, timezone.now().date().isoformat())


def lock(memory: Memory) -> Memory:
    """A fresh copy. Take this before writing to any of its conversations."""
    return _locked.get(memory.pk)


@sql.Select
def _locked(memory: int) -> QuerySet[Memory]:
    return Memory.objects.select_for_update(no_key=True).filter(pk=memory)


@sql.Select
def _last_position(memory: int) -> QuerySet[MemoryChange, tuple[int]]:
    return MemoryChange.objects.filter(memory=memory).order_by("-position").values_list("position")[:1]


@transaction.atomic(savepoint=False)
def append(memory: Memory, changes: Sequence[Change], after: int) -> None:
    """Add `changes`, which were made from the first `after` entries."""
    lock(memory)
    if (_last_position.first(memory.pk) or (-1,)) != (after - 1,):
        raise Overtaken
    for position, change in enumerate(changes, start=after):
        row = MemoryChange(
            memory=memory,
            position=position,
            operation=change.operation,
            owner=change.owner,
            text=storable(change.text),
            episode=change.episode,
            targets=list(change.targets),
            reason=storable(change.reason),
            source_id=change.source.ref if change.source else None,
            source_speaker=change.source.speaker if change.source else "",
            source_text=storable(change.source.text) if change.source else "",
            day=change.day,
        )
        sql.insert(row)


def save_memory(memory: Memory, working: WorkingMemory) -> None:
    append(memory, working.new_changes, after=len(working.log) - len(working.new_changes))


@uses_database
def exchanges(conversation: Conversation, up_to: int) -> tuple[dict[int, Dialogue], Dialogue]:
    """By turn, each reply after the messages that it answers; and the messages since the last reply.

    A reply answers several messages if the replies to all but the last of them failed, and none if it opens the chat.
    """
    answered: dict[int, Dialogue] = {}
    said: Dialogue = ()
    for pk, turn, text, status, withheld, answer in _messages(conversation.pk, up_to):
        if turn:
            said += (Utterance("participant", text, pk),)
        if status == Reply.Status.DONE and not withheld:
            answered[turn], said = (*said, Utterance("agent", answer, pk)), ()
    return answered, said


@sql.Select
def _messages(conversation: int, up_to: int) -> QuerySet[Message, Any]:
    messages = Message.objects.filter(conversation=conversation, dropped=False, turn__lte=up_to)
    return messages.order_by("pk").values_list("pk", "turn", "text", "reply__status", "reply__withheld", "reply__text")


class StoredCache:
    """Models' outputs, seen only within one lane and by the copies of a prepared memory: never across participants."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory

    @uses_database
    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        lane = Memory.objects.filter(lane=self.memory.lane)
        rows = Computed.objects.filter(Q(memory__in=lane) | Q(memory__in=lane.values("prepared_from")))
        chunks = (rows.filter(key__in=keys[start : start + 500]) for start in range(0, len(keys), 500))
        return {key: bytes(value) for chunk in chunks for key, value in chunk.values_list("key", "value")}

    @uses_database
    def put(self, values: Mapping[str, bytes]) -> None:
        rows = [Computed(memory=self.memory, key=key, value=value) for key, value in values.items()]
        Computed.objects.bulk_create(rows, ignore_conflicts=True)
