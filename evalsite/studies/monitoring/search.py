"""Searching a study's transcripts.

Texts are compared here and not in the database, since SQLite folds the case of ASCII alone and neither folds width.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet

from agents.models import Message, Reply
from agents.turn.tells import mentioned
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study

MAX_QUERY_LENGTH = 200
_AROUND = 120  # characters shown on each side of a match
_SESSION = "conversation__chat__step__session"


class Match(NamedTuple):
    message: int
    is_reply: bool


@dataclass(frozen=True)
class Hit:
    participant: int
    code: str
    pilot: bool
    session: int
    anchor: str  # on the participant's page
    is_reply: bool
    agent: str  # a code while the analysis is blind
    at: datetime
    before: str
    match: str
    after: str


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def terms_of(query: str) -> list[str]:
    """Its words, and each phrase in quotation marks."""
    found = re.findall(r'["“„「]([^"“”」]+)["“”」]|([^\s"“”„「」]+)', _fold(query))
    return [phrase or word for phrase, word in found if (phrase or word).strip()]


def find(study: Study, terms: Sequence[str], speaker: str = "") -> list[Match]:
    """Those that hold every term, the newest first. What a blind analysis withholds is not searched."""
    coding, found = Coding.of(study), list[Match]()
    messages = Message.objects.filter(**{f"{_SESSION}__participant__study": study})
    if speaker != "agent":
        # A message that went to several chats at once is listed once.
        rows = _holding(messages.exclude(turn=0), terms, coding, "pk", "conversation__chat__step", "key")
        found += {(step, key, text): Match(pk, False) for text, pk, step, key in rows}.values()
    if speaker != "participant":
        replies = Reply.objects.filter(status=Reply.Status.DONE, **{f"message__{_SESSION}__participant__study": study})
        shown = replies.filter(flags="") if coding.is_blind else replies
        found += (Match(pk, True) for _text, pk in _holding(shown, terms, coding, "message"))
    return sorted(found, reverse=True)


def _holding(rows: QuerySet[Any], terms: Sequence[str], coding: Coding, *fields: str) -> Iterator[tuple[Any, ...]]:
    for row in rows.values_list("text", *fields).iterator(2000):
        folded = _fold(row[0])
        if all(map(folded.__contains__, terms)) and not (coding.names and mentioned(row[0], coding.names)):
            yield row


def hits(study: Study, matches: Sequence[Match], terms: Sequence[str]) -> list[Hit]:
    coding = Coding.of(study)
    related = ("reply", "conversation__version__agent", f"{_SESSION}__participant__rater")
    messages = Message.objects.select_related(*related).in_bulk([each.message for each in matches])
    return [_hit(messages[pk], is_reply, terms[0], coding) for pk, is_reply in matches if pk in messages]


def _hit(message: Message, is_reply: bool, term: str, coding: Coding) -> Hit:
    session = message.conversation.chat.step.session
    participant = session.participant
    before, match, after = _excerpt(message.reply.text if is_reply else message.text, term)
    return Hit(
        participant=participant.pk,
        code=str(participant),
        pilot=participant.pilot,
        session=session.number,
        anchor=message.reply.public_id,
        is_reply=is_reply,
        agent=coding.agent(message.conversation.version.agent.name, participant.pilot),
        at=message.sent_at,
        before=before,
        match=match,
        after=after,
    )


def _excerpt(text: str, term: str) -> tuple[str, str, str]:
    """Folding can change a text's length, so the match's ends are found by how long each beginning folds to."""
    place = _fold(text).find(term)
    start, end = (
        bisect_right(range(len(text) + 1), length, key=lambda count: len(_fold(text[:count]))) - 1
        for length in (place, place + len(term))
    )
    before = ("…" if start > _AROUND else "") + text[max(0, start - _AROUND) : start]
    after = text[end : end + _AROUND] + ("…" if end + _AROUND < len(text) else "")
    return before, text[start:end], after
