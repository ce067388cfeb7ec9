"""The content security policy: a participant's page loads nothing from elsewhere, and runs no inline code."""

from django.http import HttpRequest, HttpResponse

from evalsite.runtime.secret_links import View
from evalsite.studies.pages import frames

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'"
)
EXEMPT = ("/admin/", "/api/docs")  # their libraries need inline code


def middleware(view: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if not request.path_info.startswith(EXEMPT):
            ancestors = " ".join(frames.of(request).origins) or "'none'"
            response.setdefault("Content-Security-Policy", f"{POLICY}; frame-ancestors {ancestors}")
        return response

    return respond
