"""What a person can do in a conversation. Whatever they do in one of a group, they do in all."""

import random
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agents import queue
from agents.chat import pace
from agents.chat.standing import Turn, last_turn, standing
from agents.dialogue import MAX_MESSAGE_LENGTH
from agents.lib import seeds, sql
from agents.lib.ids import public_id
from agents.lib.refusals import Conflict, Invalid, check_text
from agents.lib.signs import UNKNOWN, Signs
from agents.lib.text import count_words
from agents.memory_log import lifecycle, store
from agents.models import AgentVersion, Conversation, Memory, Message, Reply
from agents.queue import wake_worker
from agents.work import ATTEMPTS

MAX_KEY_LENGTH = 200


@transaction.atomic
def start_conversation(version: AgentVersion, memory: Memory, **settings: Any) -> Conversation:
    lifecycle.end_conversations(memory)
    memory = store.lock(memory)
    memory.episodes += 1
    memory.save(update_fields=["episodes"])
    return Conversation.objects.create(version=version, memory=memory, episode=memory.episodes, **settings)


@transaction.atomic
def request_opening(conversation: Conversation) -> None:
    """Have the agent speak first in a new conversation. That is made, delayed and retried like any reply."""
    now = timezone.now()
    cue = sql.insert(Message(conversation=conversation, turn=0, text="", key=public_id(), sent_at=now))
    _request([Reply(message=cue)], now)


def find_message(conversation: Conversation, key: str) -> Message | None:
    check_text(key, MAX_KEY_LENGTH)
    return _by_key.first(conversation.pk, key)


@sql.Select
def _by_key(conversation: int, key: str) -> QuerySet[Message]:
    return Message.objects.filter(conversation=conversation, key=key)


@transaction.atomic
def send_message(conversation: Conversation, text: str, key: str, signs: Signs = UNKNOWN) -> Message:
    """As `add_message`, but a key that was used before gives the same message again."""
    _lock_group(conversation)
    return find_message(conversation, key) or add_message(conversation, text, key, signs)


def add_message(conversation: Conversation, text: str, key: str, signs: Signs = UNKNOWN) -> Message:
    """In a transaction, store a message with its pending reply. A worker is woken once both are committed.

    After a failed reply, a new message takes over its turn, and the agent gets both.
    """
    check_text(text, MAX_MESSAGE_LENGTH)
    if not text.strip():
        raise Invalid("empty_message", _("Please write a message."))
    group = _lock_group(conversation)
    last, now = last_turn(conversation), timezone.now()
    stands = standing(conversation, last, now)
    if stands.replying:
        raise Conflict("replying", _("Please wait for the reply."))
    if not stands.turns_left:
        raise Conflict("no_turns_left", _("This chat is over."))
    if count_words(text) < conversation.min_words:
        raise Invalid("too_short", _("Please write a little more."))
    turn, tries = conversation.turns - stands.turns_left + 1, 1
    if last and last.failures:
        _pass_over(last, is_same_turn=last.number == turn)
        tries += last.failures[0].tries if last.number == turn else 0
    _run_clock(conversation, last if stands.failed else None, now)
    said = {"turn": turn, "text": text, "key": key, "sent_at": now, **asdict(signs)}
    messages = [sql.insert(Message(conversation=each, **said)) for each in group]
    _request([Reply(message=message, tries=tries) for message in messages], now)
    return messages[group.index(conversation)]


def _pass_over(last: Turn, *, is_same_turn: bool) -> None:
    """Leave a message unanswered, also where another of the group had a reply to it."""
    # A message that a filter has stopped would stop every later reply too.
    blocking = (Reply.FinishReason.FILTERED, Reply.FinishReason.REFUSED)
    is_blocked = any(reply.finish_reason in blocking for reply in last.failures)
    messages = [reply.message_id for reply in last.replies]
    Message.objects.filter(pk__in=messages).update(superseded=is_same_turn, dropped=is_blocked)
    Reply.objects.filter(message__in=messages, status=Reply.Status.DONE).update(withheld=True)


@transaction.atomic
def retry_reply(conversation: Conversation) -> None:
    """Ask again for the reply that failed. Asking while that is under way does nothing."""
    _lock_group(conversation)
    last, now = last_turn(conversation), timezone.now()
    stands = standing(conversation, last, now)
    if stands.replying:
        return
    if stands.gave_up:
        raise Conflict("nothing_to_retry", _("No reply could be made to this message. You can go on."))
    if not (last and stands.failed):
        raise Conflict("nothing_to_retry", _("No reply has failed."))
    if last.number:
        _run_clock(conversation, last, now)
    replies = list(Reply.objects.filter(pk__in=[reply.pk for reply in last.failures]).order_by("pk"))
    for reply in replies:
        reply.tries, reply.finish_reason = reply.tries + 1, ""
    _request(replies, now)


def _run_clock(conversation: Conversation, failed: Turn | None, now: datetime) -> None:
    """Start it, or give back the time since a reply that has failed was asked for."""
    if conversation.most_time is None:
        return
    group = Conversation.objects.filter(group=conversation.group)
    if conversation.clock_from is None:
        group.update(clock_from=now)
    elif failed:
        group.update(clock_from=F("clock_from") + (now - failed.requested_at))


@transaction.atomic
def close(conversation: Conversation) -> None:
    """End this one conversation, which the caller has found that the participant can finish."""
    if not conversation.ended:
        lifecycle.end_conversations(conversation.memory)
        conversation.ended = True
    now = timezone.now()
    if standing(conversation, last_turn(conversation), now).turns_left:
        conversation.closed_at = now
        conversation.save(update_fields=["closed_at"])


def _lock_group(conversation: Conversation) -> list[Conversation]:
    locked = [pk for (pk,) in _members(conversation.group)]
    if len(locked) == 1:
        return [conversation]
    return list(Conversation.objects.filter(pk__in=locked).select_related("memory").order_by("pk"))


@sql.Select
def _members(group: str) -> QuerySet[Conversation, tuple[int]]:
    return Conversation.objects.select_for_update(no_key=True).filter(group=group).order_by("pk").values_list("pk")


def _request(replies: Sequence[Reply], now: datetime) -> None:
    # The delay is drawn before any text exists, from nothing that differs between agents.
    message = replies[0].message
    share = random.Random(seeds.derive(message.conversation.seed, "delay", message.turn)).random()
    shortest, longest = pace.delays(message.conversation)
    delay = shortest + share * (longest - shortest)
    for reply in replies:
        memory = reply.message.conversation.memory
        reply.status, reply.attempts_left = Reply.Status.PENDING, ATTEMPTS
        reply.requested_at, reply.due_at, reply.finished_at = now, now + delay, None
        reply.queue, reply.lane = memory.queue, memory.lane
        if reply.pk:
            reply.save()
        else:
            sql.insert(reply)
        queue.hurry(reply)
    transaction.on_commit(partial(wake_worker, replies[0].queue))
