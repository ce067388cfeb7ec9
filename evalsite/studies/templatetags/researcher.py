import json
import re
from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext_lazy

from agents.memory import reasons
from agents.memory.relations.lexicon import lexicon_of
from agents.memory_log.timeline import Inspection
from agents.models import Reply
from evalsite.studies.monitoring.exchanges import Exchange
from evalsite.studies.monitoring.graph import Drawing, draw

register = template.Library()

_MEMORY_TERMS = {
    "add": pgettext_lazy("memory", "added"),
    "keep": pgettext_lazy("memory", "kept the old"),
    "reject": pgettext_lazy("memory", "rejected"),
    "replace": pgettext_lazy("memory", "replaced"),
    "fuse": pgettext_lazy("memory", "fused"),
    "rewrite": pgettext_lazy("memory", "rewritten"),
    "supersede": pgettext_lazy("memory", "superseded"),
    "delete": pgettext_lazy("memory", "deleted"),
    "unusable": pgettext_lazy("memory", "unusable output"),
    "persona": pgettext_lazy("memory", "Starting persona"),
    "warm_up": pgettext_lazy("memory", "Warm-up"),
    "scenario": pgettext_lazy("memory", "Scenario"),
    "agent": pgettext_lazy("memory", "Agent"),
    "participant": pgettext_lazy("memory", "Participant"),
}


@register.filter
def memory_term(name: str) -> str:
    return str(_MEMORY_TERMS[name])


@register.filter
def memory_reason(reason: str) -> str:
    return reasons.translated(reason, gettext)


@register.filter
def drawing(memory: Inspection) -> Drawing:
    return draw(memory.ties, lexicon_of(memory.language))


@register.filter
def setting(value: Any) -> str:
    if value is None or value == []:
        return "–"
    if isinstance(value, list):
        return ", ".join(map(setting, value))
    if isinstance(value, dict):
        return " · ".join(f"{key}: {setting(each)}" for key, each in value.items())
    return value if isinstance(value, str) and value.strip() else json.dumps(value, ensure_ascii=False)


@register.filter
def seconds(duration: timedelta | None) -> str:
    return "–" if duration is None else f"{duration.total_seconds():.1f}\u00a0s"


@register.filter
def number(count: int | None) -> str:
    return "–" if count is None else f"{count:,}"


@register.filter
def in_full(reply: Reply) -> Exchange:
    """For the pages that a blind analysis does not reach: try-outs and memories."""
    return Exchange.of(reply, is_blind=False)


@register.inclusion_tag("researcher/upload_limit.html")
def upload_limit() -> dict[str, int | None]:
    most = 10 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE  # as `serve` takes
    return {"bytes": most, "megabytes": most // 10**6, "files": settings.DATA_UPLOAD_MAX_NUMBER_FILES}


@register.filter
def pairs(mapping: dict[str, Any]) -> list[tuple[str, Any]]:
    """In a template, `.items` would find an agent that is called `items`."""
    return list(mapping.items())


@register.filter
def with_code(text: str) -> SafeString:
    """Help and errors put keys and values between backticks."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
