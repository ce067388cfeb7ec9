"""What the site says when it cannot work, to a monitor and to people. It tells nothing about any study."""

import logging
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from agents.jobs.health import Health
from evalsite.db import outages
from evalsite.db.outages import Outage
from evalsite.runtime.secret_links import View
from evalsite.studies.pages import errors

logger = logging.getLogger(__name__)

RETRY_AFTER = 5  # seconds, for which `/health` also goes on naming the outage that a request has met


class OutageMiddleware:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if (outage := outages.diagnose(error)) is None:
            return None
        cache.set(f"outage-{outage}", True, RETRY_AFTER)
        if cache.add(f"logged-{outage}", True, RETRY_AFTER):
            logger.error("Requests are being refused. %s", outages.cure(error) or error)
        response = errors.unavailable(request, RETRY_AFTER)
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response


@require_safe
@never_cache
def health(request: HttpRequest, *, needs_workers: bool = False) -> JsonResponse:
    if _has_met(Outage.DISK_FULL) or _is_disk_full():
        return _down({"status": Outage.DISK_FULL})
    try:
        found = Health.now()
    except Error:
        return _down({"status": Outage.NO_DATABASE})
    status = Outage.BUSY if _has_met(Outage.BUSY) else found.status
    body = {"status": status, "workers": len(found.workers), "waiting": found.waiting}
    if found.troubles:
        body["failing"] = [name if _is_operator(request) else "(see the admin)" for name in found.failing_models()]
    return _down(body) if needs_workers and status != "ok" else JsonResponse(body)


def _is_operator(request: HttpRequest) -> bool:
    """Anyone else could be a participant, who must not learn a model's name. A proxy makes every request look local."""
    is_proxied = settings.PUBLIC_URL or settings.TRUSTED_PROXY
    return not is_proxied and request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")


def _has_met(outage: Outage) -> bool:
    return bool(cache.get(f"outage-{outage}"))


def _is_disk_full() -> bool:
    """PostgreSQL's own disk is out of sight, so that is known only from its errors."""
    return connection.vendor == "sqlite" and outages.is_full(Path(connection.settings_dict["NAME"]).parent)


def _down(body: dict[str, object]) -> JsonResponse:
    return JsonResponse(body, status=503, headers={"Retry-After": str(RETRY_AFTER)})
