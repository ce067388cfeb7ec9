"""Making one reply, from a claimed row to its stored text."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from agents import languages, queue
from agents.backends.base import Generation
from agents.chat import pace
from agents.dialogue import Dialogue, Utterance
from agents.jobs import personas, served
from agents.jobs.drafts import Draft
from agents.jobs.failures import record_failure
from agents.lib import seeds, sql
from agents.lib.db_threads import uses_database
from agents.lib.text import storable
from agents.memory.base import Recall
from agents.memory.working import WorkingMemory
from agents.memory_log import lifecycle, store
from agents.models import Reply
from agents.prompts.deltas import Base, Chains, Given
from agents.prompts.reply import Prompt
from agents.turn import calls, responding, tells

MAX_REPLY_LENGTH = 30_000
_WHY_NO_TEXT = {
    "length": "The model reached its limit of tokens before it said anything.",
    "content_filter": "The provider's content filter stopped this reply.",
    "refusal": "The model refused to answer, and gave no text.",
}


def make_reply(reply: Reply) -> None:
    """Generate outside any transaction, then store the text and the memory's changes together."""
    memory, earlier, unanswered = _read(reply)
    seed = seeds.derive(reply.message.conversation.seed, "reply", reply.message.turn, reply.attempt)
    with calls.counted() as usage:
        try:
            if reply.is_scripted:
                generation = _recite(reply, memory)
            else:
                generation = _generate(reply, memory, earlier + unanswered, len(unanswered), seed)
            if len(generation.text) > MAX_REPLY_LENGTH:
                raise ValueError(f"The reply is longer than {MAX_REPLY_LENGTH:,} characters.")
        except Exception as error:
            # A backend runs other people's code, so anything can come out of it.
            record_failure(reply, error, usage)
        else:
            reply.progressed_at = timezone.now()
            _conclude(reply, generation, memory, seed, usage)


def _generate(reply: Reply, memory: WorkingMemory, dialogue: Dialogue, new: int, seed: int) -> Generation:
    conversation = reply.message.conversation
    config = conversation.version.running_config
    agent_is_first = not dialogue or dialogue[0].speaker == "agent"
    cue = Utterance("participant", languages.about(config.language).cue, reply.message_id)
    personas.read_alike(conversation)
    return responding.respond(
        config,
        memory,
        dialogue,
        seed,
        new=new,
        on_text=Draft(reply),
        stream=conversation.stream,
        gap=conversation.gap,
        conversation=str(conversation.pk),
        variables=conversation.variables,
        cue=cue if agent_is_first else None,
    )


def _recite(reply: Reply, memory: WorkingMemory) -> Generation:
    """A fixed opening needs no model, but the agent remembers having said it."""
    conversation = reply.message.conversation
    text = conversation.opening
    memory.record("hear", "agent", text, Utterance("agent", text, reply.message_id))
    return Generation(text, prompt="", revision="", given=Prompt(conversation.version.config.wording, Recall(), ()))


@uses_database
def _read(reply: Reply) -> tuple[WorkingMemory, Dialogue, Dialogue]:
    conversation = reply.message.conversation
    config = conversation.version.running_config
    memory = store.open_memory(conversation.memory, config, conversation.episode, urgent=True)
    answered, unanswered = store.exchanges(conversation, reply.message.turn)
    return memory, sum(answered.values(), ()), unanswered


@uses_database
def _conclude(reply: Reply, generation: Generation, memory: WorkingMemory, seed: int, usage: calls.Usage) -> None:
    how = _how_it_was_made(generation, seed) | _what_it_was_given(reply, generation) | queue.spending(reply, usage)
    # What a filter has stopped is not shown, not even the part that it let through first.
    if generation.text and generation.finish_reason != "content_filter":
        try:
            _store(reply, generation, memory, usage, how)
            reply.status = Reply.Status.DONE
        except store.Overtaken:
            queue.write(reply, **queue.spending(reply, usage))
            queue.release(reply)
    elif generation.finish_reason == "stop":
        queue.write(reply, **how)
        queue.put_back(queue.held(reply), "The model's reply was empty.")
    else:
        queue.write(reply, **how)
        queue.fail(queue.held(reply), _WHY_NO_TEXT[generation.finish_reason])


def _how_it_was_made(generation: Generation, seed: int) -> dict[str, Any]:
    return {
        "seed": seed,
        "model_revision": storable(generation.revision),
        "served_model": storable(generation.served_model),
        "prompt_cut": generation.prompt_cut,
        "sent": dict(generation.sent),
        "finish_reason": generation.finish_reason,
        "reasoning": generation.reasoning,
    }


def _what_it_was_given(reply: Reply, generation: Generation) -> dict[str, Any]:
    """Its base is its memory's latest reply or, in a new copy of a memory, its lane's."""
    assert generation.given
    facts = generation.given.recall.chosen(), generation.given.dropped_facts
    given = Given(storable(generation.prompt), *([storable(fact) for fact in each] for each in facts))
    # Only one that is done will do, since another attempt rewrites the delta of any other.
    rows = _in_lane(reply.lane)
    done = {pk: memory for pk, status, memory, _base, _delta in rows if status == Reply.Status.DONE}
    own = [pk for pk, memory in done.items() if memory == reply.message.conversation.memory_id]
    base = max(own or done, default=None)
    before = Chains({pk: (on, delta) for pk, _status, _memory, on, delta in rows}).at(base) if base else Base()
    return {"base": base, "delta": before.delta_to(given)}


@sql.Select
def _in_lane(lane: str) -> QuerySet[Reply, tuple[int, str, int, int | None, str]]:
    return Reply.objects.filter(lane=lane).values_list("pk", "status", "message__conversation__memory", "base", "delta")


@transaction.atomic
def _store(reply: Reply, generation: Generation, memory: WorkingMemory, usage: calls.Usage, how: dict) -> None:
    message, given, now = reply.message, generation.given, timezone.now()
    conversation = message.conversation
    version = conversation.version
    assert given
    # A decoy is often named after its persona, so the name that would give it away is its target's.
    name = (version.agent.decoy_of or version.agent).name
    stored = queue.write(
        reply,
        **how,
        status=Reply.Status.DONE,
        text=generation.text,
        finished_at=now,
        error=storable(generation.setback[:2000]) or reply.error,
        has_dropped_facts=bool(given.dropped_facts),
        memory_size=max(index for index, change in enumerate(memory.log) if change.operation == "hear"),
        dropped_turns=given.dropped_turns,
        flags="|".join(tells.flags(generation.text, name, version.config)),
    )
    if not stored:
        return
    store.save_memory(conversation.memory, memory)
    lifecycle.after_reply(conversation, message.turn)
    # Last, since both can lock the agent, which all of its replies share.
    if (actual := served.version_of_reply(conversation, usage.served)) != version:
        Reply.objects.filter(pk=reply.pk).update(served_version=actual)
    if not (generation.setback or reply.error or reply.is_scripted):
        pace.note(reply, reply.progressed_at or now)
