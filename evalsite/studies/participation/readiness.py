"""Which of a step's forms can be answered yet."""

from collections import defaultdict
from datetime import datetime

from django.db.models import QuerySet

from agents.lib import sql
from agents.models import Reply
from annotations.models import Form, Judgment
from annotations.questions.base import Answer
from evalsite.studies.models import Step
from evalsite.studies.steps.base import behaviour_of


@sql.Select
def _forms(step: int) -> QuerySet[Form]:
    own = ("public_id", "rater", "asked", "option_orders", "item__public_id", "item__kind")
    forms = Form.objects.filter(steps=step).select_related("item__reply").order_by("pk")
    return forms.only(*own, *(f"item__reply__{name}" for name in Reply.TIMING))


@sql.Select
def _answers(step: int) -> QuerySet[Judgment, tuple[int, str, float | None, str]]:
    return Judgment.objects.filter(form__steps=step).values_list("form", "question", "score", "text")


def open_forms(step: Step, now: datetime) -> dict[Form, datetime]:
    """Each form that can be answered, with its answers, and since when."""
    ended_at, found = behaviour_of(step).forms_open_at(step, now), {}
    answers: defaultdict[int, dict[str, Answer]] = defaultdict(dict)
    for form_id, question, score, text in _answers(step.pk):
        answers[form_id][question] = Answer(score, text)
    for form in _forms(step.pk):
        form.loaded_answers = answers[form.pk]
        since, reply = ended_at, form.item.reply
        if reply and not reply.is_shown(now):
            continue
        if reply and behaviour_of(step).rates_during_chat:
            since = reply.shown_at
        if since:
            found[form] = since
    return found
