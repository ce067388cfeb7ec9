"""What participants can do about their own data."""

from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.chat.transcripts import Transcript, transcript
from annotations.items import queue
from annotations.models import Assignment
from evalsite.studies.models import Chat, Mailbox, Participant, Step
from evalsite.studies.participation import completion_codes, progress, sessions
from evalsite.studies.participation.form_screens import form_screen

Status = Participant.Status


def _lineup(participant: Participant) -> Step | None:
    step = progress.locate(participant, timezone.now()).step
    return step if step and step.planned.spec.identifies else None


def transcripts(participant: Participant) -> list[tuple[Chat, Transcript]]:
    """During a line-up only its own, since the earlier ones would give the answer away."""
    lineup = _lineup(participant)
    chats = lineup.chats.all() if lineup else Chat.objects.filter(step__session__participant=participant)
    ordered = chats.select_related("conversation", "step__session").order_by("pk")
    return [(chat, transcript(chat.conversation, timezone.now())) for chat in ordered]


def what_is_left_out(participant: Participant) -> str:
    return _("Your earlier chats are shown again once you have finished this step.") if _lineup(participant) else ""


def own_data(participant: Participant) -> dict[str, Any]:
    """All that they gave and were shown. What an agent remembers is left out, since it would tell the agents apart."""
    steps = Step.objects.filter(session__participant=participant).select_related("session", "partner")
    forms = {form: step for step in steps.prefetch_related("forms").order_by("pk") for form in step.forms.all()}
    screens = [(step.session.number, form_screen(form, step)) for form, step in forms.items()]
    return {
        "study": participant.protocol.spec.title,
        "participant": str(participant),
        "external_id": participant.external_id,
        "link_parameters": participant.link_parameters,
        "email": Mailbox.objects.filter(participant=participant).values_list("address", flat=True).first(),
        "enrolled_at": participant.enrolled_at.isoformat(),
        "consent": participant.protocol.spec.consent,
        "note": what_is_left_out(participant),
        "chats": [
            {"session": chat.step.session.number, "partner": chat.alias, "messages": list(map(asdict, said.messages))}
            for chat, said in transcripts(participant)
        ],
        "answers": [
            {
                "session": session,
                "about": form.about,
                "question": question.whole_text,
                "answer": form.answers[question.name],
            }
            for session, form in screens
            for question in form.questions
            if question.name in form.answers
        ],
        "skip_reasons": [each.skip_reason for each in participant.rater.assignments.exclude(skip_reason="")],
        "reports": [{"about": str(each), "reason": each.reason} for each in participant.complaints.order_by("pk")],
        "safety_flags": [
            {"message": each.message.public_id, "words": each.words.split("|")}
            for each in participant.safety_flags.select_related("message").order_by("pk")
        ],
        "completions": list(map(asdict, completion_codes.earned(participant))),
    }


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
