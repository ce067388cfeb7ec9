"""How a browser remembers its participant.

Each participant's pages lie under a path of their own, with a cookie for that path. So two people in one browser, or
a researcher's preview beside a real run, never act as each other.
"""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from annotations.items.storing import author_mark
from annotations.models import Rater
from evalsite.studies.caching import never_stored
from evalsite.studies.models import Participant
from evalsite.studies.pages import frames
from evalsite.studies.pages.errors import notice
from evalsite.studies.participation import tokens

OWN, LAST = frames.OWN, frames.LAST
KEY = "enrolment"  # makes every consent page in this browser the same enrolment
AUTHOR = "author-"  # and the study's slug; for the whole site, so that nobody is given their own chats to rate
MAX_AUTHORS = 20
MAX_AGE = 400 * 86_400  # the longest that browsers allow


def _paths(participant: Participant) -> dict[str, str]:
    own = {OWN: reverse("current", args=[participant.rater.public_id])}
    return own if participant.pilot else own | {LAST: reverse("consent", args=[participant.study.slug])}


def put(response: HttpResponse, name: str, value: str, path: str, max_age: int | None = MAX_AGE) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age, path=path, secure=secure, httponly=True, samesite="Lax")


def sign_in(participant: Participant, token: str, page: str = "current") -> HttpResponse:
    response = redirect(page, participant.rater.public_id)
    for name, path in _paths(participant).items():
        put(response, name, token, path)
    _mark_as_author(participant, response)
    return response


def sign_out(participant: Participant, response: HttpResponse) -> HttpResponse:
    paths = _paths(participant)
    if not participant.pilot:
        paths |= {KEY: paths[LAST], AUTHOR + participant.study.slug: "/"}
    for name, path in paths.items():
        response.delete_cookie(name, path=path, samesite="Lax")
    return response


def _mark_as_author(participant: Participant, response: HttpResponse) -> None:
    """Only the last to join is kept for each study, or a lab's computer would hide all its chats from raters."""
    spec = participant.protocol.spec
    if spec.show_to_raters and not participant.pilot:
        put(response, AUTHOR + spec.slug, author_mark(participant.rater.public_id).strip("|"), "/")


def authors(request: HttpRequest) -> list[str]:
    """The marks of those who have chatted in this browser."""
    values = (value for name, value in sorted(request.COOKIES.items()) if name.startswith(AUTHOR))
    return [f"|{value}|" for value in values if re.fullmatch("[0-9a-f]{20}", value)][:MAX_AUTHORS]


def _note_authors(request: HttpRequest, participant: Participant) -> None:
    rater = participant.rater
    new = [mark for mark in authors(request) if mark not in participant.marks]
    if new and participant.protocol.spec.origins():
        rater.other_selves = [*rater.other_selves, *new][-MAX_AUTHORS:]
        Rater.objects.filter(pk=rater.pk, public_id=rater.public_id).update(other_selves=rater.other_selves)


def remembered(request: HttpRequest, name: str = OWN) -> Participant | None:
    participant = tokens.holder(request.COOKIES[name]) if name in request.COOKIES else None
    return participant if participant and frames.admits(request, participant) else None


def participant_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Calls `view` with the participant whose path this is, in their study's language."""

    @wraps(view)
    @never_stored
    def page(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        participant = remembered(request)
        if participant and participant.rater.public_id == code:
            translation.activate(participant.protocol.spec.locale)
            _note_authors(request, participant)
            if participant.protocol.spec.embed_in and "HX-Request" not in request.headers:
                frames.allow(request, participant.study)
            response = view(request, participant, **kwargs)
            if request.method == "GET" and AUTHOR + participant.protocol.spec.slug not in request.COOKIES:
                _mark_as_author(participant, response)
            return response
        if "HX-Request" in request.headers:
            return HttpResponseClientRefresh()
        text = _("Please open the private link that you were given when you joined.")
        return notice(request, _("This browser does not know you."), text, 403, forget=code)

    return page
