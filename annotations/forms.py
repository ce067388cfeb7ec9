"""Putting questions to a rater and keeping the answers."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents.lib import sql
from agents.lib.refusals import Invalid, check_text
from agents.lib.signs import UNKNOWN, Signs
from agents.lib.text import storable
from agents.models import Conversation, Reply
from agents.prompts.variables import VARIABLE
from annotations.models import Form, Item, Judgment, Rater
from annotations.questions import pages
from annotations.questions.base import Answer, Question
from annotations.questions.number import Number
from annotations.questions.text import FreeText

MAX_ANSWER_LENGTH = 5_000


@dataclass(frozen=True)
class WithSigns:
    """A value for `record_answers`, with what the rater's browser noted while it was written."""

    value: object
    signs: Signs


def reply_item(reply: Reply) -> Item:
    """For a reply that has just been asked for."""
    about = {"reply": reply, "conversation": reply.message.conversation}
    return sql.insert(Item(public_id=reply.public_id, kind=Item.Kind.REPLY, **about))


def conversation_item(conversation: Conversation) -> Item:
    fields = {"kind": Item.Kind.CONVERSATION, "conversation": conversation}
    return Item.objects.get_or_create(public_id=conversation.public_id, defaults=fields)[0]


def create_form(rater: Rater, item: Item, questions: Mapping[str, Question], seed: int = 0) -> Form:
    """Any conditions in `questions` are on earlier ones among them. `seed` decides the order of what is shuffled."""
    asked = [[name, question.model_dump(mode="json")] for name, question in pages.laid_out(questions, seed).items()]
    return sql.insert(Form(rater=rater, item=item, asked=asked, option_orders=pages.option_orders(questions, seed)))


@transaction.atomic(savepoint=False)
def record_answers(form: Form, values: Mapping[str, object], since: datetime) -> None:
    """Merge `values` into the form's answers, all of them or none. None or blank text clears an answer.

    Only what counts is stored: the answer to a question that is now hidden goes, and a grid's score follows its items.
    The caller has held the rater's lock since before it read the form.
    """
    stored, answerable, now = answers_of(form), form.answerable, timezone.now()
    sent = {name: each if isinstance(each, WithSigns) else WithSigns(each, UNKNOWN) for name, each in values.items()}
    merged = stored | {name: _read(answerable, name, each.value) for name, each in sent.items()}
    answers = pages.counting(form.questions, {name: answer for name, answer in merged.items() if answer})
    if gone := stored.keys() - answers.keys():
        form.judgments.filter(question__in=gone).delete()
    positions = {name: position for position, name in enumerate(answerable, start=1)}
    when = {"answered_at": now, "seconds": (now - since).total_seconds()}
    for name, answer in answers.items():
        if name not in stored:
            sql.insert(Judgment(form=form, question=name, position=positions.get(name), **vars(answer), **when))
        elif answer != stored[name]:
            form.judgments.filter(question=name).update(**vars(answer), **when)
    for name, each in sent.items():
        if name in answers and each.signs != UNKNOWN and isinstance(form.questions[name], FreeText):
            _note_signs(form, name, each.signs)
    form.loaded_answers = answers


def _note_signs(form: Form, name: str, reported: Signs) -> None:
    judgment = form.judgments.filter(question=name)
    earlier = Signs(**judgment.values(*asdict(reported)).get())
    judgment.update(**asdict(reported.merged(earlier)))


def _read(questions: Mapping[str, Question], name: str, value: object) -> Answer | None:
    if name not in questions:
        raise Invalid("unknown_question", _("This form does not ask “%(name)s”.") % {"name": storable(name[:60])})
    if isinstance(value, str):
        check_text(value, MAX_ANSWER_LENGTH)
    if value is None or value == [] or (isinstance(value, str) and not value.strip()):
        return None
    question = questions[name]
    if answer := question.read(value):
        return answer
    raise Invalid("invalid_answer", _complaint(question))


def _complaint(question: Question) -> str:
    if isinstance(question, Number):
        return number_hint(question)
    text = VARIABLE.sub("…", question.text.replace("{partner}", _("your partner")))
    return _("That is not one of the answers to “%(text)s”.") % {"text": text}


def number_hint(question: Number) -> str:
    """What it takes, in words."""
    low, high = question.score_range()
    ends = {"low": number_format(low), "high": number_format(high)}
    if question.decimals:
        kind = ngettext(
            "Enter a number with up to %(count)d decimal place.",
            "Enter a number with up to %(count)d decimal places.",
            question.decimals,
        ) % {"count": question.decimals}
    else:
        kind = _("Enter a whole number, in digits only.")
    if question.min is None:
        limits = "" if question.max is None else _("At most %(high)s.")
    else:
        limits = _("At least %(low)s.") if question.max is None else _("From %(low)s to %(high)s.")
    return f"{kind} {limits % ends}".strip()


def answers_of(form: Form) -> dict[str, Answer]:
    if form.loaded_answers is not None:
        return form.loaded_answers
    return {judgment.question: judgment.answer for judgment in form.judgments.all()}


def shown_questions(form: Form) -> dict[str, Question]:
    """Those that the rater is asked, given their answers so far."""
    questions = form.answerable
    answers = answers_of(form) if any(question.when for question in questions.values()) else {}
    return {name: each for name, each in questions.items() if pages.holds(each.when, form.questions, answers)}


def unanswered(form: Form) -> list[str]:
    """The questions that keep the rater from going on."""
    answers = answers_of(form)
    return [
        name
        for name, question in shown_questions(form).items()
        if (not question.is_enough(answers[name]) if name in answers else question.required)
    ]
