"""How many changes one participant may make in a minute, and how many people may join from one address."""

import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from evalsite.studies.pages import cookies, errors
from evalsite.studies.participation import tokens

Handler = Callable[[HttpRequest], HttpResponse]


def rate_limit(get_response: Handler) -> Handler:
    """Each web process counts for itself, so a refusal needs neither the database nor Redis."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.RATE_LIMIT and request.method not in ("GET", "HEAD") and not request.path.startswith("/admin/"):
            minute, second = divmod(int(time.time()), 60)
            key = f"rate-{minute}-{tokens.digest(_who(request))}"
            if not cache.add(key, 1, 120) and cache.incr(key) > settings.RATE_LIMIT:
                return errors.too_fast(request, _("That was too fast."), 60 - second)
        return get_response(request)

    return middleware


def _who(request: HttpRequest) -> str:
    if request.path_info.startswith("/p/"):
        return request.COOKIES.get(cookies.OWN, "")
    if request.path.startswith("/api/") and not request.path.startswith("/api/v1/studies/"):
        return "".join(request.headers.get("Authorization", "").split()[-1:])
    return str(request.META.get("REMOTE_ADDR"))
