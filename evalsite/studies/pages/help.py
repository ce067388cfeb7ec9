"""Showing the help with the answer to the message that matched, before any reply."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from evalsite.studies.care import safety
from evalsite.studies.models import Participant


def with_help(send: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For the view that takes a message. A whole page gets the help from its screen."""

    @wraps(send)
    def view(request: HttpRequest, participant: Participant, **kwargs: Any) -> HttpResponse:
        response = send(request, participant, **kwargs)
        key = request.POST.get("key", "")
        if response.status_code == 200 and (notice := safety.notice_for_message(participant, key)):
            response.write(render_to_string("participant/help.html", {"notice": notice, "swap": True}))
        return response

    return view
