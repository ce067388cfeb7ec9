"""The page of the current step, and the requests that it makes."""

import contextlib

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from agents.lib.refusals import Refusal
from agents.lib.signs import MOST, Signs
from annotations.forms import WithSigns, shown_questions
from annotations.questions.base import whole_number
from evalsite.studies.models import Participant
from evalsite.studies.pages.cookies import participant_page
from evalsite.studies.pages.joining import frame
from evalsite.studies.participation import actions, reminders
from evalsite.studies.participation.screens import screen_after, screen_for


@require_safe
@participant_page
def current(request: HttpRequest, participant: Participant) -> HttpResponse:
    screen = screen_for(participant, recent=True)
    template = f"steps/{screen.kind}.html" if screen.state == "active" else f"participant/{screen.state}.html"
    context = {"screen": screen, "insist": request.GET.get("incomplete") == screen.step}
    if screen.state == "waiting" and reminders.are_offered(participant):
        context |= {"offers_mail": True, "has_mail": hasattr(participant, "mailbox")}
    return render(request, template, frame(request, participant) | context)


@require_POST
@participant_page
def save_answer(request: HttpRequest, participant: Participant, form_id: str) -> HttpResponse:
    """If the form has follow-ups, the page is told which of them are hidden now."""
    values = {request.POST.get("question", ""): WithSigns(typed(request, "value"), signs_in(request))}
    try:
        form, _step = actions.answer(participant, form_id, values)
    except Refusal as refusal:
        return refused(refusal)
    if any(question.when for question in form.questions.values()):
        return JsonResponse({"hidden": sorted(form.answerable.keys() - shown_questions(form).keys())})
    return HttpResponse(status=204)


@require_POST
@participant_page
def advance(request: HttpRequest, participant: Participant) -> HttpResponse:
    response, step = redirect("current", participant.rater.public_id), request.POST.get("step", "")
    try:
        actions.advance(participant, step, stop="stop" in request.POST)
    except Refusal as refusal:
        if refusal.code == "incomplete":
            response["Location"] += f"?incomplete={step}"
    return response


@require_POST
@participant_page
def answer_and_advance(request: HttpRequest, participant: Participant) -> HttpResponse:
    """For Continue, with any unsent answers each in a field `FORM:QUESTION`. All of it happens, or none.

    A rater's next item comes back with it, if that can take the last one's `place` on the page.
    """
    answers: dict[str, dict[str, WithSigns]] = {}
    for field in request.POST:
        if field.count(":") == 1:  # its signs are in fields `FORM:QUESTION:SIGN`
            form_id, question = field.split(":")
            answers.setdefault(form_id, {})[question] = WithSigns(typed(request, field), signs_in(request, f"{field}:"))
    try:
        reached = actions.advance(participant, request.POST.get("step", ""), answers)
    except Refusal as refusal:
        return refused(refusal)
    place = request.POST.get("place")
    if place and (screen := screen_after(participant, reached, recent=True)).place_of_items == place:
        context = {"screen": screen, "code": participant.rater.public_id, "layout": "participant/in_place.html"}
        return render(request, "steps/rate.html", context)
    return HttpResponse(status=204)


@require_POST
@participant_page
def act(request: HttpRequest, participant: Participant, action: str) -> HttpResponse:
    with contextlib.suppress(Refusal):  # the page that follows is the same item
        actions.act(participant, request.POST.get("step", ""), action, reason=typed(request, "reason"))
    return redirect("current", participant.rater.public_id)


@require_POST
@participant_page
def skip_wait(request: HttpRequest, participant: Participant) -> HttpResponse:
    with contextlib.suppress(Refusal):  # the page that follows still says when to come back
        actions.skip_wait(participant, whole_number(request.POST.get("session")) or 0)
    return redirect("current", participant.rater.public_id)


def typed(request: HttpRequest, field: str) -> str:
    """Browsers send each line break as CRLF."""
    return request.POST.get(field, "").replace("\r\n", "\n")


def signs_in(request: HttpRequest, prefix: str = "") -> Signs:
    """What cannot be read is left unknown, and never costs the text that it came with."""
    try:
        pasted, away = int(request.POST[f"{prefix}pasted_characters"]), float(request.POST[f"{prefix}seconds_away"])
    except (KeyError, ValueError):
        return Signs()
    return Signs(pasted, away) if 0 <= pasted <= MOST and 0 <= away <= MOST else Signs()


def refused(refusal: Refusal) -> HttpResponse:
    """For a script to show as text. When the step is over, the script reloads the page instead."""
    response = HttpResponse(refusal.detail, "text/plain; charset=utf-8", refusal.status)
    if refusal.code in ("step_over", "not_found"):
        response["HX-Refresh"] = "true"
    return response
