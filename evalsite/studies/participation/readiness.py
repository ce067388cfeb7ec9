"""Which of a step's forms can be answered yet."""

from collections import defaultdict
from datetime import datetime

from django.db.models import Q, QuerySet

from agents.lib import sql
from agents.lib.ids import is_public_id
from agents.models import Reply
from annotations.forms import unanswered
from annotations.models import Form, Judgment
from annotations.questions.base import Answer
from evalsite.studies.models import Step
from evalsite.studies.steps.base import behaviour_of


def _wanted(step: int, key: int | str, is_id: bool) -> QuerySet[Form]:
    """The one with that id; or all but those about replies before that turn."""
    wanted = Q(public_id=key) if is_id else Q(item__reply=None) | Q(item__reply__message__turn__gte=key)
    return Form.objects.filter(wanted, steps=step)


@sql.Select
def _forms(step: int, key: int | str, *, is_id: bool) -> QuerySet[Form]:
    own = ("public_id", "rater", "asked", "option_orders", "item__public_id", "item__kind")
    forms = _wanted(step, key, is_id).select_related("item__reply").order_by("pk")
    return forms.only(*own, *(f"item__reply__{name}" for name in Reply.TIMING))


@sql.Select
def _answers(step: int, key: int | str, *, is_id: bool) -> QuerySet[Judgment, tuple[int, str, float | None, str]]:
    return Judgment.objects.filter(form__in=_wanted(step, key, is_id)).values_list("form", "question", "score", "text")


def open_forms(step: Step, now: datetime, from_turn: int = 0) -> dict[Form, datetime]:
    """Each form that can be answered, with its answers, and since when."""
    return _open(step, now, from_turn, is_id=False)


def open_form(step: Step, now: datetime, form_id: str) -> dict[Form, datetime]:
    """As `open_forms`, with that one or none."""
    return _open(step, now, form_id, is_id=True) if is_public_id(form_id) else {}


def first_unrated_turn(step: Step, now: datetime) -> int | None:
    """That of the first reply that lacks a required answer, or has none at all."""
    for form in open_forms(step, now):
        if form.item.reply and (not form.loaded_answers or unanswered(form)):
            return form.item.reply.message.turn
    return None


def _open(step: Step, now: datetime, key: int | str, *, is_id: bool) -> dict[Form, datetime]:
    kind, found = behaviour_of(step), {}
    answers: defaultdict[int, dict[str, Answer]] = defaultdict(dict)
    for form_id, question, score, text in _answers(step.pk, key, is_id=is_id):
        answers[form_id][question] = Answer(score, text)
    forms = _forms(step.pk, key, is_id=is_id)
    any_waits = any(not (form.item.reply and kind.rates_during_chat) for form in forms)
    ended_at = kind.forms_open_at(step, now) if any_waits else None
    for form in forms:
        form.loaded_answers = answers[form.pk]
        since, reply = ended_at, form.item.reply
        if reply and not reply.is_shown(now):
            continue
        if reply and kind.rates_during_chat:
            since = reply.shown_at
        if since:
            found[form] = since
    return found
