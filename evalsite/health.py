"""For a monitor. It needs no login, so it tells nothing about any study."""

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from agents.health import Health


@require_safe
@never_cache
def health(request: HttpRequest, *, needs_workers: bool = False) -> JsonResponse:
    try:
        found = Health.now()
    except Error:
        return JsonResponse({"status": "no_database"}, status=503)
    body = {"status": found.status, "workers": len(found.workers), "waiting": found.waiting}
    return JsonResponse(body, status=503 if needs_workers and found.status != "ok" else 200)
