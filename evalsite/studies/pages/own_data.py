"""A participant's pages about their own data: downloading, stopping, erasing, reporting a reply, and reminders."""

from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from agents.lib.refusals import Refusal
from annotations.models import Rater
from evalsite.studies.care import debriefing
from evalsite.studies.models import Mailbox, Participant, Study
from evalsite.studies.pages import cookies, endings
from evalsite.studies.pages.errors import notice
from evalsite.studies.pages.joining import frame, open_page, readable_or_postable
from evalsite.studies.pages.steps import typed
from evalsite.studies.participation import completion_codes, reminders
from evalsite.studies.privacy import complaints, erasure, own_data


def _action(request: HttpRequest) -> str | None:
    """Stopping and erasing each need a tick as well as a click."""
    return request.POST.get("action") if "sure" in request.POST else None


@open_page
def overview(request: HttpRequest, code: str) -> HttpResponse:
    """A second tap on Erase finds nobody under this code any more, and is told the same."""
    if _action(request) == "erase" and not Rater.objects.filter(public_id=code).exists():
        return _erased(request, code, _debrief_again(request, code))
    return _overview(request, code)


def _signer(code: str) -> signing.Signer:
    return signing.Signer(salt=f"erasure {code}")


def _debrief_again(request: HttpRequest, code: str) -> str | None:
    """The form names their study, signed for their code, so that only someone who is gone can read it this way."""
    try:
        study = Study.objects.filter(slug=_signer(code).unsign(request.POST.get("study", ""))).first()
    except signing.BadSignature:
        return None
    if study is None:
        return None
    spec = study.current_protocol().spec
    translation.activate(spec.locale)
    return spec.debrief


def _erased(request: HttpRequest, code: str, debrief: str | None) -> HttpResponse:
    context = {"forget": code, "debrief": debrief, "ending": endings.message("erased", debrief=debrief)}
    return notice(request, _("Your data are erased."), "" if debrief else _("You can close this page."), 200, **context)


@cookies.participant_page
def _overview(request: HttpRequest, participant: Participant) -> HttpResponse:
    action = _action(request)
    if action == "erase":
        erasure.erase(participant)
        page = _erased(request, participant.rater.public_id, debriefing.text(participant))
        return cookies.sign_out(participant, page)
    if action == "stop":
        own_data.stop(participant)
        return redirect("current", participant.rater.public_id)
    context = {
        "completions": completion_codes.earned(participant),
        "signed_study": _signer(participant.rater.public_id).sign(participant.study.slug),
        "can_stop": participant.status == Participant.Status.ACTIVE,
        "left_out": own_data.what_is_left_out(participant),
    }
    return render(request, "participant/own_data.html", frame(request, participant) | context)


@require_safe
@cookies.participant_page
def download(request: HttpRequest, participant: Participant) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, "my-data.json")}
    layout = {"ensure_ascii": False, "indent": 1}
    return JsonResponse(own_data.own_data(participant), headers=headers, json_dumps_params=layout)


@readable_or_postable
@cookies.participant_page
def report(request: HttpRequest, participant: Participant) -> HttpResponse:
    context = frame(request, participant) | {
        "choices": complaints.choices(participant),
        "left_out": own_data.what_is_left_out(participant),
        "reason": typed(request, "reason"),
    }
    if request.method == "POST":
        try:
            complaints.report(participant, request.POST.get("reply", ""), typed(request, "reason"))
            context["is_sent"] = True
        except Refusal as refusal:
            context["error"] = refusal.detail
            return render(request, "participant/report.html", context, status=refusal.status)
    return render(request, "participant/report.html", context)


@readable_or_postable
@cookies.participant_page
def mail(request: HttpRequest, participant: Participant) -> HttpResponse:
    context = frame(request, participant)
    if request.method != "POST":
        address = Mailbox.objects.filter(participant=participant).values_list("address", flat=True).first()
        return render(request, "participant/mail.html", context | {"address": address})
    address = "" if "remove" in request.POST else request.POST.get("address", "")
    try:
        reminders.set_address(participant, address)
    except Refusal as refusal:
        context |= {"address": address, "error": refusal.detail}
        return render(request, "participant/mail.html", context, status=refusal.status)
    return redirect("current", participant.rater.public_id)


@open_page
def no_mail(request: HttpRequest, key: str) -> HttpResponse:
    """Mail scanners open links, so a GET only shows a button."""
    if mailbox := Mailbox.objects.filter(key=key).first():
        translation.activate(mailbox.participant.protocol.spec.locale)
        if request.method != "POST":
            return render(request, "participant/no_mail.html", {"title": mailbox.participant.protocol.spec.title})
        mailbox.delete()
    return notice(request, _("You will get no more reminders."), _("Your address is deleted."))
