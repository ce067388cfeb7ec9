"""A study inside another site's frame, where a browser may refuse every cookie.

The same pages are served under `/f/SLUG/TICKET/`, and the ticket stands in for the cookies. It is a token of its own
and not the private link's, so that leaving the device can revoke it and the browser's history then opens nothing.
No cookie counts there, so another site has none to ride on. `frame.js` keeps the ticket for the next visit.
"""

import contextlib
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import get_script_prefix, set_script_prefix
from django.utils.cache import add_never_cache_headers

from agents.lib.ids import keyed_hash
from evalsite.studies.models import Participant, Protocol, Study, Token
from evalsite.studies.participation import tokens

Handler = Callable[[HttpRequest], HttpResponse]

OWN = "participant"  # the cookies that a ticket stands for
LAST = "last_participant"  # lets the study's link offer to continue
NO_TICKET = "new"
_ADDRESS = re.compile(r"/f/(?P<slug>[\w-]{1,50})/(?P<ticket>new|[0-9a-f]{40})(?P<page>/[sirp]/.*)", re.ASCII)


@dataclass
class Embedding:
    """How a page may be framed. Every request has one, as `request.embedding`."""

    slug: str = ""
    origins: tuple[str, ...] = ()
    ticket: str = ""  # empty where cookies are used
    door: str = ""  # the address of a page by which people come in, with no prefix

    def prefix(self, ticket: str) -> str:
        return f"/f/{self.slug}/{ticket}"

    def for_script(self) -> dict[str, Any]:
        return asdict(self)


def of(request: HttpRequest) -> Embedding:
    return getattr(request, "embedding", None) or Embedding()


def allow(request: HttpRequest, study: Study, *, is_door: bool = False) -> None:
    """Let the sites that the study names frame this page. Another study's sites do not get it."""
    embedding = of(request)
    if not embedding.ticket:
        embedding.slug, embedding.origins = study.slug, _origins(study.slug)
    elif embedding.slug != study.slug:
        raise Http404
    if is_door and request.method == "GET":
        embedding.door = request.get_full_path_info()


def admits(request: HttpRequest, participant: Participant) -> bool:
    embedding = of(request)
    return not embedding.ticket or embedding.slug == participant.protocol.spec.slug


def link_token(request: HttpRequest, participant: Participant) -> str:
    """That of the private link which this browser is shown."""
    ticket = of(request).ticket
    return _link_token(participant, ticket) if ticket else request.COOKIES[OWN]


def _link_token(participant: Participant, ticket: str) -> str:
    return keyed_hash(participant.study.coding_key, f"link {ticket}")[: len(ticket)]


def middleware(get_response: Handler) -> Handler:
    def respond(request: Any) -> HttpResponse:
        embedding = request.embedding = Embedding()
        if address := _ADDRESS.fullmatch(request.path_info):
            embedding.slug, embedding.ticket = address["slug"], address["ticket"]
            is_script = "HX-Request" in request.headers  # what it gets is never a frame's page, so a poll saves a query
            embedding.origins = () if is_script else _origins(embedding.slug)
            is_served = is_script or embedding.origins
            response = _under_ticket(request, address["page"], get_response) if is_served else get_response(request)
        else:
            response = get_response(request)
            if embedding.origins and embedding.door and request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame"):
                response = HttpResponseRedirect(embedding.prefix(NO_TICKET) + embedding.door)
                add_never_cache_headers(response)
        if embedding.origins:
            del response["X-Frame-Options"]
        return response

    return respond


def _origins(slug: str) -> tuple[str, ...]:
    """The last answer serves while the database is away, or the page that says so could not be shown."""
    with contextlib.suppress(DatabaseError):
        latest = Protocol.objects.filter(study__slug=slug).only("data").order_by("-number").first()
        if latest is None:
            return ()
        cache.set(f"origins-{slug}", tuple(latest.spec.embed_in), None)
    return tuple(cache.get(f"origins-{slug}", ()))


def _under_ticket(request: HttpRequest, page: str, get_response: Handler) -> HttpResponse:
    embedding, outer_prefix = of(request), get_script_prefix()
    request.path_info = page
    request.COOKIES = {settings.CSRF_COOKIE_NAME: tokens.digest(embedding.ticket)[:32]}
    if embedding.ticket != NO_TICKET:
        request.COOKIES |= {OWN: embedding.ticket, LAST: embedding.ticket}
    set_script_prefix(embedding.prefix(embedding.ticket))
    try:
        response = get_response(request)
    finally:
        set_script_prefix(outer_prefix)
    if OWN in response.cookies:
        _change_ticket(embedding, response, response.cookies[OWN].value)
    response.cookies.clear()
    return response


def _change_ticket(embedding: Embedding, response: HttpResponse, token: str) -> None:
    """Signing out revokes it. Signing in gives a new one, which whoever made the frame's address cannot know."""
    if not token:
        Token.objects.filter(digest=tokens.digest(embedding.ticket)).delete()
    elif participant := tokens.holder(token):
        ticket = tokens.issue(participant)
        tokens.adopt(participant, _link_token(participant, ticket))
        page = response["Location"].removeprefix(embedding.prefix(embedding.ticket))
        response["Location"] = embedding.prefix(ticket) + page
