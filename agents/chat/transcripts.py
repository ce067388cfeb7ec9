"""A conversation as its participant may see it. Nothing here holds an agent, a model, a prompt or a row's number."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Case, Count, ExpressionWrapper, F, IntegerField, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Greatest

from agents.chat.standing import Standing, Turn, standing, turns_of
from agents.dialogue import Speaker
from agents.lib import sql
from agents.models import Conversation, Message, Reply


@dataclass(frozen=True)
class Line:
    id: str
    speaker: Speaker
    text: str
    superseded: bool = False  # the agent did not get it
    plain: bool = False  # a fixed opening, which may quote the participant, and so is never read as Markdown


@dataclass(frozen=True)
class Transcript(Standing):
    messages: list[Line]
    draft: str
    from_turn: int  # 0 unless older turns are left out
    skipped: int  # their lines


@sql.Select
def _replies(group: str, conversation: int, *back: int) -> QuerySet[Reply]:
    rows = Reply.objects.filter(message__conversation__group=group).select_related("message").order_by("message_id")
    if back:
        last = Message.objects.filter(conversation=conversation, superseded=False).order_by("-turn").values("turn")
        rows = rows.filter(message__turn__gte=ExpressionWrapper(Subquery(last[:1]) - back[0], IntegerField()))
    said = (f"message__{name}" for name in ("public_id", "conversation", "key", "text", "turn", "dropped"))
    return rows.only("public_id", "text", *Reply.TIMING, "requested_at", "tries", *said)


@sql.Select
def _lines_before(conversation: int, turn: int) -> QuerySet[Message, tuple[int, int, int]]:
    """Once a later turn has begun, a reply has been shown if it is done and was not withheld."""
    messages = Message.objects.filter(conversation=conversation, turn__lt=turn).values_list("conversation")
    answered = Q(reply__status=Reply.Status.DONE, reply__withheld=False)
    return messages.annotate(said=Count("pk", filter=Q(turn__gt=0)), answered=Count("pk", filter=answered))


def transcript(conversation: Conversation, now: datetime, back: int | None = None) -> Transcript:
    return transcripts([conversation], now, back)[0]


def last_lines(conversation: Conversation, now: datetime) -> Transcript:
    """The last turn, as if there were none before it."""
    return _transcript(conversation, turns_of(_replies(conversation.group, conversation.pk, 0)), now, None)


def transcripts(conversations: Sequence[Conversation], now: datetime, back: int | None = None) -> list[Transcript]:
    """Whole, or with only the last turn and `back` turns before it.

    Each group is read once, so that its conversations cannot be caught before and after a reply.
    """
    groups, window = {each.group: each.pk for each in conversations}, () if back is None else (back,)
    turns = {group: turns_of(_replies(group, member, *window)) for group, member in groups.items()}
    return [_transcript(each, turns[each.group], now, back) for each in conversations]


def _transcript(conversation: Conversation, turns: Sequence[Turn], now: datetime, back: int | None) -> Transcript:
    lines, draft = [], ""
    for turn in turns:
        reply = next(each for each in turn.replies if each.message.conversation_id == conversation.pk)
        message = reply.message
        if not message.is_cue:
            lines.append(Line(message.public_id, "participant", message.text, message.dropped))
        if turn.is_shown(now):
            lines.append(
                Line(reply.public_id, "agent", reply.text, plain=message.is_cue and bool(conversation.opening))
            )
        elif conversation.stream and not turn.is_settled(now):
            draft = reply.text
    last = turns[-1] if turns else None
    from_turn = max(0, last.number - back) if last and back is not None else 0
    counts = _lines_before.first(conversation.pk, from_turn) if from_turn else None
    skipped, stands = sum(counts[1:]) if counts else 0, standing(conversation, last, now)
    return Transcript(**vars(stands), messages=lines, draft=draft, from_turn=from_turn, skipped=skipped)


def shown_at() -> Subquery:
    """For a query of replies: when each could be shown. Null unless it is done, and so are all others of its turn."""
    same = {name: OuterRef(name) for name in ("message__conversation__group", "message__key")}
    at = Case(When(status=Reply.Status.DONE, then=Greatest("finished_at", "due_at")))
    turn = Reply.objects.filter(**same).annotate(at=at)
    return Subquery(turn.order_by(F("at").desc(nulls_first=True)).values("at")[:1])
