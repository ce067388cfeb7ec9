"""The addresses that people are given."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import get_script_prefix, reverse

from evalsite.studies.models import Study

DEFAULT_SITE = "http://127.0.0.1:8000"


def site(request: HttpRequest | None = None) -> str:
    return settings.PUBLIC_URL or (request.build_absolute_uri("/").rstrip("/") if request else DEFAULT_SITE)


def study_link(study: Study, base: str) -> str:
    parameter = study.current_protocol().spec.link_parameter
    return base + reverse("consent", args=[study.slug]) + (f"?{parameter}=" if parameter else "")


def private_link(token: str, request: HttpRequest) -> str:
    """Without a frame's prefix, so that it opens by itself."""
    return f"{site(request)}/{reverse('resume', args=[token]).removeprefix(get_script_prefix())}"


def invitation_link(token: str) -> str:
    return site() + reverse("invitation", args=[token])
