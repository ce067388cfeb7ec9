"""Private links, invitations, frames and links that stop reminders hold a token, which no log or referrer may get."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]
TOKEN = re.compile(r"(/(?:r|i|no-mail|f/[\w-]+)/)[\w-]+")


def referrer_middleware(view: View) -> View:
    """Otherwise the link goes along with each request for its page's styles. `no-referrer` would fail CSRF checks."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if TOKEN.search(request.path):
            response["Referrer-Policy"] = "strict-origin"
        return response

    return respond
