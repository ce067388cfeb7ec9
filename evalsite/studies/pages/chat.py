"""Both ends of a chat. The page says up to which message it has, and gets what follows; or asks for older ones."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, retarget

from agents.chat import pace
from agents.chat.transcripts import Transcript
from agents.lib.refusals import Refusal
from agents.models import Message
from annotations.questions.base import whole_number
from evalsite.studies.models import Chat, Participant
from evalsite.studies.pages.cookies import participant_page
from evalsite.studies.pages.help import with_help
from evalsite.studies.pages.steps import refused, signs_in, typed
from evalsite.studies.participation import actions
from evalsite.studies.participation.screens import ChatScreen, Screen, open_transcript, screen_for
from evalsite.studies.templatetags.chats import fingerprint

MILLISECOND = timedelta(milliseconds=1)
POLLS, SHORTEST_GAP, LONGEST_GAP = 3, 300 * MILLISECOND, 700 * MILLISECOND


@dataclass(frozen=True)
class _Waiting(Transcript):
    """As much of a `ChatScreen` as the page needs to show that a reply is on its way."""

    id: str
    partner: str
    is_side: bool


@require_safe
@participant_page
def tail(request: HttpRequest, participant: Participant, chat_id: str) -> HttpResponse:
    seen, chat = request.GET.get("seen", ""), open_transcript(participant, chat_id, is_poll=True)
    # Any line that another tab has added meanwhile comes with the reply.
    if chat and chat.replying and seen.partition("-")[2] == fingerprint(chat).partition("-")[2]:
        return HttpResponse(status=204)
    return _news(request, participant, chat_id, seen)


@require_POST
@participant_page
@with_help
def send(request: HttpRequest, participant: Participant, chat_id: str) -> HttpResponse:
    text, key = typed(request, "text").strip(), request.POST.get("key", "")
    try:
        message = actions.say(participant, chat_id, text, key, signs_in(request))
    except Refusal as refusal:
        return refused(refusal)
    seen, chat, polling = request.POST.get("seen", ""), open_transcript(participant, chat_id), _polling(message)
    if chat and chat.replying and not chat.draft and len(chat.messages) == _known(seen, chat) + 1:
        # Only the message itself is new. Building the whole screen for it would slow down a crowd that sends at once.
        place = message.conversation.chat
        waiting = _Waiting(**vars(chat), id=chat_id, partner=place.alias, is_side=place.role == Chat.Role.SIDE)
        return _lines(request, waiting, seen, {"code": participant.rater.public_id, **polling})
    return _news(request, participant, chat_id, seen, **polling)


def _polling(message: Message) -> dict[str, int]:
    """When the page begins to poll, and how often: a few times between the shortest delay and the longest.

    Those are the same for all agents. This reply's own delay would tell the page when a model had overrun it.
    """
    shortest, longest = pace.delays(message.conversation)
    gap = min((longest - shortest) / POLLS, LONGEST_GAP)
    quiet = max(timedelta(), message.sent_at + shortest + gap / 2 - timezone.now())
    return {"quiet_ms": round(quiet / MILLISECOND), "poll_ms": round(max(gap, SHORTEST_GAP) / MILLISECOND)}


@require_POST
@participant_page
def retry(request: HttpRequest, participant: Participant, chat_id: str) -> HttpResponse:
    try:
        actions.retry(participant, chat_id)
    except Refusal:
        return HttpResponseClientRefresh()
    return _news(request, participant, chat_id, request.POST.get("seen", ""))


@require_safe
@participant_page
def older(request: HttpRequest, participant: Participant, chat_id: str) -> HttpResponse:
    """The first `lines` of the chat, which the page began without."""
    screen = screen_for(participant, with_earlier=False)
    if (chat := _chat_in(screen, chat_id)) is None:
        return HttpResponseClientRefresh()
    lines = chat.messages[: whole_number(request.GET.get("lines")) or 0]
    return render(request, "chat/said.html", _context(participant, screen, chat) | {"lines": lines})


@require_safe
@participant_page
def earlier(request: HttpRequest, participant: Participant, chat_id: str) -> HttpResponse:
    """All earlier chats with this partner."""
    screen = screen_for(participant)
    if (chat := _chat_in(screen, chat_id)) is None:
        return HttpResponseClientRefresh()
    return render(request, "chat/earlier.html", _context(participant, screen, chat))


def _chat_in(screen: Screen, chat_id: str) -> ChatScreen | None:
    return next((chat for chat in screen.conversations if chat.id == chat_id), None)


def _context(participant: Participant, screen: Screen, chat: ChatScreen) -> dict[str, object]:
    return {"code": participant.rater.public_id, "screen": screen, "chat": chat}


def _news(request: HttpRequest, participant: Participant, chat_id: str, seen: str, **polling: int) -> HttpResponse:
    screen = screen_for(participant, recent=True, back=1, with_earlier=False)
    chat = _chat_in(screen, chat_id)
    if chat and chat.skipped and (chat.finished or _known(seen, chat) <= 0):
        # The page is about to be drawn anew, or is far behind, and must lose none of the lines that it has.
        screen = screen_for(participant, with_earlier=False)
        chat = _chat_in(screen, chat_id)
    if chat is None or not screen.takes_messages or (chat.is_side and chat is not screen.conversations[0]):
        return HttpResponseClientRefresh()
    if seen == fingerprint(chat):
        return HttpResponse(status=204)
    context = _context(participant, screen, chat)
    if chat.finished:
        # Ratings may now belong under the earlier replies too, and the step's own questions may open.
        return retarget(render(request, "chat/ended.html", context), f"#chat-{chat.id}")
    # Only as it comes into view, since drawing its questions again would interrupt someone who is answering them.
    context |= {**polling, "brings_end": chat.can_finish and not seen.endswith("1")}
    return _lines(request, chat, seen, context)


def _known(seen: str, chat: Transcript) -> int:
    """How many of `chat.messages` the page has."""
    return max(0, whole_number(seen.partition("-")[0]) or 0) - chat.skipped


def _lines(request: HttpRequest, chat: Transcript, seen: str, context: dict[str, object]) -> HttpResponse:
    known = _known(seen, chat)
    # A new message can mark the one before it, which the page already has, as never delivered.
    news = {"chat": chat, "last_seen": next(reversed(chat.messages[:known]), None), "lines": chat.messages[known:]}
    return render(request, "chat/lines.html", context | news)
