"""How a conversation stands: whose turn it is, how much of it is left, and whether it may end.

All conversations of a group stand alike, so nothing here can tell which of their agents is slow or has failed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet

from agents.lib import sql
from agents.models import MAX_GROUP, Conversation, Reply

PATIENCE = timedelta(seconds=10)
GROUP_TRIES = 2  # after which a group may be left early, since the next one may have agents that work


@dataclass(frozen=True)
class Turn:
    """The replies to one message, one for each conversation of a group. They are shown together, or not at all."""

    replies: Sequence[Reply]

    @property
    def number(self) -> int:
        return self.replies[0].message.turn

    @property
    def failures(self) -> list[Reply]:
        return [reply for reply in self.replies if reply.status == Reply.Status.FAILED]

    @property
    def keeps_turn(self) -> bool:
        return any(reply.keeps_turn for reply in self.replies)

    @property
    def is_stuck(self) -> bool:
        return len(self.replies) > 1 and any(reply.tries >= GROUP_TRIES for reply in self.failures)

    @property
    def requested_at(self) -> datetime:
        return max(reply.requested_at for reply in self.replies)

    @property
    def due_at(self) -> datetime:
        return max(reply.due_at for reply in self.replies)

    @property
    def shown_at(self) -> datetime | None:
        times = [reply.shown_at for reply in self.replies if reply.shown_at]
        return max(times) if len(times) == len(self.replies) else None

    def is_settled(self, now: datetime) -> bool:
        return all(reply.is_settled(now) for reply in self.replies)

    def is_shown(self, now: datetime) -> bool:
        return all(reply.is_shown(now) for reply in self.replies)


def turns_of(replies: Sequence[Reply]) -> list[Turn]:
    """Of one group, in the order of `replies`."""
    by_key: dict[str, list[Reply]] = {}
    for reply in replies:
        by_key.setdefault(reply.message.key, []).append(reply)
    return [Turn(each) for each in by_key.values()]


def last_turn(conversation: Conversation) -> Turn | None:
    return next(iter(turns_of(_latest_replies(conversation.group))), None)


@sql.Select
def _latest_replies(group: str) -> QuerySet[Reply]:
    replies = Reply.objects.filter(message__conversation__group=group).select_related("message")
    said = (f"message__{name}" for name in ("conversation", "turn", "key"))
    return replies.only(*Reply.TIMING, "requested_at", "tries", "finish_reason", *said).order_by("-message_id")[
        :MAX_GROUP
    ]


@dataclass(frozen=True)
class Standing:
    turns: int
    turns_left: int  # to the most; none once the time is up or the participant has ended it
    turns_needed: int  # to the least
    time_left: timedelta | None  # to the most
    time_needed: timedelta  # to the least
    clock_runs: bool
    can_finish_at: datetime | None  # this and the next are if the clock runs from now on
    ends_at: datetime | None
    finishable_since: datetime | None
    replying: bool
    slow: bool
    failed: bool  # and it can be tried again
    gave_up: bool  # the last reply failed too often, so its turn is spent

    @property
    def finished(self) -> bool:
        return not self.turns_left and not self.replying

    @property
    def is_time_up(self) -> bool:
        return self.time_left == timedelta()

    @property
    def can_finish(self) -> bool:
        return self.finishable_since is not None


def standing(conversation: Conversation, last: Turn | None, now: datetime) -> Standing:
    """It is over at either most, and may be ended at both leasts. A reply on its way is waited for in any case."""
    replying = bool(last and not last.is_settled(now))
    failed = bool(last and not replying and last.keeps_turn and not conversation.closed_at)
    used = max(0, last.number - failed) if last else 0
    # Waiting for a reply that then fails costs no time either.
    clock_stands_at = last.requested_at if last and failed else conversation.closed_at or now
    spent = clock_stands_at - conversation.clock_from if conversation.clock_from else timedelta()
    most = conversation.most_time
    time_left = None if most is None else max(most - spent, timedelta())
    is_over = bool(conversation.closed_at) or time_left == timedelta() or used >= conversation.turns
    is_excused = is_over or bool(last and not replying and last.is_stuck)
    turns_needed = 0 if is_excused else max(0, (conversation.least_turns or conversation.turns) - used)
    time_needed = timedelta() if is_excused else max(conversation.least_time - spent, timedelta())
    can_finish = not (replying or turns_needed or time_needed)
    return Standing(
        turns=conversation.turns,
        turns_left=0 if is_over else conversation.turns - used,
        turns_needed=turns_needed,
        time_left=time_left,
        time_needed=time_needed,
        clock_runs=bool(time_left and conversation.clock_from and not failed and not is_over),
        can_finish_at=now + time_needed if time_needed else None,
        ends_at=None if most is None or conversation.closed_at else now - spent + most,
        finishable_since=_latest_event(conversation, last, now) if can_finish else None,
        replying=replying,
        slow=bool(last and replying and now > last.due_at + PATIENCE),
        failed=failed,
        gave_up=bool(last and not replying and last.failures and not last.keeps_turn),
    )


def _latest_event(conversation: Conversation, last: Turn | None, now: datetime) -> datetime:
    """Of those that let a conversation end: its last reply, either of its times, and the participant's own word."""
    events = [last.shown_at if last else None, conversation.closed_at]
    if conversation.clock_from and conversation.most_time and last and last.number < conversation.turns:
        events += [conversation.clock_from + conversation.least_time, conversation.clock_from + conversation.most_time]
    return max((event for event in events if event and event <= (conversation.closed_at or now)), default=now)


def standing_now(conversation: Conversation, now: datetime) -> Standing:
    return standing(conversation, last_turn(conversation), now)
