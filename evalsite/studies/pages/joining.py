"""Getting in and out: consent, the private link, and leaving a device."""

import secrets

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from agents.refusals import Refusal
from evalsite.studies import enrolment, external_ids, links, tokens
from evalsite.studies.models import Participant, Study
from evalsite.studies.pages import cookies
from evalsite.studies.pages.errors import notice
from evalsite.studies.spec import StudySpec

readable_or_postable = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@readable_or_postable
def consent(request: HttpRequest, slug: str) -> HttpResponse:
    study = get_object_or_404(Study, slug=slug)
    spec = study.current_protocol().spec
    translation.activate(spec.language)
    try:
        return _join(request, study, spec) if request.method == "POST" else _invite(request, study, spec)
    except Refusal as refusal:
        return notice(request, spec.title, refusal.detail, refusal.status)


def _given_id(request: HttpRequest, spec: StudySpec) -> str | None:
    return request.GET.get(spec.id_parameter) if spec.id_parameter else None


def _invite(request: HttpRequest, study: Study, spec: StudySpec) -> HttpResponse:
    external_id = external_ids.clean(_given_id(request, spec), spec.id_parameter)
    last = cookies.remembered(request, cookies.LAST)
    if last and last.external_id.lower() == external_id.lower() and (external_id or "new" not in request.GET):
        context = {"title": spec.title, "code": last.rater.public_id, "anyone_can_join": not external_id}
        return render(request, "participant/returning.html", context)
    enrolment.check_open(study, spec, external_id)
    enrolment.check_room(study, spec)
    context = {"title": spec.title, "consent": spec.consent, "key": secrets.token_hex(16)}
    return render(request, "participant/consent.html", context)


def _join(request: HttpRequest, study: Study, spec: StudySpec) -> HttpResponse:
    if request.POST.get("consent") != "yes":
        return notice(request, _("Thank you for your time."), _("Nothing has been stored. You can close this page."))
    participant = enrolment.enrol(study, external_id=_given_id(request, spec), key=request.POST.get("key", ""))
    return cookies.sign_in(participant, tokens.issue(participant), "private_link")


@never_cache
@readable_or_postable
def resume(request: HttpRequest, token: str) -> HttpResponse:
    """Mail scanners open links, so a GET only shows a button."""
    participant = tokens.holder(token)
    if participant is None:
        raise Http404
    if request.method == "POST":
        return cookies.sign_in(participant, token)
    translation.activate(participant.protocol.spec.language)
    return render(request, "participant/resume.html", {"title": participant.protocol.spec.title})


def frame(request: HttpRequest, participant: Participant) -> dict[str, object]:
    """What every page of a signed-in participant needs."""
    return {
        "title": participant.protocol.spec.title,
        "code": participant.rater.public_id,
        "pilot": participant.pilot,
        "link": links.private_link(request.COOKIES[cookies.OWN], request),
    }


@readable_or_postable
@cookies.participant_page
def pilot_consent(request: HttpRequest, participant: Participant) -> HttpResponse:
    """A preview enrols its pilot first, and then shows the consent page that everyone else has before that."""
    if request.method == "POST":
        return redirect("private_link", participant.rater.public_id)
    context = frame(request, participant) | {"consent": participant.protocol.spec.consent}
    return render(request, "participant/consent.html", context)


@require_safe
@cookies.participant_page
def private_link(request: HttpRequest, participant: Participant) -> HttpResponse:
    return render(request, "participant/private_link.html", frame(request, participant))


@require_POST
@cookies.participant_page
def leave(request: HttpRequest, participant: Participant) -> HttpResponse:
    response = notice(request, _("This browser has forgotten you."), _("Your private link brings you back."))
    return cookies.sign_out(participant, response)
