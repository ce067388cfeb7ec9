"""For a rater's item: where passages can be marked, and which questions stand under which reply."""

import json

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _

from agents.chat.transcripts import Line
from agents.lib import offsets
from annotations.items import asking, marking
from evalsite.studies.participation.form_screens import FormScreen, QuestionScreen
from evalsite.studies.participation.screens import Screen
from evalsite.studies.rating.item_screens import ItemScreen, PassageScreen

register = template.Library()


@register.simple_tag
def markable(screen: Screen, passage: PassageScreen, place: int | str, said: Line | str) -> str:
    """The attributes from which `marked-text.js` learns where in the stored text each character on the page is."""
    name = marking.part_name(passage.label, place)
    if not screen.item or name not in screen.item.markable:
        return ""
    text = said.text if isinstance(said, Line) else said
    is_rendered = said.speaker == "agent" and not said.plain if isinstance(said, Line) else place == marking.REPLY
    runs = offsets.runs(offsets.seen(text, screen.reply_format if is_rendered else "text"))
    return format_html(
        ' data-part="{}" data-offsets="{}" tabindex="0" role="application" aria-roledescription="{}"',
        name,
        json.dumps(runs, separators=(",", ":")),
        _("text to mark"),
    )


@register.simple_tag
def turn_at(item: ItemScreen, index: int) -> int | None:
    return item.rated_replies.get(index)


@register.simple_tag
def questions_about(form: FormScreen, turn: int | str) -> list[QuestionScreen]:
    """Those under the reply of that turn or, with no turn, all the others."""
    wanted = turn if isinstance(turn, int) else None
    return [question for question in form.all_questions if asking.subject(question.name).reply == wanted]
