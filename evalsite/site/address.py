"""Where the site is."""

from django.conf import settings
from django.http import HttpRequest

DEFAULT = "http://127.0.0.1:8000"


def of_site(request: HttpRequest | None = None) -> str:
    return settings.PUBLIC_URL or (request.build_absolute_uri("/").rstrip("/") if request else DEFAULT)
