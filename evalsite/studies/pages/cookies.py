"""How a browser remembers its participant.

Each participant's pages lie under a path of their own, with a cookie for that path. So two people in one browser, or
a researcher's preview beside a real run, never act as each other.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from evalsite.studies import tokens
from evalsite.studies.models import Participant
from evalsite.studies.pages.errors import notice

OWN = "participant"
LAST = "last_participant"  # lets the study's link offer to continue
MAX_AGE = 400 * 86_400  # the longest that browsers allow


def _paths(participant: Participant) -> dict[str, str]:
    own = {OWN: reverse("current", args=[participant.rater.public_id])}
    return own if participant.pilot else own | {LAST: reverse("consent", args=[participant.study.slug])}


def sign_in(participant: Participant, token: str, page: str = "current") -> HttpResponse:
    response = redirect(page, participant.rater.public_id)
    for name, path in _paths(participant).items():
        response.set_cookie(
            name, token, MAX_AGE, path=path, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
        )
    return response


def sign_out(participant: Participant, response: HttpResponse) -> HttpResponse:
    for name, path in _paths(participant).items():
        response.delete_cookie(name, path=path, samesite="Lax")
    return response


def remembered(request: HttpRequest, name: str = OWN) -> Participant | None:
    return tokens.holder(request.COOKIES[name]) if name in request.COOKIES else None


def participant_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Calls `view` with the participant whose path this is, in their study's language."""

    @wraps(view)
    @never_cache
    def page(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        participant = remembered(request)
        if participant and participant.rater.public_id == code:
            translation.activate(participant.protocol.spec.language)
            return view(request, participant, **kwargs)
        if "HX-Request" in request.headers:
            return HttpResponseClientRefresh()
        text = _("Please open the private link that you were given when you joined.")
        return notice(request, _("This browser does not know you."), text, 403)

    return page
