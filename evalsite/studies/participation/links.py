"""The addresses that people are given."""

from django.http import HttpRequest
from django.urls import get_script_prefix, reverse

from evalsite.site import address
from evalsite.studies.models import Study

site = address.of_site
# What each recruitment site replaces with a participant's id.
_FILLED_IN_BY: dict[str | None, str] = {"prolific": "{{%PROLIFIC_PID%}}", "sona": "%SURVEY_CODE%"}


def study_link(study: Study, base: str) -> str:
    parameter = study.current_protocol().spec.link_parameter
    return base + reverse("consent", args=[study.slug]) + (f"?{parameter}=" if parameter else "")


def link_to_paste(study: Study, base: str) -> str:
    """In the form that its recruitment site takes."""
    return study_link(study, base) + _FILLED_IN_BY.get(study.current_protocol().spec.recruitment.site, "")


def private_link(token: str, request: HttpRequest) -> str:
    """Without a frame's prefix, so that it opens by itself."""
    return f"{site(request)}/{reverse('resume', args=[token]).removeprefix(get_script_prefix())}"


def invitation_link(token: str, request: HttpRequest | None = None) -> str:
    return site(request) + reverse("invitation", args=[token])
