"""Which of a step's forms can be answered yet."""

from datetime import datetime

from django.db.models import F

from agents.models import Reply
from annotations.models import Form
from evalsite.studies.models import Step
from evalsite.studies.steps.conversing import Conversing


def chats_ended_at(step: Step, now: datetime) -> datetime | None:
    """When the last reply of the step's chats was shown; None while one of them goes on."""
    if not isinstance(step.planned.spec, Conversing):
        return step.started_at
    last_replies = Reply.objects.defer("prompt").filter(
        message__conversation__chat__step=step, message__turn=F("message__conversation__turns")
    )
    shown = [reply.shown_at for reply in last_replies if reply.shown_at and reply.is_shown(now)]
    return max(shown, default=step.started_at) if len(shown) == step.chats.count() else None


def open_forms(step: Step, now: datetime) -> dict[Form, datetime]:
    """Each form that can be answered, and since when."""
    ended_at = chats_ended_at(step, now)
    forms = step.forms.prefetch_related("judgments")
    forms = (
        forms.select_related("item")
        if step.assignment_id
        else forms.select_related("item__reply").defer("item__reply__prompt")
    )
    found = {}
    for form in forms.order_by("pk"):
        since, reply = ended_at, form.item.reply
        if reply and not reply.is_shown(now):
            continue
        if reply and step.planned.spec.rates_during_chat:
            since = reply.shown_at
        if since:
            found[form] = since
    return found
