"""A conversation as its participant may see it. Nothing here holds an agent, a model, a prompt or a row's number."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Case, F, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Greatest

from agents.chat.standing import Standing, Turn, standing, turns_of
from agents.dialogue import Speaker
from agents.lib import sql
from agents.models import Conversation, Reply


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


@sql.Select
def _replies(group: str) -> QuerySet[Reply]:
    rows = Reply.objects.filter(message__conversation__group=group).select_related("message").order_by("message_id")
    said = (f"message__{name}" for name in ("public_id", "conversation", "key", "text", "turn", "dropped"))
    return rows.only("public_id", "text", *Reply.TIMING, "requested_at", "tries", *said)


def transcript(conversation: Conversation, now: datetime) -> Transcript:
    return transcripts([conversation], now)[0]


def transcripts(conversations: Sequence[Conversation], now: datetime) -> list[Transcript]:
    """Each group is read once, so that its conversations cannot be caught before and after a reply."""
    turns = {group: turns_of(_replies(group)) for group in {each.group for each in conversations}}
    return [_transcript(each, turns[each.group], now) for each in conversations]


def _transcript(conversation: Conversation, turns: Sequence[Turn], now: datetime) -> Transcript:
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
    return Transcript(**vars(standing(conversation, turns[-1] if turns else None, now)), messages=lines, draft=draft)


def shown_at() -> Subquery:
    """For a query of replies: when each could be shown. Null unless it is done, and so are all others of its turn."""
    same = {name: OuterRef(name) for name in ("message__conversation__group", "message__key")}
    at = Case(When(status=Reply.Status.DONE, then=Greatest("finished_at", "due_at")))
    turn = Reply.objects.filter(**same).annotate(at=at)
    return Subquery(turn.order_by(F("at").desc(nulls_first=True)).values("at")[:1])
