"""Starting and copying memories. Whatever needs a model, or has to wait its turn, becomes a job for a worker."""

import hashlib
import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet

from agents.lib import sql
from agents.lib.ids import public_id
from agents.memory.log import Change
from agents.memory_log import store
from agents.models import AgentSet, AgentVersion, Conversation, Memory, MemoryJob, Reply
from agents.prompts.wording import Lines
from agents.queue import wake_worker
from agents.work import Queue

Kind = MemoryJob.Kind


def new_memory(
    version: AgentVersion,
    persona: Sequence[str],
    dialogues: Sequence[Lines] = (),
    *,
    queue: str = Queue.PEOPLE,
    lane: str | None = None,
) -> Memory:
    """A memory with a persona, which has been through the agent's warm-up and then heard `dialogues`."""
    fields: dict[str, Any] = {"queue": queue, "lane": lane or public_id(), "episodes": len(dialogues)}
    if not dialogues and not version.config.warm_up:
        return _with_persona(Memory.objects.create(**fields), persona)
    preparation = _preparation(version, persona, dialogues)
    memory = Memory.objects.create(prepared_from=preparation.memory, **fields)
    add_job(memory, version, Kind.COPY, source=preparation.memory, after=preparation)
    return memory


def _with_persona(memory: Memory, persona: Sequence[str]) -> Memory:
    store.append(memory, [Change("add", "agent", fact) for fact in persona], after=0)
    return memory


def prepare_ahead(version: AgentVersion, persona: Sequence[str], dialogues: Sequence[Lines] = ()) -> None:
    """So that nobody has to wait when `new_memory` is called with the same."""
    if dialogues or version.config.warm_up:
        _preparation(version, persona, dialogues)


def cancel_preparations(agent_set: AgentSet) -> None:
    """Those that have not begun and that nobody waits for. One that is needed after all is made again."""
    awaited = MemoryJob.objects.filter(version__agent__agent_set=agent_set, after__isnull=False).values("after")
    jobs = MemoryJob.objects.filter(version__agent__agent_set=agent_set, kind=Kind.PREPARE, attempt=0)
    Memory.objects.filter(jobs__in=jobs.exclude(pk__in=awaited)).delete()


@transaction.atomic
def _preparation(version: AgentVersion, persona: Sequence[str], dialogues: Sequence[Lines]) -> MemoryJob:
    """The job that builds this memory, once, for everyone who starts from it to copy."""
    recipe = hashlib.sha256(json.dumps([version.pk, persona, dialogues]).encode()).hexdigest()
    memory, is_new = Memory.objects.get_or_create(recipe=recipe)
    if is_new:
        add_job(_with_persona(memory, persona), version, Kind.PREPARE, dialogues=list(dialogues), ahead_of_need=True)
    return memory.jobs.get()


def copy_memory(original: Memory, version: AgentVersion) -> Memory:
    """A memory that starts out the same, and whose changes leave the original alone."""
    end_conversations(original)
    original.refresh_from_db()
    memory = Memory.objects.create(queue=original.queue, lane=original.lane, episodes=original.episodes)
    add_job(memory, version, Kind.COPY, source=original)
    return memory


def decoy_memory(original: Memory, version: AgentVersion, persona: Sequence[str], *, hears: bool) -> Memory:
    """With `hears`, it has heard the participant's side of the original's conversations."""
    memory = new_memory(version, persona, queue=original.queue, lane=original.lane)
    if hears:
        original.refresh_from_db()
        memory.episodes = original.episodes
        memory.save(update_fields=["episodes"])
        add_job(memory, version, Kind.OVERHEAR, source=original)
    return memory


@transaction.atomic
def end_conversations(memory: Memory) -> None:
    """Have every conversation so far reviewed, also one that was left unfinished."""
    store.lock(memory)
    for conversation in memory.conversations.filter(ended=False).order_by("episode"):
        _end(conversation)


def after_reply(conversation: Conversation, turn: int) -> None:
    """Add the jobs that a stored reply calls for. The caller holds the memory's lock."""
    method, is_last = conversation.version.config.memory, turn == conversation.turns
    if method.overrides("hear") and (conversation.learns or not is_last):
        turns = {"first_turn": 0, "last_turn": turn}
        add_job(conversation.memory, conversation.version, Kind.LEARN, conversation=conversation, **turns)
    if _has_ended.get(conversation.pk)[0]:
        _review(conversation, turn, turn)  # its session closed while this reply was being made
    elif is_last:
        _end(conversation)


@sql.Select
def _has_ended(conversation: int) -> QuerySet[Conversation, tuple[bool]]:
    return Conversation.objects.filter(pk=conversation).values_list("ended")


def _end(conversation: Conversation) -> None:
    Conversation.objects.filter(pk=conversation.pk).update(ended=True)
    answered = conversation.messages.filter(reply__status=Reply.Status.DONE)
    if (last_turn := answered.aggregate(last=Max("turn"))["last"]) is not None:
        _review(conversation, 0, last_turn)


def _review(conversation: Conversation, first_turn: int, last_turn: int) -> None:
    if conversation.learns and conversation.version.config.memory.overrides("review"):
        turns = {"first_turn": first_turn, "last_turn": last_turn}
        add_job(conversation.memory, conversation.version, Kind.REVIEW, conversation=conversation, **turns)


def add_job(memory: Memory, version: AgentVersion, kind: str, **fields: Any) -> None:
    is_awaited = Reply.objects.filter(lane=memory.lane, status=Reply.Status.PENDING).exists()
    memory.jobs.create(version=version, kind=kind, queue=memory.queue, lane=memory.lane, urgent=is_awaited, **fields)
    transaction.on_commit(partial(wake_worker, memory.queue))
