from collections.abc import Sequence
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from evalsite.studies.participation.form_screens import FormScreen, QuestionScreen
from evalsite.studies.participation.screens import Screen
from evalsite.studies.templatetags import stencils

register = template.Library()
_markdown = MarkdownIt("js-default")  # which escapes HTML and refuses script links
POINTS_IN_A_ROW = 11  # as many as a phone has room for


@register.filter
def markdown(text: str) -> SafeString:
    return SafeString(_markdown.render(text))


@register.filter
def about(forms: Sequence[FormScreen], message_id: str) -> list[FormScreen]:
    return [form for form in forms if form.about == message_id]


@register.filter
def own_forms(screen: Screen) -> list[FormScreen]:
    """Those that stand by themselves and not under a reply."""
    messages = {line.id for chat in screen.conversations for line in chat.messages}
    return [form for form in screen.forms if form.about not in messages]


@register.simple_tag(takes_context=True)
def question(context: template.Context, form: FormScreen, asked: QuestionScreen, compact: bool = False) -> SafeString:
    options, value = asked.options or (), form.answers.get(asked.name)
    inner_labels = any(option.label for option in options[1:-1])
    ids = {"code": context["code"], "form_id": form.id, "field": f"{form.id}-{form.all_questions.index(asked)}"}
    look: dict[str, Any] = {
        "question": asked,
        "widget": f"questions/{asked.type}.html",
        "value": value,
        "missing": bool(context.get("insist")) and asked.name in form.missing,
        "compact": bool(compact) and asked.type == "scale" and len(options) <= 3 and not inner_labels,
        "first": options[0] if options else None,
        "last": options[-1] if options else None,
        "inner_labels": inner_labels,
        "wraps": len(options) > POINTS_IN_A_ROW,
    }
    if value is None or asked.type == "scale":  # and so nothing that the participant has written
        return stencils.draw("questions/question.html", ids, **look)
    return render_to_string("questions/question.html", ids | look)


@register.simple_tag(takes_context=True)
def continue_form(context: template.Context, screen: Screen) -> SafeString:
    rounds, place = screen.round, screen.place_of_items
    ids = {"code": context["code"], "csrf_token": context.get("csrf_token", ""), "step": screen.step, "place": place}
    has_more, can_stop = bool(rounds and rounds.number < rounds.most), bool(rounds and rounds.can_stop)
    return stencils.draw("steps/continue.html", ids, has_place=bool(place), has_more=has_more, can_stop=can_stop)
