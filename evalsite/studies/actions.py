"""What a participant can do. The pages, the API and the simulation all call these.

Each takes the participant's lock and checks the session's window first. Someone else's id is not found; the id of
something that is over is a conflict.
"""

from collections.abc import Mapping
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents import conversations
from agents.ids import is_public_id
from agents.models import Message
from agents.refusals import Conflict, NotFound
from annotations.judging import record_answers
from annotations.models import Form
from evalsite.studies import progress, readiness, sessions
from evalsite.studies.models import Chat, Participant, Step
from evalsite.studies.progress import Position


@transaction.atomic
def say(participant: Participant, conversation_id: str, text: str, key: str) -> Message:
    position, now = _hold(participant)
    chat = _own_chat(participant, conversation_id)
    if repeated := conversations.find_message(chat.conversation, key):
        return repeated
    step = _current(position, chat.step_id)
    message = conversations.send_message(chat.conversation, text, key)
    step.planned.spec.on_message(step, message)
    _mark_begun(position.participant, now)
    return message


@transaction.atomic
def retry(participant: Participant, conversation_id: str) -> None:
    position, _now = _hold(participant)
    chat = _own_chat(participant, conversation_id)
    _current(position, chat.step_id)
    conversations.retry_reply(chat.conversation)


@transaction.atomic
def answer(participant: Participant, form_id: str, values: Mapping[str, object]) -> Form:
    position, now = _hold(participant)
    step = _current(position, _own_step(participant, "forms__public_id", form_id).pk)
    for form, since in readiness.open_forms(step, now).items():
        if form.public_id == form_id:
            record_answers(form, values, since)
            _mark_begun(position.participant, now)
            return step.forms.get(pk=form.pk)
    raise NotFound


@transaction.atomic
def advance(participant: Participant, step_id: str) -> None:
    """Finish the step. Finishing it again does nothing, so a double click skips nothing."""
    position, now = _hold(participant)
    asked = _own_step(participant, "public_id", step_id)
    if asked.finished_at:
        return
    step = _current(position, asked.pk)
    if readiness.chats_ended_at(step, now) is None:
        raise Conflict("incomplete", _("Please finish the chat first."))
    if not readiness.is_complete(step, now):
        raise Conflict("incomplete", _("Please answer the remaining questions first."))
    step.finished_at = now
    step.save(update_fields=["finished_at"])
    after = progress.settle(position.participant, now)
    # Reading instructions is not yet beginning, unless that is all that the session asks.
    if after.step is None or after.session != position.session:
        _mark_begun(position.participant, now)


def can_skip_waits(participant: Participant) -> bool:
    return participant.pilot or participant.protocol.spec.skip_waits


@transaction.atomic
def skip_wait(participant: Participant, session_number: int) -> None:
    position, now = _hold(participant)
    if not can_skip_waits(participant):
        raise Conflict("too_early", _("This session has not opened yet."))
    session = position.session
    if position.is_waiting and session.number == session_number:
        session.opens_at, session.wait_skipped = now, True
        session.save(update_fields=["opens_at", "wait_skipped"])


def _hold(participant: Participant) -> tuple[Position, datetime]:
    locked, now = sessions.lock_participant(participant), timezone.now()
    return progress.settle(locked, now), now


def _own_chat(participant: Participant, conversation_id: str) -> Chat:
    chats = Chat.objects.filter(step__session__participant=participant).select_related("conversation")
    if is_public_id(conversation_id) and (chat := chats.filter(conversation__public_id=conversation_id).first()):
        return chat
    raise NotFound


def _own_step(participant: Participant, field: str, public_id: str) -> Step:
    steps = Step.objects.filter(session__participant=participant)
    if is_public_id(public_id) and (step := steps.filter(**{field: public_id}).first()):
        return step
    raise NotFound


def _current(position: Position, step_pk: int) -> Step:
    if position.step is None or position.step.pk != step_pk:
        raise Conflict("step_over", _("This step is over."))
    return position.step


def _mark_begun(participant: Participant, now: datetime) -> None:
    Participant.objects.filter(pk=participant.pk, began_at=None).update(began_at=now)
