"""What a participant and their partner have said before this chat. Like the other screens, it holds only text."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents.chat.transcripts import Line
from agents.lib import sql
from agents.models import Reply
from agents.prompts.wording import to_dialogue
from evalsite.studies.models import Chat, Partner
from evalsite.studies.spec import StudySpec

RECENT_TURNS = 10
_CHAT = "message__conversation__chat"


@dataclass(frozen=True)
class EarlierChat:
    session: str
    messages: list[Line]
    is_scenario: bool = False


def earlier_chats(chat: Chat, spec: StudySpec, now: datetime, *, recent: bool) -> tuple[list[EarlierChat], bool]:
    """Oldest first, and whether any turn is left out."""
    rows = _turns(chat.partner_id, chat.pk, most=RECENT_TURNS + 1 if recent else None)
    is_cut = recent and len(rows) > RECENT_TURNS
    found, schedule = [] if is_cut else list(_backstory(chat.partner)), spec.schedule()
    for (_chat, session), turns in groupby(reversed(rows[: len(rows) - is_cut]), lambda row: row[:2]):
        lines = [line for turn in turns for line in _lines(now, *turn[2:])]
        found.append(EarlierChat(schedule[session - 1].name, lines))
    return found, is_cut


def _backstory(partner: Partner) -> Iterator[EarlierChat]:
    for number, lines in enumerate(partner.backstory, start=1):
        said = [Line(f"{number}-{index}", each.speaker, each.text) for index, each in enumerate(to_dialogue(lines))]
        yield EarlierChat(_("Earlier conversation %(number)d") % {"number": number}, said, is_scenario=True)


@sql.Select
def _turns(partner: int, before: int, *, most: int | None) -> QuerySet[Reply, Any]:
    """The latest first."""
    chats = {f"{_CHAT}__partner": partner, f"{_CHAT}__role": Chat.Role.PARTNER, f"{_CHAT}__lt": before}
    return (
        Reply.objects.filter(**chats)
        .order_by(f"-{_CHAT}", "-message")
        .values_list(
            *(_CHAT, f"{_CHAT}__step__session__number", "message__conversation__opening", "message__turn"),
            *("message__public_id", "message__text", "message__dropped", "public_id", "text", *Reply.TIMING),
        )[:most]
    )


def _lines(now: datetime, opening: str, turn: int, *row: Any) -> Iterator[Line]:
    message, said, is_dropped, reply, text, status, finished_at, due_at = row
    if turn:
        yield Line(message, "participant", said, is_dropped)
    if status == Reply.Status.DONE and max(finished_at, due_at) <= now:
        yield Line(reply, "agent", text, plain=not turn and bool(opening))
