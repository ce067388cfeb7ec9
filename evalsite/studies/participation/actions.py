"""What a participant can do. The pages, the API and the simulation all call these.

Each takes the participant's lock and checks the session's window first. Someone else's id is not found; the id of
something that is over is a conflict.
"""

from collections.abc import Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents.chat import conversations
from agents.lib import sql
from agents.lib.ids import is_public_id
from agents.lib.refusals import Conflict, NotFound, check_text
from agents.lib.signs import UNKNOWN, Signs
from agents.models import Message
from annotations.forms import record_answers, unanswered
from annotations.items import quality
from annotations.models import Form, Rater
from evalsite.studies.care import safety
from evalsite.studies.models import Chat, Participant, Session, Step
from evalsite.studies.participation import exclusion, progress, readiness
from evalsite.studies.participation.progress import Position
from evalsite.studies.steps.base import behaviour_of


@transaction.atomic
def say(participant: Participant, conversation_id: str, text: str, key: str, signs: Signs = UNKNOWN) -> Message:
    position, now = progress.hold(participant)
    chat = _own_chat(participant, conversation_id)
    if repeated := conversations.find_message(chat.conversation, key):
        return repeated
    with safety.watching(position.participant, text) as matched:
        step = _current(position, chat.step_id)
        check_text(text, position.participant.protocol.spec.max_message_length)
        message = conversations.add_message(chat.conversation, text, key, signs)
        behaviour_of(step).on_message(step, message)
    safety.flag(step, message, matched)
    _mark_begun(position.participant, now)
    return message


@transaction.atomic
def retry(participant: Participant, conversation_id: str) -> None:
    position, _now = progress.hold(participant)
    chat = _own_chat(participant, conversation_id)
    _current(position, chat.step_id)
    conversations.retry_reply(chat.conversation)


@transaction.atomic
def answer(participant: Participant, form_id: str, values: Mapping[str, object]) -> tuple[Form, Step]:
    position, now = progress.hold(participant)
    step = position.step
    if step and (form := _record(step, readiness.open_form(step, now, form_id), form_id, values, now)):
        return form, step
    _current(position, _own_step(participant, "forms__public_id", form_id).pk)
    raise NotFound


def _record(
    step: Step, forms: Mapping[Form, datetime], form_id: str, values: Mapping[str, object], now: datetime
) -> Form | None:
    form = next((each for each in forms if each.public_id == form_id), None)
    if form:
        if any(name in values and question.choices() is None for name, question in form.questions.items()):
            behaviour_of(step).before_answers(step, are_written=True)
        record_answers(form, values, forms[form])
        behaviour_of(step).on_answer(step)
        _mark_begun(step.session.participant, now)
    return form


@transaction.atomic
def advance(
    participant: Participant,
    step_id: str,
    answers: Mapping[str, Mapping[str, object]] | None = None,
    *,
    stop: bool = False,
) -> Position | None:
    """Finish the step, with any last `answers` by form. Doing so again does nothing: a double click skips nothing.

    With `stop`, no further round of it follows. Returns where that has taken them, if anywhere.
    """
    position, now = progress.hold(participant)
    if not (step := _unless_finished(position, step_id)):
        return None
    may_leave = stop and behaviour_of(step).stop(step, now)
    if not (may_leave or behaviour_of(step).can_finish(step, now)):
        raise Conflict("incomplete", _("Please finish the chat first."))
    forms = readiness.open_forms(step, now)
    if answers:
        behaviour_of(step).before_answers(step, are_written=False)
    for form_id, values in (answers or {}).items():
        if not _record(step, forms, form_id, values, now):
            raise NotFound
    if any(map(unanswered, forms)):
        raise Conflict("incomplete", _("Please answer the remaining questions first."))
    step.finished_at, step.missed_checks = now, sum(map(quality.missed_checks, forms))
    sql.save(step, "finished_at", "missed_checks")
    if failure := behaviour_of(step).finish(step) or _inattention(position.participant, step):
        exclusion.exclude(position.participant, failure.reason, "quality control", failure.ground)
        return None
    after = progress.move_on(position, now)
    # Reading instructions is not yet beginning, unless that is all that the session asks.
    is_over = after.step is None or after.session != position.session
    if is_over and not Session.objects.filter(pk=position.session.pk, empty=True).exists():
        _mark_begun(position.participant, now)
    return after


def _inattention(participant: Participant, step: Step) -> quality.Failure | None:
    if not step.missed_checks:
        return None
    since = participant.rater.reinstated_at or participant.enrolled_at
    steps = Step.objects.filter(session__participant=participant, finished_at__gte=since, went_back=False)
    # An item that they went back to has two steps, and the later one counts.
    rows = steps.order_by("pk").values_list("pk", "assignment", "missed_checks")
    latest = {item or -pk: count for pk, item, count in rows}
    missed = sum(latest.values())
    if missed > participant.protocol.spec.attention_misses:
        return quality.Failure(Rater.Ground.ATTENTION, f"attention: {missed} missed")
    return None


@transaction.atomic
def act(participant: Participant, step_id: str, action: str, **given: str) -> None:
    """An action that only some kinds of step have. Once the step is over, doing so again does nothing."""
    position, now = progress.hold(participant)
    if step := _unless_finished(position, step_id):
        behaviour_of(step).act(step, action, now, **given)
        progress.settle(position.participant, now)


def _unless_finished(position: Position, step_id: str) -> Step | None:
    if position.step and position.step.public_id == step_id:
        return position.step
    asked = _own_step(position.participant, "public_id", step_id)
    return None if asked.finished_at else _current(position, asked.pk)


def can_skip_waits(participant: Participant) -> bool:
    return participant.pilot or participant.protocol.spec.skip_waits


@transaction.atomic
def skip_wait(participant: Participant, session_number: int) -> None:
    position, now = progress.hold(participant)
    if not can_skip_waits(participant):
        raise Conflict("too_early", _("This session has not opened yet."))
    session = position.session
    if position.is_waiting and session.number == session_number:
        session.opens_at, session.wait_skipped = now, True
        session.save(update_fields=["opens_at", "wait_skipped"])


def _own_chat(participant: Participant, conversation_id: str) -> Chat:
    if is_public_id(conversation_id) and (chat := _chat.first(participant.pk, conversation_id)):
        return chat
    raise NotFound


@sql.Select
def _chat(participant: int, conversation_id: str) -> QuerySet[Chat]:
    chats = Chat.objects.filter(step__session__participant=participant, conversation__public_id=conversation_id)
    return chats.select_related("conversation__memory")


def _own_step(participant: Participant, field: str, public_id: str) -> Step:
    steps = Step.objects.filter(session__participant=participant)
    if is_public_id(public_id) and (step := steps.filter(**{field: public_id}).last()):
        return step
    raise NotFound


def _current(position: Position, step_pk: int) -> Step:
    if position.step is None or position.step.pk != step_pk:
        raise Conflict("step_over", _("This step is over."))
    return position.step


def _mark_begun(participant: Participant, now: datetime) -> None:
    if participant.began_at is None:
        participant.began_at = now
        sql.save(participant, "began_at")
