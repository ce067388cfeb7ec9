"""What participants can do about their own data."""

from dataclasses import asdict
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from agents.ids import is_public_id, public_id
from agents.models import Memory, MemoryJob, Reply
from agents.refusals import NotFound, check_text
from agents.transcripts import Transcript, transcript
from annotations import queue
from annotations.items import storing
from annotations.judging import MAX_ANSWER_LENGTH
from annotations.models import Assignment, Item, Rater
from annotations.stats.attrition import SCREENED_OUT
from evalsite.studies import endings, sessions
from evalsite.studies.enrolment import id_digest
from evalsite.studies.models import Chat, Complaint, Mailbox, Participant, Step
from evalsite.studies.protocols import lock_study
from evalsite.studies.screens import form_screen

Status = Participant.Status


def _chats(participant: Participant) -> QuerySet[Chat]:
    return Chat.objects.filter(step__session__participant=participant)


def transcripts(participant: Participant) -> list[tuple[Chat, Transcript]]:
    chats = _chats(participant).select_related("conversation", "step__session").order_by("pk")
    return [(chat, transcript(chat.conversation, timezone.now())) for chat in chats]


def own_data(participant: Participant) -> dict[str, Any]:
    """All that they gave and were shown. What an agent remembers is left out, since it would tell the agents apart."""
    steps = Step.objects.filter(session__participant=participant).select_related("session", "partner")
    forms = {form: step for step in steps.prefetch_related("forms").order_by("pk") for form in step.forms.all()}
    screens = [(step.session.number, form_screen(form, step.partner)) for form, step in forms.items()]
    return {
        "study": participant.protocol.spec.title,
        "participant": str(participant),
        "external_id": participant.external_id,
        "email": Mailbox.objects.filter(participant=participant).values_list("address", flat=True).first(),
        "enrolled_at": participant.enrolled_at.isoformat(),
        "consent": participant.protocol.spec.consent,
        "chats": [
            {"session": chat.step.session.number, "partner": chat.alias, "messages": list(map(asdict, said.messages))}
            for chat, said in transcripts(participant)
        ],
        "answers": [
            {"session": session, "about": form.about, "question": question.text, "answer": form.answers[question.name]}
            for session, form in screens
            for question in form.questions
            if question.name in form.answers
        ],
        "skip_reasons": list(
            participant.rater.assignments.exclude(skip_reason="").values_list("skip_reason", flat=True)
        ),
        "reports": [{"about": str(each), "reason": each.reason} for each in participant.complaints.order_by("pk")],
        "completions": list(map(asdict, endings.earned(participant))),
    }


@transaction.atomic
def report(participant: Participant, reply_id: str, reason: str) -> None:
    """Reporting it again changes the reason."""
    check_text(reason, MAX_ANSWER_LENGTH)
    sessions.lock_participant(participant)
    own = Reply.objects.filter(message__conversation__chat__in=_chats(participant))
    if not (reply := is_public_id(reply_id) and own.filter(public_id=reply_id).first()):
        raise NotFound
    Complaint.objects.update_or_create(reply=reply, defaults={"participant": participant, "reason": reason})


@transaction.atomic
def stop(participant: Participant) -> None:
    """For good. What they have given stays, as a drop-out's does."""
    participant, now = sessions.lock_participant(participant), timezone.now()
    sessions.miss_overdue(participant, now)
    if participant.status == Status.ACTIVE:
        sessions.end(participant, Status.WITHDRAWN, now)
        for assignment in participant.rater.assignments.filter(status=Assignment.Status.OPEN):
            queue.abandon(assignment)
    Mailbox.objects.filter(participant=participant).delete()


@transaction.atomic
def erase(participant: Participant) -> None:
    """All that is left is a row with a new id, its place, its arm and the day, so that the counts add up."""
    study = lock_study(participant.study)
    participant = sessions.lock_participant(participant)
    rater, day = participant.rater, participant.enrolled_at.replace(hour=0, minute=0, second=0, microsecond=0)
    if participant.external_id:
        study.erased_ids.get_or_create(digest=id_digest(study, participant.external_id))
        study.invitations.filter(external_id__iexact=participant.external_id).delete()
    queue.hand_back(rater)
    storing.erase_those_of(rater.public_id)
    # A lane holds a partner's memory and its copies in line-ups. Its chats, jobs and cached outputs go with it.
    lanes = list(participant.partners.values_list("memory__lane", flat=True))
    for model in (Reply, MemoryJob, Memory):  # in a worker's order, so that it adds nothing meanwhile
        list(model.objects.select_for_update().filter(lane__in=lanes).values_list("pk"))
    Item.objects.filter(forms__rater=rater, pool=None).delete()
    for rows in (rater.forms, participant.partners, participant.tokens, participant.events):
        rows.all().delete()
    Memory.objects.filter(lane__in=lanes).delete()
    Step.objects.filter(session__participant=participant).delete()
    Mailbox.objects.filter(participant=participant).delete()
    participant.sessions.filter(number__gt=1).delete()
    unset = dict.fromkeys(("closes_at", "finished_at", "reminded_at", "bonus"))
    participant.sessions.update(opens_at=day, code="", return_url="", missed=False, **unset)
    screening = SCREENED_OUT if rater.exclusion == SCREENED_OUT else ""  # or they would count as a drop-out
    Rater.objects.filter(pk=rater.pk).update(public_id=public_id(), exclusion=screening, reinstated_at=None)
    times = {"enrolled_at": day, "begin_by": day, "began_at": participant.began_at and day, "ended_at": day}
    Participant.objects.filter(pk=participant.pk).update(status=Status.ERASED, external_id="", key_digest="", **times)
    if connection.vendor == "sqlite":
        transaction.on_commit(_empty_the_log, robust=True)


def _empty_the_log() -> None:
    """The write-ahead log still holds the pages as they were."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
