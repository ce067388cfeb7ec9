"""For the participants' pages and the admin alike."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from agents.chat.transcripts import Line
from agents.lib.markdown import ReplyFormat, reply_html

register = template.Library()


@register.filter
def as_reply(text: str, reply_format: ReplyFormat) -> SafeString:
    """An agent's text, as a block: it cannot stand in a `<p>`."""
    if not text.strip():
        return format_html('<div class="reply"><p class="empty">{}</p></div>', _("(empty reply)"))
    return reply_html(text, reply_format)


@register.filter
def as_said(line: Line, reply_format: ReplyFormat) -> SafeString:
    return as_reply(line.text, "text" if line.plain else reply_format)
