"""A study's results, in the admin. A worker computes them."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header, urlencode
from django.utils.translation import gettext_lazy as _
from django_htmx.http import HttpResponseClientRedirect

from agents.jobs import health
from evalsite.results.views.copies import Copies
from evalsite.site import jobs
from evalsite.site.models import Job
from evalsite.studies.models import Study
from evalsite.studies.research.access import studies_of

PAGE_SIZE = 500_000  # characters


class Options(forms.Form):
    z_scores = forms.ChoiceField(
        required=False,
        choices=[
            ("", _("Scores as given")),
            ("rater", _("z-scores by rater")),
            ("rater_and_question", _("z-scores by rater and question")),
        ],
    )
    include_pilot = forms.BooleanField(required=False)
    download = forms.ChoiceField(required=False, choices=[("html", "HTML"), ("json", "JSON")])
    # Set once the page has waited for a job, or it would go on asking for more as long as answers keep coming.
    computed = forms.BooleanField(required=False)
    job = forms.IntegerField(required=False, min_value=1, max_value=2**31)  # that the page polls for


@permission_required("studies.view_participant", raise_exception=True)
def results(request: HttpRequest, slug: str) -> HttpResponse:
    study, form = get_object_or_404(studies_of(request.user), slug=slug), Options(request.GET)
    if not form.is_valid():
        raise BadRequest
    asked = form.cleaned_data
    options = {name: asked[name] for name in ("z_scores", "include_pilot")}
    address = _address(**options, computed=True)
    if asked["job"]:
        is_running = jobs.unfinished().filter(study=study, pk=asked["job"]).exists()
        return HttpResponse(status=204) if is_running else HttpResponseClientRedirect(request.path + address)
    copies = Copies.of(study, options)
    job = next(iter(copies.found), None)
    if not (copies.is_current or (asked["computed"] and job)):
        job = copies.update(request.user.get_username())
    copy = copies.latest
    stored = Job.objects.filter(pk=copy.pk).values_list("result", flat=True).first() if copy else None
    is_blind = study.is_blind()
    if copy and stored and stored["is_blind"] != is_blind:  # it changed while the job ran, and has changed back
        copy.delete()
        return results(request, slug)
    if stored and asked["download"] and (copies.is_current or asked["computed"]):
        return _download(stored, slug, asked["download"])
    context = {
        **{"opts": Study._meta, "original": study, "title": _("Results"), "form": form, "is_blind": is_blind},
        **{"job": job, "copies": copies, "fresh_address": _address(**options)},
        "no_worker": job and not job.is_finished and not health.workers().exists(),
    }
    if stored:
        page, parts = _paged(stored["parts"], request.GET.get("page"), address)
        context |= {"copy": copy, "page": page, "report": {"parts": parts}}
    response = render(request, "researcher/results.html", admin.site.each_context(request) | context)
    response.status_code = 202 if asked["download"] else 200
    return response


def _address(**values: Any) -> str:
    return "?" + urlencode({name: "on" if value is True else value for name, value in values.items() if value})


def _download(stored: dict[str, Any], slug: str, kind: str) -> HttpResponse:
    text = render_to_string("report/file.html", {"report": stored}) if kind == "html" else stored["json"]
    content_type = "text/html" if kind == "html" else "application/json"
    headers = {"Content-Disposition": content_disposition_header(True, f"{slug}.{kind}")}
    return HttpResponse(text, f"{content_type}; charset=utf-8", headers=headers)


def _paged(parts: list[dict[str, str]], number: str | None, address: str) -> tuple[Page, list[dict[str, str]]]:
    """Those on other pages have a link in place of their HTML."""
    numbers = list(_page_numbers(parts))
    page = Paginator(range(numbers[-1]), 1).get_page(number)
    return page, [
        part if own == page.number else {"title": part["title"], "address": f"{address}&page={own}"}
        for part, own in zip(parts, numbers, strict=True)
    ]


def _page_numbers(parts: list[dict[str, str]]) -> Iterator[int]:
    number, filled = 1, 0
    for part in parts:
        if filled > PAGE_SIZE:
            number, filled = number + 1, 0
        filled += len(part["html"])
        yield number
