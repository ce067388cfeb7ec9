"""How long the slowest agent of a set has lately taken, so that the delay of all of them can hide it."""

import math
from datetime import datetime, timedelta

from django.db.models import QuerySet

from agents.lib import sql
from agents.models import Agent, Conversation, Reply
from agents.queue import LEASE

RECENT = 20  # replies of each agent
SHARE = 0.9  # of them that the delay covers
LONGEST = 60.0  # seconds
WARM = timedelta(minutes=5)  # for which a model that has replied is taken to stay loaded
SPREAD = 1.05  # the longest delay, as a multiple of the slowest agent's time


def delays(conversation: Conversation) -> tuple[timedelta, timedelta]:
    """The shortest and the longest. They are the same for every agent of the set."""
    shortest, longest = conversation.shortest_delay, conversation.longest_delay
    if not conversation.keeps_pace:
        return shortest, longest
    usual = [_usual(sorted(times)) for (times,) in _times(conversation.version_id) if times]
    slowest = timedelta(seconds=min(max(usual, default=0), LONGEST))
    return max(shortest, slowest), max(longest, SPREAD * slowest)


def _usual(ordered: list[float]) -> float:
    """Among three or more, never the one slowest, which may have had to wait for its model to load."""
    covered = math.ceil(SHARE * len(ordered))
    return ordered[min(covered, max(2, len(ordered) - 1)) - 1]


@sql.Select
def _times(version: int) -> QuerySet[Agent, tuple[list[float]]]:
    return Agent.objects.filter(agent_set__agents__versions=version).values_list("recent_seconds")


def note(reply: Reply, answered_at: datetime) -> None:
    """Inside a transaction, for a reply that went smoothly. An outage or a cold start must not slow everyone down."""
    was_left_waiting = (reply.started_at or answered_at) - reply.requested_at > LEASE
    if was_left_waiting or _may_be_cold(reply):
        return
    seconds = round((answered_at - reply.requested_at).total_seconds(), 2)
    # If another reply is at it just now, that one's time will do, and this one need not wait in line.
    if agent := _unless_locked.first(reply.message.conversation.version.agent_id):
        agent.recent_seconds = [*agent.recent_seconds, seconds][-RECENT:]
        sql.save(agent, "recent_seconds")


def _may_be_cold(reply: Reply) -> bool:
    """A trial or a script may be the first to use a model, which is loaded beforehand only for participants."""
    conversation = reply.message.conversation
    if reply.message.turn > 1 or conversation.keeps_pace:
        return False
    earlier = Reply.objects.filter(message__conversation__version=conversation.version_id, status=Reply.Status.DONE)
    lately = (reply.requested_at - WARM, reply.requested_at)
    return not earlier.filter(finished_at__range=lately).exclude(pk=reply.pk).exists()


@sql.Select
def _unless_locked(agent: int) -> QuerySet[Agent]:
    return Agent.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=agent).only("recent_seconds")
