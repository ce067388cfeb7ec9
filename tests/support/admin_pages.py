"""Visiting the admin's pages from within a site's own process."""

import time
from collections.abc import Iterator

from django.contrib import admin
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from evalsite.studies.models import Participant, Study


def pages() -> Iterator[tuple[str, str]]:
    """By name, the addresses of every registered list, and of the pages about each study and its first participant."""
    yield "index", reverse("admin:index")
    for model in admin.site._registry:
        name = f"{model._meta.app_label}_{model._meta.model_name}"
        yield name, reverse(f"admin:{name}_changelist")
    people = reverse("admin:studies_participant_changelist")
    yield "participants, searched", f"{people}?q={Participant.objects.earliest('pk')}"
    yield "participants, by where they are", f"{people}?o=4"
    for study in Study.objects.order_by("pk"):
        for page in ("change", "log", "items", "raters", "safety"):
            yield f"{study.slug}: {page}", reverse(f"admin:studies_study_{page}", args=[study.pk])
        yield f"{study.slug}: a search", reverse("admin:studies_study_search", args=[study.pk]) + "?q=川沿い+clocks"
        first = study.participants.earliest("pk")
        yield f"{study.slug}: a participant", reverse("admin:studies_participant_change", args=[first.pk])


def visit_all() -> dict[str, tuple[int, float]]:
    """Each page's queries and seconds for a superuser. A first round also pays for imports and caches."""
    client, found = Client(SERVER_NAME="localhost"), {}
    client.force_login(
        User.objects.filter(is_superuser=True).earliest("pk"), "django.contrib.auth.backends.ModelBackend"
    )
    for name, address in list(pages()):
        with CaptureQueriesContext(connection) as queries:
            start = time.perf_counter()
            status = client.get(address).status_code
            found[name] = len(queries), time.perf_counter() - start
        if status != 200:
            raise RuntimeError(f"{address} answered {status}")
    return found
