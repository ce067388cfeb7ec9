from typing import Any

import segno
from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from evalsite.studies.models import Study
from evalsite.studies.research.access import READ_PARTICIPANTS

register = template.Library()


@register.inclusion_tag("researcher/study/header.html", takes_context=True)
def study_header(context: template.RequestContext, study: Study, current: str) -> dict[str, Any]:
    """Its title, its buttons and its tabs. Those with a # are panels of the study's own page."""
    user, spec = context.request.user, study.current_protocol().spec
    own, has_items, may_read = _page(study, "change"), study.pools.exists(), user.has_perm(READ_PARTICIPANTS)
    tabs = [
        ("overview", _("Overview"), f"{own}#overview", True),
        ("checklist", _("Before opening"), _page(study, "checklist"), True),
        ("people", _("Participants"), f"{own}#people", True),
        ("agents", _("Agents"), f"{own}#agents", bool(spec.agents)),
        ("rating", _("Items"), f"{own}#rating", has_items),
        ("results", _("Results"), reverse("results", args=[study.slug]), may_read),
        ("export", _("Export"), f"{own}#export", may_read),
        ("settings", _("Settings"), f"{own}#settings", True),
        ("log", _("Log"), _page(study, "log"), True),
    ]
    may_change = user.has_perm("studies.change_study")
    return {
        "study": study,
        "current": current,
        "tabs": [(name, label, link) for name, label, link, is_shown in tabs if is_shown],
        "is_blind": study.is_blind(),
        "may_change": may_change,
        "may_preview": may_change and (may_read or not has_items),
        "csrf_token": context.get("csrf_token"),
    }


def _page(study: Study, name: str) -> str:
    return reverse(f"admin:studies_study_{name}", args=[study.pk])


@register.filter
def qr_code(link: str) -> str:
    """An SVG image, as a data URL. It is dark on white in any theme, as scanners expect."""
    return segno.make_qr(link, error="m").svg_data_uri(scale=4, light="#fff")
