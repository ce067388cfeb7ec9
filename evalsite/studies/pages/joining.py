"""Getting in and out: consent, the private link, and leaving a device."""

import secrets
from collections.abc import Callable
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from agents.lib.refusals import Refusal
from evalsite.studies.models import Invitation, Participant, Study
from evalsite.studies.pages import cookies, endings, frames
from evalsite.studies.pages.errors import notice
from evalsite.studies.participation import completion_codes, enrolment, external_ids, link_parameters, links, tokens
from evalsite.studies.spec import StudySpec
from evalsite.studies.spec.embedding import NEWCOMER
from evalsite.studies.spec.recruitment import Ending

readable_or_postable = require_http_methods(["GET", "HEAD", "POST"])


def open_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a page that needs no signed-in participant."""
    return never_cache(readable_or_postable(view))


@open_page
def consent(request: HttpRequest, slug: str) -> HttpResponse:
    return _door(request, get_object_or_404(Study, slug=slug), "")


@open_page
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = Invitation.objects.filter(digest=tokens.digest(token)).first()
    return _door(request, found.study, token) if found else resume(request, token)


def _door(request: HttpRequest, study: Study, token: str) -> HttpResponse:
    frames.allow(request, study, is_door=True)
    spec = study.current_protocol().spec
    translation.activate(spec.locale)
    given = request.GET.get(spec.link_parameter) if spec.link_parameter else None
    asks_id = spec.recruitment.site == "typed" and not token and not given
    context = {"title": spec.title, "consent": spec.consent, "slug": study.slug, "asks_id": asks_id}
    context |= {"has_secret_address": bool(token), "enrolment_key": _key_in_form(request)}
    given = request.POST.get("external_id") if asks_id else given
    try:
        parameters = link_parameters.kept_of(request.GET.dict(), spec)
        if request.method != "POST":
            return _invite(request, study, "" if asks_id else enrolment.identify(study, spec, given, token), context)
        if request.POST.get("consent") != "yes":
            ending = _ending(spec, spec.recruitment.no_consent, given, "no_consent")
            return notice(request, _("Thank you for your time."), _("Nothing has been stored."), 200, **ending)
        key, marks = _enrolment_key(request, given), cookies.authors(request)
        participant = enrolment.enrol(
            study, external_id=given, key=key, invitation=token, marks=marks, link_parameters=parameters
        )
        return cookies.sign_in(participant, token or tokens.issue(participant), "private_link")
    except Refusal as refusal:
        if refusal.code == "already_enrolled":
            return _way_back(request, study, given or "", _("This ID has already joined."), refusal.status)
        if asks_id and refusal.status != 409 and refusal.code != "invalid_link_parameter":
            context["error"] = refusal.detail
            return render(request, "participant/consent.html", context, status=refusal.status)
        is_turned_away = refusal.status == 409 and refusal.code not in ("erased", "not_invited")
        ending = _ending(spec, spec.recruitment.full if is_turned_away else None, given, "refused")
        return notice(request, spec.title, refusal.detail, refusal.status, slug=study.slug, **ending)


def _ending(spec: StudySpec, ending: Ending | None, given: str | None, state: str) -> dict[str, object]:
    completion = completion_codes.of_stranger(ending, spec, external_ids.normalized(given or ""))
    way_back = None if completion else completion_codes.way_back(spec)
    return {"completion": completion, "way_back": way_back, "ending": endings.message(state, completion=completion)}


def _key_in_form(request: HttpRequest) -> str:
    """In a frame, the form carries what a cookie does elsewhere."""
    return (request.POST.get("enrolment_key") or secrets.token_hex(16)) if frames.of(request).ticket else ""


def _enrolment_key(request: HttpRequest, given: str | None) -> str:
    """The same for each tab of a browser, and another for each id and for each "I am someone else"."""
    secret, newcomer = request.COOKIES.get(cookies.KEY) or _key_in_form(request), request.GET.get(NEWCOMER)
    return tokens.digest(f"{secret} {newcomer} {external_ids.normalized(given or '').lower()}") if secret else ""


def _invite(request: HttpRequest, study: Study, external_id: str, context: dict[str, object]) -> HttpResponse:
    last, spec = cookies.remembered(request, cookies.LAST), study.current_protocol().spec
    if last and (last.external_id.lower() == external_id.lower() if external_id else NEWCOMER not in request.GET):
        return _returning(request, last, anyone_can_join=not external_id)
    # They have consented, and the answer was lost: consenting again finds the same place, even the last one.
    is_repeated = enrolment.with_key(study, _enrolment_key(request, external_id))
    if not is_repeated:
        enrolment.check_open(study, spec, external_id)
        enrolment.check_room(study, spec, external_id, cookies.authors(request))
    response = render(request, "participant/consent.html", context)
    if not request.COOKIES.get(cookies.KEY):
        cookies.put(response, cookies.KEY, secrets.token_hex(16), reverse("consent", args=[study.slug]), max_age=None)
    return response


def _returning(request: HttpRequest, last: Participant, *, anyone_can_join: bool) -> HttpResponse:
    context = {"title": last.study.title, "code": last.rater.public_id, "anyone_can_join": anyone_can_join}
    context["newcomer"] = secrets.token_hex(4)
    return render(request, "participant/returning.html", context)


@open_page
def come_back(request: HttpRequest, slug: str) -> HttpResponse:
    study = get_object_or_404(Study, slug=slug)
    frames.allow(request, study, is_door=True)
    translation.activate(study.current_protocol().spec.locale)
    if request.method != "POST":
        last = None if NEWCOMER in request.GET else cookies.remembered(request, cookies.LAST)
        return _returning(request, last, anyone_can_join=True) if last else _way_back(request, study, "", "", 200)
    given = request.POST.get("external_id", "")
    try:
        participant = enrolment.come_back(study, request.POST.get("code", ""), given)
    except Refusal as refusal:
        return _way_back(request, study, given, refusal.detail, refusal.status)
    return cookies.sign_in(participant, tokens.issue(participant))


def _way_back(request: HttpRequest, study: Study, given: str, text: str, status: int) -> HttpResponse:
    by_id = study.current_protocol().spec.recruitment.return_by_id
    context = {"title": study.title, "slug": study.slug, "external_id": given[:200], "by_id": by_id, "text": text}
    return render(request, "participant/come_back.html", context, status=status)


@open_page
def resume(request: HttpRequest, token: str) -> HttpResponse:
    """Mail scanners open links, so a GET only shows a button."""
    participant = tokens.holder(token)
    if participant is None:
        raise Http404
    frames.allow(request, participant.study, is_door=True)
    if request.method == "POST":
        return cookies.sign_in(participant, token)
    translation.activate(participant.protocol.spec.locale)
    spec = participant.protocol.spec
    return render(request, "participant/resume.html", {"title": spec.title, "slug": spec.slug})


def frame(request: HttpRequest, participant: Participant) -> dict[str, object]:
    """What every page of a signed-in participant needs."""
    token = frames.link_token(request, participant)
    return {
        "title": participant.protocol.spec.title,
        "code": participant.rater.public_id,
        "pilot": participant.pilot,
        "link": links.private_link(token, request),
        "recovery_code": tokens.recovery_code(token),
        "ending": partial(endings.of, participant),  # only a page that can be framed asks for it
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


@open_page
def leave(request: HttpRequest, code: str) -> HttpResponse:
    """A second tap finds the browser signed out already, and is told the same."""
    if request.method == "POST" and not cookies.remembered(request):
        return _forgotten(request, code)
    return _leave(request, code)


@cookies.participant_page
def _leave(request: HttpRequest, participant: Participant) -> HttpResponse:
    if request.method != "POST":
        return render(request, "participant/leave.html", frame(request, participant))
    return cookies.sign_out(participant, _forgotten(request, participant.rater.public_id))


def _forgotten(request: HttpRequest, code: str) -> HttpResponse:
    text = _("Your private link or your recovery code brings you back.")
    return notice(request, _("This browser has forgotten you."), text, forget=code)
