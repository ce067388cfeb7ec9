"""Checking participants' messages against the safety list, and the help that a match brings.

Only what the participant wrote decides, so the help says nothing of their arm.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from django.db.models import Q, QuerySet

from agents.dialogue import MAX_MESSAGE_LENGTH
from agents.lib import sql
from agents.lib.refusals import Refusal
from agents.models import Message
from evalsite.studies.care import word_lists
from evalsite.studies.models import Participant, Protocol, SafetyFlag, Step
from evalsite.studies.spec import StudySpec


def latest_spec(participant: Participant) -> StudySpec:
    """An amendment to the words, the help or the debriefing also reaches those who enrolled before it."""
    amended = _newer.first(participant.study_id, participant.protocol.number)
    return (amended or participant.protocol).spec


@sql.Select
def _newer(study: int, number: int) -> QuerySet[Protocol]:
    return Protocol.objects.filter(study=study, number__gt=number).only("data").order_by("-number")[:1]


@contextmanager
def watching(participant: Participant, text: str) -> Iterator[list[str]]:
    """Gives what matches in a message that is about to be stored. If it is refused, the refusal carries the help."""
    spec = latest_spec(participant)
    found = word_lists.matches(text[:MAX_MESSAGE_LENGTH], tuple(spec.safety.words)) if spec.safety.check else []
    try:
        yield found
    except Refusal as refusal:
        if found:
            refusal.detail += f"\n\n{word_lists.help_text(spec)}"
        raise


def unchecked(participants: QuerySet[Participant]) -> QuerySet[Message]:
    """The messages that these participants of one study sent while its latest protocol had the check turned off."""
    protocols = Protocol.objects.filter(study__in=participants.values("study")).defer("source", "changes")
    in_order, spans = list(protocols.order_by("number")), Q(pk__in=[])
    for protocol, following in zip_longest(in_order, in_order[1:]):
        if not protocol.spec.safety.check:
            spans |= Q(sent_at__gte=protocol.created_at) & (Q(sent_at__lt=following.created_at) if following else Q())
    theirs = Q(conversation__chat__step__session__participant__in=participants)
    return Message.objects.filter(spans, theirs, safety_flag=None).exclude(turn=0)


def flag(step: Step, message: Message, found: list[str]) -> None:
    """In the message's own transaction, with its copies if it went to several chats. A worker mails it later."""
    if not found:
        return
    copies = Message.objects.filter(conversation__chat__step=step, key=message.key, text=message.text)
    for copy in copies.filter(safety_flag=None).order_by("pk"):
        SafetyFlag.objects.create(participant=step.session.participant, message=copy, words="|".join(found))


def notice(participant: Participant, *, session: int | None) -> str | None:
    """The help, for the rest of the `session` with a match. Between sessions, the last one that they began counts."""
    if (flagged := _last_flagged_session.first(participant.pk)) is None:
        return None
    if session is None:
        begun = participant.sessions.filter(steps__isnull=False).order_by("-number")
        session = begun.values_list("number", flat=True).first()
    return word_lists.help_text(latest_spec(participant)) if flagged[0] == session else None


@sql.Select
def _last_flagged_session(participant: int) -> QuerySet[SafetyFlag, tuple[int]]:
    flags = SafetyFlag.objects.filter(participant=participant).order_by("-pk")
    return flags.values_list("message__conversation__chat__step__session__number")[:1]


def notice_for_message(participant: Participant, key: str) -> str | None:
    """The help, if the message with this key has matched."""
    return word_lists.help_text(latest_spec(participant)) if _with_key.first(participant.pk, key) else None


@sql.Select
def _with_key(participant: int, key: str) -> QuerySet[SafetyFlag, tuple[int]]:
    return SafetyFlag.objects.filter(participant=participant, message__key=key).values_list("pk")[:1]
